//! The agenda's rows.

use crate::base::ids::Season;
use crate::base::time::Week;
use crate::guild::AgendaItem;

/// An item's `job` and `subject`.
pub fn agenda_key(item: AgendaItem) -> (&'static str, i64) {
    match item {
        AgendaItem::CloseDay => ("close-day", 0),
        AgendaItem::CloseWeek(week) => ("close-week", week.0),
        AgendaItem::CrownSeason(season) => ("crown-season", season.0.cast_signed()),
    }
}

pub fn agenda_item(job: &str, subject: i64) -> Option<AgendaItem> {
    Some(match job {
        "close-day" => AgendaItem::CloseDay,
        "close-week" => AgendaItem::CloseWeek(Week(subject)),
        "crown-season" => AgendaItem::CrownSeason(Season(subject.cast_unsigned())),
        _ => return None,
    })
}
