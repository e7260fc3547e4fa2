//! Opening a database: taking the lock, checking its version, backing up and migrating.

use std::fs::{File, OpenOptions, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::schema::{self, MIGRATIONS};
use super::{Error, Reader, Writer, backup};
use crate::base::time::Moment;

#[derive(Clone, Debug)]
pub enum Location {
    File(PathBuf),
    Memory,
}

/// What must stay open for as long as the writer lives.
#[expect(dead_code, reason = "held, never read")]
pub enum Claim {
    Lock(File),
    /// An in-memory database lasts only while something is connected to it.
    Anchor(SqliteConnection),
}

/// Opens the database for the one process that may write to it.
pub async fn open(location: &Location) -> Result<(Writer, Reader), Error> {
    open_with(location, MIGRATIONS).await
}

pub(super) async fn open_with(
    location: &Location,
    migrations: &[(&'static str, &'static str)],
) -> Result<(Writer, Reader), Error> {
    let (options, reading, claim) = match location {
        Location::Memory => {
            let options: SqliteConnectOptions = "sqlite::memory:".parse()?;
            (
                options.clone(),
                options.clone(),
                Claim::Anchor(options.connect().await?),
            )
        }
        Location::File(path) => {
            refuse_read_only(path)?;
            let lock = lock(path)?;
            back_up_if_outdated(path, migrations.len()).await?;
            (write_options(path), read_options(path), Claim::Lock(lock))
        }
    };
    let mut connection = options.connect().await?;
    schema::migrator(migrations).run(&mut connection).await?;
    Ok((
        Writer::new(connection, options, claim),
        Reader::new(reading),
    ))
}

/// Opens the database to read, whether or not the bot is running.
pub async fn inspect(path: &Path) -> Result<Reader, Error> {
    if version(path, MIGRATIONS.len()).await? < MIGRATIONS.len() {
        return Err(Error::Older(path.into()));
    }
    Ok(Reader::new(read_options(path)))
}

pub(super) async fn version(path: &Path, known: usize) -> Result<usize, Error> {
    if !path.is_file() {
        return Err(Error::Missing(path.into()));
    }
    let mut connection = read_options(path).connect().await?;
    let version = schema::version(&mut connection, path, known).await;
    connection.close().await?;
    version
}

async fn back_up_if_outdated(path: &Path, known: usize) -> Result<(), Error> {
    let version = version(path, known).await?;
    if (1..known).contains(&version) {
        let copy = beside(
            path,
            &format!(".v{version}-{}.bak", Moment::now().seconds()),
        );
        backup(path, &copy, |_, _| {}).await?;
        tracing::info!(
            "backed the database up to {} before upgrading it",
            copy.display()
        );
    }
    Ok(())
}

/// SQLite would open a read-only database anyway and give its side files the same mode, which
/// then outlasts the repair. Only modes are read: closing the file would drop SQLite's locks on it.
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
fn lock(path: &Path) -> Result<File, Error> {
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
pub(super) fn create_private(path: &Path) -> Result<File, Error> {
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

pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn options(path: &Path) -> SqliteConnectOptions {
    // An answer is deferred at two seconds, so a short lock is waited out rather than refused.
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(Duration::from_secs(4))
        .disable_statement_logging()
}

pub(super) fn read_options(path: &Path) -> SqliteConnectOptions {
    options(path).read_only(true)
}

fn write_options(path: &Path) -> SqliteConnectOptions {
    options(path)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // Overwrites what is deleted, so a forgotten name does not linger in free pages.
        .pragma("secure_delete", "ON")
        // A many-row statement keeps an undo log, which would otherwise be a new file each time.
        .pragma("temp_store", "MEMORY")
        // Busy tables rewrite the same pages, so a longer log copies fewer of them back.
        .pragma("wal_autocheckpoint", "4000")
        .pragma("journal_size_limit", "33554432")
}
