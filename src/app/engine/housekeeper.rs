//! The writer's work apart from commands: deleting what has expired, and keeping the file whole.
//! Each chore has a transaction of its own, between two batches of commands.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::{Chore, SharedState};
use crate::base::ids::ServerId;
use crate::base::time::Moment;
use crate::store::{Changes, Error, Writer};

/// Servers that are purged together share one walk through the ledger.
const PURGED_AT_ONCE: usize = 64;
/// The log is checkpointed after this long without a command. A note of the bot's own can put that
/// off once, and the file is still whole within the ten seconds that the manual promises.
const QUIET: Duration = Duration::from_secs(4);

#[derive(Default)]
pub struct Housekeeper {
    checkpoint_due: Option<Instant>,
}

impl Housekeeper {
    pub fn note_commands(&mut self) {
        self.checkpoint_due = Some(Instant::now() + QUIET);
    }

    /// Returns once it is time for [`Housekeeper::tidy`].
    pub async fn quiet(&self) {
        match self.checkpoint_due {
            Some(due) => sleep_until(due).await,
            None => std::future::pending().await,
        }
    }

    pub async fn tidy(&mut self, writer: &mut Writer) -> Result<(), Error> {
        self.checkpoint_due = None;
        if !writer.checkpoint().await? {
            self.checkpoint_due = Some(Instant::now() + Duration::from_secs(1));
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
        self.checkpoint_due.get_or_insert(Instant::now() + QUIET);
        match chore {
            Chore::Sweep => sweep(writer, live, now).await,
            Chore::Purge => purge_a_little(writer, live).await,
            Chore::Probe => writer.probe().await,
            Chore::MarkCopied(number) => writer.mark_copied(*number).await,
            Chore::SaveCopyNotes(notes) => writer.save_copy_notes(notes).await,
        }
    }
}

async fn sweep(writer: &mut Writer, live: &SharedState, now: Moment) -> Result<(), Error> {
    let member_records = live.lock().lapsed_member_records(now);
    let lapsed = Changes {
        member_records,
        evenings: live.lock().lapsed_evenings(now),
        ..Changes::default()
    };
    writer.commit(&lapsed, now).await?;
    live.publish(lapsed);
    writer.sweep(now).await?;
    let expired = servers_to_purge(live, now);
    if !expired.is_empty() {
        writer.begin_purge(&expired).await?;
        live.lock().begin_purge(expired);
    }
    Ok(())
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

fn servers_to_purge(live: &SharedState, now: Moment) -> Vec<ServerId> {
    let live = live.lock();
    if !live.purging.is_empty() {
        return Vec::new();
    }
    let expired = live
        .servers_to_sweep()
        .filter(|(_, server)| server.has_expired(now));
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
