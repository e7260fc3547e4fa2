//! Everything that one transaction will write.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::Serialize;

use super::script::{Insert, Script, row};
use crate::base::choice::Choice;
use crate::base::ids::{
    ChannelId, ErrandId, InteractionId, PlayerId, Pseudonym, RoundNumber, ServerId, TournamentId,
};
use crate::base::time::{Moment, Week};
use crate::game::{OpenTurn, Table, Tournament, Weekly};
use crate::guild::{
    Account, AgendaItem, Errand, JournalEntry, MemberRecord, Membership, Server, Uptime,
};
use crate::ledger::{Counterparty, Transfer};
use crate::stats::{Span, Title, Totals};
use crate::store::rows::{Evenings, SNAPSHOT_VERSION, StoredOpenRound, checksum};
use crate::store::{Error, OnShow, StoredRound};

#[derive(Debug, Default)]
pub struct Changes {
    pub interactions: Vec<InteractionId>,
    pub servers: BTreeMap<ServerId, Arc<Server>>,
    /// `None` closes the channel's table.
    pub tables: BTreeMap<ChannelId, Option<Arc<Table>>>,
    /// `None` forgets the channel's.
    pub live_cards: BTreeMap<ChannelId, Option<OnShow>>,
    /// `None` deletes the channel's.
    pub evenings: Evenings,
    pub accounts: BTreeMap<PlayerId, Account>,
    /// Blank ones are deleted.
    pub member_records: BTreeMap<(ServerId, Pseudonym), MemberRecord>,
    /// Accounts that have been banned or unbanned.
    pub bans: BTreeSet<PlayerId>,
    pub transfers: Vec<(ServerId, Transfer)>,
    pub rounds: Vec<StoredRound>,
    pub open_rounds: BTreeMap<(ServerId, RoundNumber), StoredOpenRound>,
    pub open_turns: BTreeMap<(ServerId, RoundNumber, PlayerId), OpenTurn>,
    pub tournaments: BTreeMap<TournamentId, Arc<Tournament>>,
    /// Refunded, and to be deleted.
    pub damaged_tournaments: Vec<TournamentId>,
    /// `None` stops the channel's.
    pub weeklies: BTreeMap<(ServerId, ChannelId), Option<Weekly>>,
    /// The winner and loser of each round of a duel.
    pub duels: Vec<(ServerId, [PlayerId; 2])>,
    /// Amounts to add.
    pub totals: BTreeMap<(Span, ServerId, PlayerId), Totals>,
    /// These weeks lose their titles, before any new ones are added.
    pub uncrowned: Vec<(ServerId, Week)>,
    pub titles: Vec<(ServerId, Title)>,
    /// When each is due. `None` takes it off.
    pub agenda: BTreeMap<(ServerId, AgendaItem), Option<Moment>>,
    /// With when each is due.
    pub errands: Vec<(ServerId, Errand, Moment)>,
    /// With when to try again, unless it is finished with.
    pub errands_tried: Vec<(ErrandId, Option<Moment>)>,
    /// These servers' errands that are waiting to be tried again become due at once.
    pub outboxes_to_retry: Vec<ServerId>,
    /// The erasures, bans and unbans that have taken effect.
    pub journal: Vec<JournalEntry>,
    /// The stretches that have begun or grown.
    pub uptime: Uptime,
}

static INTERACTIONS: Insert<2> = Insert::new("INSERT OR REPLACE INTO interactions (id, at)", "");
static SERVERS: Insert<11> = Insert::new(
    "INSERT INTO servers (id, settings, season, last_round, removed_at, member, last_played,
         last_claim, counted_week, last_tournament, locale)",
    "ON CONFLICT (id) DO UPDATE SET settings = coalesce(nullif(excluded.settings, ''), settings),
         season = excluded.season, last_round = excluded.last_round,
         removed_at = excluded.removed_at, member = excluded.member,
         last_played = excluded.last_played, last_claim = excluded.last_claim,
         counted_week = excluded.counted_week, last_tournament = excluded.last_tournament,
         locale = excluded.locale",
);
static TABLES: Insert<6> = Insert::new(
    "INSERT OR REPLACE INTO tables (channel, id, server, version, snapshot, checksum)",
    "",
);
static LIVE_CARDS: Insert<6> = Insert::new(
    "INSERT OR REPLACE INTO shown (channel, server, table_id, step, message, is_bare)",
    "",
);
static PLAYERS: Insert<11> = Insert::new(
    "INSERT INTO players (id, server, user, name, username, banned, chips, staked, topped_up,
         career, trail)",
    "ON CONFLICT (id) DO UPDATE SET user = excluded.user, name = excluded.name,
         username = excluded.username, banned = excluded.banned, chips = excluded.chips,
         staked = excluded.staked, topped_up = excluded.topped_up,
         career = coalesce(nullif(excluded.career, ''), career),
         trail = coalesce(nullif(excluded.trail, ''), trail)",
);
static TRANSFERS: Insert<6> = Insert::new(
    "INSERT INTO transfers (server, player, table_id, amount, reason, at)",
    "",
);
static ROUNDS: Insert<10> = Insert::new(
    "INSERT INTO rounds (server, number, channel, season, ended_at, day, detail, tallies,
         table_id, is_duel)",
    "",
);
static DUELS: Insert<4> = Insert::new(
    "INSERT INTO duels (server, winner, loser, wins)",
    "ON CONFLICT DO UPDATE SET wins = wins + 1",
);
static TOTALS: Insert<12> = Insert::new(
    "INSERT INTO totals (span, server, player, rounds, wins, staked, net, midnights, drinks,
         solved, luck, days)",
    "ON CONFLICT DO UPDATE SET rounds = rounds + excluded.rounds, wins = wins + excluded.wins,
         staked = staked + excluded.staked, net = net + excluded.net,
         midnights = midnights + excluded.midnights, drinks = drinks + excluded.drinks,
         solved = solved + excluded.solved, luck = luck + excluded.luck, days = days + excluded.days",
);

/// A value that could not be read is written as empty text, which the statements above take to
/// mean "keep what is stored".
fn json_or_keep(value: Option<&impl Serialize>) -> Result<String, Error> {
    match value {
        Some(value) => Ok(serde_json::to_string(value)?),
        None => Ok(String::new()),
    }
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        !self.is_worth_a_copy() && self.interactions.is_empty() && self.uptime.0.is_empty()
    }

    /// Whether anything is here but the bot's notes of when it was up and what it has answered.
    pub(super) fn is_worth_a_copy(&self) -> bool {
        // Every field is named here and in `absorb`, so that a new one fails to compile until it is added.
        let Self {
            interactions: _,
            servers,
            tables,
            live_cards,
            evenings,
            accounts,
            member_records,
            bans,
            transfers,
            rounds,
            open_rounds,
            open_turns,
            tournaments,
            damaged_tournaments,
            weeklies,
            duels,
            totals,
            uncrowned,
            titles,
            agenda,
            errands,
            errands_tried,
            outboxes_to_retry,
            journal,
            uptime: _,
        } = self;
        !(servers.is_empty()
            && tables.is_empty()
            && live_cards.is_empty()
            && evenings.is_empty()
            && accounts.is_empty()
            && member_records.is_empty()
            && bans.is_empty()
            && transfers.is_empty()
            && rounds.is_empty()
            && open_rounds.is_empty()
            && open_turns.is_empty()
            && tournaments.is_empty()
            && damaged_tournaments.is_empty()
            && weeklies.is_empty()
            && duels.is_empty()
            && totals.is_empty()
            && uncrowned.is_empty()
            && titles.is_empty()
            && agenda.is_empty()
            && errands.is_empty()
            && errands_tried.is_empty()
            && outboxes_to_retry.is_empty()
            && journal.is_empty())
    }

    /// Adds changes that were made after these.
    pub fn absorb(&mut self, later: Self) {
        let Self {
            interactions,
            servers,
            tables,
            live_cards,
            evenings,
            accounts,
            member_records,
            bans,
            transfers,
            rounds,
            open_rounds,
            open_turns,
            tournaments,
            damaged_tournaments,
            weeklies,
            duels,
            totals,
            uncrowned,
            titles,
            agenda,
            errands,
            errands_tried,
            outboxes_to_retry,
            journal,
            uptime,
        } = later;
        self.interactions.extend(interactions);
        self.servers.extend(servers);
        self.tables.extend(tables);
        self.live_cards.extend(live_cards);
        self.evenings.extend(evenings);
        self.accounts.extend(accounts);
        self.member_records.extend(member_records);
        self.bans.extend(bans);
        self.transfers.extend(transfers);
        self.rounds.extend(rounds);
        self.open_rounds.extend(open_rounds);
        self.open_turns.extend(open_turns);
        self.tournaments.extend(tournaments);
        self.damaged_tournaments.extend(damaged_tournaments);
        self.weeklies.extend(weeklies);
        self.duels.extend(duels);
        self.uncrowned.extend(uncrowned);
        self.titles.extend(titles);
        self.agenda.extend(agenda);
        self.errands.extend(errands);
        self.errands_tried.extend(errands_tried);
        self.outboxes_to_retry.extend(outboxes_to_retry);
        self.journal.extend(journal);
        self.uptime.0.extend(uptime.0);
        for (key, added) in totals {
            *self.totals.entry(key).or_default() += added;
        }
    }

    pub(super) fn write(&self, script: &mut Script, now: Moment) -> Result<(), Error> {
        let interactions = self.interactions.iter().map(|id| row![id.0, now.seconds()]);
        script.insert(&INTERACTIONS, interactions.collect());

        let servers = self.servers.iter().map(|(id, server)| {
            let readable = (!server.settings_unreadable).then_some(&server.settings);
            let settings = json_or_keep(readable)?;
            let (member, removed_at): (Option<i64>, Option<i64>) = match server.membership {
                Membership::Unknown => (None, None),
                Membership::Member => (Some(1), None),
                Membership::Outside => (Some(0), None),
                Membership::Removed(at) => (Some(0), Some(at.seconds())),
            };
            Ok(row![
                id.0,
                settings,
                server.season.0,
                server.last_round.0,
                removed_at,
                member,
                server.last_played.0,
                server.last_claim.map(|at| at.0),
                server.counted_week.map(|week| week.0),
                server.last_tournament.0,
                server.locale.map(String::from)
            ])
        });
        script.insert(&SERVERS, servers.collect::<Result<_, Error>>()?);

        self.write_tables(script)?;
        self.write_live_cards(script)?;
        self.write_evenings(script)?;
        self.write_tournaments(script)?;
        self.write_open_rounds(script)?;
        self.write_member_records(script)?;
        self.move_banned_totals(script);
        self.write_results(script, now)?;
        self.write_titles(script);
        self.write_agenda(script)?;
        self.write_outbox(script)?;
        self.write_journal(script)?;
        self.write_uptime(script);
        self.write_accounts(script)
    }

    fn write_tables(&self, script: &mut Script) -> Result<(), Error> {
        let open = self.tables.values().flatten().map(|table| {
            let snapshot = serde_json::to_string(table)?;
            let checksum = checksum(snapshot.as_bytes());
            Ok(row![
                table.place.channel.0,
                table.id.0,
                table.place.server.0,
                SNAPSHOT_VERSION,
                snapshot,
                checksum
            ])
        });
        script.insert(&TABLES, open.collect::<Result<_, Error>>()?);

        let closed: Vec<i64> = self
            .tables
            .iter()
            .filter(|(_, table)| table.is_none())
            .map(|(channel, _)| channel.0.cast_signed())
            .collect();
        if !closed.is_empty() {
            let sql = "DELETE FROM tables WHERE channel IN (SELECT value FROM json_each(?))";
            script.add(sql, row![serde_json::to_string(&closed)?]);
        }
        Ok(())
    }

    fn write_live_cards(&self, script: &mut Script) -> Result<(), Error> {
        let (mut known, mut forgotten) = (Vec::new(), Vec::new());
        for (channel, card) in &self.live_cards {
            match card {
                Some(OnShow {
                    server,
                    stamp,
                    card,
                }) => known.push(row![
                    channel.0,
                    server.0,
                    stamp.table.0,
                    stamp.step,
                    card.map(|card| card.message.0),
                    i64::from(card.is_some_and(|card| card.is_bare))
                ]),
                None => forgotten.push(channel.0.cast_signed()),
            }
        }
        script.insert(&LIVE_CARDS, known);
        if !forgotten.is_empty() {
            let sql = "DELETE FROM shown WHERE channel IN (SELECT value FROM json_each(?))";
            script.add(sql, row![serde_json::to_string(&forgotten)?]);
        }
        Ok(())
    }

    fn write_member_records(&self, script: &mut Script) -> Result<(), Error> {
        for ((server, pseudonym), marks) in &self.member_records {
            if marks.is_blank() {
                let sql = "DELETE FROM marks WHERE server = ? AND pseudonym = ?";
                script.add(sql, row![server.0, pseudonym.0]);
            } else {
                let sql =
                    "INSERT OR REPLACE INTO marks (server, pseudonym, detail) VALUES (?, ?, ?)";
                script.add(
                    sql,
                    row![server.0, pseudonym.0, serde_json::to_string(marks)?],
                );
            }
        }
        Ok(())
    }

    /// Before any totals are added, which go where the account now keeps them.
    fn move_banned_totals(&self, script: &mut Script) {
        let sql = "UPDATE totals SET span = -1 - span
        WHERE span IN (SELECT span FROM spans) AND server = ? AND player = ? AND (span < 0) != ?";
        for account in self.bans.iter().filter_map(|id| self.accounts.get(id)) {
            script.add(
                sql,
                row![
                    account.server.0,
                    account.id().0,
                    i64::from(account.is_banned)
                ],
            );
        }
    }

    fn write_results(&self, script: &mut Script, now: Moment) -> Result<(), Error> {
        let transfers = self.transfers.iter().map(|(server, transfer)| {
            let table = match transfer.other {
                Counterparty::Bank => None,
                Counterparty::Table(table) => Some(table.0),
            };
            row![
                server.0,
                transfer.player.0,
                table,
                transfer.amount.0,
                transfer.reason.word().to_owned(),
                now.seconds()
            ]
        });
        script.insert(&TRANSFERS, transfers.collect());

        let rounds = self.rounds.iter().map(|round| {
            let detail = serde_json::to_string(&round.ended)?;
            let tallies = serde_json::to_string(&round.tallies)?;
            Ok(row![
                round.server.0,
                round.ended.log.number.0,
                round.channel.0,
                round.season.0,
                round.at.seconds(),
                round.day.0,
                detail,
                tallies,
                round.table.map(|table| table.0),
                round.is_duel.map(i64::from)
            ])
        });
        script.insert(&ROUNDS, rounds.collect::<Result<_, Error>>()?);

        let duels = self
            .duels
            .iter()
            .map(|(server, [winner, loser])| row![server.0, winner.0, loser.0, 1_i64]);
        script.insert(&DUELS, duels.collect());
        let totals = self.totals.iter().map(|((span, server, player), sum)| {
            let is_banned = self
                .accounts
                .get(player)
                .is_some_and(|account| account.is_banned);
            let span = if is_banned { span.hidden() } else { *span };
            row![
                span.0,
                server.0,
                player.0,
                sum.rounds,
                sum.wins,
                sum.staked,
                sum.net.0,
                sum.midnights,
                sum.drinks,
                sum.solved,
                sum.luck,
                sum.days
            ]
        });
        script.insert(&TOTALS, totals.collect());
        Ok(())
    }

    /// Written in id order. When someone is forgotten and returns in one batch, their old row must
    /// release the Discord id before their new row takes it, or the unique index objects.
    fn write_accounts(&self, script: &mut Script) -> Result<(), Error> {
        let accounts = self.accounts.values().map(|account| {
            let Account {
                server,
                person,
                is_banned,
                purse,
                career,
                trail,
            } = account;
            let (user, name) = person
                .as_ref()
                .map(|person| (person.user.0, person.name.as_str().to_owned()))
                .unzip();
            let username = person
                .as_ref()
                .and_then(|person| person.name.username())
                .map(str::to_owned);
            let career = json_or_keep(career.as_ref())?;
            let trail = json_or_keep(trail.as_ref())?;
            Ok(row![
                purse.player.0,
                server.0,
                user,
                name,
                username,
                i64::from(*is_banned),
                purse.chips.0,
                purse.staked.0,
                purse.topped_up.0,
                career,
                trail
            ])
        });
        script.insert(&PLAYERS, accounts.collect::<Result<_, Error>>()?);

        for forgotten in self
            .accounts
            .values()
            .filter(|account| account.person.is_none())
        {
            let sql = "DELETE FROM totals WHERE span IN (SELECT span FROM spans) AND server = ? AND player = ?";
            script.add(sql, row![forgotten.server.0, forgotten.id().0]);
        }
        Ok(())
    }
}
