//! Putting a backup in the database's place.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use sqlx::{ConnectOptions, Connection};

use super::backup::backup;
use super::open::inspect;
use super::options::write_options;
use super::paths::{beside, lock, sync_folder_of};
use super::schema::{MIGRATIONS, migrator, version};
use crate::base::time::Moment;
use crate::store::Error;

/// A checked and upgraded copy of a backup, beside the database. Dropping it deletes it.
pub struct Candidate {
    copy: PathBuf,
    target: PathBuf,
    lock: Option<File>,
}

impl Candidate {
    /// Changes neither file.
    pub async fn prepare(backup_file: &Path, target: &Path) -> Result<Self, Error> {
        // Replacing a link would leave the real database as it was.
        let target = target.canonicalize().unwrap_or_else(|_| target.into());
        let lock = target.is_file().then(|| lock(&target)).transpose()?;
        if !backup_file.is_file() {
            return Err(Error::NoBackup(backup_file.into()));
        }
        if backup_file.canonicalize().is_ok_and(|real| real == target)
            || version(backup_file, MIGRATIONS.len()).await? == 0
        {
            return Err(Error::NoBackup(backup_file.into()));
        }
        let original = inspect(backup_file).await?;
        original.check_integrity().await?;
        original.close().await;

        let copy = beside(&target, &format!(".{}.restoring", std::process::id()));
        backup(backup_file, &copy, |_, _| {}).await?;
        let candidate = Self { copy, target, lock };
        let mut connection = write_options(&candidate.copy).connect().await?;
        let upgraded = migrator(MIGRATIONS).run(&mut connection).await;
        connection.close().await?;
        upgraded?;
        Ok(candidate)
    }

    pub fn path(&self) -> &Path {
        &self.copy
    }

    /// Returns where the database that it replaces has been kept, if there was one.
    pub fn put_in_place(mut self) -> Result<Option<PathBuf>, Error> {
        let had_one = self.lock.is_some();
        if !had_one {
            self.lock = Some(lock(&self.target)?);
        }
        let kept = unused_name(&self.target);
        let replaced = self.replace(had_one.then_some(&kept));
        replaced.map_err(|why| Error::File(self.target.clone(), why))?;
        Ok(had_one.then_some(kept))
    }

    /// In an order that leaves a database under the real name at every moment.
    fn replace(&self, kept: Option<&PathBuf>) -> io::Result<()> {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, chown};
            // Restored by root, it must still be the bot's.
            let old = self.target.metadata()?;
            let _ = chown(&self.copy, Some(old.uid()), Some(old.gid()));
        }
        if let Some(kept) = kept {
            fs::hard_link(&self.target, kept)
                .or_else(|_| fs::copy(&self.target, kept).map(drop))?;
        }
        // The old log holds the old database's last moves, and would be played over the backup.
        let log = beside(&self.target, "-wal");
        match kept {
            Some(kept) if log.exists() => fs::rename(log, beside(kept, "-wal"))?,
            _ => remove_if_there(&log)?,
        }
        remove_if_there(&beside(&self.target, "-shm"))?;
        fs::rename(&self.copy, &self.target)?;
        sync_folder_of(&self.target)
    }
}

impl Drop for Candidate {
    fn drop(&mut self) {
        for suffix in ["", "-wal", "-shm"] {
            let _ = fs::remove_file(beside(&self.copy, suffix));
        }
    }
}

fn unused_name(target: &Path) -> PathBuf {
    let mut names =
        (Moment::now().seconds()..).map(|time| beside(target, &format!(".replaced-{time}.bak")));
    names
        .find(|name| !name.exists())
        .expect("the names never end")
}

fn remove_if_there(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|why| {
        if why.kind() == io::ErrorKind::NotFound {
            Ok(())
        } else {
            Err(why)
        }
    })
}
