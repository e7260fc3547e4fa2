//! Titles, and the totals that they are won by.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, SqliteConnection};

use super::word;
use crate::base::ids::{PlayerId, ServerId};
use crate::stats::{Span, Title};
use crate::store::error::Error;

impl FromRow<'_, SqliteRow> for Title {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self {
            contest: word(row, "contest")?,
            number: row.try_get("number")?,
            player: PlayerId(row.try_get("player")?),
            figure: row.try_get("figure")?,
        })
    }
}

/// Everyone level on the most wins over `span`, if anyone won at all.
pub async fn top_winners(
    connection: &mut SqliteConnection,
    server: ServerId,
    span: Span,
) -> Result<Vec<(PlayerId, i64)>, Error> {
    let sql = "WITH board AS NOT MATERIALIZED (
                   SELECT player, wins FROM totals INDEXED BY totals_wins WHERE span = ? AND server = ? AND rounds > 0)
               SELECT player, wins FROM board WHERE wins > 0 AND wins = (SELECT max(wins) FROM board)";
    let query = sqlx::query_as(sql)
        .bind(span.0)
        .bind(server.0.cast_signed());
    let rows: Vec<(u64, i64)> = query.fetch_all(connection).await?;
    Ok(rows
        .into_iter()
        .map(|(player, wins)| (PlayerId(player), wins))
        .collect())
}
