//! What follows when a seat empties: a new host, or a lock that lifts.

use crate::app::engine::Transaction;
use crate::app::protocol::Event;
use crate::game::{Player, Table};

pub fn save(tx: &mut Transaction<'_>, mut table: Table) {
    lift_needless_lock(tx, &mut table);
    tx.save_table(table);
}

/// One person alone must not be able to keep a channel to themselves.
pub fn lift_needless_lock(tx: &mut Transaction<'_>, table: &mut Table) {
    if table.door.is_locked && table.people().count() < 2 {
        table.door.is_locked = false;
        tx.events.push(Event::LockLifted);
    }
}

/// Takes a player off the table, saying so if that makes someone else the host.
pub fn unseat(tx: &mut Transaction<'_>, table: &mut Table, player: Player) {
    minding_the_host(tx, table, |table| table.leave(player));
}

pub fn minding_the_host(
    tx: &mut Transaction<'_>,
    table: &mut Table,
    change: impl FnOnce(&mut Table),
) {
    let before = table.host().map(|host| host.id);
    change(table);
    if let Some(host) = table
        .host()
        .filter(|host| Some(host.id) != before && table.kind.has_a_host())
    {
        tx.events
            .retain(|event| !matches!(event, Event::NewHost(_)));
        tx.events.push(Event::NewHost(host.name.clone()));
    }
}
