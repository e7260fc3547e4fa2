//! The committed state of every table and server, kept in memory so that a move need not read it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::deadlines::Deadlines;
use super::outages::Outages;
use super::table_clocks::TableClocks;

use crate::base::ids::{ChannelId, ServerId};
use crate::base::time::Moment;
use crate::game::{Stamp, Table};
use crate::guild::Server;
use crate::store::Changes;

#[derive(Debug)]
pub struct LiveState {
    tables: HashMap<ChannelId, Arc<Table>>,
    servers: HashMap<ServerId, Arc<Server>>,
    deadlines: Deadlines,
    outages: Outages,
    clocks: TableClocks,
    /// The last move in each channel that its player was reminded of.
    reminded: HashMap<ChannelId, Stamp>,
    /// How many pieces of news have been given out.
    sequence: u64,
}

/// Shared by the committer, which changes it, and by queries and timers, which read it.
#[derive(Debug)]
pub struct SharedState(Mutex<LiveState>);

impl SharedState {
    pub fn new(now: Moment) -> Self {
        Self(Mutex::new(LiveState {
            tables: HashMap::new(),
            servers: HashMap::new(),
            deadlines: Deadlines::default(),
            outages: Outages::new(now),
            clocks: TableClocks::default(),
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

    pub fn deadline(&self, table: &Table) -> Moment {
        let reachable = self.outages.reachable_since(table.place.server);
        let shown = self.clocks.runs_from(table.place.channel);
        table.deadline(shown.map_or(reachable, |shown| shown.max(reachable)))
    }

    /// Holds the clock until `table` has been shown. Returns its deadline if that happens now.
    pub fn hold_clock(&mut self, table: &Table, now: Moment) -> Moment {
        let channel = table.place.channel;
        if !self.tables.contains_key(&channel) || !self.clocks.hold(channel, table.stamp(), now) {
            return self.deadline(table);
        }
        self.reschedule_one(channel);
        table.deadline(now.max(self.outages.reachable_since(table.place.server)))
    }

    pub fn start_clock(&mut self, table: &Table, now: Moment) {
        self.clocks.start(table.place.channel, table.stamp(), now);
        self.reschedule_one(table.place.channel);
    }

    /// When the table next needs attention: for a reminder, or else at its deadline.
    fn alarm(&self, table: &Table) -> Moment {
        let is_reminded = self.reminded.get(&table.place.channel) == Some(&table.stamp());
        let lead = table
            .round()
            .and_then(|round| round.rules().reminder_lead());
        self.deadline(table) - lead.filter(|_| !is_reminded).unwrap_or_default()
    }

    /// For a table whose alarm has rung: its deadline, if that is still to come and so this is the
    /// time for a reminder. The alarm then moves on to the deadline.
    pub fn take_reminder(
        &mut self,
        channel: ChannelId,
        now: Moment,
    ) -> Option<(Arc<Table>, Moment)> {
        let table = self.table(channel)?;
        let deadline = Some(self.deadline(&table)).filter(|&deadline| now < deadline)?;
        self.reminded.insert(channel, table.stamp());
        self.deadlines.set(channel, deadline);
        Some((table, deadline))
    }

    /// Makes committed changes visible.
    pub fn publish(&mut self, changes: Changes) {
        self.servers.extend(changes.servers);
        for (channel, table) in changes.tables {
            match table {
                Some(table) => {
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
    pub fn back_online(&mut self, now: Moment) {
        self.outages.bot_is_back(now);
        self.reschedule();
    }

    /// Holds a server's timers during its outage.
    pub fn pause(&mut self, server: ServerId, now: Moment) {
        self.outages.server_is_down(server, now);
        self.reschedule();
    }

    /// Gives a server's tables fresh timers, if they were being held.
    pub fn resume(&mut self, server: ServerId, now: Moment) {
        if self.outages.server_is_back(server, now) {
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
