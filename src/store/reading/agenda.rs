//! What is next on the agenda, and in the outbox.

use super::reader::Reader;
use crate::base::ids::{ErrandId, ServerId};
use crate::base::time::Moment;
use crate::guild::{AgendaItem, Errand};
use crate::store::error::Error;
use crate::store::rows::agenda_item;

#[derive(Clone, Copy, Debug)]
pub struct StoredErrand {
    pub id: ErrandId,
    pub server: ServerId,
    /// `None` if it cannot be read.
    pub errand: Option<Errand>,
    /// When it first fell due, and when it is next to be tried.
    pub since: Moment,
    pub due: Moment,
}

impl Reader {
    /// The `limit` earliest items, whether or not they are due.
    pub async fn agenda(&self, limit: u32) -> Result<Vec<(ServerId, AgendaItem, Moment)>, Error> {
        let query =
            sqlx::query_as("SELECT server, job, subject, due FROM agenda ORDER BY due LIMIT ?");
        let rows: Vec<(ServerId, String, i64, Moment)> =
            query.bind(limit).fetch_all(&self.pool).await?;
        let items = rows.into_iter().filter_map(|(server, job, subject, due)| {
            Some((server, agenda_item(&job, subject)?, due))
        });
        Ok(items.collect())
    }

    /// The `limit` earliest errands, whether or not they are due.
    pub async fn outbox(
        &self,
        except: &[ServerId],
        limit: usize,
    ) -> Result<Vec<StoredErrand>, Error> {
        let query = sqlx::query_as(
            "SELECT id, server, CAST(errand AS BLOB), since, due FROM outbox
             WHERE server NOT IN (SELECT value FROM json_each(?)) ORDER BY due LIMIT ?",
        );
        let except: Vec<i64> = except.iter().map(|server| server.0.cast_signed()).collect();
        let query = query.bind(serde_json::to_string(&except)?);
        let rows: Vec<(ErrandId, ServerId, Vec<u8>, Moment, Moment)> =
            query.bind(limit as i64).fetch_all(&self.pool).await?;
        let errands = rows
            .into_iter()
            .map(|(id, server, errand, since, due)| StoredErrand {
                id,
                server,
                errand: serde_json::from_slice(&errand).ok(),
                since,
                due,
            });
        Ok(errands.collect())
    }
}
