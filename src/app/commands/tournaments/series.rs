//! Keeping a channel's weekly series on the agenda.

use crate::app::engine::Transaction;
use crate::app::protocol::{Fault, Refusal, Reply, Request};
use crate::base::ids::{Place, ServerId};
use crate::game::Weekly;
use crate::guild::AgendaItem;

pub fn stop_weekly(tx: &mut Transaction<'_>, request: &Request) -> Result<Reply, Fault> {
    let Place {
        server, channel, ..
    } = request.place;
    request.require_moderator()?;
    tx.weekly(server, channel).ok_or(Refusal::TournamentOver)?;
    drop_weekly(tx, request.place);
    Ok(Reply::WeeklyStopped(request.caller.who.name.clone()))
}

pub fn note_turnout(tx: &mut Transaction<'_>, mut weekly: Weekly, entrants: usize) {
    match weekly.note_turnout(entrants) {
        true => save_weekly(tx, weekly),
        false => drop_weekly(tx, weekly.terms.place),
    }
}

/// Puts each weekly series back on the agenda, because the time zone may have changed.
pub fn schedule_weeklies(tx: &mut Transaction<'_>, server: ServerId) {
    for weekly in tx.weeklies_in(server) {
        save_weekly(tx, weekly);
    }
}

pub fn save_weekly(tx: &mut Transaction<'_>, weekly: Weekly) {
    let Place {
        server, channel, ..
    } = weekly.terms.place;
    let call = weekly.next_call(tx.server(server).settings.calendar.zone());
    tx.schedule(server, AgendaItem::CallWeekly(channel), call);
    tx.changes
        .kept
        .weeklies
        .insert((server, channel), Some(weekly));
}

/// Ends the series in channels that have been deleted.
pub fn drop_weeklies(tx: &mut Transaction<'_>, server: ServerId, is_gone: impl Fn(Place) -> bool) {
    for weekly in tx.weeklies_in(server) {
        if is_gone(weekly.terms.place) {
            drop_weekly(tx, weekly.terms.place);
        }
    }
}

pub fn drop_weekly(tx: &mut Transaction<'_>, place: Place) {
    tx.unschedule(place.server, AgendaItem::CallWeekly(place.channel));
    tx.changes
        .kept
        .weeklies
        .insert((place.server, place.channel), None);
}
