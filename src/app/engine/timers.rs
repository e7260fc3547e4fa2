//! When each table's time runs out, allowing for every reason that its players could not move.
//!
//! An alarm may be early but never late. Whatever puts deadlines off, such as an outage, therefore
//! touches no table: an early alarm is just set again when it rings.
//!
//! Timers live in memory, on the monotonic clock, so an outage needs no writes. A timer starts when
//! its move is shown. Before it fires, a heartbeat must prove that the shard was alive.

use std::collections::HashMap;
use std::time::Duration;

use tokio::time::Instant;

use super::deadlines::Deadlines;
use super::move_clock::MoveClock;
use super::outages::Outages;
use super::sources::Ticker;
use super::wait::{Timed, Wait};
use crate::base::ids::ServerId;
use crate::base::shards::{Shard, Shards};

const SNOOZE: Duration = Duration::from_millis(200);

/// Why a table needs attention.
pub enum Due {
    /// The player should be reminded that this much time is left.
    Reminder(Duration),
    TimeOut,
}

pub struct Timers {
    clocks: HashMap<Timed, MoveClock>,
    shards: Shards,
    /// Each shard has its own alarms, so that a shard that is down delays no other shard's tables.
    alarms: Vec<Deadlines>,
    outages: Outages,
    ticker: Ticker,
}

impl Timers {
    pub fn new(ticker: Ticker) -> Self {
        Self {
            clocks: HashMap::new(),
            shards: Shards::ONE,
            alarms: vec![Deadlines::default()],
            outages: Outages::new(ticker()),
            ticker,
        }
    }

    pub fn tick(&self) -> Instant {
        (self.ticker)()
    }

    pub fn split_between(&mut self, shards: Shards) {
        self.shards = shards;
        self.alarms = shards.all().map(|_| Deadlines::default()).collect();
        self.set_every_alarm();
    }

    pub fn alarms(&mut self, shard: Shard) -> &mut Deadlines {
        &mut self.alarms[shard.0 as usize]
    }

    /// Starts a clock for `wait`, unless it has one already.
    pub fn time(&mut self, wait: Wait) {
        let timed = wait.timed;
        if self.clock_of(wait).is_none() {
            let clock = MoveClock::new(wait, self.clocks.get(&timed), self.tick());
            self.clocks.insert(timed, clock);
            self.set_alarm(timed);
        }
    }

    pub fn remove(&mut self, timed: Timed) {
        if let Some(clock) = self.clocks.remove(&timed) {
            self.alarms(self.shards.carrying(clock.wait.server))
                .remove(timed);
        }
    }

    /// The time that players can count on. A held clock could start at any moment, so the hold adds
    /// nothing.
    pub fn time_left(&self, wait: Wait) -> Duration {
        match self.clock_of(wait) {
            Some(clock) => {
                let left = self.deadline(clock).saturating_duration_since(self.tick());
                left.min(clock.wait.allowed)
            }
            // A move that is not being timed yet has only just begun.
            None => wait.allowed,
        }
    }

    pub fn awaits_its_card(&self, wait: Wait) -> bool {
        self.clock_of(wait).is_some_and(MoveClock::is_held)
    }

    pub fn hold_clock(&mut self, timed: Timed) {
        let now = self.tick();
        if let Some(clock) = self.clocks.get_mut(&timed) {
            clock.hold(now);
        }
    }

    pub fn stall_clock(&mut self, timed: Timed) {
        let now = self.tick();
        if let Some(clock) = self.clocks.get_mut(&timed) {
            clock.stall(now);
        }
    }

    pub fn start_clock(&mut self, shown: Wait) {
        let (timed, now) = (shown.timed, self.tick());
        if let Some(clock) = self.clocks.get_mut(&timed) {
            clock.release(shown.stamp, now);
            self.set_alarm(timed);
        }
    }

    /// Leaves an overdue table alone for a moment, because it cannot be timed out just yet.
    pub fn snooze(&mut self, timed: Timed) {
        if let Some(clock) = self.clocks.get(&timed) {
            let (shard, alarm) = (
                self.shards.carrying(clock.wait.server),
                self.tick() + SNOOZE,
            );
            self.alarms(shard).set(timed, alarm);
        }
    }

    /// Gives every table a fresh timer.
    pub fn restart_all(&mut self) {
        self.outages.bot_is_back(self.tick());
    }

    pub fn hold_all(&mut self) {
        self.outages.is_total = true;
    }

    pub fn are_all_held(&self) -> bool {
        self.outages.is_total
    }

    pub fn release_all(&mut self) {
        self.outages.is_total = false;
        self.restart_all();
        self.set_every_alarm();
    }

    pub fn restart_shard(&mut self, shard: Shard) {
        self.outages.shard_is_back(shard, self.tick());
    }

    pub fn hold_server(&mut self, server: ServerId) {
        self.outages.server_is_down(server, self.tick());
    }

    pub fn is_held(&self, server: ServerId) -> bool {
        self.outages.is_down(server, self.tick())
    }

    /// `all` are the server's timers.
    pub fn release_server(&mut self, server: ServerId, all: &[Timed]) {
        if all.is_empty() {
            return self.outages.forget_server(server);
        }
        self.outages.server_is_back(server, self.tick());
        for &timed in all {
            self.set_alarm(timed);
        }
    }

    /// Up to `limit` of a shard's timers that were due no later than `by`. A reminder is due only once.
    /// A timeout stays due until its table has moved on.
    pub fn take_due(&mut self, shard: Shard, by: Instant, limit: usize) -> Vec<(Timed, Due)> {
        let rung: Vec<Timed> = self.alarms(shard).due(by).collect();
        let due = rung
            .into_iter()
            .filter_map(|timed| Some((timed, self.answer_alarm(timed, by)?)));
        due.take(limit).collect()
    }

    fn answer_alarm(&mut self, timed: Timed, by: Instant) -> Option<Due> {
        let clock = self.clocks.get(&timed)?;
        let deadline = self.deadline(clock);
        if deadline <= by {
            return Some(Due::TimeOut);
        }
        let is_early = by < self.alarm(clock);
        if !is_early {
            self.clocks.get_mut(&timed)?.wait.reminder_lead = None;
        }
        self.set_alarm(timed);
        (!is_early).then(|| Due::Reminder(deadline.saturating_duration_since(self.tick())))
    }

    fn clock_of(&self, wait: Wait) -> Option<&MoveClock> {
        let clock = self.clocks.get(&wait.timed);
        clock.filter(|clock| clock.wait.stamp == wait.stamp)
    }

    fn deadline(&self, clock: &MoveClock) -> Instant {
        let shard = self.shards.carrying(clock.wait.server);
        let reachable = self
            .outages
            .reachable_since(shard, clock.wait.server, self.tick());
        reachable.max(clock.runs_from()) + clock.wait.allowed
    }

    /// When the table next needs attention: for a reminder, or else at its deadline.
    fn alarm(&self, clock: &MoveClock) -> Instant {
        self.deadline(clock) - clock.wait.reminder_lead.unwrap_or_default()
    }

    fn set_every_alarm(&mut self) {
        let all: Vec<Timed> = self.clocks.keys().copied().collect();
        for timed in all {
            self.set_alarm(timed);
        }
    }

    fn set_alarm(&mut self, timed: Timed) {
        if let Some(clock) = self.clocks.get(&timed) {
            let (shard, alarm) = (self.shards.carrying(clock.wait.server), self.alarm(clock));
            self.alarms(shard).set(timed, alarm);
        }
    }
}
