//! Rounds that have ended.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::added_column;
use crate::base::ids::PlayerId;
use crate::base::ids::{ChannelId, Season, ServerId, TableId};
use crate::base::time::{Day, Moment};
use crate::game::EndedRound;
use crate::stats::Tally;
use crate::stats::{Tallies, first_scoring};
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
    /// `None` for a round from version 1 of the database, which did not store them.
    pub tallies: Option<Tallies>,
}

impl StoredRound {
    pub(in crate::store) fn read(row: &SqliteRow) -> Result<Self, Error> {
        let column = |name: &str| row.try_get(name).map(i64::cast_unsigned);
        let (server, number) = (ServerId(column("server")?), column("number")?);
        let damaged = |why: serde_json::Error| {
            Error::Damaged(format!("round {number} of server {server}: {why}"))
        };
        let at = Moment::from_seconds(row.try_get("ended_at")?);
        let tallies: Option<&[u8]> = added_column(row, "tallies")?;
        Ok(Self {
            server,
            channel: ChannelId(column("channel")?),
            table: added_column(row, "table_id")?.map(TableId),
            is_duel: added_column(row, "is_duel")?,
            season: Season(column("season")?),
            at,
            day: added_column(row, "day")?.map_or(at.utc_day(), Day),
            ended: serde_json::from_slice(row.try_get("detail")?).map_err(damaged)?,
            tallies: tallies
                .map(serde_json::from_slice)
                .transpose()
                .map_err(damaged)?,
        })
    }

    /// Whether it counted as its players' round, and as its winner's win.
    pub fn was_counted(&self) -> bool {
        let is_a_round = |(_, tally): &(PlayerId, Tally)| tally.totals.rounds > 0;
        // Releases up to 0.3.0 counted a round even if nobody had made a move in it.
        self.ended.log.was_played()
            || self
                .tallies
                .as_ref()
                .is_none_or(|tallies| tallies.iter().any(is_a_round))
    }

    /// What the round added to each player's figures when it ended.
    pub fn counted_for(&self) -> Result<Tallies, String> {
        match &self.tallies {
            Some(tallies) => Ok(tallies.clone()),
            None => first_scoring(&self.ended),
        }
    }
}
