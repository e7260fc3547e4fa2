//! The reads that decide what a command will commit. They go through the writer's own connection.

use futures_util::TryStreamExt;

use super::Writer;
use crate::base::ids::{ErrandId, InteractionId, PlayerId, RoundNumber, ServerId, TableId, UserId};
use crate::base::time::{Day, Moment, Week};
use crate::game::{OpenTurn, Streak};
use crate::guild::Account;
use crate::ledger::{Chips, Pot};
use crate::stats::Span;
use crate::store::Error;
use crate::store::rows::{self, StoredOpenRound, Turns};

impl Writer {
    /// Which of `ids` have been handled before.
    pub async fn seen(&mut self, ids: &[InteractionId]) -> Result<Vec<InteractionId>, Error> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let sql =
            "SELECT interactions.id FROM json_each(?) JOIN interactions ON interactions.id = value";
        let ids = Vec::from_iter(ids.iter().map(|id| id.0.cast_signed()));
        let query = sqlx::query_scalar(sql).bind(serde_json::to_string(&ids)?);
        Ok(query.fetch_all(self.connection.get().await?).await?)
    }

    pub async fn accounts(&mut self, ids: &[PlayerId]) -> Result<Vec<Account>, Error> {
        Account::fetch(self.connection.get().await?, ids).await
    }

    pub async fn account(
        &mut self,
        server: ServerId,
        user: UserId,
    ) -> Result<Option<Account>, Error> {
        Account::find(self.connection.get().await?, server, user).await
    }

    pub async fn duel_wins(
        &mut self,
        server: ServerId,
        [winner, loser]: [PlayerId; 2],
    ) -> Result<u64, Error> {
        let query = sqlx::query_scalar(
            "SELECT wins FROM duels WHERE server = ? AND winner = ? AND loser = ?",
        );
        let query = query.bind(server).bind(winner).bind(loser);
        Ok(query
            .fetch_optional(self.connection.get().await?)
            .await?
            .unwrap_or(0))
    }

    pub async fn role_errands_after(&mut self, moment: Moment) -> Result<Vec<ErrandId>, Error> {
        let query =
            sqlx::query_scalar("SELECT id FROM outbox WHERE due > ? AND topic GLOB 'role:*'");
        Ok(query
            .bind(moment.0)
            .fetch_all(self.connection.get().await?)
            .await?)
    }

    pub async fn open_round(
        &mut self,
        server: ServerId,
        number: RoundNumber,
    ) -> Result<Option<StoredOpenRound>, Error> {
        StoredOpenRound::find(self.connection.get().await?, server, number).await
    }

    pub async fn open_turns(
        &mut self,
        round: (ServerId, RoundNumber),
        which: Turns,
    ) -> Result<Vec<(PlayerId, OpenTurn)>, Error> {
        let turns = rows::open_turns(self.connection.get().await?, round, which).await?;
        // Leaving one out lets its round close, where an error would keep it open for ever.
        let log = |why: &Error| tracing::error!("a turn is left out of its round: {why}");
        Ok(turns
            .into_iter()
            .filter_map(|turn| turn.inspect_err(log).ok())
            .collect())
    }

    pub async fn last_streak(&mut self, player: PlayerId) -> Result<Option<Streak>, Error> {
        rows::last_streak(self.connection.get().await?, player).await
    }

    /// The day of the latest shake, leaving out any that is dated after `today`.
    pub async fn last_shake_day(
        &mut self,
        server: ServerId,
        today: Day,
    ) -> Result<Option<Day>, Error> {
        let query = sqlx::query_scalar(
            "SELECT day FROM open_rounds WHERE server = ? AND day <= ? ORDER BY number DESC LIMIT 1",
        );
        let day = query
            .bind(server)
            .bind(today.0)
            .fetch_optional(self.connection.get().await?);
        Ok(day.await?.map(Day))
    }

    /// Everyone level on the most wins over `span`, if anyone won at all. It passes over `banned`, whose ban
    /// may not have been written yet.
    pub async fn top_winners(
        &mut self,
        server: ServerId,
        span: Span,
        banned: Option<PlayerId>,
    ) -> Result<Vec<(PlayerId, i64)>, Error> {
        let sql = "WITH board AS NOT MATERIALIZED (
                   SELECT player, wins FROM totals INDEXED BY totals_wins WHERE span = ? AND server = ? AND rounds > 0
                       AND player IS NOT ?)
               SELECT player, wins FROM board WHERE wins > 0 AND wins = (SELECT max(wins) FROM board)";
        let query = sqlx::query_as(sql).bind(span.0).bind(server).bind(banned);
        Ok(query.fetch_all(self.connection.get().await?).await?)
    }

    pub async fn weeks_crowned_from(
        &mut self,
        first: Week,
    ) -> Result<Vec<(ServerId, Week)>, Error> {
        let sql =
            "SELECT DISTINCT server, number FROM titles WHERE contest = 'week' AND number >= ?";
        Ok(sqlx::query_as(sql)
            .bind(first)
            .fetch_all(self.connection.get().await?)
            .await?)
    }

    pub async fn is_champion_of(&mut self, player: PlayerId, week: Week) -> Result<bool, Error> {
        let sql = "SELECT EXISTS (SELECT 1 FROM titles WHERE player = ? AND contest = 'week' AND number = ?)";
        let query = sqlx::query_scalar(sql).bind(player).bind(week.0);
        Ok(query.fetch_one(self.connection.get().await?).await?)
    }

    pub async fn champions_before(
        &mut self,
        server: ServerId,
        week: Week,
    ) -> Result<Vec<PlayerId>, Error> {
        let sql = "WITH weeks AS NOT MATERIALIZED (
                   SELECT number, player FROM titles WHERE server = ? AND contest = 'week' AND number < ?)
               SELECT player FROM weeks WHERE number = (SELECT max(number) FROM weeks)";
        let query = sqlx::query_scalar(sql).bind(server).bind(week.0);
        Ok(query.fetch_all(self.connection.get().await?).await?)
    }

    /// The days running on which anyone in the server played the daily shake, ending on `up_to` or later.
    pub async fn days_running(&mut self, server: ServerId, up_to: Day) -> Result<u32, Error> {
        let sql = "SELECT * FROM open_rounds WHERE server = ? AND day IS NOT NULL
                   AND EXISTS (SELECT 1 FROM open_turns WHERE server = open_rounds.server AND round = number)
               ORDER BY number DESC";
        let mut rows = sqlx::query(sql)
            .bind(server)
            .fetch(self.connection.get().await?);
        let mut days = 0;
        let mut next_played: Option<Day> = None;
        while let Some(row) = rows.try_next().await? {
            // The audit reports a damaged day, which must not keep today's from opening.
            let round = StoredOpenRound::read(&row).ok().map(|stored| stored.round);
            let is_running =
                |day: Day| next_played.map_or(day >= up_to, |next| day.plus(1) == next);
            let Some(round) = round.filter(|round| round.day().is_some_and(is_running)) else {
                break;
            };
            next_played = round.day();
            days += 1;
            if let Some(before) = round.streak_before {
                return Ok(before.saturating_add(days));
            }
        }
        Ok(days)
    }

    /// A table's pot according to the ledger: what has gone in since its account last stood at zero.
    pub async fn pot_in_ledger(&mut self, table: TableId) -> Result<Pot, Error> {
        let sql = "SELECT player, amount FROM transfers WHERE table_id = ? ORDER BY id";
        let query = sqlx::query_as::<_, (PlayerId, Chips)>(sql).bind(table);
        let mut transfers = query.fetch(self.connection.get().await?);
        let mut pot = Pot::default();
        while let Some((player, amount)) = transfers.try_next().await? {
            pot.add(player, -amount);
            if pot.total() == Chips::ZERO {
                pot = Pot::default();
            }
        }
        // A share that was handed back early has come to nothing.
        Ok(pot.shares().collect())
    }
}
