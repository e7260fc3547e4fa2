//! Writing the games that are being played: tables, evenings, open rounds and tournaments.

use super::Changes;
use super::script::{Insert, Script, json, row};
use crate::base::ids::ChannelId;
use crate::store::rows::{OnShow, SNAPSHOT_VERSION, checksum};

static TABLES: Insert<6> = Insert::new(
    "INSERT OR REPLACE INTO tables (channel, id, server, version, snapshot, checksum)",
    "",
);
static LIVE_CARDS: Insert<6> = Insert::new(
    "INSERT OR REPLACE INTO shown (channel, server, table_id, step, message, is_bare)",
    "",
);
static EVENINGS: Insert<3> = Insert::new(
    "INSERT OR REPLACE INTO evenings (channel, server, detail)",
    "",
);
static OPEN_ROUNDS: Insert<5> = Insert::new(
    "INSERT OR REPLACE INTO open_rounds (server, number, day, detail, closing)",
    "",
);
static TURNS: Insert<6> = Insert::new(
    "INSERT OR REPLACE INTO open_turns (server, round, player, score, is_daily, detail)",
    "",
);
static TOURNAMENTS: Insert<6> = Insert::new(
    "INSERT OR REPLACE INTO tournaments (server, number, account, is_live, detail, checksum)",
    "",
);
static WEEKLIES: Insert<3> = Insert::new(
    "INSERT OR REPLACE INTO weekly_tournaments (server, channel, detail)",
    "",
);

/// The key of a row that is to be deleted, or `None` if it has a `value`.
fn deleted<V>(channel: ChannelId, value: &Option<V>) -> Option<i64> {
    value.is_none().then_some(channel.0.cast_signed())
}

impl Changes {
    pub(super) fn write_tables(&self, script: &mut Script) {
        let open = self.tables.values().flatten().map(|table| {
            let (place, snapshot) = (table.place, json(table));
            let checksum = checksum(snapshot.as_bytes());
            row![
                place.channel,
                table.id,
                place.server,
                SNAPSHOT_VERSION,
                snapshot,
                checksum
            ]
        });
        script.insert(&TABLES, open);
        let sql = "DELETE FROM tables WHERE channel IN (SELECT value FROM json_each(?))";
        script.add_for_all(
            sql,
            self.tables
                .iter()
                .filter_map(|(&channel, table)| deleted(channel, table)),
        );
    }

    pub(super) fn write_live_cards(&self, script: &mut Script) {
        let known = self.live_cards.iter().filter_map(|(&channel, &shown)| {
            let OnShow {
                server,
                stamp,
                card,
            } = shown?;
            let (step, message) = (stamp.step.cast_signed(), card.map(|card| card.message));
            let is_bare = card.is_some_and(|card| card.is_bare);
            Some(row![channel, server, stamp.table, step, message, is_bare])
        });
        script.insert(&LIVE_CARDS, known);
        let sql = "DELETE FROM shown WHERE channel IN (SELECT value FROM json_each(?))";
        script.add_for_all(
            sql,
            self.live_cards
                .iter()
                .filter_map(|(&channel, card)| deleted(channel, card)),
        );
    }

    pub(super) fn write_evenings(&self, script: &mut Script) {
        let evenings = self.kept.evenings.iter();
        let going_on = evenings
            .clone()
            .filter_map(|(&(server, channel), evening)| {
                Some(row![channel, server, json(evening.as_ref()?)])
            });
        script.insert(&EVENINGS, going_on);
        let sql = "DELETE FROM evenings WHERE channel IN (SELECT value FROM json_each(?))";
        script.add_for_all(
            sql,
            evenings.filter_map(|(&(_, channel), evening)| deleted(channel, evening)),
        );
    }

    pub(super) fn write_open_rounds(&self, script: &mut Script) {
        let rounds = self.kept.open_rounds.values().flatten().map(|stored| {
            let (round, closing) = (&stored.round, stored.closing.as_ref().map(json));
            row![
                stored.server,
                round.number,
                round.day(),
                json(round),
                closing
            ]
        });
        script.insert(&OPEN_ROUNDS, rounds);
        let turns = self
            .open_turns
            .iter()
            .map(|(&(server, number, player), turn)| {
                let score = turn.score().map(|score| i64::from(score.0));
                let score = score.map(|score| if turn.is_withdrawn { -1 } else { score });
                let is_daily = turn.streak.is_some();
                row![server, number, player, score, is_daily, json(turn)]
            });
        script.insert(&TURNS, turns);
    }

    pub(super) fn write_tournaments(&self, script: &mut Script) {
        for (&(server, number), tournament) in &self.kept.tournaments {
            let Some(tournament) = tournament else {
                let sql = "DELETE FROM tournaments WHERE server = ? AND number = ?";
                script.add(sql, row![server, number]);
                continue;
            };
            let (account, detail) = (tournament.terms.account, json(tournament));
            let (is_live, checksum) = (!tournament.is_history(), checksum(detail.as_bytes()));
            let row = row![server, number, account, is_live, detail, checksum];
            script.insert(&TOURNAMENTS, [row]);
        }
        for (&(server, channel), weekly) in &self.kept.weeklies {
            let stop = "DELETE FROM weekly_tournaments WHERE server = ? AND channel = ?";
            match weekly {
                Some(weekly) => script.insert(&WEEKLIES, [row![server, channel, json(weekly)]]),
                None => script.add(stop, row![server, channel]),
            }
        }
    }
}
