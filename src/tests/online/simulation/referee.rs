//! Compares what happens at one table with what its players were shown, and when.

use std::collections::HashMap;
use std::sync::Arc;

use tokio::time::Instant;

use super::TICK;
use super::trouble::Trouble;
use crate::app::App;
use crate::base::ids::{ChannelId, Place, ServerId};
use crate::discord::custom_id;
use crate::game::{Seat, Stamp, Table};
use crate::tests::evening_sums;
use crate::tests::online::fake::{Channel, Landing, Shown};
use crate::tests::online::harness::Online;
use crate::view::Press;

/// How much has been checked.
#[derive(Debug, Default)]
pub struct Tally {
    pub moves: u64,
    pub timeouts: u64,
    pub stages_timed_out: u64,
    pub open_rounds: usize,
    pub evening_rounds: u32,
    pub restores: u64,
    pub cup_rounds: u64,
    pub cup_timeouts: u64,
}

/// The move that a card's buttons are for.
pub fn stamp_on(shown: &Shown) -> Option<Stamp> {
    let id = shown
        .button("Roll")
        .or(shown.button("Keep"))
        .or(shown.button("Deal"))?;
    match custom_id::decode(id)? {
        Press::Move(_, stamp) | Press::Deal(stamp) => Some(stamp),
        _ => None,
    }
}

fn key(stamp: Stamp) -> (u64, u64) {
    (stamp.table.0, stamp.step)
}

pub struct Referee {
    channel: Channel,
    /// When each move's card first landed.
    shown: HashMap<(u64, u64), Instant>,
    table: Option<Arc<Table>>,
    /// The last look before the table came to this move.
    since: Instant,
    last_look: Instant,
    tally: Tally,
}

impl Referee {
    pub fn new(channel: Channel) -> Self {
        let now = Instant::now();
        Self {
            channel,
            shown: HashMap::new(),
            table: None,
            since: now,
            last_look: now,
            tally: Tally::default(),
        }
    }

    pub fn see(&mut self, landing: &Landing) {
        if let Some(stamp) = stamp_on(&landing.shown) {
            self.shown.entry(key(stamp)).or_insert(landing.at);
        }
    }

    /// After a restore the table has gone back, which is nobody's move.
    pub fn start_again(&mut self, app: &App) {
        self.table = app.table(ChannelId(self.channel.id));
        (self.since, self.last_look) = (self.last_look, Instant::now());
    }

    pub fn is_in_round(&self) -> bool {
        self.table
            .as_ref()
            .is_some_and(|table| table.round().is_some())
    }

    pub fn look(&mut self, app: &App, trouble: &Trouble, shard: usize) {
        let now = app.table(ChannelId(self.channel.id));
        let before = std::mem::replace(&mut self.table, now.clone());
        let stamp = |table: &Option<Arc<Table>>| table.as_ref().map(|table| table.stamp());
        if stamp(&before) != stamp(&now) {
            if let Some(before) = before.filter(|table| table.round().is_some()) {
                self.judge(&before, now.as_deref(), trouble, shard);
            }
            self.since = self.last_look;
        }
        self.last_look = Instant::now();
    }

    fn judge(&mut self, before: &Table, now: Option<&Table>, trouble: &Trouble, shard: usize) {
        let stamp = before.stamp();
        let shown = self.shown.get(&key(stamp)).copied();
        let excused = trouble.excuses_since(self.since).then_some(self.since);
        let is_out = |seat: &&Seat| {
            let after = now.and_then(|now| now.seat(seat.player()));
            seat.occupant.person().is_some()
                && !seat.absent
                && after.is_none_or(|after| after.absent)
        };
        let Some(out) = before.seats().iter().find(is_out) else {
            self.tally.moves += 1;
            // A turn's first throw follows no move of its player's, and can throw nothing away.
            let is_first = before.up().is_some_and(|(_, turn)| turn.rolls() == 0);
            assert!(
                is_first || shown.or(excused).is_some(),
                "a move was made on {stamp:?}, which was never shown"
            );
            assert!(
                now.is_none_or(|now| commands_between(before, now) <= 1),
                "two moves were made at once on {stamp:?}"
            );
            return;
        };
        self.tally.timeouts += 1;
        assert_eq!(
            out.player(),
            before.next_to_move(),
            "timed out as soon as they were up"
        );
        let shown = excused
            .or(shown)
            .unwrap_or_else(|| panic!("timed out on {stamp:?}, which was never shown"));
        let reachable = trouble.reachable_since(shard, Instant::now() - TICK);
        let had = shown
            .max(reachable.expect("timed out while cut off"))
            .elapsed();
        assert!(
            had >= before.time_allowed(),
            "timed out on {stamp:?} after {had:?}"
        );
    }

    pub async fn check_evening(&mut self, online: &Online) {
        let place = Place {
            server: ServerId(self.channel.server.unwrap()),
            channel: ChannelId(self.channel.id),
            parent: None,
        };
        self.tally.evening_rounds += evening_sums::check(
            online.app(),
            &online.path(),
            place,
            online.has_clock_jumped(),
        )
        .await;
    }

    pub fn finish(&self, online: &Online, trouble: &Trouble, total: &mut Tally) {
        total.moves += self.tally.moves;
        total.evening_rounds += self.tally.evening_rounds;
        total.timeouts += self.tally.timeouts;
        if trouble.excuses_since(self.since) {
            return;
        }
        let messages = online.fake.channel(self.channel);
        let texts = Vec::from_iter(messages.iter().map(Shown::text));
        match &self.table {
            Some(table) => assert_eq!(
                messages.iter().rev().find_map(stamp_on),
                Some(table.stamp()),
                "{texts:#?}"
            ),
            None => assert!(
                self.shown.is_empty()
                    || texts.iter().rev().take(3).any(|text| text.contains("clos")),
                "{texts:#?}"
            ),
        }
    }
}

/// How many commands made the moves between two looks at one round.
fn commands_between(before: &Table, now: &Table) -> usize {
    let Some((before, now)) = before.round().zip(now.round()) else {
        return 0;
    };
    let new = now.log().plays.iter().skip(before.log().plays.len());
    let mut commands = Vec::from_iter(
        new.filter(|play| play.act.by == crate::game::By::Player)
            .map(|play| play.act.nonce),
    );
    commands.dedup();
    commands.len()
}
