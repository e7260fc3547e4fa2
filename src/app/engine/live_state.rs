//! The committed state of every table and server, kept in memory so that a move need not read it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::deadlines::Deadlines;

use super::outages::Outages;

use crate::base::ids::{ChannelId, ServerId};
use crate::base::time::Moment;
use crate::game::Table;
use crate::guild::Server;
use crate::store::Changes;

#[derive(Debug)]
pub struct LiveState {
    tables: HashMap<ChannelId, Arc<Table>>,
    servers: HashMap<ServerId, Arc<Server>>,
    deadlines: Deadlines,
    outages: Outages,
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
        table.deadline(self.outages.reachable_since(table.place.server))
    }

    /// Makes committed changes visible.
    pub fn publish(&mut self, changes: Changes) {
        self.servers.extend(changes.servers);
        for (channel, table) in changes.tables {
            match table {
                Some(table) => {
                    self.deadlines.set(channel, self.deadline(&table));
                    self.tables.insert(channel, table);
                }
                None => {
                    self.deadlines.remove(channel);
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

    fn reschedule(&mut self) {
        for (channel, table) in &self.tables {
            self.deadlines.set(*channel, self.deadline(table));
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
