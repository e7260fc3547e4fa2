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
        let query = sqlx::query_as(sql).bind(server.0.cast_signed());
        let rows: Vec<(i64, String, String)> = query.fetch_all(&self.pool).await?;
        let named = |(user, name, username): (i64, String, String)| {
            (
                UserId(user.cast_unsigned()),
                Name::with_username(&name, &username),
            )
        };
        Ok(rows.into_iter().map(named).collect())
    }
}
