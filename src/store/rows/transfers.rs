//! The ledger's rows.

use futures_util::TryStreamExt;
use sqlx::SqliteConnection;

use crate::base::ids::{PlayerId, TableId};
use crate::ledger::{Chips, Pot};
use crate::store::Error;

/// A table's pot according to the ledger: what has gone in since its account last stood at zero.
pub async fn pot_in_ledger(
    connection: &mut SqliteConnection,
    table: TableId,
) -> Result<Pot, Error> {
    let query =
        sqlx::query_as("SELECT player, amount FROM transfers WHERE table_id = ? ORDER BY id");
    let mut transfers = query.bind(table).fetch(connection);
    let mut pot = Pot::default();
    while let Some::<(PlayerId, Chips)>((player, amount)) = transfers.try_next().await? {
        pot.add(player, -amount);
        if pot.total() == Chips::ZERO {
            pot = Pot::default();
        }
    }
    // A share that was handed back early has come to nothing.
    Ok(pot.shares().collect())
}
