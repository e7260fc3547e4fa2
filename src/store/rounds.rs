//! Rounds that have ended.

use sqlx::Row;
use sqlx::sqlite::SqliteRow;

use super::{Error, Reader};
use crate::base::ids::{ChannelId, RoundNumber, Season, ServerId};
use crate::base::time::Moment;
use crate::game::EndedRound;

#[derive(Clone, Debug)]
pub struct StoredRound {
    pub server: ServerId,
    pub channel: ChannelId,
    pub season: Season,
    pub at: Moment,
    pub ended: EndedRound,
}

impl StoredRound {
    pub(super) fn read(row: &SqliteRow) -> Result<Self, Error> {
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

#[derive(Clone, Copy, Debug)]
pub enum Which {
    Number(RoundNumber),
    LastIn(ChannelId),
}

impl Reader {
    pub async fn round(
        &self,
        server: ServerId,
        which: Which,
    ) -> Result<Option<StoredRound>, Error> {
        let (sql, key) = match which {
            Which::Number(number) => (
                "SELECT * FROM rounds WHERE server = ? AND number = ?",
                number.0,
            ),
            Which::LastIn(channel) => (
                "SELECT * FROM rounds INDEXED BY rounds_channel WHERE server = ? AND channel = ? ORDER BY id DESC LIMIT 1",
                channel.0,
            ),
        };
        let row = sqlx::query(sql)
            .bind(server.0.cast_signed())
            .bind(key.cast_signed())
            .fetch_optional(&self.pool)
            .await?;
        row.as_ref().map(StoredRound::read).transpose()
    }
}
