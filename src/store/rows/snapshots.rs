//! An open table, stored whole as a checksummed snapshot.

use futures_util::TryStreamExt;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, SqliteConnection};

use crate::base::ids::{ChannelId, ServerId, TableId};
use crate::game::Table;
use crate::store::Error;

pub const SNAPSHOT_VERSION: i64 = 1;

/// A row of `tables`, whose snapshot may be damaged.
#[derive(Debug)]
pub struct StoredTable {
    pub id: TableId,
    pub server: ServerId,
    pub channel: ChannelId,
    pub table: Result<Table, String>,
}

pub fn checksum(snapshot: &[u8]) -> i64 {
    crc32fast::hash(snapshot).into()
}

fn decode(snapshot: &[u8], version: i64, stored_checksum: i64) -> Result<Table, String> {
    if stored_checksum != checksum(snapshot) {
        return Err("wrong checksum".into());
    }
    if version != SNAPSHOT_VERSION {
        return Err(format!("unknown version {version}"));
    }
    // Only the kind of error is told: serde would quote the snapshot, seed and all.
    serde_json::from_slice(snapshot).map_err(|why| format!("{:?} error", why.classify()))
}

impl FromRow<'_, SqliteRow> for StoredTable {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let id = row.try_get("id")?;
        let server = row.try_get("server")?;
        let channel = row.try_get("channel")?;
        // Read as bytes, since damage need not be valid text.
        let snapshot: &[u8] = row.try_get("snapshot")?;
        let decoded = decode(snapshot, row.try_get("version")?, row.try_get("checksum")?);
        let table = decoded.and_then(|table| {
            let matches_row =
                table.id == id && table.place.server == server && table.place.channel == channel;
            if matches_row && table.is_sound() {
                Ok(table)
            } else {
                Err("impossible state".into())
            }
        });
        Ok(Self {
            id,
            server,
            channel,
            table,
        })
    }
}

pub async fn each_table(
    connection: &mut SqliteConnection,
    mut visit: impl FnMut(StoredTable),
) -> Result<(), Error> {
    let mut tables = sqlx::query_as("SELECT * FROM tables").fetch(connection);
    while let Some(table) = tables.try_next().await? {
        visit(table);
    }
    Ok(())
}
