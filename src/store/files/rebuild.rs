//! Rewriting the database's file, so that it holds nothing but its rows.

use std::path::Path;

use sqlx::{ConnectOptions, Connection};

use super::options::write_options;
use super::paths::lock;
use crate::store::Error;

/// SQLite overwrites a row that is deleted, but not a copy that it left behind when it moved the
/// row. A database that an earlier release restored has many such copies.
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
