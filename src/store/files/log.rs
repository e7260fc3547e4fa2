//! Moving the write-ahead log's commits into the database's file. People copy, move and delete that
//! file alone, so it must hold everything whenever the bot is quiet or has stopped.

use std::time::Duration;

use sqlx::{AssertSqlSafe, SqliteConnection};

use super::options::BUSY_TIMEOUT;
use crate::store::Error;

/// Copies the log into the file and empties it. Returns false if another connection was still
/// reading the log after `patience`.
pub async fn checkpoint(
    connection: &mut SqliteConnection,
    patience: Duration,
) -> Result<bool, Error> {
    wait_for_locks(connection, patience).await?;
    let is_blocked = sqlx::query_scalar::<_, bool>("PRAGMA wal_checkpoint(TRUNCATE)")
        .fetch_one(&mut *connection)
        .await;
    wait_for_locks(connection, BUSY_TIMEOUT).await?;
    Ok(!is_blocked?)
}

async fn wait_for_locks(connection: &mut SqliteConnection, time: Duration) -> Result<(), Error> {
    let pragma = format!("PRAGMA busy_timeout = {}", time.as_millis());
    sqlx::raw_sql(AssertSqlSafe(pragma))
        .execute(connection)
        .await?;
    Ok(())
}
