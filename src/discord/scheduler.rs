//! What happens by the clock: turns time out, the agenda is run and the database is swept.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::gateway::{Liveness, ShardHealth};
use super::outbound::{Presenters, Rest};
use crate::app::{App, Reply, agenda, erasing, timing};
use crate::base::shards::Shard;
use crate::odds;

const AT_ONCE: usize = 64;
const SWEEP_EVERY: Duration = Duration::from_secs(10);

pub async fn sweep(presenters: Arc<Presenters>, liveness: Arc<Liveness>) {
    let app = &presenters.messages.app;
    // No server is purged until its shard has connected, so the first sweep gives them a moment.
    let _ = timeout(SWEEP_EVERY, liveness.connected()).await;
    loop {
        if liveness.is_any_up() {
            note_up(&presenters).await;
        }
        if let Some(outcome) = timing::follow_clock(app).await {
            presenters.show(outcome, None);
        }
        match erasing::follow_journal(app).await {
            Ok(outcomes) => outcomes
                .into_iter()
                .for_each(|outcome| presenters.show(outcome, None)),
            Err(why) if app.damage().is_none() => {
                tracing::error!("could not follow the journal: {why}")
            }
            Err(_) => {}
        }
        app.sweep().await;
        presenters.sweep();
        odds::tidy();
        sleep(SWEEP_EVERY).await;
    }
}

async fn note_up(presenters: &Presenters) {
    if let Some(outcome) = timing::note_up(&presenters.messages.app).await {
        presenters.show(outcome, None);
    }
}

pub async fn follow_agenda(presenters: Arc<Presenters>, liveness: Arc<Liveness>) {
    let app = &presenters.messages.app;
    // Items that fell due during downtime wait for the shards, so that players can respond to them.
    let _ = timeout(SWEEP_EVERY, liveness.connected()).await;
    loop {
        agenda::wait(app).await;
        for outcome in agenda::run(app).await {
            presenters.show(outcome, None);
        }
    }
}

/// Holds every timer while calls to Discord are paused, and finds out when they can resume.
pub async fn sit_out_pauses(app: App, rest: Arc<Rest>) {
    loop {
        rest.paused().await;
        timing::hold_timers(&app);
        rest.probe_until_resumed().await;
        timing::release_timers(&app);
    }
}

/// Fires one shard's timers.
pub async fn time_out(presenters: Arc<Presenters>, shard: Shard, health: Arc<ShardHealth>) {
    let app = &presenters.messages.app;
    loop {
        timing::wait_for_deadline(app, shard).await;
        // Time nobody out until their shard is shown to be alive, or their move could be lost.
        let due_by = timing::tick(app);
        health.confirm(due_by).await;
        note_up(&presenters).await;
        let mut progress = true;
        while std::mem::take(&mut progress) {
            for outcome in timing::time_out(app, shard, due_by, AT_ONCE).await {
                progress |= matches!(outcome.answer, Reply::Reminder { .. })
                    || !outcome.tables.is_empty()
                    || !outcome.tournaments.is_empty();
                presenters.show(outcome, None);
            }
        }
    }
}
