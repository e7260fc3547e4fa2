//! Rounds that have ended.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use crate::base::ids::{ChannelId, Season, ServerId, TableId};
use crate::base::ids::{PlayerId, RoundNumber};
use crate::base::time::{Day, Moment};
use crate::game::EndedRound;
use crate::stats::Tallies;
use crate::stats::Tally;
use crate::store::Error;

#[derive(Clone, Debug)]
pub struct StoredRound {
    pub server: ServerId,
    pub channel: ChannelId,
    /// The table, and whether it was a duel. Rounds from before version 9 of the database have neither.
    pub table: Option<TableId>,
    pub is_duel: Option<bool>,
    pub season: Season,
    pub at: Moment,
    /// In its server, at the time.
    pub day: Day,
    pub ended: EndedRound,
    /// What the round added to each player's figures when it ended.
    pub tallies: Tallies,
}

impl StoredRound {
    pub(in crate::store) fn read(row: &SqliteRow) -> Result<Self, Error> {
        let (server, number): (ServerId, RoundNumber) =
            (row.try_get("server")?, row.try_get("number")?);
        let damaged = |why: serde_json::Error| {
            Error::Damaged(format!("round {number} of server {server}: {why}"))
        };
        Ok(Self {
            server,
            channel: row.try_get("channel")?,
            table: row.try_get("table_id")?,
            is_duel: row.try_get("is_duel")?,
            season: row.try_get("season")?,
            at: Moment::from_seconds(row.try_get("ended_at")?),
            day: row.try_get("day")?,
            ended: serde_json::from_slice(row.try_get("detail")?).map_err(damaged)?,
            tallies: serde_json::from_slice(row.try_get("tallies")?).map_err(damaged)?,
        })
    }

    /// Whether it counted as its players' round, and as its winner's win.
    pub fn was_counted(&self) -> bool {
        let is_a_round = |(_, tally): &(PlayerId, Tally)| tally.totals.rounds > 0;
        // Releases up to 0.3.0 counted a round even if nobody had made a move in it.
        self.ended.log().was_played() || self.tallies.iter().any(is_a_round)
    }
}
