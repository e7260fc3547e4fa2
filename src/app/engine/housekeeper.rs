//! The writer's work apart from commands: deleting what has expired, and keeping the file whole.
//! Each chore has a transaction of its own, between two batches of commands.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::{Chore, SharedState};
use crate::base::ids::ServerId;
use crate::base::time::Moment;
use crate::store::{Error, Writer};

/// Servers that are purged together share one walk through the ledger.
const PURGED_AT_ONCE: usize = 64;
/// The log is checkpointed after this long without a command. A note of the bot's own can put that
/// off once, and the file is still whole within the ten seconds that the manual promises.
const QUIET: Duration = Duration::from_secs(4);

const SAVE_CLOCK_EVERY: Duration = Duration::from_secs(60);
const TRY_AGAIN: Duration = Duration::from_secs(1);
const AFTER_A_FAILURE: Duration = Duration::from_secs(60);
/// Play waits for a scrub, so the next one waits this many times as long as the last one took.
const REST_AFTER_SCRUB: u32 = 10;

pub struct Housekeeper {
    /// When to make the file whole.
    tidy_due: Option<Instant>,
    next_scrub: Instant,
    /// Commands do not put off a tidying that follows an erasure, or one that a reader has held up.
    is_urgent: bool,
    /// When the wall clock was last read, by the clock that timers run on.
    last_reading: Instant,
    /// The running time that has not been saved.
    unsaved: Duration,
}

impl Housekeeper {
    pub fn new(tick: Instant) -> Self {
        Self {
            tidy_due: Some(Instant::now()),
            next_scrub: Instant::now(),
            is_urgent: false,
            last_reading: tick,
            unsaved: Duration::ZERO,
        }
    }

    /// To be called after each batch of commands.
    pub fn note_commands(&mut self, writer: &Writer) {
        if !self.is_urgent {
            self.tidy_due = Some(Instant::now() + QUIET);
        }
        self.note_erasure(writer);
    }

    fn note_erasure(&mut self, writer: &Writer) {
        if writer.may_have_traces() {
            (self.is_urgent, self.tidy_due) = (true, Some(self.next_scrub));
        }
    }

    /// Returns once it is time for [`Housekeeper::tidy`].
    pub async fn until_due(&self) {
        match self.tidy_due {
            Some(due) => sleep_until(due).await,
            None => std::future::pending().await,
        }
    }

    /// Clears the traces of any erasure, and makes the file whole.
    pub async fn tidy(&mut self, writer: &mut Writer) -> Result<(), Error> {
        (self.tidy_due, self.is_urgent) = (None, false);
        if writer.may_have_traces() {
            let began = Instant::now();
            let scrubbed = writer.scrub().await;
            let rest = match scrubbed {
                Ok(()) => began.elapsed() * REST_AFTER_SCRUB,
                Err(_) => AFTER_A_FAILURE,
            };
            self.next_scrub = Instant::now() + rest;
            scrubbed?;
        }
        writer.save_journal().await;
        if !writer.checkpoint().await? {
            self.tidy_due = Some(Instant::now() + TRY_AGAIN);
            self.is_urgent = true;
        }
        Ok(())
    }

    pub async fn do_chore(
        &mut self,
        chore: &Chore,
        writer: &mut Writer,
        live: &SharedState,
        now: Moment,
    ) -> Result<(), Error> {
        // A chore never puts the checkpoint off, or frequent health checks could do so for ever.
        self.tidy_due.get_or_insert(Instant::now() + QUIET);
        let done = match chore {
            Chore::Sweep => self.sweep(writer, live, now).await,
            Chore::Purge => purge_a_little(writer, live).await,
            Chore::Probe => writer.probe().await,
            Chore::MarkCopied(number) => writer.mark_copied(*number).await,
            Chore::HandTo(application) => writer.hand_to(*application).await,
            Chore::SaveCopyNotes(notes) => writer.save_copy_notes(notes).await,
        };
        self.note_erasure(writer);
        done
    }

    async fn sweep(
        &mut self,
        writer: &mut Writer,
        live: &SharedState,
        now: Moment,
    ) -> Result<(), Error> {
        let settled = self.read_clock(writer, live, now).await?.min(now);
        let lapsed = live.lock().lapsed(settled);
        writer.commit(&lapsed, now).await?;
        live.publish(lapsed);
        writer.sweep(now, settled).await?;
        writer.save_journal().await;
        let expired = servers_to_purge(live, settled);
        if !expired.is_empty() {
            writer.begin_purge(&expired).await?;
            live.lock().begin_purge(expired);
        }
        Ok(())
    }

    /// Returns the settled time. It is saved before anything is deleted by it, so that an audit knows
    /// which boards may be gone.
    async fn read_clock(
        &mut self,
        writer: &mut Writer,
        live: &SharedState,
        now: Moment,
    ) -> Result<Moment, Error> {
        let (mut clock, tick) = {
            let live = live.lock();
            (live.clock.clone(), live.timers.tick())
        };
        let (elapsed, before) = (tick - self.last_reading, clock.settled());
        clock.note(now, elapsed);
        let settled = clock.settled();
        if settled != before || self.unsaved + elapsed >= SAVE_CLOCK_EVERY {
            writer.save_clock(&clock).await?;
            self.unsaved = Duration::ZERO;
        } else {
            self.unsaved += elapsed;
        }
        (live.lock().clock, self.last_reading) = (clock, tick);
        Ok(settled)
    }
}

async fn purge_a_little(writer: &mut Writer, live: &SharedState) -> Result<(), Error> {
    if writer.purge_a_little().await? {
        for server in std::mem::take(&mut live.lock().purging) {
            tracing::info!(
                "purged server {server}, which the bot is not in and where play stopped long ago"
            );
        }
    }
    Ok(())
}

fn servers_to_purge(live: &SharedState, settled: Moment) -> Vec<ServerId> {
    let live = live.lock();
    if !live.purging.is_empty() {
        return Vec::new();
    }
    let expired = live
        .servers_to_sweep()
        .filter(|(_, server)| server.has_expired(settled));
    expired
        .map(|(&id, _)| id)
        // The server may have added the bot back during downtime, so its shard must confirm that it
        // has not.
        .filter(|&id| live.roster.is_member(id) == Some(false))
        // Skip a server with an open table or a tournament: they refer to the players we would delete.
        .filter(|&id| live.channels_in(id).is_empty() && live.tournaments_in(id).next().is_none())
        .take(PURGED_AT_ONCE)
        .collect()
}
