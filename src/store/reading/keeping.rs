//! What the database says about its own copies and its journal.

use futures_util::TryStreamExt;

use super::reader::Reader;
use crate::base::ids::{ServerId, UserId};
use crate::guild::JournalEntry;
use crate::store::Error;
use crate::store::rows::{BotRow, Entries, bot_row, journal_entries};

impl Reader {
    pub async fn bot_row(&self) -> Result<BotRow, Error> {
        bot_row(&mut *self.pool.acquire().await?).await
    }

    /// The oldest first.
    pub async fn undone_entries(&self) -> Result<Vec<JournalEntry>, Error> {
        journal_entries(&mut *self.pool.acquire().await?, Entries::Undone).await
    }

    /// Visits everyone who has an account and has not been forgotten.
    pub async fn each_member(
        &self,
        mut visit: impl FnMut((ServerId, UserId)),
    ) -> Result<(), Error> {
        let query = sqlx::query_as("SELECT server, user FROM players WHERE user IS NOT NULL");
        let mut rows = query.fetch(&self.pool);
        while let Some(member) = rows.try_next().await? {
            visit(member);
            // A big bot has many, and play shares this thread.
            tokio::task::coop::consume_budget().await;
        }
        Ok(())
    }

    pub async fn count_rounds(&self) -> Result<u64, Error> {
        let query = sqlx::query_scalar("SELECT count(*) FROM rounds");
        Ok(query.fetch_one(&self.pool).await?)
    }
}
