//! Past champions, and one player's honours.

use std::ops::Range;

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::reader::Reader;
use crate::base::choice::Choice;
use crate::base::ids::{PlayerId, ServerId};
use crate::game::Name;
use crate::stats::{Contest, Crowning, Honours};
use crate::store::error::Error;
use crate::store::rows::last_streak;
use crate::store::rows::word;

impl Reader {
    /// Those at `places` when the latest is counted as 0.
    pub async fn crownings(
        &self,
        server: ServerId,
        contest: Contest,
        places: Range<u32>,
    ) -> Result<Vec<Crowning>, Error> {
        let sql = "SELECT number, figure, iif(banned, NULL, name), coalesce(username, '#' || id)
                   FROM titles JOIN players ON id = player
                   WHERE titles.server = ?1 AND contest = ?2 AND number IN (
                       SELECT DISTINCT number FROM titles WHERE server = ?1 AND contest = ?2
                       ORDER BY number DESC LIMIT ?3 OFFSET ?4)
                   ORDER BY number DESC, player";
        let query = sqlx::query_as(sql).bind(server).bind(contest.word());
        let query = query.bind(places.end - places.start).bind(places.start);
        let rows: Vec<(i64, i64, Option<String>, String)> = query.fetch_all(&self.pool).await?;
        let mut crownings: Vec<Crowning> = Vec::new();
        for (number, figure, name, username) in rows {
            let name = name.map(|name| Name::with_username(&name, &username));
            match crownings.last_mut().filter(|last| last.number == number) {
                Some(shared) => shared.champions.push(name),
                None => crownings.push(Crowning {
                    number,
                    figure,
                    champions: vec![name],
                }),
            }
        }
        Ok(crownings)
    }

    pub async fn honours(&self, player: PlayerId) -> Result<Honours, Error> {
        let mut connection = self.pool.acquire().await?;
        let sql = "SELECT contest, count(*) AS won FROM titles WHERE player = ? GROUP BY contest";
        let query = sqlx::query(sql).bind(player);
        let counted =
            query.try_map(|row: SqliteRow| Ok((word(&row, "contest")?, row.try_get("won")?)));
        let titles = counted.fetch_all(&mut *connection).await?;
        let streak = last_streak(&mut connection, player).await?;
        Ok(Honours { titles, streak })
    }
}
