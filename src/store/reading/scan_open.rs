//! The part of a scan that covers open rounds, tournaments and titles. Each takes one server, or
//! with `None` all of them.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::scan::{Query, Rows, Scan};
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

    pub fn tournaments(&mut self, server: Option<ServerId>) -> Rows<'_, StoredTournament> {
        let sql = "SELECT * FROM tournaments WHERE server BETWEEN ? AND ? ORDER BY server, number";
        self.rows(within(sql, server), |row| Ok(FromRow::from_row(row)?))
    }

    /// Each with the server that its player's account is in, if they have one.
    pub fn titles(
        &mut self,
        server: Option<ServerId>,
    ) -> Rows<'_, (ServerId, Title, Option<ServerId>)> {
        let sql = "SELECT *, (SELECT server FROM players WHERE id = player) AS home FROM titles
            WHERE server BETWEEN ? AND ? ORDER BY server, contest, number, player";
        self.rows(within(sql, server), |row| {
            let title = Title::from_row(row)?;
            Ok((row.try_get("server")?, title, row.try_get("home")?))
        })
    }

    /// The streak that each daily turn made, player by player and in order. `None` if it cannot be read.
    pub fn streaks(&mut self) -> Rows<'_, (PlayerId, Option<Streak>)> {
        let sql = "SELECT player, detail FROM open_turns INDEXED BY open_turns_daily
            WHERE is_daily AND server IN (SELECT id FROM servers) ORDER BY player, round";
        self.rows(sqlx::query(sql), |row| {
            let turn = serde_json::from_slice::<OpenTurn>(row.try_get("detail")?).ok();
            Ok((row.try_get("player")?, turn.and_then(|turn| turn.streak)))
        })
    }
}

fn within(sql: &'static str, server: Option<ServerId>) -> Query {
    let (first, last) = servers_between(server);
    sqlx::query(sql).bind(first).bind(last)
}
