//! Rounds that have ended.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use crate::base::ids::{ChannelId, Season, ServerId};
use crate::base::time::Moment;
use crate::game::EndedRound;
use crate::store::Error;

#[derive(Clone, Debug)]
pub struct StoredRound {
    pub server: ServerId,
    pub channel: ChannelId,
    pub season: Season,
    pub at: Moment,
    pub ended: EndedRound,
}

impl StoredRound {
    pub(in crate::store) fn read(row: &SqliteRow) -> Result<Self, Error> {
        let column = |name: &str| row.try_get(name).map(i64::cast_unsigned);
        let (server, number) = (ServerId(column("server")?), column("number")?);
        let ended = serde_json::from_slice(row.try_get("detail")?);
        Ok(Self {
            server,
            channel: ChannelId(column("channel")?),
            season: Season(column("season")?),
            at: Moment::from_seconds(row.try_get("ended_at")?),
            ended: ended.map_err(|why| {
                Error::Damaged(format!("round {number} of server {server}: {why}"))
            })?,
        })
    }
}
