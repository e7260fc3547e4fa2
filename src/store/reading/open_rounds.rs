//! Open rounds, who did best in them, and past tournaments.

use super::reader::Reader;
use crate::base::ids::{PlayerId, RoundNumber, ServerId, TableId, TournamentId};
use crate::base::time::{Day, Week};
use crate::game::{Name, OpenTurn, Score, Streak, Tournament};
use crate::store::error::Error;
use crate::store::rows::{StoredOpenRound, StoredTournament, Turns, last_streak, open_turns};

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
        let query = sqlx::query(sql).bind(server);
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

    pub async fn last_streak(&self, player: PlayerId) -> Result<Option<Streak>, Error> {
        last_streak(&mut *self.pool.acquire().await?, player).await
    }

    /// The sum of a player's daily scores since `monday`, which is less than a week ago.
    pub async fn daily_total(&self, player: PlayerId, monday: Day) -> Result<u32, Error> {
        let sql = "SELECT coalesce(sum(score), 0)
                   FROM (SELECT server, round, score FROM open_turns INDEXED BY open_turns_daily
                         WHERE player = ?1 AND is_daily ORDER BY round DESC LIMIT 7) AS latest
                   CROSS JOIN open_rounds ON open_rounds.server = latest.server AND number = round
                   WHERE day BETWEEN ?2 AND ?2 + 6 AND score > 0";
        let query = sqlx::query_scalar(sql).bind(player);
        Ok(query.bind(monday.0).fetch_one(&self.pool).await?)
    }

    /// The best `limit` sums of a week's daily scores, leaving out anyone since forgotten or banned.
    pub async fn best_daily_totals(
        &self,
        server: ServerId,
        week: Week,
        limit: u32,
    ) -> Result<Vec<(Name, u32)>, Error> {
        let sql = "SELECT name, coalesce(username, '#' || id), sum(score) AS total FROM open_rounds
                   CROSS JOIN open_turns ON open_turns.server = open_rounds.server AND round = number
                   CROSS JOIN players ON id = player
                   WHERE open_rounds.server = ? AND day BETWEEN ? AND ?
                       AND score >= 0 AND name IS NOT NULL AND NOT banned
                   GROUP BY player ORDER BY total DESC, player LIMIT ?";
        let query = sqlx::query_as(sql)
            .bind(server)
            .bind(week.monday().0)
            .bind(week.sunday().0);
        let rows: Vec<(String, String, u32)> = query.bind(limit).fetch_all(&self.pool).await?;
        let named = |(name, username, total): &(String, String, u32)| {
            (Name::with_username(name, username), *total)
        };
        Ok(rows.iter().map(named).collect())
    }

    pub async fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>, Error> {
        let query = sqlx::query_as("SELECT * FROM tournaments WHERE server = ? AND number = ?");
        let query = query.bind(id.server).bind(id.number);
        query
            .fetch_optional(&self.pool)
            .await?
            .map(StoredTournament::whole)
            .transpose()
    }

    /// Looks only among the server's latest, since any closed table's button asks.
    pub async fn tournament_with_final(
        &self,
        server: ServerId,
        table: TableId,
    ) -> Result<Option<Tournament>, Error> {
        // A final's table takes the tournament's nonce as its id.
        let sql = "SELECT * FROM (SELECT * FROM tournaments WHERE server = ? ORDER BY number DESC LIMIT 10)
                   WHERE detail ->> 'nonce' = ?";
        let query = sqlx::query_as(sql).bind(server).bind(table);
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
        let query = sqlx::query_as(sql).bind(server).bind(number);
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

    /// The best finished turns of an open round, the highest first.
    pub async fn best_scores(
        &self,
        (server, number): (ServerId, RoundNumber),
        limit: u32,
    ) -> Result<Vec<(Name, u32)>, Error> {
        let sql = "SELECT name, coalesce(username, '#' || id), score
                   FROM open_turns INDEXED BY open_turns_score CROSS JOIN players ON id = player
                   WHERE open_turns.server = ? AND round = ? AND score >= 0 AND name IS NOT NULL AND NOT banned
                   ORDER BY score DESC LIMIT ?";
        let query = sqlx::query_as(sql).bind(server).bind(number);
        let rows: Vec<(String, String, u32)> = query.bind(limit).fetch_all(&self.pool).await?;
        let named = |(name, username, score): (String, String, u32)| {
            (Name::with_username(&name, &username), score)
        };
        Ok(rows.into_iter().map(named).collect())
    }
}
