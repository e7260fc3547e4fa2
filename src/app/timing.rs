//! How a front end runs the timers: waiting for them, holding them and firing them.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::App;
use super::engine::{Due, Roster, Task, Timed, Wait};
use super::protocol::{Notice, Outcome, Reply};
use crate::base::ids::{ChannelId, TournamentId};
use crate::base::shards::{Shard, Shards};
use crate::base::time::Moment;
use crate::game::{TableView, Tournament, Viewer};

/// Each note costs a commit, so the start of a downtime is known only to within this.
const NOTE_UP_EVERY: Duration = Duration::from_secs(60);
/// A clock that is only being kept in time steps back by less than this.
const HARMLESS_STEP: Duration = Duration::from_secs(10 * 60);

/// The time by the clock that timers run on.
pub fn tick(app: &App) -> Instant {
    app.live.lock().timers.tick()
}

/// To be called often while players can reach the bot. After downtime it voids the tournaments that
/// were under way, and returns that outcome.
pub async fn note_up(app: &App) -> Option<Outcome> {
    let now = app.now();
    let is_due = {
        let live = app.live.lock();
        let latest = live.uptime.latest(now);
        !live.timers.are_all_held() && latest.is_none_or(|(_, until)| until + NOTE_UP_EVERY <= now)
    };
    if !is_due {
        return None;
    }
    app.enqueue(Task::Notice(Notice::Up)).await.await.ok()
}

/// To be called often. If the clock has been put back, it mends whatever was dated too late, and
/// returns that outcome.
pub async fn follow_clock(app: &App) -> Option<Outcome> {
    let now = app.now();
    let latest = {
        let mut live = app.live.lock();
        if live.latest_commit <= now + HARMLESS_STEP || now < live.clock.settled() {
            return None;
        }
        std::mem::replace(&mut live.latest_commit, now)
    };
    let outcome = app.enqueue(Task::Rewind).await.await.ok()?;
    if outcome.is_refused() {
        app.live.lock().latest_commit = latest;
    }
    Some(outcome)
}

/// Gives each shard timers of its own. Until this is called, all are the first shard's.
pub fn split_between(app: &App, shards: Shards) {
    let mut live = app.live.lock();
    live.timers.split_between(shards);
    live.roster = Roster::new(shards);
}

/// Returns once one of the shard's tables may need attention. Until then it takes no CPU.
pub async fn wait_for_deadline(app: &App, shard: Shard) {
    let moved_earlier = app.live.lock().timers.alarms(shard).moved_earlier();
    loop {
        let next = app.live.lock().timers.alarms(shard).next();
        match next.map(|deadline| deadline.saturating_duration_since(tick(app))) {
            Some(wait) if wait.is_zero() => return,
            Some(wait) => _ = tokio::time::timeout(wait, moved_earlier.notified()).await,
            None => moved_earlier.notified().await,
        }
    }
}

/// Reminds or times out up to `limit` of the shard's tables that were due no later than `by`.
pub async fn time_out(app: &App, shard: Shard, by: Instant, limit: usize) -> Vec<Outcome> {
    let (mut outcomes, mut overdue) = (Vec::new(), Vec::new());
    {
        let mut live = app.live.lock();
        for (timed, due) in live.timers.take_due(shard, by, limit) {
            let channel = match timed {
                Timed::Table(channel) => channel,
                Timed::Tournament(id) => {
                    overdue.push(Task::MoveOn(id));
                    continue;
                }
            };
            match (due, live.table(channel)) {
                (Due::Reminder(left), Some(table)) => outcomes.push(
                    Reply::Reminder {
                        table: Arc::new(table.view(Viewer::Channel)),
                        deadline: app.now() + left,
                    }
                    .into(),
                ),
                _ => overdue.push(Task::TimeOut(channel)),
            }
        }
    }
    let mut waiting = Vec::new();
    for task in overdue {
        waiting.push(app.enqueue(task).await);
    }
    for answered in waiting {
        outcomes.extend(answered.await);
    }
    outcomes
}

/// Holds the clock until `table` has been shown. Returns the deadline that it would have if shown
/// now.
pub fn hold_clock(app: &App, table: &TableView) -> Moment {
    let timers = &mut app.live.lock().timers;
    timers.hold_clock(Timed::Table(table.place.channel));
    app.now() + timers.time_left(Wait::at(table))
}

/// Starts the clock once `table` has been shown, or once showing it has failed for good.
pub fn start_clock(app: &App, table: &TableView) {
    app.live.lock().timers.start_clock(Wait::at(table));
}

/// Starts the clock once the card of this phase has been shown, or once showing it has failed for
/// good.
pub fn start_tournament_clock(app: &App, tournament: &Tournament) {
    let mut live = app.live.lock();
    let is_current = live
        .tournament(tournament.id())
        .is_some_and(|now| now.phase == tournament.phase);
    if let Some(wait) = Wait::in_tournament(tournament).filter(|_| is_current) {
        live.timers.start_clock(wait);
    }
}

/// Holds a table's clock until its card has been shown again.
pub fn stall_clock(app: &App, channel: ChannelId) {
    app.live.lock().timers.stall_clock(Timed::Table(channel));
}

/// Holds a stage's clock until its card has been shown again.
pub fn stall_tournament_clock(app: &App, id: TournamentId) {
    app.live.lock().timers.stall_clock(Timed::Tournament(id));
}

/// Stops every timer until [`release_timers`], for when no player can be answered.
pub fn hold_timers(app: &App) {
    app.live.lock().timers.hold_all();
}

/// Starts every timer afresh.
pub fn release_timers(app: &App) {
    app.live.lock().timers.release_all();
}

/// Restarts a shard's timers, so that nobody is timed out for its outage.
pub fn back_online(app: &App, shard: Shard) {
    app.live.lock().timers.restart_shard(shard);
}
