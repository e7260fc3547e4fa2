//! The committed state of every table and server, kept in memory so that a move need not read it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

use super::deadlines::Deadlines;
use super::outages::Outages;
use super::sources::Ticker;
use super::table_clocks::TableClocks;

use crate::base::ids::{ChannelId, ServerId};
use crate::game::{Stamp, Table};
use crate::guild::Server;
use crate::store::Changes;

pub struct LiveState {
    tables: HashMap<ChannelId, Arc<Table>>,
    servers: HashMap<ServerId, Arc<Server>>,
    deadlines: Deadlines,
    outages: Outages,
    clocks: TableClocks,
    ticker: Ticker,
    /// The last move in each channel that its player was reminded of.
    reminded: HashMap<ChannelId, Stamp>,
    /// How many pieces of news have been given out.
    sequence: u64,
}

/// Shared by the committer, which changes it, and by queries and timers, which read it.
pub struct SharedState(Mutex<LiveState>);

impl SharedState {
    pub fn new(ticker: Ticker) -> Self {
        Self(Mutex::new(LiveState {
            tables: HashMap::new(),
            servers: HashMap::new(),
            deadlines: Deadlines::default(),
            outages: Outages::new(ticker()),
            clocks: TableClocks::default(),
            ticker,
            reminded: HashMap::new(),
            sequence: 0,
        }))
    }

    pub fn lock(&self) -> MutexGuard<'_, LiveState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl LiveState {
    pub fn table(&self, channel: ChannelId) -> Option<Arc<Table>> {
        self.tables.get(&channel).cloned()
    }

    pub fn tables(&self) -> impl ExactSizeIterator<Item = &Arc<Table>> {
        self.tables.values()
    }

    pub fn server(&self, id: ServerId) -> Option<Arc<Server>> {
        self.servers.get(&id).cloned()
    }

    pub fn servers(&self) -> impl Iterator<Item = (ServerId, &Server)> {
        self.servers.iter().map(|(id, server)| (*id, &**server))
    }

    pub fn deadlines(&self) -> &Deadlines {
        &self.deadlines
    }

    pub fn tick(&self) -> Instant {
        (self.ticker)()
    }

    fn deadline(&self, table: &Table) -> Instant {
        let reachable = self.outages.reachable_since(table.place.server);
        let started = self.clocks.runs_from(table.place.channel, table.stamp());
        // A move that is not being timed yet has only just begun.
        reachable.max(started.unwrap_or_else(|| self.tick())) + table.time_allowed()
    }

    pub fn is_overdue(&self, table: &Table) -> bool {
        self.deadline(table) <= self.tick()
    }

    /// What players can count on, since a clock that is being held could start at any moment.
    pub fn time_left(&self, table: &Table) -> Duration {
        let left = self.deadline(table).saturating_duration_since(self.tick());
        left.min(table.time_allowed())
    }

    pub fn hold_clock(&mut self, channel: ChannelId) {
        self.clocks.hold(channel, self.tick());
        self.reschedule_one(channel);
    }

    pub fn start_clock(&mut self, shown: &Table) {
        self.clocks
            .release(shown.place.channel, shown.stamp(), self.tick());
        self.reschedule_one(shown.place.channel);
    }

    /// When the table next needs attention: for a reminder, or else at its deadline.
    fn alarm(&self, table: &Table) -> Instant {
        let is_reminded = self.reminded.get(&table.place.channel) == Some(&table.stamp());
        let lead = table
            .round()
            .and_then(|round| round.rules().reminder_lead());
        self.deadline(table) - lead.filter(|_| !is_reminded).unwrap_or_default()
    }

    /// For a table whose alarm has rung: the time left, if there is any and so this is the
    /// time for a reminder. The alarm then moves on to the deadline.
    pub fn take_reminder(
        &mut self,
        channel: ChannelId,
        now: Instant,
    ) -> Option<(Arc<Table>, Duration)> {
        let table = self.table(channel)?;
        let deadline = Some(self.deadline(&table)).filter(|&deadline| now < deadline)?;
        self.reminded.insert(channel, table.stamp());
        self.deadlines.set(channel, deadline);
        Some((table, deadline.saturating_duration_since(self.tick())))
    }

    /// Makes committed changes visible.
    pub fn publish(&mut self, changes: Changes) {
        self.servers.extend(changes.servers);
        for (channel, table) in changes.tables {
            match table {
                Some(table) => {
                    self.clocks.time(channel, table.stamp(), self.tick());
                    self.deadlines.set(channel, self.alarm(&table));
                    self.tables.insert(channel, table);
                }
                None => {
                    self.deadlines.remove(channel);
                    self.clocks.remove(channel);
                    self.reminded.remove(&channel);
                    self.tables.remove(&channel);
                }
            }
        }
    }

    /// Gives every table a fresh timer after an outage.
    pub fn back_online(&mut self) {
        self.outages.bot_is_back(self.tick());
        self.reschedule();
    }

    /// Holds a server's timers during its outage.
    pub fn pause(&mut self, server: ServerId) {
        self.outages.server_is_down(server, self.tick());
        self.reschedule();
    }

    /// Gives a server's tables fresh timers, if they were being held.
    pub fn resume(&mut self, server: ServerId) {
        if self.outages.server_is_back(server, self.tick()) {
            self.reschedule();
        }
    }

    fn reschedule_one(&mut self, channel: ChannelId) {
        if let Some(table) = self.tables.get(&channel) {
            self.deadlines.set(channel, self.alarm(table));
        }
    }

    fn reschedule(&mut self) {
        for (channel, table) in &self.tables {
            self.deadlines.set(*channel, self.alarm(table));
        }
    }

    /// Numbers news as it leaves, so that whoever shows it can tell which is the latest.
    pub fn next_in_sequence(&mut self) -> u64 {
        self.sequence += 1;
        self.sequence
    }

    /// Lets go of the `purged` servers.
    pub fn sweep(&mut self, purged: &[ServerId]) {
        for server in purged {
            self.servers.remove(server);
        }
    }
}
