//! The journal's file, which stands beside the copies and outlasts the database.
//!
//! The database's own table is the truth, because it is written in the same transaction as the deed.
//! The file is written afresh from it. A database that is older than the file takes the entries that
//! it lacks, as work to be done.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::copies::Copies;
use super::options::{read_options, write_options};
use super::paths::{
    beside, create_private, folder_of, remove_if_there, share_owner, sync_folder_of,
};
use crate::base::ids::UserId;
use crate::guild::{Deed, Errand, JournalEntry};
use crate::store::Error;
use crate::store::rows::{self, WornRole, hash_key, journal_entries};

#[derive(Serialize, Deserialize)]
pub struct Journal {
    /// The key of the hashes. It also says which database this is the journal of.
    #[serde(with = "hex")]
    key: [u8; 32],
    entries: Vec<JournalEntry>,
    /// The bot cannot list a role's members, so after a restore only this says who has it.
    roles: BTreeSet<WornRole>,
}

impl Journal {
    /// `None` if there is no such file.
    pub fn read(path: &Path) -> Result<Option<Self>, Error> {
        let unreadable = |why: io::Error| Error::UnreadableJournal(path.into(), why);
        let text = match path.exists() {
            true => std::fs::read(path).map_err(unreadable)?,
            false => return Ok(None),
        };
        // serde's own message could quote the key.
        let damaged = |_: serde_json::Error| unreadable(io::Error::other("it is damaged"));
        Ok(Some(serde_json::from_slice(&text).map_err(damaged)?))
    }

    /// The journal as the database at `path` has it.
    pub async fn in_database(path: &Path) -> Result<Self, Error> {
        let mut connection = read_options(path).connect().await?;
        let journal = Self::of(&mut connection).await;
        connection.close().await?;
        journal
    }

    pub(in crate::store) async fn of(connection: &mut SqliteConnection) -> Result<Self, Error> {
        let mut roles = rows::champions_roles(connection).await?;
        roles.extend(rows::roles_to_take(connection).await?);
        Ok(Self {
            key: hash_key(connection).await?.0,
            entries: journal_entries(connection, rows::Entries::All).await?,
            roles,
        })
    }

    pub(in crate::store) fn save(&self, copies: &Copies) -> Result<(), Error> {
        let path = copies.journal();
        let failed = |why: io::Error| Error::File(path.clone(), why);
        if self.entries.is_empty() && self.roles.is_empty() && !path.exists() {
            return Ok(());
        }
        copies.make_folder(folder_of(&path))?;
        let partial = beside(&path, ".new");
        remove_if_there(&partial).map_err(failed)?;
        let mut file = create_private(&partial)?;
        file.write_all(&serde_json::to_vec(self)?).map_err(failed)?;
        file.sync_all().map_err(failed)?;
        share_owner(&partial, copies.database());
        std::fs::rename(&partial, &path).map_err(failed)?;
        sync_folder_of(&path).map_err(failed)
    }

    /// Gives a database the entries that it lacks, and the errands that put its champions' roles
    /// right. Returns false, and changes nothing, if this is another database's journal.
    pub(in crate::store) async fn hand_to(
        &self,
        connection: &mut SqliteConnection,
    ) -> Result<bool, Error> {
        let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
        // A copy from before there were keys gets a new one as it is upgraded, and has not used it.
        let adopt = "UPDATE secrets SET hash_key = ?1 WHERE hash_key != ?1
                     AND NOT EXISTS (SELECT 1 FROM marks) AND NOT EXISTS (SELECT 1 FROM journal)";
        sqlx::query(adopt)
            .bind(&self.key[..])
            .execute(&mut *transaction)
            .await?;
        if hash_key(&mut transaction).await?.0 != self.key {
            return Ok(false);
        }
        for &entry in &self.entries {
            add_undone(&mut transaction, entry).await?;
        }
        let meant = rows::champions_roles(&mut transaction).await?;
        let being_taken = rows::roles_to_take(&mut transaction).await?;
        let moved = self.roles.symmetric_difference(&meant);
        for worn @ &(server, role, user) in moved.filter(|worn| !being_taken.contains(worn)) {
            let errand = match meant.contains(worn) {
                true => Errand::GiveRole(role, user),
                false => Errand::TakeRole(role, user),
            };
            let sql = "INSERT OR REPLACE INTO outbox (server, topic, errand, since, due) VALUES (?, ?, ?, 0, 0)";
            sqlx::query(sql)
                .bind(server)
                .bind(errand.topic())
                .bind(serde_json::to_string(&errand)?)
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await?;
        Ok(true)
    }
}

/// Leaves a request for whichever process is playing on the database, or next opens it.
pub async fn ask_for_erasure(database: &Path, user: UserId) -> Result<(), Error> {
    let mut connection = write_options(database).connect().await?;
    let deed = Deed::erased_everywhere(&hash_key(&mut connection).await?, user);
    add_undone(&mut connection, JournalEntry::new(deed)).await?;
    Ok(connection.close().await?)
}

async fn add_undone(connection: &mut SqliteConnection, entry: JournalEntry) -> Result<(), Error> {
    sqlx::query("INSERT OR IGNORE INTO journal (id, server, deed, is_done) VALUES (?, ?, ?, 0)")
        .bind(entry.id)
        .bind(entry.deed.server())
        .bind(serde_json::to_string(&entry.deed)?)
        .execute(connection)
        .await?;
    Ok(())
}
