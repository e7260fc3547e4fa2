//! The end of a round or of a table, and what it leaves behind.

use super::evenings;
use super::seats::lift_needless_lock;
use super::stakes::return_barred_shares;
use crate::app::commands::accounts;
use crate::app::engine::{Report, Transaction};
use crate::app::protocol::{Closed, Event, RoundOver};
use crate::base::ids::{PlayerId, RoundNumber};
use crate::game::{EndedRound, Player, Table, TableKind};
use crate::ledger::{Pot, Reason};
use crate::stats::{Tallies, scoring};
use crate::store::{Error, StoredRound};

/// Pays out the table's finished round and adds it to everyone's figures.
pub async fn settle(tx: &mut Transaction<'_>, table: &mut Table) -> Result<(), Error> {
    let attentive = table
        .seats()
        .iter()
        .filter(|seat| !seat.absent && table.is_playing(seat.player()));
    for person in attentive.filter_map(|seat| seat.occupant.person()) {
        tx.change_member_record(table.place.server, person.user, |record| {
            record.note_round_played(table.place.channel)
        });
    }

    let players = table
        .seats()
        .iter()
        .map(|seat| seat.occupant.clone())
        .collect();
    let Some(ended) = table.end_round(tx.chance.seed(), tx.now) else {
        return Ok(());
    };

    let tallies = if table.kind.counts_its_rounds() {
        scoring(&ended)
    } else {
        Tallies::new()
    };
    tx.load(
        tallies
            .iter()
            .map(|(player, _)| *player)
            .collect::<Vec<_>>(),
    )
    .await?;

    let mut balance = None;
    if ended.is_settled() {
        table.pot = Pot::default();
        accounts::release(tx, table.id, &ended.stakes, &ended.payouts, Reason::Payout)?;
        accounts::refund(tx, table.id, &ended.round.unspent()).await?;
        if let Some(winner) = ended.winner.and_then(Player::person) {
            balance = Some(tx.account(winner)?.purse.chips);
        }
    }
    let server = table.place.server;
    let today = tx.today(server);

    for &(player, tally) in &tallies {
        let account = tx.account(player)?;
        if let Some(career) = &mut account.career {
            career.add(&tally);
        }
        if let Some(trail) = account.trail.as_mut().filter(|_| tally.totals.staked > 0) {
            trail.push(account.purse.chips + account.purse.staked);
        }
        accounts::count(tx, server, today, player, tally.totals);
    }
    let tonight = evenings::add_round(tx, table.place, &ended, &tallies)?;
    store_round(tx, table, ended.clone(), tallies);
    return_barred_shares(tx, table).await?;
    lift_needless_lock(tx, table);
    let head_to_head = head_to_head(tx, table, &ended).await?;
    tx.reports.push_back(Report::RoundSettled {
        place: table.place,
        placings: ended.round.placings(),
        last_move: table.nonce,
    });
    tx.events.push(Event::RoundOver(Box::new(RoundOver {
        tonight,
        head_to_head,
        ended,
        players,
        balance,
    })));
    Ok(())
}

/// Voids any round in progress and sends every chip on the table home.
pub async fn close(tx: &mut Transaction<'_>, mut table: Table, why: Closed) -> Result<(), Error> {
    let voided = void_round(tx, &mut table);
    let refunded = accounts::refund(tx, table.id, &std::mem::take(&mut table.pot)).await?;
    let recap = evenings::wind_up(tx, &table);
    tx.events.push(Event::Closed {
        why,
        voided,
        refunded,
        recap,
    });
    tx.reports.push_back(Report::TableClosed(table.place));
    tx.remove_table(table);
    Ok(())
}

/// Closes a duel that one of its two has left, with their score if they have one.
pub async fn close_duel(tx: &mut Transaction<'_>, table: Table) -> Result<(), Error> {
    let (server, mut why) = (table.place.server, Closed::Empty);
    if let TableKind::Duel([one, other]) = table.kind.clone()
        && let (Some(first), Some(second)) = (
            tx.find(server, one.user).await?,
            tx.find(server, other.user).await?,
        )
    {
        let mut score = [
            (one.name, tx.duel_wins(server, [first, second]).await?),
            (other.name, tx.duel_wins(server, [second, first]).await?),
        ];
        score.sort_by_key(|&(_, wins)| std::cmp::Reverse(wins));
        why = Closed::DuelOver(score);
    }
    close(tx, table, why).await
}

/// Ends any round in progress with no result, and leaves the pot as it is.
pub fn void_round(tx: &mut Transaction<'_>, table: &mut Table) -> Option<RoundNumber> {
    let ended = table.end_round(tx.chance.seed(), tx.now)?;
    let number = ended.log().number;
    store_round(tx, table, ended, Tallies::new());
    Some(number)
}

fn store_round(tx: &mut Transaction<'_>, table: &Table, ended: EndedRound, tallies: Tallies) {
    let place = table.place;
    // A round belongs to the season in which it ends.
    let season = tx.server(place.server).season;
    tx.changes.rounds.push(StoredRound {
        server: place.server,
        channel: place.channel,
        table: Some(table.id),
        is_duel: Some(table.kind.is_duel()),
        season,
        at: tx.now,
        day: tx.today(place.server),
        ended,
        tallies,
    });
}

/// Counts a round that has just ended, if it was a duel's, and gives each side's wins so far.
async fn head_to_head(
    tx: &mut Transaction<'_>,
    table: &Table,
    ended: &EndedRound,
) -> Result<Option<[(Player, u64); 2]>, Error> {
    let (TableKind::Duel(_), &[Player::Person(one), Player::Person(other)]) =
        (&table.kind, &ended.log().seats[..])
    else {
        return Ok(None);
    };
    let server = table.place.server;
    let mut record = [(Player::Person(one), 0), (Player::Person(other), 0)];
    let pairs: [[PlayerId; 2]; 2] = [[one, other], [other, one]];
    for ((player, wins), pair) in record.iter_mut().zip(pairs) {
        if ended.winner == Some(*player) && ended.log().was_played() {
            tx.changes.duels.push((server, pair));
        }
        *wins = tx.duel_wins(server, pair).await?;
    }
    record.sort_by_key(|&(_, wins)| std::cmp::Reverse(wins));
    Ok(Some(record))
}
