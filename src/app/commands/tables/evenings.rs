//! Keeping a channel's evening up to date as its rounds end and its tables close.

use std::sync::Arc;

use super::admission::was_kicked;
use crate::app::engine::Transaction;
use crate::base::ids::{Place, UserId};
use crate::game::{EndedRound, Person, Table};
use crate::stats::{Evening, Tallies};
use crate::store::Error;

/// The accounts in `tallies` are loaded. A round that counts for nobody is no part of an evening.
/// Returns its number in the evening.
pub fn add_round(
    tx: &mut Transaction<'_>,
    place: Place,
    ended: &EndedRound,
    tallies: &Tallies,
) -> Result<Option<u32>, Error> {
    if tallies.is_empty() {
        return Ok(None);
    }
    let mut evening = tx
        .evening(place)
        .map_or_else(Evening::default, Arc::unwrap_or_clone);
    evening.add_round(ended, tx.now);
    for &(id, tally) in tallies {
        let account = tx.account(id)?;
        let person = account.person.clone().filter(|_| !account.is_banned);
        evening.add_to_tab(id, person, tally.totals);
    }
    evening.drop_oldest_tabs();
    let number = evening.rounds;
    tx.save_evening(place, evening);
    Ok(Some(number))
}

/// For a table that is closing. Returns the evening if it is worth a recap.
pub fn wind_up(tx: &mut Transaction<'_>, table: &Table) -> Option<Arc<Evening>> {
    let evening = tx
        .evening(table.place)
        .filter(|evening| !evening.is_wound_up() && table.kind.counts_its_rounds())?;
    let mut wound_up = Evening::clone(&evening);
    wound_up.wind_up(|person| !was_kicked(tx, table, person.user));
    tx.save_evening(table.place, wound_up);
    evening.has_standings().then_some(evening)
}

/// Whom `host` calls back by reopening the table.
pub fn take_call(tx: &mut Transaction<'_>, place: Place, host: UserId) -> Vec<Person> {
    let Some(mut evening) = tx.evening(place).map(Arc::unwrap_or_clone) else {
        return Vec::new();
    };
    let called = evening.take_call(host);
    if !called.is_empty() {
        tx.save_evening(place, evening);
    }
    called
}
