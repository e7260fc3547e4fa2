//! The agenda's rows.

use crate::base::ids::{ChannelId, Season, TournamentNumber};
use crate::base::time::Week;
use crate::guild::AgendaItem;

/// An item's `job` and `subject`.
pub fn agenda_key(item: AgendaItem) -> (&'static str, i64) {
    match item {
        AgendaItem::CloseDay => ("close-day", 0),
        AgendaItem::StartTournament(number) => ("start-tournament", number.0.cast_signed()),
        AgendaItem::CallWeekly(channel) => ("call-weekly", channel.0.cast_signed()),
        AgendaItem::CloseWeek(week) => ("close-week", week.0),
        AgendaItem::CrownSeason(season) => ("crown-season", season.0.cast_signed()),
    }
}

pub fn agenda_item(job: &str, subject: i64) -> Option<AgendaItem> {
    Some(match job {
        "close-day" => AgendaItem::CloseDay,
        "start-tournament" => {
            AgendaItem::StartTournament(TournamentNumber(subject.cast_unsigned()))
        }
        "call-weekly" => AgendaItem::CallWeekly(ChannelId(subject.cast_unsigned())),
        "close-week" => AgendaItem::CloseWeek(Week(subject)),
        "crown-season" => AgendaItem::CrownSeason(Season(subject.cast_unsigned())),
        _ => return None,
    })
}
