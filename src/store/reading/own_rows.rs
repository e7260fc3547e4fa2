//! Every row that is about one player, for that player to read.

use serde_json::{Map, Value};
use sqlx::AssertSqlSafe;

use super::reader::Reader;
use crate::base::ids::{PlayerId, ServerId};
use crate::store::Error;

/// The most rows in one list, which keeps the file well within what Discord lets the bot attach.
pub const MOST_ROWS_LISTED: usize = 10_000;

/// Each list's name, and its query. `?1` is the server and `?2` the player. No query reads a seed.
const LISTS: [(&str, &str); 7] = [
    (
        "boards",
        "json_object('period', span, 'rounds', rounds, 'wins', wins, 'net', net, 'midnights', midnights,
             'drinks', drinks, 'days_won', days)
         FROM totals WHERE span IN (SELECT span FROM spans) AND server = ?1 AND player = ?2",
    ),
    (
        "titles",
        "json_object('contest', contest, 'number', number) FROM titles WHERE server = ?1 AND player = ?2",
    ),
    (
        "duels",
        "json_object('result', iif(winner = ?2, 'won', 'lost'), 'rounds', wins)
         FROM duels WHERE server = ?1 AND ?2 IN (winner, loser)",
    ),
    (
        "tournaments",
        "json_object('number', number) FROM tournaments WHERE server = ?1 AND json_valid(detail)
             AND ?2 IN (SELECT value FROM json_each(detail, '$.entrants')) ORDER BY number DESC",
    ),
    (
        "open_rounds",
        "json_object('round', round, 'is_daily', is_daily, 'turns', iif(json_valid(detail), json(detail), NULL))
         FROM open_turns WHERE server = ?1 AND player = ?2 ORDER BY round DESC",
    ),
    (
        "rounds",
        "json_object('round', number, 'channel', CAST(channel AS TEXT), 'ended_at', datetime(ended_at, 'unixepoch'))
         FROM rounds WHERE server = ?1 AND instr(detail, ?2) AND json_valid(detail)
             AND ?2 IN (SELECT value FROM json_each(detail, '$.log.seats')) ORDER BY number DESC",
    ),
    (
        "transfers",
        "json_object('chips', amount, 'reason', reason, 'at', datetime(at, 'unixepoch'))
         FROM transfers WHERE server = ?1 AND player = ?2 ORDER BY id DESC",
    ),
];

impl Reader {
    /// It reads all of the server's rounds and the whole ledger, which takes seconds in a big database.
    pub async fn rows_about(
        &self,
        server: ServerId,
        player: PlayerId,
    ) -> Result<Map<String, Value>, Error> {
        let mut lists = Map::new();
        for (name, rows) in LISTS {
            let query = sqlx::query_scalar(AssertSqlSafe(format!(
                "SELECT {rows} LIMIT {MOST_ROWS_LISTED}"
            )));
            let query = query.bind(server).bind(player);
            let rows: Vec<String> = query.fetch_all(&self.pool).await?;
            let rows = rows.iter().map(|row| serde_json::from_str::<Value>(row));
            lists.insert(name.into(), rows.collect::<Result<_, _>>()?);
        }
        Ok(lists)
    }
}
