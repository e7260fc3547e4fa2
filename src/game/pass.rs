//! One trip round the players: a round's first, a leg of a match, or a roll-off.

use super::Format;
use super::{Player, Point, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PassKind {
    /// Everyone rolls. Numbered from 1; only a match has more than one.
    Leg(u8),
    /// Those tied on top roll again.
    RollOff,
    /// Those tied at the bottom roll to see who buys.
    DrinksRollOff,
}

/// One trip round the players, with its own point and hammer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pass {
    pub kind: PassKind,
    pub order: Vec<Player>,
    /// The finished turns, in `order`.
    pub turns: Vec<Turn>,
    pub point: Option<Point>,
}

impl Pass {
    pub(super) fn new(kind: PassKind, order: Vec<Player>) -> Self {
        Self {
            kind,
            order,
            turns: Vec::new(),
            point: None,
        }
    }

    pub(super) fn add(&mut self, turn: Turn, format: Format) {
        self.point = Some(format.point_after(self.point, turn.score(), turn.rolls() == 1));
        self.turns.push(turn);
    }

    /// Leaves the pass as if `player` had never been in it.
    pub(super) fn remove(&mut self, player: Player, format: Format) {
        let mut rest = Self::new(self.kind, self.order.clone());
        rest.order.retain(|&other| other != player);
        for (_, &turn) in self.played().filter(|&(other, _)| other != player) {
            rest.add(turn, format);
        }
        *self = rest;
    }

    pub fn played(&self) -> impl Iterator<Item = (Player, &Turn)> {
        self.order.iter().copied().zip(&self.turns)
    }

    pub fn turn_of(&self, player: Player) -> Option<&Turn> {
        self.played()
            .find(|(seat, _)| *seat == player)
            .map(|(_, turn)| turn)
    }

    /// Those who share the point, in the order they made it.
    pub fn holders(&self) -> impl Iterator<Item = Player> {
        let best = self.point.map(|point| point.score);
        self.played()
            .filter(move |(_, turn)| Some(turn.score()) == best)
            .map(|(player, _)| player)
    }

    pub fn hammer(&self) -> Player {
        *self.order.last().expect("a pass has players")
    }

    /// How many roll after the player who is up.
    pub fn seats_after(&self) -> usize {
        self.order.len().saturating_sub(self.turns.len() + 1)
    }
}
