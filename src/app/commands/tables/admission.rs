//! Who may sit down, and where.

use crate::app::commands::accounts;
use crate::app::engine::Transaction;
use crate::app::protocol::{Event, Fault, Refusal, Request, Shortfall};
use crate::base::ids::UserId;
use crate::game::{Person, Rules, Table};
use crate::store::Error;

pub fn check_channel(tx: &Transaction<'_>, request: &Request) -> Result<(), Refusal> {
    let settings = &tx.server(request.place.server).settings;
    if settings.allows(request.place) {
        Ok(())
    } else {
        Err(Refusal::WrongChannel(settings.channels.clone()))
    }
}

/// Whether the caller may sit at any table in this channel.
pub fn check_conduct(tx: &Transaction<'_>, request: &Request) -> Result<(), Refusal> {
    let record = tx.member_record(request.place.server, request.caller.who.user);
    match record.wait_ends(request.place.channel, tx.now) {
        _ if record.is_banned => Err(Refusal::Banned),
        Some(end) => Err(Refusal::MustWait(end)),
        None => Ok(()),
    }
}

pub fn was_kicked(tx: &Transaction<'_>, table: &Table, user: UserId) -> bool {
    let pseudonym = tx.pseudonym(table.place.server, user);
    table.door.kicked.contains(&pseudonym)
}

pub fn check_door(tx: &Transaction<'_>, table: &Table, person: &Person) -> Result<(), Refusal> {
    if was_kicked(tx, table, person.user) {
        Err(Refusal::Kicked)
    } else if table.kind.is_duel() && !table.kind.is_duellist(person.user) {
        Err(Refusal::OthersDuel)
    } else if table.door.is_locked && table.is_newcomer(person.id) {
        Err(Refusal::Locked)
    } else {
        Ok(())
    }
}

/// Tops a loaded player up if that is due, then says what they lack for the next round.
pub fn shortfall(
    tx: &mut Transaction<'_>,
    table: &Table,
    rules: &Rules,
    person: &Person,
) -> Result<Option<Shortfall>, Error> {
    if accounts::top_up(tx, table.place.server, person.id)? {
        tx.events.push(Event::ToppedUp(person.name.clone()));
    }
    // Mid-round we cannot know yet whether the pot will carry, so ask only for the ante.
    let needs = if table.round().is_some() {
        rules.stake()
    } else {
        rules.price(&table.pot, person.id)
    };
    let has = tx.account(person.id)?.purse.chips;
    Ok((has < needs).then_some(Shortfall { needs, has }))
}

pub fn check_chips(
    tx: &mut Transaction<'_>,
    request: &Request,
    table: &Table,
    person: &Person,
) -> Result<(), Fault> {
    let rules = tx.server(table.place.server).settings.next_rules(table);
    let Some(short) = shortfall(tx, table, &rules, person)? else {
        return Ok(());
    };
    Err(match tx.table(table.place.channel) {
        Some(current) => Refusal::TooDearToJoin(short, request.view(&current)),
        None => Refusal::TooDearToOpen(short, table.rules),
    }
    .into())
}
