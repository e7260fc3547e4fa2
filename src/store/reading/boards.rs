//! Leaderboards, read from the maintained totals through one index each.

use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, FromRow, Row, SqliteConnection};

use crate::base::choice::Choice;
use crate::base::ids::{PlayerId, ServerId};
use crate::game::Name;

use super::Reader;
use crate::stats::{Board, Ranking, Span, Standing, Totals};
use crate::store::Error;

impl FromRow<'_, SqliteRow> for Standing {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let [name, username]: [Option<&str>; 2] = [row.try_get("name")?, row.try_get("username")?];
        let name = Name::with_username(name.unwrap_or_default(), username.unwrap_or_default());
        Ok(Self {
            rank: 0,
            player: row.try_get("player")?,
            name,
            totals: Totals::from_row(row)?,
            score: row.try_get("score")?,
        })
    }
}

/// One board of one server and span. `INDEXED BY` makes a query fail rather than fall back to a scan.
struct BoardQuery {
    span: i64,
    server: i64,
    board: &'static str,
    score: &'static str,
    listed: &'static str,
}

impl BoardQuery {
    fn new(server: ServerId, span: Span, board: Board) -> Self {
        // These must match the indexes word for word.
        let (score, listed) = match board {
            Board::Wins => ("wins", "rounds > 0"),
            Board::Stakes => ("net", "staked > 0"),
            Board::Rate => ("wins * 1000000 / rounds", "rounds >= 10"),
            Board::Midnights => ("midnights", "midnights > 0"),
            Board::Drinks => ("drinks", "drinks > 0"),
            Board::Luck => ("luck", "solved > 0"),
            Board::Daily => ("days", "days > 0"),
        };
        Self {
            span: span.0,
            server: server.0.cast_signed(),
            board: board.word(),
            score,
            listed,
        }
    }

    fn indexed(&self) -> String {
        format!(
            "totals INDEXED BY totals_{} WHERE span = ?1 AND server = ?2 AND {}",
            self.board, self.listed
        )
    }

    /// The standings of the players that `filter` picks out with parameters 3 and 4.
    async fn standings(
        &self,
        connection: &mut SqliteConnection,
        filter: &str,
        values: [i64; 2],
    ) -> Result<Vec<Standing>, Error> {
        let Self { score, listed, .. } = self;
        // Someone who has not played since usernames were first kept is told apart by a number.
        let sql = format!(
            "SELECT *, {score} AS score, (SELECT name FROM players WHERE id = player) AS name,
                 (SELECT coalesce(username, '#' || id) FROM players WHERE id = player) AS username FROM totals
             WHERE span = ?1 AND server = ?2 AND player IN ({filter}) AND {listed} ORDER BY +score DESC, +player"
        );
        let query = sqlx::query_as(AssertSqlSafe(sql))
            .bind(self.span)
            .bind(self.server)
            .bind(values[0])
            .bind(values[1]);
        Ok(query.fetch_all(connection).await?)
    }

    fn rank_sql(&self) -> String {
        format!(
            "SELECT 1 + count(*) FROM {} AND {} >= ?3",
            self.indexed(),
            self.score
        )
    }

    /// The rank below everyone with `score` or more.
    async fn rank_below(
        &self,
        connection: &mut SqliteConnection,
        score: i64,
    ) -> Result<i64, Error> {
        Ok(sqlx::query_scalar(AssertSqlSafe(self.rank_sql()))
            .bind(self.span)
            .bind(self.server)
            .bind(score)
            .fetch_one(connection)
            .await?)
    }
}

impl Reader {
    /// The standings at `places`, counted from 0, and those of `reader`.
    pub async fn ranking(
        &self,
        (server, span, board): (ServerId, Span, Board),
        places: std::ops::Range<u32>,
        reader: Option<PlayerId>,
    ) -> Result<Ranking, Error> {
        let query = BoardQuery::new(server, span, board);
        let mut connection = self.pool.begin().await?;
        let page = format!(
            "SELECT player FROM {} ORDER BY {} DESC, player LIMIT ?3 OFFSET ?4",
            query.indexed(),
            query.score
        );
        let mut rows = query
            .standings(
                &mut connection,
                &page,
                [places.len() as i64 + 1, places.start.into()],
            )
            .await?;
        let has_more = rows.len() > places.len();
        rows.truncate(places.len());

        let mut above: Option<(i64, i64)> = None;
        for (row, place) in rows.iter_mut().zip(i64::from(places.start) + 1..) {
            row.rank = match above {
                Some((score, rank)) if board.shown(score) == board.shown(row.score) => rank,
                Some(_) => place,
                // A tie may have begun on an earlier page.
                None => {
                    query
                        .rank_below(&mut connection, board.next_above(row.score))
                        .await?
                }
            };
            above = Some((row.score, row.rank));
        }

        let mut own = rows.iter().find(|row| Some(row.player) == reader).cloned();
        if let (None, Some(reader)) = (&own, reader) {
            own = query
                .standings(&mut connection, "?3, ?4", [reader.0.cast_signed(); 2])
                .await?
                .pop();
            if let Some(own) = &mut own {
                own.rank = query
                    .rank_below(&mut connection, board.next_above(own.score))
                    .await?;
            }
        }
        Ok(Ranking {
            board,
            rows,
            has_more,
            own,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{Location, open};

    #[tokio::test]
    async fn a_rank_is_counted_in_the_board_s_index_alone() {
        let (_writer, reader) = open(&Location::Memory, &Default::default()).await.unwrap();
        for &board in Board::ALL {
            let explain = format!(
                "EXPLAIN QUERY PLAN {}",
                BoardQuery::new(ServerId(1), Span(0), board).rank_sql()
            );
            let plan: String = sqlx::query(AssertSqlSafe(explain))
                .fetch_one(&reader.pool)
                .await
                .unwrap()
                .get("detail");
            assert!(
                plan.contains("USING COVERING INDEX") && plan.ends_with(">?)"),
                "{plan}"
            );
        }
    }
}
