//! Who is banned in a server.

use super::reader::Reader;
use crate::base::ids::{ServerId, UserId};
use crate::game::Name;
use crate::store::error::Error;

impl Reader {
    /// In order of name. It leaves out those who have been forgotten since.
    pub async fn banned(&self, server: ServerId) -> Result<Vec<(UserId, Name)>, Error> {
        let sql = "SELECT user, name, coalesce(username, '#' || id) FROM players
                   WHERE server = ? AND banned AND user IS NOT NULL ORDER BY name COLLATE NOCASE, id";
        let query = sqlx::query_as(sql).bind(server);
        let rows: Vec<(UserId, String, String)> = query.fetch_all(&self.pool).await?;
        Ok(rows
            .iter()
            .map(|(user, name, username)| (*user, Name::with_username(name, username)))
            .collect())
    }
}
