//! Opening a database: taking the lock, checking its version and migrating.

use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};

use super::copies::{Backups, Copies};
use super::journal::Journal;
use super::log;
use super::lost::refuse_lost;
use super::options::{read_options, write_options};
use super::paths::{Claim, beside, create_private, lock, refuse_read_only, temporary_beside};
use super::schema::{self, MIGRATIONS, version};
use super::upgrade::{upgrade_if_outdated, upgraded_copy};
use crate::base::off_thread::OffThread;
use crate::store::{Error, Reader, Writer};

#[derive(Clone, Debug)]
pub enum Location {
    File(PathBuf),
    Memory,
}

/// Opens the database for the one process that may write to it.
pub async fn open(location: &Location, backups: &Backups) -> Result<(Writer, Reader), Error> {
    open_with(location, backups, MIGRATIONS).await
}

pub(in crate::store) async fn open_with(
    location: &Location,
    backups: &Backups,
    migrations: &[(&'static str, &'static str)],
) -> Result<(Writer, Reader), Error> {
    let (options, reading, claim, copies) = match location {
        Location::Memory => {
            let options: SqliteConnectOptions = "sqlite::memory:".parse()?;
            (
                options.clone(),
                options.clone(),
                Claim::Anchor(options.connect().await?),
                None,
            )
        }
        Location::File(path) => {
            refuse_read_only(path)?;
            let lock = lock(path)?;
            let copies = Copies::new(path, backups);
            refuse_lost(&copies)?;
            if !path.is_file() {
                create_private(path)?;
            }
            copies.clear_leftovers();
            upgrade_if_outdated(&copies, migrations).await?;
            (
                write_options(path),
                read_options(path),
                Claim::Lock(lock),
                Some(copies),
            )
        }
    };
    let mut connection = options.connect().await?;
    schema::migrator(migrations).run(&mut connection).await?;
    if let Some(copies) = &copies {
        catch_up(&mut connection, &copies.journal()).await?;
    }
    log::checkpoint(&mut connection, Duration::ZERO).await?;
    Ok((
        Writer::new(connection, options, claim, copies),
        Reader::new(reading, None),
    ))
}

/// A host may have put an old copy in place by hand, so the journal is read at every start.
async fn catch_up(connection: &mut SqliteConnection, path: &Path) -> Result<(), Error> {
    let trouble = match Journal::read(path) {
        Ok(None) => return Ok(()),
        Ok(Some(journal)) if journal.hand_to(connection).await? => return Ok(()),
        Ok(Some(_)) => "is another database's",
        Err(_) => "cannot be read",
    };
    let aside = beside(path, ".old");
    tracing::error!(
        "{} {trouble}, so it is renamed to {} and written afresh",
        path.display(),
        aside.display()
    );
    let _ = std::fs::rename(path, aside);
    Ok(())
}

/// Opens the database to read, whether or not the bot is running. Readers know only today's schema, so
/// an older file is read through an upgraded copy.
pub async fn inspect(path: &Path) -> Result<Reader, Error> {
    let copy = match version(path, MIGRATIONS.len()).await? {
        0 => return Err(Error::Missing(path.into())),
        current if current == MIGRATIONS.len() => return Ok(Reader::new(read_options(path), None)),
        _ => match upgraded_copy(path, temporary_beside(path)).await {
            // A backup can be in a folder that takes no writes.
            Err(Error::File(..)) => {
                upgraded_copy(path, temporary_beside(&std::env::temp_dir().join("sccrew"))).await?
            }
            copied => copied?,
        },
    };
    Ok(Reader::new(read_options(&copy.0), Some(copy)))
}

/// Opens the database to read, asks it one thing, and closes it.
pub async fn read<T>(
    path: &Path,
    ask: impl AsyncFnOnce(&Reader) -> Result<T, Error>,
) -> Result<T, Error> {
    let _reading = OffThread::begin();
    let reader = inspect(path).await?;
    let answer = ask(&reader).await;
    reader.close().await;
    answer
}

/// Whether the next start will migrate the database.
pub async fn is_outdated(path: &Path) -> Result<bool, Error> {
    Ok(version(path, MIGRATIONS.len()).await? < MIGRATIONS.len())
}
