//! Titles, and the totals that they are won by.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, SqliteConnection};

use super::word;
use crate::base::ids::{PlayerId, ServerId};
use crate::base::time::Week;
use crate::stats::{Span, Title};
use crate::store::error::Error;

impl FromRow<'_, SqliteRow> for Title {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self {
            contest: word(row, "contest")?,
            number: row.try_get("number")?,
            player: row.try_get("player")?,
            figure: row.try_get("figure")?,
        })
    }
}

/// Everyone level on the most wins over `span`, if anyone won at all. It passes over `banned`, whose ban
/// may not have been written yet.
pub async fn top_winners(
    connection: &mut SqliteConnection,
    server: ServerId,
    span: Span,
    banned: Option<PlayerId>,
) -> Result<Vec<(PlayerId, i64)>, Error> {
    let sql = "WITH board AS NOT MATERIALIZED (
                   SELECT player, wins FROM totals INDEXED BY totals_wins WHERE span = ? AND server = ? AND rounds > 0
                       AND player IS NOT ?)
               SELECT player, wins FROM board WHERE wins > 0 AND wins = (SELECT max(wins) FROM board)";
    let query = sqlx::query_as(sql).bind(span.0).bind(server).bind(banned);
    Ok(query.fetch_all(connection).await?)
}

pub async fn weeks_crowned_from(
    connection: &mut SqliteConnection,
    first: Week,
) -> Result<Vec<(ServerId, Week)>, Error> {
    let sql = "SELECT DISTINCT server, number FROM titles WHERE contest = 'week' AND number >= ?";
    Ok(sqlx::query_as(sql)
        .bind(first)
        .fetch_all(connection)
        .await?)
}

pub async fn is_champion_of(
    connection: &mut SqliteConnection,
    player: PlayerId,
    week: Week,
) -> Result<bool, Error> {
    let sql =
        "SELECT EXISTS (SELECT 1 FROM titles WHERE player = ? AND contest = 'week' AND number = ?)";
    let query = sqlx::query_scalar(sql).bind(player).bind(week.0);
    Ok(query.fetch_one(connection).await?)
}

pub async fn champions_before(
    connection: &mut SqliteConnection,
    server: ServerId,
    week: Week,
) -> Result<Vec<PlayerId>, Error> {
    let sql = "WITH weeks AS NOT MATERIALIZED (
                   SELECT number, player FROM titles WHERE server = ? AND contest = 'week' AND number < ?)
               SELECT player FROM weeks WHERE number = (SELECT max(number) FROM weeks)";
    let query = sqlx::query_scalar(sql).bind(server).bind(week.0);
    Ok(query.fetch_all(connection).await?)
}
