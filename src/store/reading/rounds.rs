//! Finding one round that has ended.

use super::Reader;
use crate::base::ids::{ChannelId, RoundNumber, ServerId};
use crate::store::{Error, StoredRound};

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
            .bind(server)
            .bind(key.cast_signed())
            .fetch_optional(&self.pool)
            .await?;
        row.as_ref().map(StoredRound::read).transpose()
    }
}
