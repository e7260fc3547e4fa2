//! Three people under the cup, who tap twice, dawdle and walk off, and a referee for their clocks and pots.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use fake_discord::party::Party;
use fake_discord::{Channel, Interaction, Landing, Pending, Shown, User};
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::Value;
use tokio::time::Instant;

use super::referee::Tally;
use super::trouble::Trouble;
use crate::base::ids::{ChannelId, UserId};
use crate::discord::custom_id;
use crate::game::{CupStep, Stamp, Table};
use crate::tests::online::harness::Online;
use crate::view::Press;

const ANTE: i64 = 10;
/// Only this seat ever leaves, so any other that goes absent has been timed out.
const LEAVER: usize = 2;

struct Shaker {
    user: User,
    /// The id of their private message, and the answers that may bring a newer one.
    own: Option<u64>,
    awaited: Vec<Pending>,
    next_at: Instant,
    /// How often they have tapped Raise or Call.
    bets_tapped: usize,
}

pub struct CupTable {
    pub channel: Channel,
    shakers: Vec<Shaker>,
    /// When the public card of each step first landed.
    shown: HashMap<(u64, u64), Instant>,
    table: Option<Arc<Table>>,
    /// The last look before the table came to this step.
    since: Instant,
    last_look: Instant,
    timeouts: u64,
}

fn stamp_on(shown: &Shown) -> Option<Stamp> {
    let id = ["roll:", "keep:", "call:", "stand:"]
        .iter()
        .find_map(|id| shown.button_id(id))?;
    match custom_id::decode(id)? {
        Press::Move(_, stamp) => Some(stamp.public()),
        _ => None,
    }
}

impl Shaker {
    /// Taps whatever they are offered: in their private message if it is up to date, and otherwise on the `card`.
    fn next_move(
        &mut self,
        online: &Online,
        (channel, card): (Channel, &Shown),
        random: &mut StdRng,
    ) -> Option<Interaction> {
        let own = self
            .own
            .and_then(|id| online.fake.state().messages.get(id).cloned());
        let own = own.filter(|own| stamp_on(own).is_some() && stamp_on(own) == stamp_on(card));
        let on = own
            .as_ref()
            .filter(|_| random.random_ratio(9, 10))
            .unwrap_or(card);
        let ids = [
            "roll:", "keep:", "stand:", "raise:", "call:", "fold:", "deal:",
        ];
        let offered = Vec::from_iter(ids.into_iter().filter(|id| on.button_id(id).is_some()));
        let id = *offered.choose(random)?;
        self.bets_tapped += usize::from(matches!(id, "raise:" | "call:"));
        Some(match id {
            "roll:" if random.random_ratio(1, 4) => self.user.types(channel, "/roll"),
            "keep:" if random.random_ratio(1, 4) => self.user.types(channel, "/keep"),
            _ => self.user.taps_id(channel, on, id),
        })
    }

    fn read_answers(&mut self) {
        for pending in &mut self.awaited {
            while let Some(shown) = pending.so_far() {
                self.own = Some(shown.id).filter(|_| shown.is_private()).or(self.own);
            }
        }
        self.awaited.drain(..self.awaited.len().saturating_sub(2));
    }
}

impl CupTable {
    pub fn new(channel: Channel) -> Self {
        let now = Instant::now();
        let shaker = |user: User| Shaker {
            user,
            own: None,
            awaited: Vec::new(),
            next_at: now,
            bets_tapped: 0,
        };
        Self {
            channel,
            shakers: Party::three(50).into_iter().map(shaker).collect(),
            shown: HashMap::new(),
            table: None,
            since: now,
            last_look: now,
            timeouts: 0,
        }
    }

    pub fn act(&mut self, online: &Online, random: &mut StdRng) {
        let channel = self.channel;
        for (seat, shaker) in self
            .shakers
            .iter_mut()
            .enumerate()
            .filter(|(_, shaker)| shaker.next_at <= Instant::now())
        {
            let longest = if random.random_ratio(1, 30) {
                20_000
            } else {
                1600
            };
            shaker.next_at =
                Instant::now() + Duration::from_millis(random.random_range(600..longest));
            shaker.read_answers();
            let is_seated = self.table.as_ref().is_some_and(|table| {
                table
                    .people()
                    .any(|person| person.user == UserId(shaker.user.id))
            });
            let card = online
                .fake
                .channel(channel)
                .into_iter()
                .rfind(|message| !message.buttons().is_empty());
            let interaction = match (&self.table, card) {
                (None, _) => Some(
                    shaker
                        .user
                        .types(channel, "/sccrew start mode:cups timer:10"),
                ),
                _ if !is_seated => Some(shaker.user.types(channel, "/sccrew join")),
                _ if seat == LEAVER && random.random_ratio(1, 40) => {
                    Some(shaker.user.types(channel, "/sccrew leave"))
                }
                (_, card) => {
                    card.and_then(|card| shaker.next_move(online, (channel, &card), random))
                }
            };
            let Some(interaction) = interaction else {
                continue;
            };
            let sent = online.fake.send(&interaction);
            match random.random_range(0..20) {
                0 => online.fake.dispatch(
                    channel.server.unwrap(),
                    "INTERACTION_CREATE",
                    &sent.payload,
                ),
                1 => shaker.awaited.push(online.fake.send(&interaction)),
                _ => {}
            }
            shaker.awaited.push(sent);
        }
    }

    pub fn see(&mut self, landing: &Landing) {
        if let Some(stamp) = stamp_on(&landing.shown).filter(|_| !landing.shown.is_private()) {
            self.shown
                .entry((stamp.table.0, stamp.step))
                .or_insert(landing.at);
        }
    }

    /// After a restore the table has gone back, which is nobody's move.
    pub fn start_again(&mut self, online: &Online) {
        self.table = online.app().table(ChannelId(self.channel.id));
        (self.since, self.last_look) = (self.last_look, Instant::now());
    }

    pub fn is_in_round(&self) -> bool {
        self.table
            .as_ref()
            .is_some_and(|table| table.round().is_some())
    }

    /// A raise that Discord refused to show waits for someone to ask how the table stands.
    pub fn ask_status(&self, online: &Online) {
        online
            .fake
            .send(&self.shakers[0].user.types(self.channel, "/sccrew status"));
    }

    pub fn look(&mut self, online: &Online, trouble: &Trouble) {
        let now = online.app().table(ChannelId(self.channel.id));
        let before = std::mem::replace(&mut self.table, now);
        let stamp = |table: &Option<Arc<Table>>| table.as_ref().map(|table| table.stamp());
        if stamp(&before) != stamp(&self.table) {
            if let Some(before) = before.filter(|table| table.cup_step().is_some()) {
                self.judge(&before, trouble);
            }
            self.since = self.last_look;
        }
        self.last_look = Instant::now();
    }

    /// Nobody is timed out before they have had their whole time, and nothing excuses a raise that was not shown.
    fn judge(&mut self, before: &Table, trouble: &Trouble) {
        let is_out = |shaker: &Shaker| {
            let is_present = |table: &Table| {
                table
                    .seat_of(UserId(shaker.user.id))
                    .is_some_and(|seat| !seat.absent)
            };
            is_present(before) && !self.table.as_deref().is_some_and(is_present)
        };
        if !self.shakers[..LEAVER].iter().any(is_out) {
            return;
        }
        let stamp = before.stamp();
        let shown = self.shown.get(&(stamp.table.0, stamp.step)).copied();
        let is_excused =
            before.cup_step() == Some(CupStep::Shaking) && trouble.excuses_since(self.since);
        let had = is_excused
            .then_some(self.since)
            .or(shown)
            .map(|shown| shown.elapsed());
        assert!(
            had >= Some(before.time_allowed()),
            "timed out on {stamp:?} after {had:?}"
        );
        self.timeouts += 1;
    }

    /// Works out every pot from its moves alone.
    pub fn finish(&self, books: &Value, tally: &mut Tally) {
        let mut bets: HashMap<String, usize> = HashMap::new();
        let rounds = books["rounds"].as_array().unwrap().iter();
        for round in
            rounds.filter(|round| round["rules"]["mode"] == "cups" && round["practice"] == false)
        {
            let made = |player: &Value, moves: &[&str]| {
                let mut steps = round["moves"].as_array().unwrap().iter();
                steps.any(|step| {
                    step["player"] == *player && moves.iter().any(|&word| step["move"] == word)
                })
            };
            let mut pot = 0;
            for (seat, player) in round["seats"].as_array().unwrap().iter().enumerate() {
                let has_bet = made(player, &["raise", "call"]);
                let stake = if has_bet { 3 * ANTE } else { ANTE };
                let mut shares = round["stakes"].as_array().unwrap().iter();
                assert_eq!(
                    shares.find(|share| share["player"] == *player).unwrap()["chips"],
                    stake,
                    "seat {seat} of {round}"
                );
                *bets.entry(player.as_str().unwrap().into()).or_default() += usize::from(has_bet);
                pot += stake;
            }
            assert_eq!(
                round["payouts"],
                serde_json::json!([{ "player": round["winner"], "chips": pot }])
            );
            assert!(!made(&round["winner"], &["fold"]), "{round}");
            tally.cup_rounds += 1;
        }
        for shaker in &self.shakers {
            let made = bets.get(&shaker.user.id.to_string()).copied().unwrap_or(0);
            assert!(
                made <= shaker.bets_tapped,
                "the bot spent {}'s chips",
                shaker.user.name
            );
        }
        tally.cup_timeouts += self.timeouts;
    }
}
