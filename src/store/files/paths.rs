//! The database's file and those beside it: their names, their modes and the lock.

use std::fs::{File, OpenOptions, TryLockError};
use std::io;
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

/// The file that `path` leads to, even if it is a link to one that is missing.
pub fn real_path(path: &Path) -> PathBuf {
    path.canonicalize()
        .or_else(|_| path.read_link().map(|target| folder_of(path).join(target)))
        .or_else(|_| std::path::absolute(path))
        .unwrap_or_else(|_| path.into())
}

pub fn folder_of(path: &Path) -> &Path {
    let parent = path.parent().filter(|parent| *parent != Path::new(""));
    parent.unwrap_or(Path::new("."))
}

/// Takes the lock beside the database, which dies with the process.
pub fn lock(path: &Path) -> Result<File, Error> {
    // Two names for one file must meet at one lock.
    let lock = create_private(&beside(&real_path(path), ".lock")).map_err(|why| match why {
        Error::File(_, why) => Error::File(path.into(), why),
        other => other,
    })?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(Error::InUse(path.into())),
        Err(TryLockError::Error(why)) => Err(Error::File(path.into(), why)),
    }
}

/// Whether a running bot holds the lock.
pub fn is_in_use(path: &Path) -> bool {
    let lock = File::open(beside(&real_path(path), ".lock"));
    lock.is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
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

/// Makes a rename in it survive a power cut. Only Unix can open a folder to do that.
pub fn sync_folder_of(path: &Path) -> io::Result<()> {
    if cfg!(unix) {
        File::open(folder_of(path))?.sync_all()?;
    }
    Ok(())
}

/// Gives `file` to whoever owns `database`, or else its folder. What root makes for a bot that runs
/// as another user must still be the bot's.
pub fn share_owner(file: &Path, database: &Path) {
    #[cfg(unix)]
    if let Ok(owned) = database.metadata().or(folder_of(database).metadata()) {
        use std::os::unix::fs::{MetadataExt, chown};
        let _ = chown(file, Some(owned.uid()), Some(owned.gid()));
    }
    #[cfg(not(unix))]
    let _ = (file, database);
}

pub fn remove_if_there(path: &Path) -> io::Result<()> {
    match std::fs::remove_file(path) {
        Err(why) if why.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

/// Whether the file is there and not empty.
pub fn holds_data(file: &Path) -> bool {
    file.metadata()
        .is_ok_and(|file| file.is_file() && file.len() > 0)
}

/// A new name for a temporary copy, which the next start clears away if a kill leaves it behind.
pub fn temporary_beside(path: &Path) -> PathBuf {
    beside(path, &format!(".{}.temporary", rand::random::<u32>()))
}
