//! Clearing the database's files of everything but its rows, from outside the bot.

use std::path::Path;
use std::time::Duration;

use sqlx::{ConnectOptions, Connection};

use super::log::checkpoint;
use super::options::write_options;
use super::paths::lock;
use crate::store::Error;

/// Rewrites the whole file, which also clears what other programs have left in its free pages.
pub async fn rebuild(path: &Path) -> Result<(), Error> {
    let _lock = lock(path)?;
    // The temporary copy is as big as the database, so it must not be kept in memory.
    let options = write_options(path).pragma("temp_store", "FILE");
    let mut connection = options.connect().await?;
    let rebuilt = sqlx::query("VACUUM").execute(&mut connection).await;
    connection.close().await?;
    rebuilt?;
    Ok(())
}

/// Returns false if another checkpoint is under way, or a reader held the log for all of `patience`.
/// The old pages may then still be in the files.
pub async fn empty_log(path: &Path, patience: Duration) -> Result<bool, Error> {
    let mut connection = write_options(path).connect().await?;
    let emptied = checkpoint(&mut connection, patience).await;
    connection.close().await?;
    emptied
}
