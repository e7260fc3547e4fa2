//! Finding the table that a request is for.

use std::sync::Arc;

use crate::app::commands::accounts;
use crate::app::engine::Transaction;
use crate::app::protocol::{Fault, Refusal, Request};
use crate::game::{Player, Stamp, Table};

/// The table a request is for. A button from an earlier table finds none.
pub fn table_for(
    tx: &Transaction<'_>,
    request: &Request,
    stamp: Option<Stamp>,
) -> Result<Arc<Table>, Refusal> {
    request.find_table(tx.table(request.place.channel), stamp)
}

/// The table, provided that a button was shown for the very move it is on.
pub fn table_at(
    tx: &Transaction<'_>,
    request: &Request,
    stamp: Option<Stamp>,
) -> Result<Arc<Table>, Refusal> {
    let table = table_for(tx, request, stamp)?;
    if stamp.is_some_and(|stamp| stamp != table.stamp()) {
        Err(Refusal::OldButton(request.view(&table)))
    } else {
        Ok(table)
    }
}

/// A copy of the table for a seated caller to change, and who they are at it.
pub async fn seated(
    tx: &mut Transaction<'_>,
    request: &Request,
    table: &Arc<Table>,
) -> Result<(Table, Player), Fault> {
    let who = &request.caller.who;
    let seat = table
        .seat_of(who.user)
        .ok_or_else(|| Refusal::NotSeated(request.view(table)))?;
    let mut changed = Table::clone(table);
    changed.nonce = request.id;
    if seat
        .occupant
        .person()
        .is_some_and(|person| person.name != who.name)
    {
        accounts::enrol(tx, table.place.server, who).await?;
        changed.rename(seat.player(), &who.name);
    }
    Ok((changed, seat.player()))
}

/// The seats and rules of a table without a host are its tournament's.
pub fn require_a_host(table: &Table) -> Result<(), Refusal> {
    table
        .kind
        .has_a_host()
        .then_some(())
        .ok_or(Refusal::TournamentFinal)
}

/// The table, provided that a button is for the move that the caller has to make. Under the cups, a button must also be for the caller's own latest throw.
pub fn table_to_move_at(
    tx: &Transaction<'_>,
    request: &Request,
    stamp: Option<Stamp>,
) -> Result<Arc<Table>, Refusal> {
    let table = table_at(tx, request, stamp.map(Stamp::public))?;
    match stamp.zip(table.seat_of(request.caller.who.user)) {
        Some((stamp, seat)) if stamp != table.stamp_for(seat.player()) => {
            Err(Refusal::NotYourTurn(request.view(&table)))
        }
        _ => Ok(table),
    }
}
