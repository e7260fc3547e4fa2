//! The committed state of every table and server, kept in memory so that a move need not read it.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, OnceLock};

use parking_lot::{Mutex, MutexGuard};

use super::Roster;
use super::live_cards::LiveCards;
use super::next_due::NextDue;
use super::sources::Ticker;
use super::timers::Timers;
use super::wait::{Timed, Wait};
use crate::app::protocol::Notice;
use crate::base::ids::{ChannelId, Pseudonym, ServerId, TournamentId, UserId};
use crate::base::settled_time::SettledTime;
use crate::base::shards::{Shard, Shards};
use crate::base::time::Moment;
use crate::game::{Stamp, Table, TableView, Tournament, Weekly};
use crate::guild::{MemberRecord, Server, Uptime};
use crate::store::{Changes, Error, Kept, in_server};

/// Each lapsed record takes a statement of its own, and play waits for a sweep.
const LAPSED_AT_ONCE: usize = 100;
const LAPSED_EVENINGS_AT_ONCE: usize = 1000;
const SWEPT_AT_ONCE: usize = 10_000;

pub struct LiveState {
    tables: HashMap<ChannelId, Arc<Table>>,
    /// An index of tables by server, so that work on one server does not scan every table.
    channels: BTreeSet<(ServerId, ChannelId)>,
    servers: HashMap<ServerId, Arc<Server>>,
    /// How many servers the sweeps have visited since they last started over.
    swept: usize,
    pub kept: Kept,
    /// The move for which each table last had a hint.
    hints: HashMap<ChannelId, Stamp>,
    pub cards: LiveCards,
    pub uptime: Uptime,
    pub clock: SettledTime,
    /// The latest time at which anything was committed, since the last [`Task::Rewind`].
    ///
    /// [`Task::Rewind`]: super::Task::Rewind
    pub latest_commit: Moment,
    pub timers: Timers,
    pub roster: Roster,
    /// Servers whose data is being deleted. Nothing may be written for them meanwhile.
    pub purging: Vec<ServerId>,
    /// Notices that could not be saved. The next sweep tries them again.
    pub unsaved: Vec<Notice>,
    /// How many pieces of news have been given out.
    sequence: u64,
}

/// Shared by the committer, which changes it, and by queries and timers, which read it.
pub struct SharedState {
    state: Mutex<LiveState>,
    pub agenda: NextDue,
    pub outbox: NextDue,
    /// The first sign that the database is damaged or gone. Only a restart clears it.
    pub damage: OnceLock<String>,
}

impl SharedState {
    pub fn new(ticker: Ticker) -> Self {
        let state = Mutex::new(LiveState {
            tables: HashMap::new(),
            channels: BTreeSet::new(),
            servers: HashMap::new(),
            swept: 0,
            kept: Kept::default(),
            hints: HashMap::new(),

            cards: LiveCards::default(),
            uptime: Uptime::default(),
            clock: SettledTime::default(),
            // Nothing is known of the clock before this start.
            latest_commit: Moment(i64::MAX),
            timers: Timers::new(ticker),
            roster: Roster::new(Shards::ONE),
            purging: Vec::new(),
            unsaved: Vec::new(),
            sequence: 0,
        });
        Self {
            state,
            agenda: NextDue::new(),
            outbox: NextDue::new(),
            damage: OnceLock::new(),
        }
    }

    /// Makes committed changes visible.
    pub fn publish(&self, changes: Changes) {
        for &due in changes.agenda.values().flatten() {
            self.agenda.note(due);
        }
        for &(.., due) in &changes.errands {
            self.outbox.note(due);
        }
        if !changes.outboxes_to_retry.is_empty() {
            self.outbox.note(Moment(0));
        }
        self.lock().publish(changes);
    }

    /// Remembers an error that only the host can mend, for the health check. Returns false if it is
    /// the very one that was remembered before, and so is not worth logging again.
    pub fn note_error(&self, error: &Error) -> bool {
        !error.needs_a_restore()
            || self.damage.set(error.to_string()).is_ok()
            || self.damage.get() != Some(&error.to_string())
    }

    pub fn lock(&self) -> MutexGuard<'_, LiveState> {
        self.state.lock()
    }
}

impl LiveState {
    pub fn table(&self, channel: ChannelId) -> Option<Arc<Table>> {
        self.tables.get(&channel).cloned()
    }

    pub fn tables(&self) -> impl Iterator<Item = &Arc<Table>> {
        self.tables.values()
    }

    pub fn open_tables(&self) -> usize {
        self.tables.len()
    }

    /// The channels in which `server` has a table.
    pub fn channels_in(&self, server: ServerId) -> Vec<ChannelId> {
        let all = (server, ChannelId(0))..=(server, ChannelId(u64::MAX));
        let found = self.channels.range(all);
        found.map(|(_, channel)| *channel).collect()
    }

    pub fn server(&self, id: ServerId) -> Option<Arc<Server>> {
        self.servers.get(&id).cloned()
    }

    /// A tournament that is running, or whose ending has yet to be shown.
    pub fn tournament(&self, id: TournamentId) -> Option<Arc<Tournament>> {
        self.kept.tournaments.get(&(id.server, id.number))?.clone()
    }

    pub fn tournament_ids(&self) -> Vec<TournamentId> {
        let tournaments = self.kept.tournaments.values().flatten();
        tournaments.map(|tournament| tournament.id()).collect()
    }

    pub fn tournaments_in(&self, server: ServerId) -> impl Iterator<Item = &Arc<Tournament>> {
        in_server(&self.kept.tournaments, server).flat_map(|(_, tournament)| tournament)
    }

    pub fn weeklies_in(&self, server: ServerId) -> impl Iterator<Item = Weekly> {
        in_server(&self.kept.weeklies, server).flat_map(|(_, &weekly)| weekly)
    }

    /// A batch of changes that delete the evenings, and the parts of members' records, that have lapsed.
    pub fn lapsed(&self, now: Moment) -> Changes {
        let mut changes = Changes::default();
        let evenings =
            self.kept.evenings.iter().filter_map(|(&key, evening)| {
                evening.as_ref()?.has_lapsed(now).then_some((key, None))
            });
        changes.kept.evenings = evenings.take(LAPSED_EVENINGS_AT_ONCE).collect();
        let records = self.kept.member_records.iter().filter_map(|(&key, old)| {
            let new = Some(old.as_ref()?.without_lapsed(now));
            (new != *old).then_some((key, new))
        });
        changes.kept.member_records = records.take(LAPSED_AT_ONCE).collect();
        changes
    }

    /// The servers that this sweep visits. Visiting every server of a big bot at once would hold up
    /// play.
    pub fn servers_to_sweep(&self) -> impl Iterator<Item = (&ServerId, &Arc<Server>)> {
        self.servers.iter().skip(self.swept).take(SWEPT_AT_ONCE)
    }

    pub fn next_sweep(&mut self) {
        self.cards
            .keep_only(|channel| self.tables.contains_key(&channel));
        self.swept += SWEPT_AT_ONCE;
        if self.swept >= self.servers.len() {
            self.swept = 0;
        }
    }

    /// Those who are named in a server where they may have no account: in a duel, or for the champion's role.
    pub fn others_named(&self) -> impl Iterator<Item = (ServerId, UserId)> {
        let duellists = self.tables.values().flat_map(|table| {
            let pair = table.kind.duellists().iter();
            pair.map(|duellist| (table.place.server, duellist.user))
        });
        let for_roles = self.servers.iter().flat_map(|(&id, server)| {
            let users = server.settings.announcements.users();
            users.map(move |user| (id, user))
        });
        duellists.chain(for_roles)
    }

    pub fn servers_on(&self, shard: Shard) -> impl Iterator<Item = (&ServerId, &Arc<Server>)> {
        let shards = self.roster.shards;
        self.servers
            .iter()
            .filter(move |(id, _)| shards.carrying(**id) == shard)
    }

    /// The servers whose stored membership disagrees with the roster, and whether the bot is in each.
    pub fn outdated_memberships<'a>(
        &self,
        servers: impl Iterator<Item = (&'a ServerId, &'a Arc<Server>)>,
    ) -> Vec<(ServerId, bool)> {
        let outdated = |(&id, server): (&ServerId, &Arc<Server>)| {
            let is_member = self.roster.is_member(id)?;
            (!server.membership.agrees_with(is_member)).then_some((id, is_member))
        };
        servers.filter_map(outdated).collect()
    }

    pub fn member_record(&self, member: (ServerId, Pseudonym)) -> Option<&MemberRecord> {
        self.kept.member_records.get(&member)?.as_ref()
    }

    pub fn note_hint(&mut self, table: &TableView) {
        self.hints.insert(table.place.channel, table.stamp());
    }

    pub fn was_hinted(&self, table: &Table) -> bool {
        self.hints.get(&table.place.channel) == Some(&table.stamp())
    }

    fn publish(&mut self, changes: Changes) {
        self.servers.extend(changes.servers);
        self.uptime.0.extend(changes.uptime.0);
        self.cards.publish(changes.live_cards);
        for tournament in changes.kept.tournaments.values().flatten() {
            self.time_tournament(tournament);
        }
        self.kept.publish(changes.kept);
        for (channel, table) in changes.tables {
            match table {
                Some(table) => {
                    self.timers.time(Wait::at(&table));
                    self.channels.insert((table.place.server, channel));
                    self.tables.insert(channel, table);
                }
                None => {
                    self.timers.remove(Timed::Table(channel));
                    self.hints.remove(&channel);
                    if let Some(closed) = self.tables.remove(&channel) {
                        self.channels.remove(&(closed.place.server, channel));
                    }
                }
            }
        }
    }

    fn time_tournament(&mut self, tournament: &Tournament) {
        match Wait::in_tournament(tournament) {
            Some(wait) => {
                self.timers.time(wait);
                // The clock waits until the tournament's card has been shown.
                self.timers.hold_clock(wait.timed);
            }
            None => self.timers.remove(Timed::Tournament(tournament.id())),
        }
    }

    /// Gives a server's tables fresh timers, if they were being held for its outage.
    pub fn end_outage(&mut self, server: ServerId) {
        if self.timers.is_held(server) {
            let tables = self.channels_in(server).into_iter().map(Timed::Table);
            let tournaments = self
                .tournaments_in(server)
                .map(|tournament| Timed::Tournament(tournament.id()));
            let all: Vec<Timed> = tables.chain(tournaments).collect();
            self.timers.release_server(server, &all);
        }
    }

    /// Numbers news as it leaves, so that whoever shows it can tell which is the latest.
    pub fn next_in_sequence(&mut self) -> u64 {
        self.sequence += 1;
        self.sequence
    }

    pub fn begin_purge(&mut self, servers: Vec<ServerId>) {
        for server in &servers {
            self.servers.remove(server);
        }
        self.kept.drop_servers(&servers);
        self.purging = servers;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sweeps_come_round_to_every_server_and_begin_again() {
        let shared = SharedState::new(Arc::new(tokio::time::Instant::now));
        let (mut live, count) = (shared.lock(), SWEPT_AT_ONCE as u64 * 5 / 2);
        live.servers
            .extend((0..count).map(|id| (ServerId(id), Arc::default())));
        for _ in 0..2 {
            let mut seen = Vec::new();
            for _ in 0..3 {
                seen.extend(live.servers_to_sweep().map(|(id, _)| id.0));
                live.next_sweep();
            }
            seen.sort_unstable();
            assert!(seen.into_iter().eq(0..count));
        }
    }
}
