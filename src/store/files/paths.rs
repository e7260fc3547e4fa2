//! The database's file and those beside it: their names, their modes and the lock.

use std::fs::{File, OpenOptions, TryLockError};
use std::path::{Path, PathBuf};

use sqlx::SqliteConnection;

use crate::store::Error;

/// What must stay open for as long as the writer lives.
#[expect(dead_code, reason = "held, never read")]
pub enum Claim {
    Lock(File),
    /// An in-memory database lasts only while something is connected to it.
    Anchor(SqliteConnection),
}

/// SQLite opens a read-only database anyway, and creates read-only side files that go on blocking
/// writes after the host has fixed the main one. The files are not opened to find out, because
/// closing one would release SQLite's own locks on it.
pub fn refuse_read_only(path: &Path) -> Result<(), Error> {
    let mut files = ["", "-wal", "-shm"]
        .into_iter()
        .map(|suffix| beside(path, suffix));
    files
        .find(|file| {
            file.metadata()
                .is_ok_and(|file| file.permissions().readonly())
        })
        .map_or(Ok(()), |file| Err(Error::ReadOnly(file)))
}

/// Creates the database file if need be and takes the lock beside it, which dies with the process.
pub fn lock(path: &Path) -> Result<File, Error> {
    if !path.is_file() {
        create_private(path)?;
    }
    // Two names for one file must meet at one lock.
    let real = path
        .canonicalize()
        .map_err(|why| Error::File(path.into(), why))?;
    let lock = create_private(&beside(&real, ".lock"))?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(Error::InUse(path.into())),
        Err(TryLockError::Error(why)) => Err(Error::File(path.into(), why)),
    }
}

/// Readable by its owner alone, because a database holds the seeds of rounds in progress.
pub fn create_private(path: &Path) -> Result<File, Error> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
        .create(true)
        .write(true)
        .truncate(false)
        .open(path)
        .map_err(|why| Error::File(path.into(), why))
}

pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
