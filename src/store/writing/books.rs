//! Writing servers, their players, and what each round has paid and counted for.

use super::Changes;
use super::script::{Insert, Script, json, row};
use crate::base::choice::Choice;
use crate::base::time::Moment;
use crate::guild::Membership;
use crate::ledger::Counterparty;

// A value that could not be read is written as empty text, and these two statements then keep what is stored.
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

impl Changes {
    pub(super) fn write_servers(&self, script: &mut Script) {
        let servers = self.servers.iter().map(|(&id, server)| {
            let settings = (!server.settings_unreadable).then(|| json(&server.settings));
            let (member, removed_at) = match server.membership {
                Membership::Unknown => (None, None),
                Membership::Member => (Some(true), None),
                Membership::Outside => (Some(false), None),
                Membership::Removed(at) => (Some(false), Some(at.seconds())),
            };
            row![
                id,
                settings.unwrap_or_default(),
                server.season,
                server.last_round,
                removed_at,
                member,
                server.last_played,
                server.last_claim,
                server.counted_week,
                server.last_tournament,
                server.locale.map(String::from)
            ]
        });
        script.insert(&SERVERS, servers);
    }

    pub(super) fn write_member_records(&self, script: &mut Script) {
        for (&(server, pseudonym), record) in &self.kept.member_records {
            if let Some(record) = record.as_ref().filter(|record| !record.is_blank()) {
                let sql =
                    "INSERT OR REPLACE INTO marks (server, pseudonym, detail) VALUES (?, ?, ?)";
                script.add(sql, row![server, pseudonym, json(record)]);
            } else {
                let sql = "DELETE FROM marks WHERE server = ? AND pseudonym = ?";
                script.add(sql, row![server, pseudonym]);
            }
        }
    }

    pub(super) fn write_results(&self, script: &mut Script, now: Moment) {
        let transfers = self.transfers.iter().map(|&(server, transfer)| {
            let table = match transfer.other {
                Counterparty::Bank => None,
                Counterparty::Table(table) => Some(table),
            };
            let (player, reason) = (transfer.player, transfer.reason.word().to_owned());
            row![
                server,
                player,
                table,
                transfer.amount,
                reason,
                now.seconds()
            ]
        });
        script.insert(&TRANSFERS, transfers);
        let rounds = self.rounds.iter().map(|round| {
            row![
                round.server,
                round.ended.log().number,
                round.channel,
                round.season,
                round.at.seconds(),
                round.day,
                json(&round.ended),
                json(&round.tallies),
                round.table,
                round.is_duel
            ]
        });
        script.insert(&ROUNDS, rounds);
        let duels = self
            .duels
            .iter()
            .map(|&(server, [winner, loser])| row![server, winner, loser, 1]);
        script.insert(&DUELS, duels);
    }

    /// A ban or an unban moves the player's totals to another span, and that must come first. Otherwise
    /// a new total could be in the way of the one that is being moved.
    pub(super) fn write_totals(&self, script: &mut Script) {
        let sql = "UPDATE totals SET span = -1 - span
            WHERE span IN (SELECT span FROM spans) AND server = ? AND player = ? AND (span < 0) != ?";
        for account in self.bans.iter().filter_map(|id| self.accounts.get(id)) {
            script.add(sql, row![account.server, account.id(), account.is_banned]);
        }
        let totals = self.totals.iter().map(|(&(span, server, player), sum)| {
            let account = self.accounts.get(&player);
            let is_banned = account.is_some_and(|account| account.is_banned);
            let span = if is_banned { span.hidden() } else { span };
            row![
                span,
                server,
                player,
                sum.rounds,
                sum.wins,
                sum.staked,
                sum.net,
                sum.midnights,
                sum.drinks,
                sum.solved,
                sum.luck,
                sum.days
            ]
        });
        script.insert(&TOTALS, totals);
    }

    /// Written in id order. When someone is forgotten and returns in one batch, their old row must
    /// release the Discord id before their new row takes it, or the unique index objects.
    pub(super) fn write_accounts(&self, script: &mut Script) {
        let accounts = self.accounts.values().map(|account| {
            let name = account.person.as_ref().map(|person| &person.name);
            row![
                account.id(),
                account.server,
                account.user(),
                name.map(|name| name.as_str().to_owned()),
                name.and_then(|name| name.username()).map(str::to_owned),
                account.is_banned,
                account.purse.chips,
                account.purse.staked,
                account.purse.topped_up,
                account.career.as_ref().map(json).unwrap_or_default(),
                account.trail.as_ref().map(json).unwrap_or_default()
            ]
        });
        script.insert(&PLAYERS, accounts);
        let sql = "DELETE FROM totals WHERE span IN (SELECT span FROM spans) AND server = ? AND player = ?";
        for forgotten in self
            .accounts
            .values()
            .filter(|account| account.person.is_none())
        {
            script.add(sql, row![forgotten.server, forgotten.id()]);
        }
    }
}
