//! Deleting what is no longer needed.

use std::time::Duration;

use sqlx::SqliteConnection;

use crate::base::ids::ServerId;
use crate::base::time::Moment;
use crate::stats::Span;
use crate::store::Error;

/// Far longer than Discord goes on replaying an event.
const REMEMBER_INTERACTIONS: Duration = Duration::from_secs(60 * 60);

/// Deletes old interaction ids, expired board periods and all data of the `purged` servers.
pub async fn sweep(
    connection: &mut SqliteConnection,
    purged: &[ServerId],
    now: Moment,
) -> Result<(), Error> {
    // Interaction ids rise with time, so the old ones are a prefix of the table.
    let forget = "DELETE FROM interactions
        WHERE id <= coalesce((SELECT id - 1 FROM interactions WHERE at >= ? ORDER BY id LIMIT 1), 9223372036854775807)";
    sqlx::query(forget)
        .bind(now.seconds() - REMEMBER_INTERACTIONS.as_secs().cast_signed())
        .execute(&mut *connection)
        .await?;

    // A little at a time, so that the turn of a week does not hold up play.
    let expire = "DELETE FROM totals WHERE (span, server, player) IN
        (SELECT span, server, player FROM totals WHERE span >= ? AND span < ? LIMIT 500)";
    // After long downtime, a week's totals are still needed to name and post its champions.
    let overdue = sqlx::query_scalar(
        "SELECT EXISTS (SELECT 1 FROM agenda WHERE due <= ?1)
             OR EXISTS (SELECT 1 FROM outbox WHERE due <= ?1)",
    );
    let is_behind: bool = overdue.bind(now.0).fetch_one(&mut *connection).await?;
    for spans in Span::expired(now).into_iter().filter(|_| !is_behind) {
        sqlx::query(expire)
            .bind(spans.start.0)
            .bind(spans.end.0)
            .execute(&mut *connection)
            .await?;
    }

    // The server goes first: the ledger refuses deletions while it exists.
    let purge = [
        "DELETE FROM servers WHERE id = ?",
        "DELETE FROM tables WHERE server = ?",
        "DELETE FROM players WHERE server = ?",
        "DELETE FROM marks WHERE server = ?",
        "DELETE FROM duels WHERE server = ?",
        "DELETE FROM titles WHERE server = ?",
        "DELETE FROM agenda WHERE server = ?",
        "DELETE FROM outbox WHERE server = ?",
        "DELETE FROM transfers WHERE server = ?",
        "DELETE FROM rounds WHERE server = ?",
        "DELETE FROM tournaments WHERE server = ?",
        "DELETE FROM weekly_tournaments WHERE server = ?",
        "DELETE FROM open_rounds WHERE server = ?",
        "DELETE FROM open_turns WHERE server = ?",
        "DELETE FROM totals WHERE span IN (SELECT span FROM spans) AND server = ?",
    ];
    for server in purged {
        for statement in purge {
            sqlx::query(statement)
                .bind(server.0.cast_signed())
                .execute(&mut *connection)
                .await?;
        }
    }
    Ok(())
}
