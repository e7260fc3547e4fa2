//! Noticing that the database has been deleted or moved while it is open. On Unix, SQLite would go
//! on writing to a file that nobody can find again.

use std::path::{Path, PathBuf};

use sqlx::SqliteConnection;

use super::backup::copy;
use super::copies::{Copies, Occasion};
use super::paths::{beside, folder_of};
use crate::base::time::Moment;
use crate::store::Error;

/// A file's device and inode.
type Identity = (u64, u64);

pub struct Watch {
    pub copies: Copies,
    database: Option<Identity>,
    /// `None` until the connection has made its log.
    log: Option<Identity>,
}

impl Watch {
    pub fn begin(copies: Copies) -> Self {
        let mut watch = Self {
            database: identity(copies.database()),
            log: None,
            copies,
        };
        watch.is_in_place();
        watch
    }

    /// Whether the database and its log are still the files that were opened.
    pub fn is_in_place(&mut self) -> bool {
        let log = identity(&beside(self.copies.database(), "-wal"));
        self.log = self.log.or(log);
        (identity(self.copies.database()), log) == (self.database, self.log)
    }

    /// Closing the last connection deletes the log, and the next connection makes a new one.
    pub fn forget_log(&mut self) {
        self.log = None;
    }

    /// Saves all that `connection` still has open, where `sccrew restore` will find it.
    pub async fn rescue(&self, connection: &mut SqliteConnection) -> Result<PathBuf, Error> {
        let (copies, now) = (&self.copies, Moment::now());
        copies.make_folder(folder_of(copies.database()))?;
        let path = match copies.next_daily(now)? {
            Some(daily) => daily.path,
            None => copies.next_bak(Occasion::Rescue, now),
        };
        copy(connection, &path, |_, _| {}).await?;
        Ok(path)
    }
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<Identity> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|file| (file.dev(), file.ino()))
}

/// Windows does not let an open file be deleted or moved.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<Identity> {
    None
}
