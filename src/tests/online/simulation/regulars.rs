//! Three people in a channel. They move only on a card that they have seen, sometimes dawdle, and
//! type a move again when it seems to have gone unanswered.

use std::time::Duration;

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use tokio::time::Instant;

use super::referee::stamp_on;
use crate::base::ids::{ChannelId, UserId};
use crate::game::{Stamp, Table};
use crate::tests::online::fake::{Channel, Interaction, Shown, User};
use crate::tests::online::harness::Online;
use crate::tests::online::party::Party;

/// Past the three seconds after which Discord says that the bot did not respond.
const RETYPE_AFTER_MS: std::ops::Range<u64> = 3500..7000;

pub struct Regulars {
    channel: Channel,
    users: Vec<User>,
    start: String,
    card: Option<(Stamp, Shown)>,
    /// The move that is awaited, as far as they know, and whose it is.
    awaited: Option<(Stamp, User)>,
    /// How often the awaited move has been sent.
    tries: u32,
    next_at: Instant,
    /// When the evening began, and Discord's latest id just then.
    opened: (Instant, u64),
}

impl Regulars {
    pub fn new(online: &Online, channel: Channel, random: &mut StdRng) -> Self {
        let rules = [
            "",
            "rounds:2",
            "stakes:points",
            "stakes:drinks",
            "ties:carry",
            "bots:1",
            "mode:buy",
            "mode:buy amount:5",
        ];
        Self {
            channel,
            users: Party::three(0),
            start: format!("/sccrew start timer:10 {}", rules.choose(random).unwrap()),
            card: None,
            awaited: None,
            tries: 0,
            next_at: Instant::now(),
            opened: (Instant::now(), online.fake.state().last_id),
        }
    }

    pub fn see(&mut self, shown: Shown) {
        let place = |stamp: Stamp| (stamp.table.0, stamp.step);
        if let Some(stamp) = stamp_on(&shown)
            && self
                .card
                .as_ref()
                .is_none_or(|(last, _)| place(*last) <= place(stamp))
        {
            self.card = Some((stamp, shown));
        }
    }

    pub fn act(&mut self, online: &Online, random: &mut StdRng) {
        let table = online.app().table(ChannelId(self.channel.id));
        if let Some(table) = &table {
            self.notice_new_turn(table, random);
        }
        if Instant::now() < self.next_at {
            return;
        }
        self.wait(random.random_range(RETYPE_AFTER_MS));
        let interactions = match (self.awaited.clone(), table) {
            (Some((_, user)), _) => {
                self.tries += 1;
                vec![self.next_move(&user, random)]
            }
            (None, Some(table)) => self.gather(&table),
            (None, None) => vec![self.users[0].types(self.channel, &self.start)],
        };
        for interaction in interactions {
            self.send(online, &interaction, random.random_ratio(1, 20));
        }
    }

    /// The table is looked at only to learn what its card says: whose move it is.
    fn notice_new_turn(&mut self, table: &Table, random: &mut StdRng) {
        let seen = self.card.as_ref().map(|(stamp, _)| *stamp);
        if seen != Some(table.stamp()) || self.awaited.as_ref().map(|(stamp, _)| *stamp) == seen {
            return;
        }
        let up = table.up().and_then(|(seat, _)| seat.occupant.person());
        let user = up.and_then(|up| self.users.iter().find(|user| UserId(user.id) == up.user));
        self.awaited = seen.zip(user.cloned());
        // A repeat may still be on its way. The bot takes a move typed within three seconds of it as
        // deliberate and plays both, so they wait as long as they would have before another repeat.
        let repeat_given_up = (std::mem::take(&mut self.tries) > 1).then_some(self.next_at);
        if self.awaited.is_some() {
            let longest = if random.random_ratio(1, 8) {
                15_000
            } else {
                2000
            };
            self.wait(random.random_range(300..longest));
            self.next_at = self.next_at.max(repeat_given_up.unwrap_or(self.next_at));
        }
    }

    fn next_move(&self, user: &User, random: &mut StdRng) -> Interaction {
        let (_, card) = self.card.as_ref().unwrap();
        if card.button("Buy").is_some() && random.random() {
            return user.taps(self.channel, card, "Buy");
        }
        let keeps = card.button("Keep").is_some() && random.random();
        let (label, line) = if keeps {
            ("Keep", "/keep")
        } else {
            ("Roll", "/roll")
        };
        if card.button(label).is_some() && random.random() {
            user.taps(self.channel, card, label)
        } else {
            user.types(self.channel, line)
        }
    }

    /// Between rounds, whoever has no seat takes one, and then the host deals.
    fn gather(&self, table: &Table) -> Vec<Interaction> {
        let is_seated = |user: &&User| table.seat_of(UserId(user.id)).is_some();
        let (seated, standing): (Vec<&User>, Vec<&User>) = self.users.iter().partition(is_seated);
        let mut interactions: Vec<Interaction> = standing
            .iter()
            .map(|user| user.types(self.channel, "/sccrew join"))
            .collect();
        let host = seated
            .iter()
            .find(|user| table.host().is_some_and(|host| host.user.0 == user.id));
        if let Some((host, (_, card))) = host.zip(self.card.as_ref())
            && card.button("Deal").is_some()
        {
            interactions.push(host.taps(self.channel, card, "Deal"));
        }
        interactions
    }

    fn wait(&mut self, milliseconds: u64) {
        self.next_at = Instant::now() + Duration::from_millis(milliseconds);
    }

    fn send(&mut self, online: &Online, interaction: &Interaction, twice: bool) {
        {
            // Discord's ids begin with the time, in milliseconds.
            let mut state = online.fake.state();
            let (opened, first) = self.opened;
            let now = first + ((opened.elapsed().as_millis() as u64) << 22);
            state.last_id = state.last_id.max(now);
        }
        let sent = online.fake.send(interaction);
        if twice {
            online.fake.dispatch(
                self.channel.server.unwrap(),
                "INTERACTION_CREATE",
                &sent.payload,
            );
        }
    }
}
