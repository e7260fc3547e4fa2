//! Keeping order at one table: locks, kicks and the effect of a ban.

use std::sync::Arc;

use super::admission::was_kicked;
use super::finding::{require_a_host, table_for};
use super::playing::{carry_on, carry_on_without};
use super::seats::{minding_the_host, save};
use super::settling::close_duel;
use super::stakes::return_share;
use crate::app::engine::Transaction;
use crate::app::protocol::{Event, Fault, Moderation, Refusal, Request, Someone, Target};
use crate::base::ids::PlayerId;
use crate::game::{Person, Player, Stamp, Table};
use crate::ledger::Chips;
use crate::store::Error;

/// The table, for its host or a moderator.
fn table_to_run(
    tx: &Transaction<'_>,
    request: &Request,
    stamp: Option<Stamp>,
) -> Result<Table, Refusal> {
    let table: Arc<Table> = table_for(tx, request, stamp)?;
    require_a_host(&table)?;
    if request.caller.may_run(&table) {
        Ok(Table::clone(&table))
    } else {
        Err(Refusal::OnlyHostRuns(request.view(&table)))
    }
}

fn announce(tx: &mut Transaction<'_>, request: &Request, measure: Moderation) {
    let by = request.caller.who.name.clone();
    tx.events.push(Event::Moderated { by, measure });
}

pub fn set_lock(
    tx: &mut Transaction<'_>,
    request: &Request,
    locks: bool,
    stamp: Option<Stamp>,
) -> Result<(), Fault> {
    let mut table = table_to_run(tx, request, stamp)?;
    if table.door.is_locked == locks {
        return Err(Refusal::LockUnchanged(locks).into());
    }
    if locks && table.people().count() < 2 {
        return Err(Refusal::LockNeedsTwo.into());
    }
    table.door.is_locked = locks;
    announce(
        tx,
        request,
        if locks {
            Moderation::Locked
        } else {
            Moderation::Unlocked
        },
    );
    save(tx, table);
    Ok(())
}

pub async fn kick(
    tx: &mut Transaction<'_>,
    request: &Request,
    target: Target,
    stamp: Option<Stamp>,
) -> Result<(), Fault> {
    let mut table = table_to_run(tx, request, stamp)?;
    // Otherwise a host could keep newcomers out, and practise in the channel for ever.
    if table.is_practising() && !request.caller.moderator {
        return Err(Refusal::KickInPractice.into());
    }
    let person = find_kickable(tx, &table, target)
        .await?
        .ok_or(Refusal::NobodyToKick)?;
    if person.user == request.caller.who.user {
        return Err(Refusal::KickSelf.into());
    }
    table
        .door
        .kicked
        .push(tx.pseudonym(table.place.server, person.user));
    let after_round = table.has_a_part_in_the_round(Player::Person(person.id));
    announce(
        tx,
        request,
        Moderation::Kicked {
            who: person.name,
            after_round,
        },
    );
    // Someone who has stood up leaves their share riding on the round in progress, as they chose to.
    if table.round().is_none() || table.seat(Player::Person(person.id)).is_some() {
        eject(tx, &mut table, person.id).await?;
    }
    carry_on(tx, table).await
}

/// Finds anyone whom a lock would let in, so that nobody escapes a kick by standing up for a moment.
async fn find_kickable(
    tx: &mut Transaction<'_>,
    table: &Table,
    target: Target,
) -> Result<Option<Person>, Error> {
    let server = table.place.server;
    let id = match target {
        Target::User(user) => tx.find(server, user).await?,
        Target::Player(id) => Some(id),
    };
    let Some(id) = id.filter(|&id| !table.is_newcomer(id)) else {
        return Ok(None);
    };
    tx.load([id]).await?;
    let person = tx.account(id)?.person.clone();
    Ok(person.filter(|person| !was_kicked(tx, table, person.user)))
}

pub async fn apply_ban(
    tx: &mut Transaction<'_>,
    request: &Request,
    current: &Table,
    (id, who): (PlayerId, &Someone),
    bans: bool,
) -> Result<(), Fault> {
    let (mut table, player) = (current.clone(), Player::Person(id));
    if !bans {
        if !was_kicked(tx, &table, who.user) {
            table.reprieve(player);
        }
        if table != *current {
            save(tx, table);
        }
        return Ok(());
    }
    let is_challenged = table
        .missing_duellist()
        .is_some_and(|missing| missing.user == who.user);
    if is_challenged {
        return Ok(close_duel(tx, table).await?);
    }
    if table.seat(player).is_none() && table.pot.share(id) == Chips::ZERO {
        return Ok(());
    }
    let after_round = table.has_a_part_in_the_round(player) && !table.kind.leaving_forfeits();
    announce(
        tx,
        request,
        Moderation::Banned {
            who: who.name.clone(),
            after_round,
        },
    );
    eject(tx, &mut table, id).await?;
    carry_on_without(tx, table, player).await
}

/// Frees someone's seat and returns their share of the pot: now, or when their round ends.
async fn eject(tx: &mut Transaction<'_>, table: &mut Table, id: PlayerId) -> Result<(), Error> {
    if table.kind.leaving_forfeits() {
        table.leave(Player::Person(id));
    }
    minding_the_host(tx, table, |table| table.eject(Player::Person(id)));
    if table.has_a_part_in_the_round(Player::Person(id)) {
        return Ok(());
    }
    return_share(tx, table, id).await
}
