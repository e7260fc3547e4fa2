//! Sitting down, standing up and closing the table.

use super::admission::{check_chips, check_conduct, check_door};
use super::finding::{require_a_host, seated, table_at, table_for};
use super::playing::{begin_round, carry_on, carry_on_without};
use super::seats::{save, unseat};
use super::settling::close;
use crate::app::commands::accounts;
use crate::app::engine::Transaction;
use crate::app::protocol::{Closed, Event, Fault, Refusal, Reply, Request};
use crate::base::ids::{RoundNumber, UserId};
use crate::game::{Player, Seat, Stamp, Table};
use crate::ledger::Chips;

/// Accepting a duel also deals it. `shown` is the stake on the card that was tapped, if it gave one.
pub async fn join(
    tx: &mut Transaction<'_>,
    request: &Request,
    stamp: Option<Stamp>,
    shown: Option<Chips>,
) -> Result<(), Fault> {
    let current = table_for(tx, request, stamp)?;
    require_a_host(&current)?;
    let rules = tx
        .server(request.place.server)
        .settings
        .next_rules(&current);
    let is_seated = current.people().any(|person| {
        person.user == request.caller.who.user && current.has_agreed(person.id, rules.stake())
    });
    if is_seated {
        return Err(Refusal::AlreadySeated.into());
    }
    check_conduct(tx, request)?;
    let person = accounts::enrol(tx, request.place.server, &request.caller.who).await?;
    check_door(tx, &current, &person)?;
    if shown.is_some_and(|shown| shown < rules.stake()) {
        return Err(Refusal::StakesRose(request.view(&current), rules).into());
    }
    note_accepted(tx, &current, person.user);
    let mut table = Table::clone(&current);
    table.nonce = request.id;
    if !table.join(person.clone()) {
        return Err(Refusal::TableFull.into());
    }
    table.agree(person.id, rules.stake());
    tx.events.push(Event::Joined {
        name: person.name.clone(),
        mid_round: table.round().is_some(),
    });
    if table.is_practising() && !table.is_playing(Player::Person(person.id)) {
        tx.events.push(Event::MayCutIn(rules));
    }
    // A host who left gets the first seat back, and so is host again.
    tx.events.extend(
        table
            .host()
            .filter(|host| host.id == person.id)
            .map(|host| Event::NewHost(host.name.clone())),
    );
    check_chips(tx, request, &table, &person)?;
    if current.missing_duellist().is_some() {
        begin_round(tx, request, &mut table, Player::Person(person.id)).await?;
        return carry_on(tx, table).await;
    }
    save(tx, table);
    Ok(())
}

/// An accepted challenge no longer counts towards the challenger's limit on pings.
fn note_accepted(tx: &mut Transaction<'_>, table: &Table, by: UserId) {
    if let [challenger, _] = table.kind.duellists() {
        let (server, by) = (table.place.server, tx.pseudonym(table.place.server, by));
        tx.change_member_record(server, challenger.user, |record| record.note_accepted(by));
    }
}

pub async fn decline(
    tx: &mut Transaction<'_>,
    request: &Request,
    stamp: Option<Stamp>,
) -> Result<(), Fault> {
    let table = table_for(tx, request, stamp)?;
    let who = &request.caller.who;
    if table
        .missing_duellist()
        .is_none_or(|duellist| duellist.user != who.user)
    {
        return Err(Refusal::NotYoursToDecline.into());
    }
    Ok(close(tx, Table::clone(&table), Closed::Declined(who.name.clone())).await?)
}

/// A Leave button sits beside the others and may be from an earlier round, so during a round
/// it asks first, unless that very round is `confirmed`. Leaving a final forfeits a tournament,
/// so there a typed command asks too.
pub async fn leave_or_ask(
    tx: &mut Transaction<'_>,
    request: &Request,
    stamp: Option<Stamp>,
    confirmed: Option<RoundNumber>,
) -> Result<Option<Reply>, Fault> {
    let table = table_for(tx, request, stamp)?;
    let is_seated = table
        .seat_of(request.caller.who.user)
        .is_some_and(Seat::is_staying);
    let must_ask = is_seated && (stamp.is_some() || table.kind.leaving_forfeits());
    match table.round().map(|round| round.log().number) {
        Some(round) if must_ask && confirmed != Some(round) => Ok(Some(Reply::AskLeave {
            table: table.id,
            round,
            forfeits: table.kind.leaving_forfeits(),
        })),
        _ => leave(tx, request, stamp).await.map(|()| None),
    }
}

pub async fn leave(
    tx: &mut Transaction<'_>,
    request: &Request,
    stamp: Option<Stamp>,
) -> Result<(), Fault> {
    let current = table_for(tx, request, stamp)?;
    if current
        .missing_duellist()
        .is_some_and(|duellist| duellist.user == request.caller.who.user)
    {
        return decline(tx, request, stamp).await;
    }
    let (mut table, player) = seated(tx, request, &current).await?;
    // A finalist whose time ran out is still in the tournament until they withdraw.
    if table.seat(player).is_some_and(|seat| seat.leaving) && !table.kind.leaving_forfeits() {
        return Err(Refusal::NotSeated(request.view(&current)).into());
    }
    let name = request.caller.who.name.clone();
    tx.events.push(match table.kind.leaving_forfeits() {
        true => Event::Withdrew(name),
        false => Event::Left {
            name,
            mid_round: table.is_playing(player),
        },
    });
    unseat(tx, &mut table, player);
    carry_on_without(tx, table, player).await
}

/// The button is shown only between rounds, so its stamp keeps it from voiding a later one.
pub async fn end(
    tx: &mut Transaction<'_>,
    request: &Request,
    stamp: Option<Stamp>,
) -> Result<(), Fault> {
    let current = table_at(tx, request, stamp)?;
    let caller = &request.caller;
    if !current.kind.has_a_host() {
        request.require_moderator()?;
    } else if !caller.moderator && current.round().is_some() {
        return Err(Refusal::OnlyModeratorVoids.into());
    } else if !caller.may_run(&current) {
        return Err(Refusal::OnlyHostCloses(request.view(&current)).into());
    }
    let why = Closed::By(caller.who.name.clone());
    Ok(close(tx, Table::clone(&current), why).await?)
}
