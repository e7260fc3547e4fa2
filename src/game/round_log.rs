//! A round as it is stored: who sat where and every move. All else comes from replaying it.

use serde::{Deserialize, Serialize};

use super::play::{By, Play};
use super::{Format, Mode, Pass, PassKind, Player, Revision, Rules, Score, Turn};
use crate::base::ids::RoundNumber;

/// It is read as a log of [`Act`]s, and replaying those makes them plays.
///
/// [`Act`]: super::Act
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundLog<P = Play> {
    pub number: RoundNumber,
    #[serde(default)]
    pub revision: Revision,
    /// The rules in force, which may be the table's without their stakes.
    pub rules: Rules,
    /// In throwing order.
    pub seats: Vec<Player>,
    pub plays: Vec<P>,
    /// Who made each play under the cups, where they come in any order. Replaying shows who made any other.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shakers: Vec<Player>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub withdrawals: Vec<Withdrawal>,
}

/// A player dropping out of a tournament's final.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Withdrawal {
    pub player: Player,
    /// How many moves had been made by then.
    pub after_moves: usize,
}

impl RoundLog {
    /// How this round's turns are played, under the revision that it began with.
    pub fn format(&self) -> Format {
        match (self.revision, self.rules.format()) {
            (Revision::First, Format::FullRace) => Format::Race,
            (_, format) => format,
        }
    }

    /// The turn that the next player in `pass` gets. No roll is for sale in a roll-off, or to a hammer
    /// who has beaten the point.
    pub(super) fn next_turn_in(&self, pass: &Pass) -> Turn {
        let turn = self.format().turn(pass.point);
        if self.rules.mode != Mode::Buy || pass.kind != PassKind::Leg(1) {
            return turn;
        }
        let hammers_point = pass.point.filter(|_| pass.seats_after() == 0);
        turn.with_offer_up_to(hammers_point.map_or(Score::MIDNIGHT, |point| point.score))
    }

    pub fn has_withdrawn(&self, player: Player) -> bool {
        self.withdrawals.iter().any(|gone| gone.player == player)
    }

    /// False if the bot made every move. Such a round is nobody's round or win.
    pub fn was_played(&self) -> bool {
        self.plays.iter().any(|play| play.act.by == By::Player)
    }

    /// Whether `player` has made a move of their own.
    pub fn has_moved(&self, player: Player) -> bool {
        let mut own = self.plays.iter().filter(|play| play.player == player);
        own.any(|play| play.act.by == By::Player)
    }

    /// The people for whom the bot made a move, in seat order.
    pub fn played_for(&self) -> impl Iterator<Item = Player> {
        let by_bot = self.plays.iter().filter(|play| play.act.by == By::Bot);
        self.seats.iter().copied().filter(move |&seat| {
            seat.person().is_some() && by_bot.clone().any(|play| play.player == seat)
        })
    }

    pub fn throws(&self) -> impl Iterator<Item = &Play> {
        self.plays.iter().filter(|play| play.act.threw_dice())
    }

    /// With fewer than two people a round counts for nothing.
    pub fn is_practice(&self) -> bool {
        self.seats.iter().filter_map(|seat| seat.person()).count() < 2
    }
}
