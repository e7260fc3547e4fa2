//! The store as the committer sees it: commits, and the reads that decide what to commit.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use sqlx::SqliteConnection;
use sqlx::sqlite::SqliteConnectOptions;

use super::account_cache::AccountCache;
use super::connection::WriteConnection;
use super::duplicates::Duplicates;
use super::purge::{self, Progress};
use super::script::{Cell, Script, row};
use super::{Changes, retention, scrub};
use crate::base::ids::{
    ApplicationId, ChannelId, ErrandId, InteractionId, PlayerId, Pseudonym, RoundNumber, ServerId,
    TableId, UserId,
};
use crate::base::settled_time::SettledTime;
use crate::base::time::{Day, Moment, Week};
use crate::game::{OpenTurn, Streak, Weekly};
use crate::guild::{Account, HashKey, MemberRecord, Server, Uptime};
use crate::ledger::Pot;
use crate::stats::Span;
use crate::store::files::{Claim, Copies, Journal};
use crate::store::rows::{StoredOpenRound, StoredTournament, Turns};
use crate::store::{CopyNotes, Error, StoredTable, rows};

/// How long a stopping bot waits for readers to leave the log.
const LAST_CHECKPOINT: Duration = Duration::from_millis(700);

pub struct Writer {
    pub(in crate::store) connection: WriteConnection,
    cache: AccountCache,
    duplicates: Duplicates,
    purge: Progress,
    /// Whether the row in `bot` may still say that nothing has changed since a daily copy.
    may_be_marked_copied: bool,
    /// Whether [`Writer::scrub`] may have work to do.
    may_have_traces: bool,
    is_journal_outdated: bool,
    /// Why the journal's file was not saved last time, so that each cause is logged once.
    journal_failure: Option<String>,
    /// `None` for a database in memory.
    copies: Option<Copies>,
    _claim: Claim,
}

impl Writer {
    pub(in crate::store) fn new(
        connection: SqliteConnection,
        options: SqliteConnectOptions,
        claim: Claim,
        copies: Option<Copies>,
    ) -> Self {
        Self {
            connection: WriteConnection::new(connection, options, copies.clone()),
            may_have_traces: true,
            is_journal_outdated: true,
            journal_failure: None,
            copies,
            cache: AccountCache::default(),
            duplicates: Duplicates::default(),
            purge: Progress::START,
            may_be_marked_copied: true,
            _claim: claim,
        }
    }

    /// Writes all of `changes` durably, or none of them.
    pub async fn commit(&mut self, changes: &Changes, now: Moment) -> Result<(), Error> {
        if changes.is_empty() {
            return Ok(());
        }
        let mut script = Script::default();
        changes.write(&mut script, now)?;
        let ends_mark = self.may_be_marked_copied && changes.is_worth_a_copy();
        if ends_mark {
            script.add("UPDATE bot SET copied_as = NULL", []);
        }
        // One command, or nothing but moves, makes one of a few scripts. A mixed batch could make any.
        if changes.interactions.len() == 1 || script.statement_count() <= 2 {
            self.connection.commit_in_one_piece(script).await?;
        } else {
            let written = script.run_one_by_one(self.connection.begin().await?).await;
            self.connection.end(written).await?;
        }
        self.may_be_marked_copied &= !ends_mark;
        self.may_have_traces |= changes.erases_someone();
        self.is_journal_outdated |= changes.may_move_a_role() || !changes.journal.is_empty();
        self.cache.remember(&changes.accounts);
        // Nobody is told of an erasure or a ban until it would outlast the database.
        if !changes.journal.is_empty() {
            self.save_journal().await;
        }
        Ok(())
    }

    /// Brings the journal's file up to date. A failure must not stop play, and the next call tries again.
    pub async fn save_journal(&mut self) {
        let Some(copies) = self.copies.as_ref().filter(|_| self.is_journal_outdated) else {
            return;
        };
        let saving = async {
            Journal::of(self.connection.get().await?)
                .await?
                .save(copies)
        };
        let failure = saving.await.err().map(|why| why.to_string());
        self.is_journal_outdated = failure.is_some();
        if let Some(why) = failure.as_ref().filter(|_| failure != self.journal_failure) {
            tracing::error!("a restore could undo the latest erasures and bans: {why}");
        }
        self.journal_failure = failure;
    }

    pub fn may_have_traces(&self) -> bool {
        self.may_have_traces
    }

    /// Clears the traces of whoever has been erased. They stay in the log until the next checkpoint.
    pub async fn scrub(&mut self) -> Result<(), Error> {
        // A database in memory leaves no traces, and its readers fail while a table is being made.
        let is_a_file = self.copies.is_some();
        if is_a_file && self.may_have_traces && self.bot_row().await?.has_traces {
            let written = scrub::scrub(self.connection.begin().await?).await;
            self.connection.end(written).await?;
        }
        self.may_have_traces = false;
        Ok(())
    }

    /// Notes that the daily copy with this number is about to be made. The next change ends the note.
    pub async fn mark_copied(&mut self, number: u32) -> Result<(), Error> {
        self.may_be_marked_copied = true;
        self.run("UPDATE bot SET copied_as = ?", row![u64::from(number)])
            .await
    }

    pub async fn save_copy_notes(&mut self, notes: &CopyNotes) -> Result<(), Error> {
        self.run(
            "UPDATE bot SET copies = ?",
            row![serde_json::to_string(notes)?],
        )
        .await
    }

    pub async fn hand_to(&mut self, application: ApplicationId) -> Result<(), Error> {
        self.run("UPDATE bot SET application = ?", row![application.0])
            .await
    }

    pub async fn save_clock(&mut self, clock: &SettledTime) -> Result<(), Error> {
        self.run(
            "UPDATE bot SET clock = ?",
            row![serde_json::to_string(clock)?],
        )
        .await
    }

    pub async fn bot_row(&mut self) -> Result<rows::BotRow, Error> {
        rows::bot_row(self.connection.get().await?).await
    }

    async fn run(&mut self, sql: &'static str, values: [Cell; 1]) -> Result<(), Error> {
        let mut script = Script::default();
        script.add(sql, values);
        self.connection.commit_in_one_piece(script).await
    }

    /// Rewrites a page and changes nothing, to show that the database takes writes.
    pub async fn probe(&mut self) -> Result<(), Error> {
        self.connection.begin().await?;
        let written = self.connection.execute("PRAGMA user_version = 0").await;
        self.connection.end(written).await
    }

    /// Deletes what is no longer needed. `settled` is a moment that has surely passed.
    pub async fn sweep(&mut self, now: Moment, settled: Moment) -> Result<(), Error> {
        let written = retention::sweep(self.connection.begin().await?, now, settled).await;
        self.connection.end(written).await
    }

    /// Nothing more may be written for these servers until [`Writer::purge_a_little`] has finished.
    pub async fn begin_purge(&mut self, servers: &[ServerId]) -> Result<(), Error> {
        self.cache.clear();
        self.purge = Progress::START;
        let written = purge::begin(self.connection.begin().await?, servers).await;
        self.connection.end(written).await
    }

    /// True once nothing is left.
    pub async fn purge_a_little(&mut self) -> Result<bool, Error> {
        let mut progress = self.purge;
        let stepped = purge::step(self.connection.begin().await?, progress).await;
        self.connection
            .end(stepped.map(|next| progress = next))
            .await?;
        self.purge = progress;
        let is_done = progress == Progress::Done;
        self.may_have_traces |= is_done;
        self.is_journal_outdated |= is_done;
        Ok(is_done)
    }

    pub async fn live_cards(&mut self) -> Result<BTreeMap<ChannelId, Option<rows::OnShow>>, Error> {
        rows::live_cards(self.connection.get().await?).await
    }

    pub async fn evenings(&mut self) -> Result<rows::Evenings, Error> {
        rows::evenings(self.connection.get().await?).await
    }

    pub async fn uptime(&mut self) -> Result<Uptime, Error> {
        rows::uptime(self.connection.get().await?).await
    }

    pub async fn being_purged(&mut self) -> Result<Vec<ServerId>, Error> {
        rows::being_purged(self.connection.get().await?).await
    }

    /// Makes the database's file whole by itself. Returns false if a reader is in the way, because
    /// play must not wait for one.
    pub async fn checkpoint(&mut self) -> Result<bool, Error> {
        self.connection.checkpoint(Duration::ZERO).await
    }

    pub async fn disconnect(&mut self) {
        if let Err(why) = self.connection.check_in_place().await {
            tracing::error!("{why}");
            return self.connection.close().await;
        }
        self.save_journal().await;
        let cause = match self.connection.checkpoint(LAST_CHECKPOINT).await {
            Ok(true) => None,
            Ok(false) => Some("another program is reading the database".into()),
            Err(why) => Some(why.to_string()),
        };
        if let Some(cause) = cause {
            tracing::warn!(
                "the latest moves are only in the -wal file ({cause}); keep that file with the database"
            );
        }
        self.connection.close().await;
    }

    pub async fn servers(&mut self) -> Result<BTreeMap<ServerId, Arc<Server>>, Error> {
        rows::all_servers(self.connection.get().await?).await
    }

    pub async fn hash_key(&mut self) -> Result<HashKey, Error> {
        rows::hash_key(self.connection.get().await?).await
    }

    pub async fn member_records(
        &mut self,
    ) -> Result<BTreeMap<(ServerId, Pseudonym), MemberRecord>, Error> {
        rows::all_member_records(self.connection.get().await?).await
    }

    pub async fn each_table(&mut self, visit: impl FnMut(StoredTable)) -> Result<(), Error> {
        rows::each_table(self.connection.get().await?, visit).await
    }

    pub async fn last_player(&mut self) -> Result<PlayerId, Error> {
        let query = sqlx::query_scalar("SELECT coalesce(max(id), 0) FROM players");
        Ok(PlayerId(
            query.fetch_one(self.connection.get().await?).await?,
        ))
    }

    /// Which of `ids` have been handled before.
    pub async fn seen(&mut self, ids: &[InteractionId]) -> Result<Vec<InteractionId>, Error> {
        self.duplicates
            .among(self.connection.get().await?, ids)
            .await
    }

    pub async fn account(
        &mut self,
        server: ServerId,
        user: UserId,
    ) -> Result<Option<Account>, Error> {
        Account::find(self.connection.get().await?, server, user).await
    }

    pub async fn accounts(&mut self, ids: &[PlayerId]) -> Result<Vec<Account>, Error> {
        match self.cache.get_all(ids) {
            Some(accounts) => Ok(accounts),
            None => Account::fetch(self.connection.get().await?, ids).await,
        }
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

    pub async fn top_winners(
        &mut self,
        server: ServerId,
        span: Span,
        banned: Option<PlayerId>,
    ) -> Result<Vec<(PlayerId, i64)>, Error> {
        rows::top_winners(self.connection.get().await?, server, span, banned).await
    }

    pub async fn is_champion_of(&mut self, player: PlayerId, week: Week) -> Result<bool, Error> {
        rows::is_champion_of(self.connection.get().await?, player, week).await
    }

    /// Each week from `first` on that has been crowned, in any server.
    pub async fn weeks_crowned_from(
        &mut self,
        first: Week,
    ) -> Result<Vec<(ServerId, Week)>, Error> {
        rows::weeks_crowned_from(self.connection.get().await?, first).await
    }

    /// The champions of the latest week before this one that had any.
    pub async fn champions_before(
        &mut self,
        server: ServerId,
        week: Week,
    ) -> Result<Vec<PlayerId>, Error> {
        rows::champions_before(self.connection.get().await?, server, week).await
    }

    pub async fn role_errands_after(&mut self, moment: Moment) -> Result<Vec<ErrandId>, Error> {
        let query =
            sqlx::query_scalar("SELECT id FROM outbox WHERE due > ? AND topic GLOB 'role:*'");
        let ids: Vec<u64> = query
            .bind(moment.0)
            .fetch_all(self.connection.get().await?)
            .await?;
        Ok(ids.into_iter().map(ErrandId).collect())
    }

    pub async fn rounds_still_open(&mut self) -> Result<Vec<StoredOpenRound>, Error> {
        rows::rounds_still_open(self.connection.get().await?).await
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

    pub async fn days_running(&mut self, server: ServerId, up_to: Day) -> Result<u32, Error> {
        rows::days_running(self.connection.get().await?, server, up_to).await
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

    pub async fn live_tournaments(&mut self) -> Result<Vec<StoredTournament>, Error> {
        rows::live_tournaments(self.connection.get().await?).await
    }

    pub async fn weeklies(&mut self) -> Result<Vec<Weekly>, Error> {
        rows::all_weeklies(self.connection.get().await?).await
    }

    pub async fn pot_in_ledger(&mut self, table: TableId) -> Result<Pot, Error> {
        rows::pot_in_ledger(self.connection.get().await?, table).await
    }
}
