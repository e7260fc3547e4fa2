//! One command's view of the world. It reads through its own changes, then those of the commands
//! before it in the batch, then what is committed. If the command fails, its changes are dropped.
//!
//! A transaction only reaches state. What a command does with it is in `commands/`.

mod accounts;
mod evenings;
mod open_rounds;
mod tournaments;
mod uptime;

use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};
use std::sync::Arc;

use crate::app::engine::Chance;
use crate::app::engine::live_state::SharedState;
use crate::app::engine::report::Report;
use crate::app::engine::wait::Wait;
use crate::app::protocol::{Event, News, Status};
use crate::base::ids::{ChannelId, PlayerId, RoundNumber, ServerId, TournamentId};
use crate::base::time::{Day, Moment};
use crate::game::{Table, Viewer};
use crate::guild::{AgendaItem, HashKey, Membership, Server};
use crate::odds::Problem;
use crate::store::{ByServer, Changes, Kept, Writer, in_server};

/// Picks one kind of thing from those that are kept in memory.
type Kind<K, V> = fn(&Kept) -> &ByServer<K, V>;

pub struct Transaction<'a> {
    pub writer: &'a mut Writer,
    pub(super) live: &'a SharedState,
    pub(super) hash_key: &'a HashKey,
    pub chance: &'a mut dyn Chance,
    pub(super) last_player: &'a mut PlayerId,
    pub(super) batch: &'a Changes,
    pub unsolvable: &'a HashSet<Problem>,
    pub now: Moment,
    pub changes: Changes,
    pub events: Vec<Event>,
    /// One for each channel whose table has changed.
    pub news: Vec<News>,
    pub reports: VecDeque<Report>,
    pub tournaments_to_show: Vec<TournamentId>,
}

impl Transaction<'_> {
    /// One of the things that are kept in memory, as this command sees it.
    fn kept<K: Ord, V: Clone>(&self, kind: Kind<K, V>, key: (ServerId, K)) -> Option<V> {
        let live = self.live.lock();
        let mut newest_first = [&self.changes.kept, &self.batch.kept, &live.kept].into_iter();
        newest_first.find_map(|kept| kind(kept).get(&key))?.clone()
    }

    /// All of a server's things of that kind.
    fn all_kept<K: Copy + Default + Ord, V: Clone>(
        &self,
        kind: Kind<K, V>,
        server: ServerId,
    ) -> Vec<(K, V)> {
        let (live, mut all) = (self.live.lock(), BTreeMap::new());
        for kept in [&live.kept, &self.batch.kept, &self.changes.kept] {
            all.extend(in_server(kind(kept), server));
        }
        let present = all
            .into_iter()
            .filter_map(|(key, value)| Some((key, value.clone()?)));
        present.collect()
    }

    pub fn table(&self, channel: ChannelId) -> Option<Arc<Table>> {
        let changed = self
            .changes
            .tables
            .get(&channel)
            .or_else(|| self.batch.tables.get(&channel));
        changed
            .cloned()
            .unwrap_or_else(|| self.live.lock().table(channel))
    }

    pub fn tables_in(&self, server: ServerId) -> Vec<Arc<Table>> {
        let mut channels = self.live.lock().channels_in(server);
        channels.extend(self.batch.tables.keys());
        channels.sort_unstable();
        channels.dedup();
        let tables = channels
            .into_iter()
            .filter_map(|channel| self.table(channel));
        tables
            .filter(|table| table.place.server == server)
            .collect()
    }

    /// Saves the table, and makes news of what has happened at it.
    pub fn save_table(&mut self, table: Table) {
        self.make_news(&table, Status::Open);
        self.changes
            .tables
            .insert(table.place.channel, Some(Arc::new(table)));
    }

    /// Deletes a table that holds no more chips, and makes news of what has happened at it.
    pub fn remove_table(&mut self, table: Table) {
        self.changes.tables.insert(table.place.channel, None);
        self.make_news(&table, Status::Closed);
    }

    fn make_news(&mut self, table: &Table, status: Status) {
        let mut events = std::mem::take(&mut self.events);
        if let Some(earlier) = self.take_news(table.place.channel) {
            events.splice(..0, earlier.events);
        }
        self.news.push(News {
            server: self.server(table.place.server),
            evening: self.evening(table.place),
            deadline: table.deadline(),
            table: Arc::new(table.view(Viewer::Channel)),
            status,
            events,
            sequence: 0,
        });
    }

    pub fn take_news(&mut self, channel: ChannelId) -> Option<News> {
        let at = self
            .news
            .iter()
            .position(|news| news.table.place.channel == channel)?;
        Some(self.news.remove(at))
    }

    pub fn is_overdue(&self, wait: Wait) -> bool {
        self.live.lock().timers.time_left(wait).is_zero()
    }

    /// Whether the table's clock has given up waiting for its card to be shown.
    pub fn is_still_unshown(&self, table: &Table) -> bool {
        self.live.lock().timers.awaits_its_card(Wait::at(table))
    }

    pub fn was_hinted(&self, table: &Table) -> bool {
        self.live.lock().was_hinted(table)
    }

    pub fn is_being_purged(&self, server: ServerId) -> bool {
        self.live.lock().purging.contains(&server)
    }

    pub fn known_server(&self, id: ServerId) -> Option<Arc<Server>> {
        let changed = self
            .changes
            .servers
            .get(&id)
            .or_else(|| self.batch.servers.get(&id));
        changed.cloned().or_else(|| self.live.lock().server(id))
    }

    pub fn server(&self, id: ServerId) -> Arc<Server> {
        self.known_server(id).unwrap_or_else(|| {
            let mut new = Server::default();
            (new.membership, new.last_played) = self.played_now(id, &new);
            Arc::new(new)
        })
    }

    /// A server's membership and last day of play, given that a command has just come from it.
    pub fn played_now(&self, id: ServerId, server: &Server) -> (Membership, Day) {
        let is_member = self.live.lock().roster.is_member(id);
        (
            server.membership.after_command(is_member),
            self.latest_time().utc_day().max(server.last_played),
        )
    }

    /// A moment that has surely passed, whatever the clock says now.
    pub fn settled(&self) -> Moment {
        self.live.lock().clock.settled()
    }

    /// A clock that reads less than the settled time is more likely wrong now than it was before.
    pub fn is_clock_behind(&self) -> bool {
        self.now < self.settled()
    }

    /// The servers that have an open round, a tournament or a weekly series.
    pub fn servers_with_dates(&self) -> BTreeSet<ServerId> {
        let kept = &self.live.lock().kept;
        let rounds = kept.open_rounds.keys().map(|&(server, _)| server);
        let weeklies = kept.weeklies.keys().map(|&(server, _)| server);
        let tournaments = kept.tournaments.keys().map(|&(server, _)| server);
        rounds.chain(weeklies).chain(tournaments).collect()
    }

    /// The time to count a wait for deletion from, so that a clock that is behind cannot shorten it.
    pub fn latest_time(&self) -> Moment {
        self.now.max(self.settled())
    }

    pub fn server_mut(&mut self, id: ServerId) -> &mut Server {
        let current = self.server(id);
        Arc::make_mut(self.changes.servers.entry(id).or_insert(current))
    }

    pub fn today(&self, server: ServerId) -> Day {
        self.server(server).today(self.now)
    }

    pub fn next_round_number(&mut self, server: ServerId) -> RoundNumber {
        let last = &mut self.server_mut(server).last_round;
        last.0 += 1;
        *last
    }

    pub fn schedule(&mut self, server: ServerId, item: AgendaItem, due: Moment) {
        self.changes.agenda.insert((server, item), Some(due));
    }

    pub fn unschedule(&mut self, server: ServerId, item: AgendaItem) {
        self.changes.agenda.insert((server, item), None);
    }
}
