//! The one row that holds what the bot knows about itself and its file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sqlx::{Row, SqliteConnection};

use crate::base::ids::ApplicationId;
use crate::base::settled_time::SettledTime;
use crate::base::time::Day;
use crate::guild::HashKey;
use crate::store::Error;

#[derive(Clone, Debug, Default)]
pub struct BotRow {
    /// `None` until an application has run this database.
    pub application: Option<ApplicationId>,
    /// How many times a person or a server has been erased.
    pub erasures: u64,
    /// Whether the file may still hold a trace of someone who has been erased.
    pub has_traces: bool,
    /// The number of a daily copy, for as long as nothing has changed since it was begun.
    pub copied_as: Option<u32>,
    pub copies: CopyNotes,
    pub clock: SettledTime,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct CopyNotes {
    /// Why the last try at a daily copy failed, if it did.
    pub failure: Option<String>,
    /// For each `.bak` file by name, on how many days the bot has run since it first saw the file.
    pub ages: BTreeMap<String, u32>,
    /// The day that was last added to those ages.
    pub counted: Day,
}

pub async fn bot_row(connection: &mut SqliteConnection) -> Result<BotRow, Error> {
    let row = sqlx::query("SELECT * FROM bot")
        .fetch_one(connection)
        .await?;
    Ok(BotRow {
        application: row.try_get("application")?,
        erasures: row.try_get("erasures")?,
        has_traces: row.try_get("has_traces")?,
        copied_as: row.try_get("copied_as")?,
        // Notes that cannot be read start afresh, which only keeps things for longer.
        clock: serde_json::from_slice(row.try_get("clock")?).unwrap_or_default(),
        copies: serde_json::from_slice(row.try_get("copies")?).unwrap_or_default(),
    })
}

/// The key of the hashes that stand in for people who have been forgotten.
pub async fn hash_key(connection: &mut SqliteConnection) -> Result<HashKey, Error> {
    let query = sqlx::query_scalar("SELECT hash_key FROM secrets");
    let key: Option<Vec<u8>> = query.fetch_optional(connection).await?;
    let key = key.and_then(|key| key.try_into().ok());
    key.map(HashKey)
        .ok_or_else(|| Error::Damaged("the key in its `secrets` table is missing".into()))
}
