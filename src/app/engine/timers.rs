//! When each table's time runs out, allowing for every reason that its players could not move.
//!
//! An alarm may be early but never late. Whatever puts deadlines off, such as an outage, therefore
//! touches no table: an early alarm is just set again when it rings.

use std::collections::HashMap;
use std::time::Duration;

use tokio::time::Instant;

use super::deadlines::Deadlines;
use super::outages::Outages;
use super::sources::Ticker;
use super::table_clock::TableClock;
use crate::base::ids::{ChannelId, ServerId};
use crate::base::shards::{Shard, Shards};
use crate::game::Table;

const SNOOZE: Duration = Duration::from_millis(200);

/// Why a table needs attention.
pub enum Due {
    /// With this much time left.
    Reminder(Duration),
    TimeOut,
}

pub struct Timers {
    clocks: HashMap<ChannelId, TableClock>,
    shards: Shards,
    /// For each shard, so that one that is down keeps no other's tables waiting.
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
        let channels: Vec<ChannelId> = self.clocks.keys().copied().collect();
        for channel in channels {
            self.set_alarm(channel);
        }
    }

    pub fn alarms(&mut self, shard: Shard) -> &mut Deadlines {
        &mut self.alarms[shard.0 as usize]
    }

    /// Begins timing the table's move, unless that is being done already.
    pub fn time(&mut self, table: &Table) {
        let channel = table.place.channel;
        if self.clock_of(table).is_none() {
            let clock = TableClock::new(table, self.clocks.get(&channel), self.tick());
            self.clocks.insert(channel, clock);
            self.set_alarm(channel);
        }
    }

    pub fn remove(&mut self, channel: ChannelId) {
        if let Some(clock) = self.clocks.remove(&channel) {
            self.alarms(self.shards.carrying(clock.server))
                .remove(channel);
        }
    }

    /// What players can count on, since a clock that is being held could start at any moment.
    pub fn time_left(&self, table: &Table) -> Duration {
        match self.clock_of(table) {
            Some(clock) => {
                let left = self.deadline(clock).saturating_duration_since(self.tick());
                left.min(clock.allowed)
            }
            // A move that is not being timed yet has only just begun.
            None => table.time_allowed(),
        }
    }

    pub fn hold_clock(&mut self, channel: ChannelId) {
        let now = self.tick();
        if let Some(clock) = self.clocks.get_mut(&channel) {
            clock.hold(now);
        }
    }

    pub fn start_clock(&mut self, shown: &Table) {
        let (channel, now) = (shown.place.channel, self.tick());
        if let Some(clock) = self.clocks.get_mut(&channel) {
            clock.release(shown.stamp(), now);
            self.set_alarm(channel);
        }
    }

    /// Leaves an overdue table alone for a moment, because it cannot be timed out just yet.
    pub fn snooze(&mut self, channel: ChannelId) {
        if let Some(clock) = self.clocks.get(&channel) {
            let (shard, alarm) = (self.shards.carrying(clock.server), self.tick() + SNOOZE);
            self.alarms(shard).set(channel, alarm);
        }
    }

    /// Gives every table a fresh timer.
    pub fn restart_all(&mut self) {
        self.outages.bot_is_back(self.tick());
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

    /// `channels` are where the server has tables.
    pub fn release_server(&mut self, server: ServerId, channels: &[ChannelId]) {
        if channels.is_empty() {
            return self.outages.forget_server(server);
        }
        self.outages.server_is_back(server, self.tick());
        for &channel in channels {
            self.set_alarm(channel);
        }
    }

    /// Up to `limit` of a shard's tables that needed attention `by` then. A reminder is due once,
    /// but a timeout stays due until its table has moved on.
    pub fn take_due(&mut self, shard: Shard, by: Instant, limit: usize) -> Vec<(ChannelId, Due)> {
        let rung: Vec<ChannelId> = self.alarms(shard).due(by).collect();
        let due = rung
            .into_iter()
            .filter_map(|channel| Some((channel, self.answer_alarm(channel, by)?)));
        due.take(limit).collect()
    }

    fn answer_alarm(&mut self, channel: ChannelId, by: Instant) -> Option<Due> {
        let clock = self.clocks.get(&channel)?;
        let deadline = self.deadline(clock);
        if deadline <= by {
            return Some(Due::TimeOut);
        }
        let is_early = by < self.alarm(clock);
        if !is_early {
            self.clocks.get_mut(&channel)?.reminder_lead = None;
        }
        self.set_alarm(channel);
        (!is_early).then(|| Due::Reminder(deadline.saturating_duration_since(self.tick())))
    }

    fn clock_of(&self, table: &Table) -> Option<&TableClock> {
        let clock = self.clocks.get(&table.place.channel);
        clock.filter(|clock| clock.stamp == table.stamp())
    }

    fn deadline(&self, clock: &TableClock) -> Instant {
        let shard = self.shards.carrying(clock.server);
        let reachable = self.outages.reachable_since(shard, clock.server);
        reachable.max(clock.runs_from()) + clock.allowed
    }

    /// When the table next needs attention: for a reminder, or else at its deadline.
    fn alarm(&self, clock: &TableClock) -> Instant {
        self.deadline(clock) - clock.reminder_lead.unwrap_or_default()
    }

    fn set_alarm(&mut self, channel: ChannelId) {
        if let Some(clock) = self.clocks.get(&channel) {
            let (shard, alarm) = (self.shards.carrying(clock.server), self.alarm(clock));
            self.alarms(shard).set(channel, alarm);
        }
    }
}
