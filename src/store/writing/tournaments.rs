//! Writing tournaments, and those that are called weekly.

use sqlx::SqliteConnection;

use super::changes::Changes;
use super::insert::{insert, row};
use crate::store::error::Error;
use crate::store::rows::checksum;

const TOURNAMENTS: (&str, &str) = (
    "INSERT OR REPLACE INTO tournaments (server, number, account, is_live, detail, checksum)",
    "",
);
const WEEKLIES: (&str, &str) = (
    "INSERT OR REPLACE INTO weekly_tournaments (server, channel, detail)",
    "",
);

impl Changes {
    pub(super) async fn write_tournaments(
        &self,
        connection: &mut SqliteConnection,
    ) -> Result<(), Error> {
        let mut rows = Vec::new();
        for (id, tournament) in &self.tournaments {
            let detail = serde_json::to_string(tournament)?;
            let (is_live, checksum) = (
                i64::from(!tournament.is_history()),
                checksum(detail.as_bytes()),
            );
            rows.push(row![
                id.server.0,
                id.number.0,
                tournament.terms.account.0,
                is_live,
                detail,
                checksum
            ]);
        }
        insert(connection, TOURNAMENTS, rows).await?;
        for id in &self.damaged_tournaments {
            let delete = sqlx::query("DELETE FROM tournaments WHERE server = ? AND number = ?");
            delete
                .bind(id.server.0.cast_signed())
                .bind(id.number.0.cast_signed())
                .execute(&mut *connection)
                .await?;
        }

        let mut rows = Vec::new();
        for ((server, channel), weekly) in &self.weeklies {
            if let Some(weekly) = weekly {
                rows.push(row![server.0, channel.0, serde_json::to_string(weekly)?]);
            } else {
                let delete =
                    sqlx::query("DELETE FROM weekly_tournaments WHERE server = ? AND channel = ?");
                delete
                    .bind(server.0.cast_signed())
                    .bind(channel.0.cast_signed())
                    .execute(&mut *connection)
                    .await?;
            }
        }
        insert(connection, WEEKLIES, rows).await
    }
}
