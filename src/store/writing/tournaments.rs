//! Writing tournaments, and those that are called weekly.

use super::changes::Changes;
use super::script::{Insert, Script, row};
use crate::store::error::Error;
use crate::store::rows::checksum;

static TOURNAMENTS: Insert<6> = Insert::new(
    "INSERT OR REPLACE INTO tournaments (server, number, account, is_live, detail, checksum)",
    "",
);
static WEEKLIES: Insert<3> = Insert::new(
    "INSERT OR REPLACE INTO weekly_tournaments (server, channel, detail)",
    "",
);

impl Changes {
    pub(super) fn write_tournaments(&self, script: &mut Script) -> Result<(), Error> {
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
        script.insert(&TOURNAMENTS, rows);
        for id in &self.damaged_tournaments {
            let sql = "DELETE FROM tournaments WHERE server = ? AND number = ?";
            script.add(sql, row![id.server.0, id.number.0]);
        }

        let mut rows = Vec::new();
        for ((server, channel), weekly) in &self.weeklies {
            if let Some(weekly) = weekly {
                rows.push(row![server.0, channel.0, serde_json::to_string(weekly)?]);
            } else {
                let sql = "DELETE FROM weekly_tournaments WHERE server = ? AND channel = ?";
                script.add(sql, row![server.0, channel.0]);
            }
        }
        script.insert(&WEEKLIES, rows);
        Ok(())
    }
}
