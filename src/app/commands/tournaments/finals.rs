//! A tournament's final: clearing the channel's table for it, dealing it and taking its result.

use std::sync::Arc;

use super::ending::{conclude, end_early, strike_off};
use crate::app::commands::tables;
use crate::app::engine::Transaction;
use crate::app::protocol::{Closed, Event, Fault};
use crate::base::ids::{ChannelId, InteractionId, Place, PlayerId, ServerId};
use crate::game::{Final, Phase, Placing, Player, Rules, Table, TableKind, Tournament, VoidReason};
use crate::store::Error;

/// What happens to a round that people are playing where the final is due.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RoundInTheWay {
    MayFinish,
    IsVoid,
}

/// Deals the final, once the channel's table has closed.
pub async fn take_the_table(
    tx: &mut Transaction<'_>,
    mut tournament: Tournament,
    in_the_way: RoundInTheWay,
) -> Result<(), Error> {
    tournament.phase = Phase::AwaitingTable;
    let Some(table) = tx.table(tournament.terms.place.channel) else {
        return deal_final(tx, tournament).await;
    };
    tx.save_tournament(tournament);
    if in_the_way == RoundInTheWay::MayFinish && table.round().is_some() && !table.is_practising() {
        return Ok(());
    }
    tables::close(tx, Arc::unwrap_or_clone(table), Closed::ForFinal).await
}

async fn deal_final(tx: &mut Transaction<'_>, mut tournament: Tournament) -> Result<(), Error> {
    let (place, order) = (tournament.terms.place, tournament.order_of_final());
    let missing = || {
        Error::Damaged(format!(
            "a finalist in channel {} has no account",
            place.channel
        ))
    };
    tx.load(order.clone()).await?;
    let mut finalists = Vec::new();
    for player in order {
        finalists.push(tx.account(player)?.person.clone().ok_or_else(missing)?);
    }
    let rules = tx
        .server(place.server)
        .settings
        .limit(Rules::default().unstaked());
    let mut finalists = finalists.into_iter();
    let opener = finalists.next().ok_or_else(missing)?;
    let mut table = Table::open(
        tournament.nonce,
        place,
        opener,
        rules,
        tx.chance.seed(),
        tx.now,
    );
    finalists.for_each(|finalist| _ = table.join(finalist));
    table.kind = TableKind::Final(Final {
        number: tournament.number,
        prize: tournament.prize(),
    });
    let number = tx.next_round_number(place.server);
    table
        .deal(number, rules, tx.now)
        .map_err(|why| Error::Damaged(why.to_string()))?;
    tournament.phase = Phase::Final(number);
    tx.save_tournament(tournament);
    tx.events.extend(Event::opening_of_final(&table));
    tables::save(tx, table);
    Ok(())
}

/// A final is dealt as soon as the channel has no table.
pub async fn after_table_closed(tx: &mut Transaction<'_>, place: Place) -> Result<(), Error> {
    match tx.tournament_at(place) {
        Some(waiting)
            if waiting.phase == Phase::AwaitingTable && tx.table(place.channel).is_none() =>
        {
            deal_final(tx, Arc::unwrap_or_clone(waiting)).await
        }
        _ => Ok(()),
    }
}

/// Takes a final's result, or closes the table that a final has been waiting for.
pub async fn after_round(
    tx: &mut Transaction<'_>,
    place: Place,
    placings: &[Placing],
    last_move: InteractionId,
) -> Result<(), Error> {
    let Some(mut tournament) = tx.tournament_at(place).map(Arc::unwrap_or_clone) else {
        return Ok(());
    };
    match (tournament.phase, tx.table(place.channel)) {
        (Phase::AwaitingTable, Some(table)) => {
            tables::close(tx, Arc::unwrap_or_clone(table), Closed::ForFinal).await?
        }
        (Phase::Final(_), _) => {
            tournament.end_final(placings);
            if let [champion] = *tournament.left {
                return conclude(tx, tournament, Phase::Won(champion)).await;
            }
            // Release 0.3.0 kept those who were out in the round. One has won it, and the best of the rest are level.
            tournament.nonce = last_move;
            tournament.phase = Phase::AwaitingTable;
            tx.save_tournament(tournament);
        }
        _ => {}
    }
    Ok(())
}

pub async fn after_finalist_left(
    tx: &mut Transaction<'_>,
    place: Place,
    player: PlayerId,
) -> Result<(), Fault> {
    let Some(mut table) = tx.table(place.channel).map(Arc::unwrap_or_clone) else {
        return Ok(());
    };
    if let Some(mut tournament) = tournament_in_final(tx, place) {
        tournament.left.retain(|&other| other != player);
        let has_moved = table
            .round()
            .is_some_and(|round| round.log().has_moved(Player::Person(player)));
        if tournament.excuses_absence() && !has_moved && tournament.entrants.contains(&player) {
            strike_off(tx, &mut tournament, player).await?;
            table.kind = TableKind::Final(Final {
                number: tournament.number,
                prize: tournament.prize(),
            });
        }
        if let Some((ending, closing)) = early_ending(&tournament, &table) {
            return Ok(end_early(tx, tournament, ending, closing).await?);
        }
        tx.save_tournament(tournament);
    }
    tables::withdraw(tx, &mut table, Player::Person(player))?;
    tables::carry_on(tx, table).await
}

pub async fn after_finalist_moved(tx: &mut Transaction<'_>, place: Place) -> Result<(), Error> {
    if let Some((tournament, table)) = tournament_in_final(tx, place).zip(tx.table(place.channel))
        && let Some((ending, closing)) = early_ending(&tournament, &table)
    {
        end_early(tx, tournament, ending, closing).await?;
    }
    Ok(())
}

/// The last finalist wins as soon as they have made a move in the tournament. `None` if play goes on.
fn early_ending(tournament: &Tournament, table: &Table) -> Option<(Phase, Closed)> {
    let has_moved = |player: PlayerId| {
        tournament.have_all_moved()
            || table
                .round()
                .is_some_and(|round| round.log().has_moved(Player::Person(player)))
    };
    match *tournament.left {
        [] => Some((Phase::Void(VoidReason::NobodyRolled), Closed::FinalVoid)),
        _ if tournament.entrants.len() < 2 => {
            Some((Phase::Void(VoidReason::TooFew), Closed::FinalVoid))
        }
        [last] if has_moved(last) => Some((Phase::Won(last), Closed::FinalOver)),
        _ => None,
    }
}

fn tournament_in_final(tx: &Transaction<'_>, place: Place) -> Option<Tournament> {
    let found = tx
        .tournament_at(place)
        .filter(|tournament| matches!(tournament.phase, Phase::Final(_)));
    found.map(Arc::unwrap_or_clone)
}

/// A final whose table was lost is dealt afresh.
pub fn note_table_lost(tx: &mut Transaction<'_>, server: ServerId, channel: ChannelId) {
    if let Some(mut tournament) = tournament_in_final(tx, Place::new(server, channel)) {
        tournament.phase = Phase::AwaitingTable;
        tx.save_tournament(tournament);
    }
}
