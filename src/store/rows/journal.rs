//! The journal's rows, and who has a champion's role.

use std::collections::BTreeSet;

use sqlx::SqliteConnection;

use crate::base::ids::{RoleId, ServerId, UserId};
use crate::guild::{Errand, JournalEntry, Settings};
use crate::store::Error;

pub type WornRole = (ServerId, RoleId, UserId);

#[derive(Clone, Copy)]
pub enum Entries {
    All,
    Undone,
}

/// The oldest first.
pub async fn journal_entries(
    connection: &mut SqliteConnection,
    which: Entries,
) -> Result<Vec<JournalEntry>, Error> {
    let query = sqlx::query_as(match which {
        Entries::All => "SELECT id, deed FROM journal ORDER BY rowid",
        Entries::Undone => {
            "SELECT id, deed FROM journal INDEXED BY journal_undone WHERE NOT is_done ORDER BY rowid"
        }
    });
    let rows: Vec<(i64, String)> = query.fetch_all(connection).await?;
    let entry = |(id, deed): (i64, String)| {
        let deed = serde_json::from_str(&deed)?;
        Ok(JournalEntry { id, deed })
    };
    rows.into_iter().map(entry).collect()
}

/// The roles that the reigning champions have, or are about to be given.
pub async fn champions_roles(
    connection: &mut SqliteConnection,
) -> Result<BTreeSet<WornRole>, Error> {
    let sql = "SELECT id, CAST(settings AS BLOB) FROM servers WHERE instr(settings, 'wearers')";
    let rows: Vec<(ServerId, Vec<u8>)> = sqlx::query_as(sql).fetch_all(connection).await?;
    let mut worn = BTreeSet::new();
    for (server, settings) in rows {
        let settings: Settings = serde_json::from_slice(&settings).unwrap_or_default();
        if let Some(champion) = settings.announcements.champion_role {
            worn.extend(
                champion
                    .wearers
                    .iter()
                    .map(|&user| (server, champion.role, user)),
            );
        }
    }
    Ok(worn)
}

/// The roles that have yet to be taken back.
pub async fn roles_to_take(connection: &mut SqliteConnection) -> Result<BTreeSet<WornRole>, Error> {
    let sql = "SELECT server, CAST(errand AS BLOB) FROM outbox WHERE topic GLOB 'role:*'";
    let rows: Vec<(ServerId, Vec<u8>)> = sqlx::query_as(sql).fetch_all(connection).await?;
    let taken = |(server, errand): (ServerId, Vec<u8>)| match serde_json::from_slice(&errand) {
        Ok(Errand::TakeRole(role, user)) => Some((server, role, user)),
        _ => None,
    };
    Ok(rows.into_iter().filter_map(taken).collect())
}
