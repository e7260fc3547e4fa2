//! Tournaments, each stored whole and checksummed.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::snapshots::checksum;
use crate::base::ids::{TableId, TournamentId};
use crate::game::Tournament;
use crate::store::error::Error;

/// A row of `tournaments`, which may be damaged.
#[derive(Debug)]
pub struct StoredTournament {
    pub id: TournamentId,
    pub account: TableId,
    pub tournament: Result<Tournament, String>,
}

impl FromRow<'_, SqliteRow> for StoredTournament {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let id = TournamentId::new(row.try_get("server")?, row.try_get("number")?);
        // Read as bytes, since damage need not be valid text.
        let detail: &[u8] = row.try_get("detail")?;
        let tournament = if row.try_get::<i64, _>("checksum")? == checksum(detail) {
            serde_json::from_slice(detail).map_err(|why| why.to_string())
        } else {
            Err("wrong checksum".into())
        };
        Ok(Self {
            id,
            account: row.try_get("account")?,
            tournament,
        })
    }
}

impl StoredTournament {
    pub fn whole(self) -> Result<Tournament, Error> {
        let TournamentId { server, number } = self.id;
        self.tournament
            .map_err(|why| Error::Damaged(format!("tournament {number} of server {server}: {why}")))
    }
}
