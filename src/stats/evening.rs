//! A channel's run of rounds between people, and how each of them stands in it.

use std::cmp::Reverse;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Totals;
use crate::base::ids::{PlayerId, UserId};
use crate::base::time::Moment;
use crate::game::{Bluff, EndedRound, MAX_SEATS, Person, Player, Stakes};
use crate::ledger::Chips;

/// An evening is over once this long has passed since a round ended.
const LONGEST_GAP: Duration = Duration::from_secs(3 * 60 * 60);

/// A busy channel's evening may never lapse, and every round rewrites it whole. Without a limit, each
/// newcomer would slow all later rounds.
const LATEST_PLAYERS: usize = 5 * MAX_SEATS;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Evening {
    pub rounds: u32,
    last_round_at: Moment,
    /// Those who played most recently come last.
    tabs: Vec<Tab>,
    pub biggest_prize: Option<(PlayerId, Chips)>,
    pub best_losing_score: Option<(PlayerId, u32)>,
    pub best_bluff: Option<(PlayerId, Bluff)>,
    /// Whether any of its rounds has been of a betting game.
    pub has_had_betting: bool,
    /// A table has closed since the last round, so the next closing has nothing new to say.
    is_wound_up: bool,
    /// Whom to call when one of the players reopens the table.
    to_call: Vec<PlayerId>,
}

/// One player's evening.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tab {
    pub id: PlayerId,
    /// Kept here so that showing a result needs no extra read. `None` once they have been forgotten
    /// or banned.
    pub person: Option<Person>,
    pub rounds: i64,
    pub wins: i64,
    pub net: Chips,
    pub drinks: i64,
}

impl Tab {
    /// Their figure in what is being played for: net chips, drinks bought, or wins.
    pub fn figure(&self, stakes: Stakes) -> i64 {
        match stakes {
            Stakes::Pot | Stakes::Points => self.net.0,
            Stakes::Drinks => self.drinks,
            Stakes::None => self.wins,
        }
    }
}

impl Evening {
    pub fn has_lapsed(&self, now: Moment) -> bool {
        self.last_round_at + LONGEST_GAP < now
    }

    /// An evening whose last round was played while the clock was far ahead is over too.
    pub fn is_going_on(&self, now: Moment) -> bool {
        !self.has_lapsed(now) && self.last_round_at <= now + LONGEST_GAP
    }

    /// After a single round, the standings would only repeat its result.
    pub fn has_standings(&self) -> bool {
        self.rounds >= 2
    }

    /// Counts a finished round. What it was worth to each player is added by [`Evening::add_to_tab`].
    pub fn add_round(&mut self, ended: &EndedRound, now: Moment) {
        let round = &ended.round;
        self.rounds += 1;
        (self.last_round_at, self.is_wound_up) = (now, false);
        self.to_call.clear();
        self.has_had_betting |= round.rules().mode.has_betting();
        let Some(winner) = ended.winner else {
            return;
        };
        keep_best(&mut self.biggest_prize, winner.person().zip(ended.prize()));
        if let Some((Player::Person(id), bluff)) = round.bluff_that_won()
            && self
                .best_bluff
                .is_none_or(|(_, best)| bluff.is_better_than(best))
        {
            self.best_bluff = Some((id, bluff));
        }
        if round.rules().mode.has_cargo() && !round.rules().is_match() {
            let losers = ended.log().seats.iter().filter(|&&seat| seat != winner);
            for id in losers.filter_map(|seat| seat.person()) {
                keep_best(
                    &mut self.best_losing_score,
                    Some((id, round.total(Player::Person(id)))),
                );
            }
        }
    }

    pub fn add_to_tab(&mut self, id: PlayerId, person: Option<Person>, more: Totals) {
        let earlier = self.tabs.extract_if(.., |tab| tab.id == id).next();
        let mut tab = Tab {
            id,
            person,
            rounds: more.rounds,
            wins: more.wins,
            net: more.net,
            drinks: more.drinks,
        };
        if let Some(earlier) = earlier {
            tab.rounds += earlier.rounds;
            tab.wins += earlier.wins;
            tab.net += earlier.net;
            tab.drinks += earlier.drinks;
        }
        self.tabs.push(tab);
    }

    /// Keeps the latest players' tabs, and those of the record holders whom the recap names.
    pub fn drop_oldest_tabs(&mut self) {
        let named = [
            self.biggest_prize.map(|(id, _)| id),
            self.best_losing_score.map(|(id, _)| id),
            self.best_bluff.map(|(id, _)| id),
        ];
        let oldest = ..self.tabs.len().saturating_sub(LATEST_PLAYERS);
        self.tabs
            .extract_if(oldest, |tab| !named.contains(&Some(tab.id)))
            .for_each(drop);
    }

    pub fn tab(&self, id: PlayerId) -> Option<&Tab> {
        self.tabs.iter().find(|tab| tab.id == id)
    }

    /// Everyone, with the highest [`Tab::figure`] first and ties ordered by wins.
    pub fn standings(&self, stakes: Stakes) -> Vec<&Tab> {
        let mut tabs: Vec<&Tab> = self.tabs.iter().collect();
        tabs.sort_by_key(|tab| (Reverse((tab.figure(stakes), tab.wins)), tab.id));
        tabs
    }

    /// Their figures stay, so that the evening still adds up.
    pub fn erase_name(&mut self, id: PlayerId) {
        for tab in self.tabs.iter_mut().filter(|tab| tab.id == id) {
            tab.person = None;
        }
    }

    pub fn is_wound_up(&self) -> bool {
        self.is_wound_up
    }

    /// Notes that the table has closed. The latest players who are still welcome can be called back.
    pub fn wind_up(&mut self, is_welcome: impl Fn(&Person) -> bool) {
        let people = self.tabs.iter().rev().filter_map(|tab| tab.person.as_ref());
        let welcome = people.filter(|person| is_welcome(person)).take(MAX_SEATS);
        self.to_call = welcome.map(|person| person.id).collect();
        self.is_wound_up = true;
    }

    /// Whom `host` calls back to the table. Only one of the players can call, and only once.
    pub fn take_call(&mut self, host: UserId) -> Vec<Person> {
        let people = self
            .to_call
            .iter()
            .filter_map(|&id| self.tab(id)?.person.clone());
        let (own, mut others): (Vec<Person>, Vec<Person>) =
            people.partition(|person| person.user == host);
        if own.is_empty() {
            return Vec::new();
        }
        self.to_call.clear();
        others.sort_by_key(|person| person.id);
        others
    }
}

/// The earlier holder keeps a record that is only equalled. Zero is never a record.
fn keep_best<T: Copy + Default + Ord>(
    best: &mut Option<(PlayerId, T)>,
    rival: Option<(PlayerId, T)>,
) {
    let to_beat = best.map_or_else(T::default, |(_, figure)| figure);
    if rival.is_some_and(|(_, figure)| figure > to_beat) {
        *best = rival;
    }
}
