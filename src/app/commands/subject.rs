//! Deciding what a typed command is about, since a channel can have a table and a tournament at once.

use std::sync::Arc;

use super::tables;
use crate::app::engine::Transaction;
use crate::app::protocol::{Action, Request};
use crate::game::{Seat, Tournament};
use crate::store::Error;

pub enum Subject {
    /// The channel's table, or whatever the command itself names.
    AsGiven,
    Tournament(Arc<Tournament>),
    /// The channel's weekly series, between two of its tournaments.
    Weekly,
}

/// A table comes first. The tournament gets only the commands that would make no sense there.
pub async fn subject_of(
    tx: &mut Transaction<'_>,
    request: &Request,
    action: &Action,
) -> Result<Subject, Error> {
    let (place, user) = (request.place, request.caller.who.user);
    let table = tables::table_for(tx, request, None).ok();
    let must_be_entrant = match (action, &table) {
        (Action::Join(None, _) | Action::End(None), None) => false,
        (Action::End(None), Some(table)) if !table.kind.has_a_host() => false,
        (Action::Leave(None), None) => true,
        // Only the tournament knows whether someone who has no part in its final is still in it.
        (Action::Leave(_) | Action::LeaveRound(..), Some(table))
            if table.kind.leaving_forfeits()
                && !table.seat_of(user).is_some_and(Seat::is_staying) =>
        {
            false
        }
        (Action::Move(_, None) | Action::QuickRoll(None), _)
            if table
                .as_ref()
                .is_none_or(|table| table.seat_of(user).is_none()) =>
        {
            true
        }
        _ => return Ok(Subject::AsGiven),
    };
    let Some(tournament) = tx.tournament_at(place) else {
        let has_series = tx.weekly(place.server, place.channel).is_some();
        let stops_series = *action == Action::End(None) && table.is_none() && has_series;
        return Ok(if stops_series {
            Subject::Weekly
        } else {
            Subject::AsGiven
        });
    };
    if must_be_entrant {
        let player = tx.find(place.server, user).await?;
        if player.is_none_or(|player| !tournament.left.contains(&player)) {
            return Ok(Subject::AsGiven);
        }
    }
    Ok(Subject::Tournament(tournament))
}
