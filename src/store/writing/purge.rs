//! Deleting all of some servers' data, in steps too small to hold up play.

use sqlx::SqliteConnection;

use super::scrub::NOTE_ERASURE;
use crate::base::ids::ServerId;
use crate::store::error::Error;

/// The ledger has no index by server, so it is walked by id, this many at a time.
const LEDGER_STEP: i64 = 5000;
const ROWS_IN_A_STEP: u32 = 500;

/// What is never large. The server goes first: the ledger refuses deletions while it exists.
const AT_ONCE: [&str; 12] = [
    "DELETE FROM servers WHERE id IN purges",
    "DELETE FROM tables WHERE server IN purges",
    "DELETE FROM evenings WHERE server IN purges",
    "DELETE FROM marks WHERE server IN purges",
    "DELETE FROM journal WHERE server IN purges",
    "DELETE FROM duels WHERE server IN purges",
    "DELETE FROM titles WHERE server IN purges",
    "DELETE FROM agenda WHERE server IN purges",
    "DELETE FROM outbox WHERE server IN purges",
    "DELETE FROM tournaments WHERE server IN purges",
    "DELETE FROM weekly_tournaments WHERE server IN purges",
    "DELETE FROM open_rounds WHERE server IN purges",
];

/// Players go last, so that no row is ever left naming an id that could be given out again.
const BY_STEPS: [&str; 4] = [
    "DELETE FROM rounds WHERE id IN (SELECT id FROM rounds WHERE server IN purges LIMIT ?)",
    "DELETE FROM open_turns WHERE (server, round, player) IN (
        SELECT server, round, player FROM open_turns WHERE server IN purges LIMIT ?)",
    "DELETE FROM totals WHERE (span, server, player) IN (
        SELECT span, server, player FROM totals WHERE span IN (SELECT span FROM spans) AND server IN purges LIMIT ?)",
    "DELETE FROM players WHERE id IN (SELECT id FROM players WHERE server IN purges LIMIT ?)",
];

/// How far a purge has got. After a restart it walks the ledger again from its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Up to this id.
    Ledger(i64),
    TheRest,
    Done,
}

impl Progress {
    pub const START: Self = Self::Ledger(0);
}

pub async fn begin(connection: &mut SqliteConnection, servers: &[ServerId]) -> Result<(), Error> {
    for server in servers {
        let insert = sqlx::query("INSERT INTO purges VALUES (?)").bind(server);
        insert.execute(&mut *connection).await?;
    }
    for statement in AT_ONCE {
        sqlx::query(statement).execute(&mut *connection).await?;
    }
    Ok(())
}

pub async fn step(
    connection: &mut SqliteConnection,
    progress: Progress,
) -> Result<Progress, Error> {
    if let Progress::Ledger(walked) = progress {
        let next = sqlx::query_scalar("SELECT min(id) FROM transfers WHERE id > ?").bind(walked);
        let Some::<i64>(first) = next.fetch_one(&mut *connection).await? else {
            return Ok(Progress::TheRest);
        };
        let last = first.saturating_add(LEDGER_STEP - 1);
        let delete =
            sqlx::query("DELETE FROM transfers WHERE id BETWEEN ? AND ? AND server IN purges");
        let is_last: bool = sqlx::query_scalar("SELECT max(id) <= ? FROM transfers")
            .bind(last)
            .fetch_one(&mut *connection)
            .await?;
        delete.bind(first).bind(last).execute(connection).await?;
        // Play adds rows all the time, and none of those is theirs.
        return Ok(if is_last {
            Progress::TheRest
        } else {
            Progress::Ledger(last)
        });
    }
    for statement in BY_STEPS {
        if sqlx::query(statement)
            .bind(ROWS_IN_A_STEP)
            .execute(&mut *connection)
            .await?
            .rows_affected()
            > 0
        {
            return Ok(Progress::TheRest);
        }
    }
    sqlx::query(NOTE_ERASURE).execute(&mut *connection).await?;
    sqlx::query("DELETE FROM purges")
        .execute(connection)
        .await?;
    Ok(Progress::Done)
}
