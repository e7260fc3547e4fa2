//! Finds the interactions that have been handled before, so that a repeat counts once.

use sqlx::SqliteConnection;

use crate::base::ids::InteractionId;
use crate::store::Error;

#[derive(Default)]
pub struct Duplicates {
    /// No stored id is higher. Ids rise with time, so most are above it and need no looking up.
    highest: Option<i64>,
}

impl Duplicates {
    /// Every id must pass through here before it is committed, or `highest` would be wrong.
    pub async fn among(
        &mut self,
        connection: &mut SqliteConnection,
        ids: &[InteractionId],
    ) -> Result<Vec<InteractionId>, Error> {
        let highest = match self.highest {
            Some(highest) => highest,
            None => {
                sqlx::query_scalar("SELECT coalesce(max(id), 0) FROM interactions")
                    .fetch_one(&mut *connection)
                    .await?
            }
        };
        let mut ids: Vec<i64> = ids.iter().map(|id| id.0.cast_signed()).collect();
        self.highest = Some(ids.iter().copied().fold(highest, i64::max));
        ids.retain(|&id| id <= highest);
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let sql =
            "SELECT interactions.id FROM json_each(?) JOIN interactions ON interactions.id = value";
        Ok(sqlx::query_scalar(sql)
            .bind(serde_json::to_string(&ids)?)
            .fetch_all(connection)
            .await?)
    }
}
