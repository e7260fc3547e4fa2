//! A channel's table: its seats, its pot and the round in progress.

mod agreement;
mod dealing;
mod seating;
mod view;

pub use view::{TableView, Viewer};

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::door::Door;
use super::places::Places;
use super::{Decision, MAX_SEATS, Occupant, Person, Player, Round, Rules, Seed, TableKind};
use crate::base::ids::PlayerId;
use crate::base::ids::{InteractionId, Place, TableId, UserId};
use crate::base::time::Moment;
use crate::ledger::{Chips, Pot};

/// How long a table waits for a round.
const IDLE_TIME: Duration = Duration::from_secs(5 * 60);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub occupant: Occupant,
    /// The bot plays this seat for the rest of the round.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub absent: bool,
    /// The seat empties when the round ends.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub leaving: bool,
    /// The same, for a kick or a ban, so joining again does not keep the seat.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ejected: bool,
    /// The most that its player has agreed to risk on one round at this table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    agreed: Option<Chips>,
}

impl Seat {
    fn new(occupant: Occupant) -> Self {
        Self {
            occupant,
            absent: false,
            leaving: false,
            ejected: false,
            agreed: None,
        }
    }

    pub fn is_staying(&self) -> bool {
        !self.leaving && !self.ejected
    }

    pub fn player(&self) -> Player {
        self.occupant.player()
    }
}

/// A table at one move. Buttons carry it, so a second tap finds itself out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub table: TableId,
    pub step: u64,
}

/// A private button also counts its player's own rolls, in the bits of its step from this one up.
const OWN_ROLLS_FROM: u32 = 56;

impl Stamp {
    /// The table's part of a private button's stamp.
    pub fn public(self) -> Self {
        Self {
            step: self.step % (1 << OWN_ROLLS_FROM),
            ..self
        }
    }

    /// Names the table but none of its moves, which count from 1.
    pub fn table_only(self) -> Self {
        Self { step: 0, ..self }
    }
}

/// A [`TableView`] is the same without its secrets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table<S = Seed> {
    pub id: TableId,
    pub place: Place,
    #[serde(default, skip_serializing_if = "TableKind::has_open_seats")]
    pub kind: TableKind,
    pub rules: Rules,
    pub pot: Pot,
    #[serde(default, skip_serializing_if = "Door::is_wide_open")]
    pub door: Door,
    /// The last interaction that moved the table: the nonce for throws nobody asked for.
    pub nonce: InteractionId,
    seats: Vec<Seat>,
    opener: Player,
    /// Only once someone has given up a seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    places: Option<Places>,
    /// Those who lost their seats when the stakes last rose, until the next deal.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    asked: Vec<PlayerId>,
    round: Option<Round>,
    /// Seals the round in progress, or else the next one.
    seed: S,
    step: u64,
    /// When the last move was made or the last round ended.
    since: Moment,
}

impl Table {
    pub fn open(
        nonce: InteractionId,
        place: Place,
        host: Person,
        rules: Rules,
        seed: Seed,
        now: Moment,
    ) -> Self {
        let opener = Player::Person(host.id);
        let occupants = [Occupant::Person(host)]
            .into_iter()
            .chain((1..=rules.bots).map(Occupant::Computer));
        let seats = occupants.map(Seat::new).collect();
        Self {
            id: TableId(nonce.0),
            place,
            rules,
            pot: Pot::default(),
            door: Door::default(),
            kind: TableKind::Open,
            nonce,
            seats,
            opener,
            places: None,
            asked: Vec::new(),
            round: None,
            seed,
            step: 1,
            since: now,
        }
    }

    pub fn seed(&self) -> &Seed {
        &self.seed
    }
}

impl<S> Table<S> {
    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn seat(&self, player: Player) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.player() == player)
    }

    pub fn seat_of(&self, user: UserId) -> Option<&Seat> {
        self.seats.iter().find(|seat| {
            seat.occupant
                .person()
                .is_some_and(|person| person.user == user)
        })
    }

    /// The people who will be here for the next round, in seat order.
    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.seats
            .iter()
            .filter(|seat| seat.is_staying())
            .filter_map(|seat| seat.occupant.person())
    }

    pub fn host(&self) -> Option<&Person> {
        self.people().next()
    }

    /// Who opens the round in progress, or else the next one.
    pub fn opener(&self) -> Player {
        self.opener
    }

    /// Between rounds, who will roll last in the next.
    pub fn next_hammer(&self) -> Player {
        let before_opener = (self.position(self.opener) + self.seats.len() - 1) % self.seats.len();
        self.seats[before_opener].player()
    }

    /// The first whom the round is waiting for, or between rounds the opener.
    pub fn next_to_move(&self) -> Player {
        let first = self.decisions().next();
        first.map_or(self.opener, |(_, decision)| decision.player)
    }

    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// The moves that the round is waiting for, each with its player's seat.
    pub fn decisions(&self) -> impl Iterator<Item = (&Seat, Decision)> {
        let decisions = self.round.iter().flat_map(Round::decisions);
        decisions.filter_map(|decision| Some((self.seat(decision.player)?, decision)))
    }

    /// The people whom the round is waiting for. Computers are left out.
    pub fn awaited_people(&self) -> impl Iterator<Item = &Person> {
        self.decisions()
            .filter_map(|(seat, _)| seat.occupant.person())
    }

    /// The people whose dice give them a choice, so that a careless roll could throw a cargo away.
    pub fn people_choosing(&self) -> impl Iterator<Item = &Person> {
        self.decisions()
            .filter(|(_, decision)| decision.turn.has_choice())
            .filter_map(|(seat, _)| seat.occupant.person())
    }

    pub fn awaiting(&self, player: Player) -> Option<Decision> {
        self.round.as_ref()?.awaiting(player)
    }

    pub fn is_playing(&self, player: Player) -> bool {
        self.round
            .as_ref()
            .is_some_and(|round| round.log().seats.contains(&player))
    }

    /// Whether the round in progress is practice, which gives way to anyone who is waiting.
    pub fn is_practising(&self) -> bool {
        self.round
            .as_ref()
            .is_some_and(|round| round.log().is_practice())
    }

    pub fn stamp(&self) -> Stamp {
        Stamp {
            table: self.id,
            step: self.step,
        }
    }

    /// The stamp for `player`'s next move. Under the cups, their own throws make it stale, and nobody else's do.
    pub fn stamp_for(&self, player: Player) -> Stamp {
        let in_private = self.awaiting(player).filter(|_| self.cup_step().is_some());
        let throwing = in_private.filter(|decision| decision.bets.is_empty());
        let rolls = throwing.map_or(0, |decision| decision.turn.rolls());
        Stamp {
            table: self.id,
            step: self.step | u64::from(rolls) << OWN_ROLLS_FROM,
        }
    }

    /// How long the table waits before the turn times out or, with no round, it closes.
    pub fn time_allowed(&self) -> Duration {
        self.round
            .as_ref()
            .map_or(IDLE_TIME, |round| round.rules().move_time())
    }

    /// When that time is up by the wall clock, if nothing holds it.
    pub fn deadline(&self) -> Moment {
        self.since + self.time_allowed()
    }

    /// Checks what the types cannot, for a table read from storage.
    pub fn is_sound(&self) -> bool {
        let round_fits = |round: &Round| {
            round.outcome().is_none()
                && round
                    .log()
                    .seats
                    .iter()
                    .all(|&player| self.seat(player).is_some())
        };
        let seated_once = |seat: &Seat| {
            self.seats
                .iter()
                .filter(|other| other.player() == seat.player())
                .count()
                == 1
        };
        self.rules.is_playable()
            && self.seats.len() <= MAX_SEATS
            && self.seats.iter().all(seated_once)
            && self.seat(self.opener).is_some()
            && self.pot.shares().all(|(_, chips)| chips > Chips::ZERO)
            && self
                .round
                .as_ref()
                .map_or(self.host().is_some(), round_fits)
    }

    fn moved(&mut self, now: Moment) {
        self.step = self.step.wrapping_add(1);
        self.since = now;
    }

    /// Only for a seated player. The opener always is one, which loading a table checks.
    fn position(&self, player: Player) -> usize {
        let position = self.seats.iter().position(|seat| seat.player() == player);
        position.expect("the opener and a round's players are seated")
    }

    /// The first player who is staying, looking from `skip` seats after `player`.
    fn staying_from(&self, player: Player, skip: usize) -> Player {
        let mut onwards = self
            .seats
            .iter()
            .cycle()
            .skip(self.position(player) + skip)
            .take(self.seats.len());
        onwards
            .find(|seat| seat.is_staying())
            .map_or(player, Seat::player)
    }
}
