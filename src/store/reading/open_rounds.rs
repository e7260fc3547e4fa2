//! Open rounds, who did best in them, and past tournaments.

use super::reader::Reader;
use crate::base::ids::{PlayerId, RoundNumber, ServerId, TournamentId};
use crate::game::{Name, OpenTurn, Score, Tournament};
use crate::store::error::Error;
use crate::store::rows::{StoredOpenRound, StoredTournament, Turns, open_turns};

impl Reader {
    /// Whether or not it has closed, so its seed may still be a secret.
    pub async fn open_round(
        &self,
        server: ServerId,
        number: RoundNumber,
    ) -> Result<Option<StoredOpenRound>, Error> {
        StoredOpenRound::find(&mut *self.pool.acquire().await?, server, number).await
    }

    /// The latest daily shake to have closed.
    pub async fn last_shake(&self, server: ServerId) -> Result<Option<StoredOpenRound>, Error> {
        let sql = "SELECT * FROM open_rounds WHERE server = ? AND day IS NOT NULL AND closing IS NOT NULL ORDER BY number DESC LIMIT 1";
        let query = sqlx::query(sql).bind(server.0.cast_signed());
        query
            .fetch_optional(&self.pool)
            .await?
            .as_ref()
            .map(StoredOpenRound::read)
            .transpose()
    }

    pub async fn open_turns(
        &self,
        round: (ServerId, RoundNumber),
        which: Turns,
    ) -> Result<Vec<(PlayerId, OpenTurn)>, Error> {
        open_turns(&mut *self.pool.acquire().await?, round, which)
            .await?
            .into_iter()
            .collect()
    }

    pub async fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>, Error> {
        let query = sqlx::query_as("SELECT * FROM tournaments WHERE server = ? AND number = ?");
        let query = query
            .bind(id.server.0.cast_signed())
            .bind(id.number.0.cast_signed());
        query
            .fetch_optional(&self.pool)
            .await?
            .map(StoredTournament::whole)
            .transpose()
    }

    /// Up to `limit` of those who made `score`, leaving out anyone since forgotten or banned.
    pub async fn names_scoring(
        &self,
        (server, number): (ServerId, RoundNumber),
        score: Score,
        limit: u32,
    ) -> Result<Vec<Name>, Error> {
        let sql = "SELECT name, coalesce(username, '#' || id)
                   FROM open_turns INDEXED BY open_turns_score CROSS JOIN players ON id = player
                   WHERE open_turns.server = ? AND round = ? AND score = ? AND name IS NOT NULL AND NOT banned
                   ORDER BY player LIMIT ?";
        let query = sqlx::query_as(sql)
            .bind(server.0.cast_signed())
            .bind(number.0.cast_signed());
        let rows: Vec<(String, String)> = query
            .bind(score.0)
            .bind(limit)
            .fetch_all(&self.pool)
            .await?;
        Ok(rows
            .iter()
            .map(|(name, username)| Name::with_username(name, username))
            .collect())
    }
}
