//! The store as the committer sees it: its commits, and the upkeep of its file.

use std::time::Duration;

use sqlx::SqliteConnection;
use sqlx::sqlite::SqliteConnectOptions;

use super::commit::script_for;
use super::connection::WriteConnection;
use super::purge::{self, Progress};
use super::script::{Script, json, row};
use super::{Changes, retention, scrub};
use crate::base::ids::{ApplicationId, ServerId};
use crate::base::settled_time::SettledTime;
use crate::base::time::Moment;
use crate::store::files::{Claim, Copies, Journal};
use crate::store::rows::Cell;
use crate::store::{CopyNotes, Error, rows};

/// How long a stopping bot waits for readers to leave the log.
const LAST_CHECKPOINT: Duration = Duration::from_millis(700);

pub struct Writer {
    pub(in crate::store) connection: WriteConnection,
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
        let mut script = script_for(changes, now);
        let ends_mark = self.may_be_marked_copied && changes.is_worth_a_copy();
        if ends_mark {
            script.add("UPDATE bot SET copied_as = NULL", []);
        }
        self.write(script).await?;
        self.may_be_marked_copied &= !ends_mark;
        self.may_have_traces |= changes.erases_someone();
        self.is_journal_outdated |= changes.may_move_a_role() || !changes.journal.is_empty();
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
        self.run("UPDATE bot SET copied_as = ?", row![i64::from(number)])
            .await
    }

    pub async fn save_copy_notes(&mut self, notes: &CopyNotes) -> Result<(), Error> {
        self.run("UPDATE bot SET copies = ?", row![json(notes)])
            .await
    }

    pub async fn hand_to(&mut self, application: ApplicationId) -> Result<(), Error> {
        self.run("UPDATE bot SET application = ?", row![application])
            .await
    }

    pub async fn save_clock(&mut self, clock: &SettledTime) -> Result<(), Error> {
        self.run("UPDATE bot SET clock = ?", row![json(clock)])
            .await
    }

    pub async fn bot_row(&mut self) -> Result<rows::BotRow, Error> {
        rows::bot_row(self.connection.get().await?).await
    }

    async fn run(&mut self, sql: &'static str, values: [Cell; 1]) -> Result<(), Error> {
        let mut script = Script::default();
        script.add(sql, values);
        self.write(script).await
    }

    async fn write(&mut self, script: Script) -> Result<(), Error> {
        let written = script.run(self.connection.begin().await?).await;
        self.connection.end(written).await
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
}
