//! The committed state of every table and server, kept in memory so that a move need not read it.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::{Notify, oneshot};

use crate::app::protocol::{Event, News};
use crate::base::ids::{ChannelId, ServerId};
use crate::base::time::Moment;
use crate::game::Table;
use crate::guild::Server;
use crate::store::Changes;

/// A message's place in its table's line. Dropping it lets the next message go.
#[derive(Debug, Default)]
pub struct Ticket {
    ahead: Option<oneshot::Receiver<()>>,
    _own: Option<oneshot::Sender<()>>,
}

impl Ticket {
    /// Waits until the message ahead has been sent or given up on.
    pub async fn wait(&mut self) {
        if let Some(ahead) = &mut self.ahead {
            let _ = ahead.await;
            self.ahead = None;
        }
    }
}

#[derive(Debug)]
pub struct LiveState {
    tables: HashMap<ChannelId, Arc<Table>>,
    servers: HashMap<ServerId, Arc<Server>>,
    /// Every table, soonest deadline first.
    deadlines: BTreeSet<(Moment, ChannelId)>,
    /// The last ticket given out in each channel.
    lines: HashMap<ChannelId, oneshot::Receiver<()>>,
    /// Since when players have been able to reach the bot. Timers run from here at the earliest.
    online: Moment,
    /// The same for servers that have had an outage of their own. Ahead of now while it lasts.
    server_online: HashMap<ServerId, Moment>,
}

/// The longest a server's timers wait for word that its outage is over.
const LONGEST_OUTAGE: Duration = Duration::from_secs(60 * 60);

#[derive(Debug)]
pub struct SharedState {
    live: Mutex<LiveState>,
    /// Rung when the soonest deadline moves earlier.
    pub sooner: Notify,
}

impl SharedState {
    pub fn new(now: Moment) -> Self {
        let live = LiveState {
            tables: HashMap::new(),
            servers: HashMap::new(),
            deadlines: BTreeSet::new(),
            lines: HashMap::new(),
            online: now,
            server_online: HashMap::new(),
        };
        Self {
            live: Mutex::new(live),
            sooner: Notify::new(),
        }
    }

    pub fn lock(&self) -> MutexGuard<'_, LiveState> {
        self.live.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Gives a server's tables fresh timers, if they were being held.
    pub fn resume(&self, server: ServerId, now: Moment) {
        let mut live = self.lock();
        if let Some(back) = live
            .server_online
            .get_mut(&server)
            .filter(|back| **back > now)
        {
            *back = now;
            live.reschedule();
            self.sooner.notify_one();
        }
    }

    /// Makes committed changes visible.
    pub fn publish(&self, changes: Changes) {
        let mut live = self.lock();
        let soonest = live.next_deadline();
        live.servers.extend(changes.servers);
        for (channel, table) in changes.tables {
            live.set_table(channel, table);
        }
        if live
            .next_deadline()
            .is_some_and(|next| soonest.is_none_or(|soonest| next < soonest))
        {
            self.sooner.notify_one();
        }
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

    pub fn deadline(&self, table: &Table) -> Moment {
        table.deadline(
            self.server_online
                .get(&table.place.server)
                .map_or(self.online, |&back| back.max(self.online)),
        )
    }

    pub fn next_deadline(&self) -> Option<Moment> {
        self.deadlines.first().map(|(deadline, _)| *deadline)
    }

    pub fn due(&self, now: Moment) -> impl Iterator<Item = ChannelId> {
        self.deadlines
            .iter()
            .take_while(move |(deadline, _)| *deadline <= now)
            .map(|(_, channel)| *channel)
    }

    /// Gives every table a fresh timer after an outage.
    pub fn back_online(&mut self, now: Moment) {
        self.online = now;
        self.server_online.retain(|_, back| *back > now);
        self.reschedule();
    }

    /// Holds a server's timers during its outage.
    pub fn pause(&mut self, server: ServerId, now: Moment) {
        self.server_online.insert(server, now + LONGEST_OUTAGE);
        self.reschedule();
    }

    fn reschedule(&mut self) {
        self.deadlines = self
            .tables
            .iter()
            .map(|(channel, table)| (self.deadline(table), *channel))
            .collect();
    }

    pub fn news(&self, table: Arc<Table>, server: Arc<Server>, events: Vec<Event>) -> News {
        News {
            deadline: self.deadline(&table),
            table,
            server,
            events,
            in_place: false,
        }
    }

    pub fn ticket(&mut self, channel: ChannelId) -> Ticket {
        let (own, behind) = oneshot::channel();
        Ticket {
            ahead: self.lines.insert(channel, behind),
            _own: Some(own),
        }
    }

    /// Forgets `purged` servers, and lines in which nobody is waiting.
    pub fn sweep(&mut self, purged: &[ServerId]) {
        for server in purged {
            self.servers.remove(server);
        }
        self.lines
            .retain(|_, last| last.try_recv() == Err(oneshot::error::TryRecvError::Empty));
    }

    fn set_table(&mut self, channel: ChannelId, table: Option<Arc<Table>>) {
        if let Some(old) = self.tables.remove(&channel) {
            self.deadlines.remove(&(self.deadline(&old), channel));
        }
        if let Some(table) = table {
            self.deadlines.insert((self.deadline(&table), channel));
            self.tables.insert(channel, table);
        }
    }
}
