//! A server's row: its settings and counters.

use sqlx::SqliteConnection;

use super::accounts::or_default;
use crate::base::ids::{RoundNumber, Season, ServerId};
use crate::base::time::Moment;
use crate::guild::Server;
use crate::store::Error;

pub async fn all_servers(
    connection: &mut SqliteConnection,
) -> Result<Vec<(ServerId, Server)>, Error> {
    let query = sqlx::query_as("SELECT id, settings, season, last_round, removed_at FROM servers");
    let rows: Vec<(i64, String, u64, u64, Option<i64>)> = query.fetch_all(connection).await?;
    let servers = rows
        .into_iter()
        .map(|(id, settings, season, last_round, removed_at)| {
            let server = Server {
                settings: or_default(&settings, "a server's settings"),
                season: Season(season),
                last_round: RoundNumber(last_round),
                removed_at: removed_at.map(Moment::from_seconds),
            };
            (ServerId(id.cast_unsigned()), server)
        });
    Ok(servers.collect())
}
