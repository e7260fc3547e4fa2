//! Putting a backup in the database's place.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use sqlx::{ConnectOptions, Connection};

use super::copies::{Copies, Occasion, TemporaryCopy};
use super::journal::Journal;
use super::options::{read_options, write_options};
use super::paths::{
    beside, holds_data, lock, real_path, remove_if_there, share_owner, sync_folder_of,
    temporary_beside,
};
use super::schema::{MIGRATIONS, version};
use super::upgrade::upgraded_copy;
use crate::base::time::Moment;
use crate::store::Error;
use crate::store::reading::Reader;

/// A checked and upgraded copy of a backup, beside the database. Dropping it deletes it.
pub struct Candidate {
    copy: TemporaryCopy,
    copies: Copies,
    _lock: File,
}

impl Candidate {
    /// Changes neither the backup nor the database.
    pub async fn prepare(backup_file: &Path, copies: &Copies) -> Result<Self, Error> {
        let target = copies.database();
        let lock = lock(target)?;
        if !backup_file.is_file()
            || real_path(backup_file) == target
            || version(backup_file, MIGRATIONS.len()).await? == 0
        {
            return Err(Error::NoBackup(backup_file.into()));
        }
        let original = Reader::new(read_options(backup_file), None);
        original.check_integrity().await?;
        original.close().await;
        Ok(Self {
            copy: upgraded_copy(backup_file, temporary_beside(target)).await?,
            copies: copies.clone(),
            _lock: lock,
        })
    }

    pub fn path(&self) -> &Path {
        &self.copy.0
    }

    /// Gives it the erasures and bans that it lacks. They take effect when it is next opened.
    pub async fn catch_up_with(&self, journal: &Journal) -> Result<(), Error> {
        let mut connection = write_options(&self.copy.0).connect().await?;
        let handed = journal.hand_to(&mut connection).await;
        connection.close().await?;
        handed.map(drop)
    }

    /// Returns the files in which what it replaces has been kept.
    pub fn put_in_place(self) -> Result<Vec<PathBuf>, Error> {
        let target = self.copies.database();
        let replaced = self.replace(target);
        replaced.map_err(|why| Error::File(target.into(), why))
    }

    /// In an order that leaves a database under the real name at every moment.
    fn replace(&self, target: &Path) -> io::Result<Vec<PathBuf>> {
        share_owner(&self.copy.0, target);
        let bak = self.copies.next_bak(Occasion::Restore, Moment::now());
        let mut kept = Vec::new();
        if holds_data(target) {
            fs::hard_link(target, &bak).or_else(|_| fs::copy(target, &bak).map(drop))?;
            kept.push(bak.clone());
        }
        // The old log would be played over the backup. It is kept even if its database is missing,
        // because it may be the only copy of the last moves.
        let log = beside(target, "-wal");
        if holds_data(&log) {
            fs::rename(&log, beside(&bak, "-wal"))?;
            kept.push(beside(&bak, "-wal"));
        }
        remove_if_there(&log)?;
        remove_if_there(&beside(target, "-shm"))?;
        fs::rename(&self.copy.0, target)?;
        sync_folder_of(target)?;
        Ok(kept)
    }
}
