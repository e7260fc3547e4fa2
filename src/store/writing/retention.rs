//! Deleting what is no longer needed.

use std::time::Duration;

use sqlx::SqliteConnection;

use crate::base::time::Moment;
use crate::stats::Span;
use crate::store::Error;

/// Far longer than Discord goes on replaying an event.
const REMEMBER_INTERACTIONS: Duration = Duration::from_secs(60 * 60);

/// Deletes old interaction ids and expired board periods.
pub async fn sweep(
    connection: &mut SqliteConnection,
    now: Moment,
    settled: Moment,
) -> Result<(), Error> {
    // Interaction ids rise with time, so the old ones are a prefix of the table. One that was noted
    // while the clock was far ahead must not hold up all that follow it.
    let forget = "DELETE FROM interactions
        WHERE id <= coalesce((SELECT id - 1 FROM interactions WHERE at BETWEEN ?1 AND ?1 + 2 * 86400 ORDER BY id LIMIT 1), 9223372036854775807)";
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
    for spans in Span::expired(settled).into_iter().filter(|_| !is_behind) {
        sqlx::query(expire)
            .bind(spans.start.0)
            .bind(spans.end.0)
            .execute(&mut *connection)
            .await?;
    }
    Ok(())
}
