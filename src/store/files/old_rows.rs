//! The part of the upgrade to version 13 that SQL cannot do. It can safely be done twice, because
//! an upgrade may be cut short. A damaged row is left as it is, for the audit to report.

use serde_json::{Value, json};
use sqlx::{Connection, SqliteConnection};

use crate::game::{EndedRound, Table};
use crate::stats::first_scoring;
use crate::store::error::Error;
use crate::store::rows::{all_servers, checksum};

pub const VERSION: usize = 13;

pub async fn fill_in(connection: &mut SqliteConnection) -> Result<(), Error> {
    let mut transaction = connection.begin().await?;
    store_tallies(&mut transaction).await?;
    rewrite_tables(&mut transaction).await?;
    Ok(transaction.commit().await?)
}

/// Version 1 did not store what each round added to its players' figures.
async fn store_tallies(connection: &mut SqliteConnection) -> Result<(), Error> {
    let mut after = Some(0_i64);
    while let Some(last) = after {
        let page = "SELECT id, CAST(detail AS BLOB) FROM rounds WHERE id > ? AND tallies IS NULL ORDER BY id LIMIT 1000";
        let rows: Vec<(i64, Vec<u8>)> = sqlx::query_as(page)
            .bind(last)
            .fetch_all(&mut *connection)
            .await?;
        after = rows.last().map(|&(id, _)| id);
        for (id, detail) in rows {
            if let Ok(ended) = serde_json::from_slice::<EndedRound>(&detail) {
                let tallies = first_scoring(&ended);
                let update = sqlx::query("UPDATE rounds SET tallies = ? WHERE id = ?");
                update
                    .bind(serde_json::to_string(&tallies)?)
                    .bind(id)
                    .execute(&mut *connection)
                    .await?;
            }
        }
    }
    Ok(())
}

/// Seats did not say what their players had agreed to risk. They are taken to have agreed to the
/// stakes that their table has now.
async fn rewrite_tables(connection: &mut SqliteConnection) -> Result<(), Error> {
    let servers = all_servers(connection).await?;
    let all = sqlx::query_as("SELECT channel, CAST(snapshot AS BLOB), checksum FROM tables");
    let rows: Vec<(i64, Vec<u8>, i64)> = all.fetch_all(&mut *connection).await?;
    for (channel, snapshot, stored_checksum) in rows {
        let Some(mut table) =
            read_table(&snapshot).filter(|_| checksum(&snapshot) == stored_checksum)
        else {
            continue;
        };
        let server = servers
            .get(&table.place.server)
            .cloned()
            .unwrap_or_default();
        let stake = server.settings.next_rules(&table).stake();
        let people = table
            .seats()
            .iter()
            .filter_map(|seat| seat.player().person());
        for id in Vec::from_iter(people) {
            table.agree(id, stake);
        }
        let snapshot = serde_json::to_string(&table)?;
        let update = sqlx::query("UPDATE tables SET snapshot = ?, checksum = ? WHERE channel = ?");
        update
            .bind(&snapshot)
            .bind(checksum(snapshot.as_bytes()))
            .bind(channel)
            .execute(&mut *connection)
            .await?;
    }
    Ok(())
}

/// The door used to say whether its table was a duel or a final.
fn read_table(snapshot: &[u8]) -> Option<Table> {
    let mut table: Value = serde_json::from_slice(snapshot).ok()?;
    for (old_key, kind) in [("/door/duel", "duel"), ("/door/tournament", "final")] {
        if let Some(detail) = table.pointer(old_key).filter(|detail| !detail.is_null()) {
            table["kind"] = json!({ kind: detail });
        }
    }
    serde_json::from_value(table).ok()
}
