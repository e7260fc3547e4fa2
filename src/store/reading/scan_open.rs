//! The part of a scan that covers open rounds, tournaments and titles. Each takes one server, or
//! with `None` all of them.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::scan::Scan;
use crate::base::ids::{PlayerId, ServerId};
use crate::game::{OpenTurn, Streak};
use crate::stats::Title;
use crate::store::error::Error;
use crate::store::rows::{self, Award, StoredOpenRound, StoredTournament, Turns, servers_between};

/// Open rounds are read this many at a time, since their turns need the same connection.
const PAGE: u32 = 256;

impl Scan {
    pub async fn each_award(
        &mut self,
        visit: impl FnMut(Result<Award, Error>),
    ) -> Result<(), Error> {
        rows::each_award(&mut self.0, None, visit).await
    }

    /// Each with all its turns, or why it cannot be read.
    pub async fn each_open_round<E: From<Error>>(
        &mut self,
        server: Option<ServerId>,
        mut visit: impl FnMut(
            Result<(StoredOpenRound, Vec<(PlayerId, OpenTurn)>), Error>,
        ) -> Result<(), E>,
    ) -> Result<(), E> {
        let (first, last) = servers_between(server);
        let mut after = Some((first, 0_i64));
        while let Some((server, number)) = after.take() {
            let sql = "SELECT * FROM open_rounds WHERE (server, number) > (?, ?) AND server <= ? ORDER BY server, number LIMIT ?";
            let page = sqlx::query(sql)
                .bind(server)
                .bind(number)
                .bind(last)
                .bind(PAGE);
            for row in page.fetch_all(&mut *self.0).await.map_err(Error::from)? {
                after = Some((
                    row.try_get("server").map_err(Error::from)?,
                    row.try_get("number").map_err(Error::from)?,
                ));
                visit(self.with_turns(&row).await)?;
            }
        }
        Ok(())
    }

    async fn with_turns(
        &mut self,
        row: &SqliteRow,
    ) -> Result<(StoredOpenRound, Vec<(PlayerId, OpenTurn)>), Error> {
        let stored = StoredOpenRound::read(row)?;
        let turns = rows::open_turns(
            &mut self.0,
            (stored.server, stored.round.number),
            Turns::All,
        )
        .await?;
        Ok((stored, turns.into_iter().collect::<Result<_, _>>()?))
    }

    pub async fn each_tournament<E: From<Error>>(
        &mut self,
        server: Option<ServerId>,
        mut visit: impl FnMut(StoredTournament) -> Result<(), E>,
    ) -> Result<(), E> {
        let sql = "SELECT * FROM tournaments WHERE server BETWEEN ? AND ? ORDER BY server, number";
        self.each_row_of(sql, server, |row| {
            visit(StoredTournament::from_row(row).map_err(Error::from)?)
        })
        .await
    }

    /// With the server that its player's account is in, if they have one.
    pub async fn each_title<E: From<Error>>(
        &mut self,
        server: Option<ServerId>,
        mut visit: impl FnMut(ServerId, Title, Option<ServerId>) -> Result<(), E>,
    ) -> Result<(), E> {
        let sql = "SELECT *, (SELECT server FROM players WHERE id = player) AS home FROM titles
                   WHERE server BETWEEN ? AND ? ORDER BY server, contest, number, player";
        let read = |row: &SqliteRow| -> Result<_, Error> {
            Ok((
                row.try_get("server")?,
                Title::from_row(row)?,
                row.try_get("home")?,
            ))
        };
        self.each_row_of(sql, server, |row| {
            let (server, title, home) = read(row)?;
            visit(server, title, home)
        })
        .await
    }

    /// Each player's in order. One that cannot be read is left out.
    pub async fn each_streak(
        &mut self,
        mut visit: impl FnMut(PlayerId, Streak),
    ) -> Result<(), Error> {
        let sql = "SELECT player, detail FROM open_turns INDEXED BY open_turns_daily
                   WHERE is_daily AND server BETWEEN ? AND ? AND server IN (SELECT id FROM servers)
                   ORDER BY player, round";
        self.each_row_of(sql, None, |row| {
            let turn = serde_json::from_slice::<OpenTurn>(row.try_get("detail")?);
            if let Some(streak) = turn.ok().and_then(|turn| turn.streak) {
                visit(row.try_get("player")?, streak);
            }
            Ok(())
        })
        .await
    }

    async fn each_row_of<E: From<Error>>(
        &mut self,
        sql: &'static str,
        server: Option<ServerId>,
        visit: impl FnMut(&SqliteRow) -> Result<(), E>,
    ) -> Result<(), E> {
        let (first, last) = servers_between(server);
        self.each(sqlx::query(sql).bind(first).bind(last), visit)
            .await
    }
}
