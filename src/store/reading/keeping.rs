//! What the database says about its own copies.

use super::reader::Reader;
use crate::store::Error;
use crate::store::rows::{BotRow, bot_row};

impl Reader {
    pub async fn bot_row(&self) -> Result<BotRow, Error> {
        bot_row(&mut *self.pool.acquire().await?).await
    }

    pub async fn count_rounds(&self) -> Result<u64, Error> {
        let query = sqlx::query_scalar("SELECT count(*) FROM rounds");
        Ok(query.fetch_one(&self.pool).await?)
    }
}
