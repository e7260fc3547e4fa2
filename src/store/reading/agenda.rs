//! What is next on the agenda.

use super::reader::Reader;
use crate::base::ids::ServerId;
use crate::base::time::Moment;
use crate::guild::AgendaItem;
use crate::store::error::Error;
use crate::store::rows::agenda_item;

impl Reader {
    /// The `limit` earliest items, whether or not they are due.
    pub async fn agenda(&self, limit: u32) -> Result<Vec<(ServerId, AgendaItem, Moment)>, Error> {
        let query =
            sqlx::query_as("SELECT server, job, subject, due FROM agenda ORDER BY due LIMIT ?");
        let rows: Vec<(i64, String, i64, i64)> = query.bind(limit).fetch_all(&self.pool).await?;
        let items = rows.into_iter().filter_map(|(server, job, subject, due)| {
            Some((
                ServerId(server.cast_unsigned()),
                agenda_item(&job, subject)?,
                Moment(due),
            ))
        });
        Ok(items.collect())
    }
}
