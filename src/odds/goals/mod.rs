//! What a table plays for. Each goal says what the end of a pass is worth; the solvers do the rest.

mod buying;
mod carried_pot;
mod chips;
mod drinks;
mod win;

pub(super) use buying::{Price, in_antes};

use std::cmp::Ordering;

use super::rivals::Rivals;
use crate::game::{Mode, Player, Round, Rules, Stakes, Ties};

/// Every value is one to be maximised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The chance of winning the round or match.
    Win,
    /// The chance of taking a pot that carries in the end, if everyone plays on.
    CarriedPot,
    /// Expected net chips, at one chip a point.
    Chips,
    /// Expected net chips, in antes, where a roll can be bought.
    Buying,
    /// The chance of buying the drinks, as a negative number.
    Drinks,
}

impl Goal {
    pub fn of(rules: &Rules) -> Self {
        match rules.stakes {
            _ if rules.mode == Mode::Buy => Self::Buying,
            Stakes::Points => Self::Chips,
            Stakes::Drinks => Self::Drinks,
            _ if rules.ties == Ties::Carry => Self::CarriedPot,
            Stakes::Pot | Stakes::None => Self::Win,
        }
    }

    /// Whether its values are chips, in units of the table's `amount`. Any other's are chances.
    pub fn is_in_chips(self) -> bool {
        matches!(self, Self::Chips | Self::Buying)
    }

    /// A value as it is told: for drinks, the chance of buying.
    pub fn figure(self, value: f64) -> f64 {
        if self == Self::Drinks {
            0.0 - value
        } else {
            value
        }
    }

    pub(super) fn terms(self) -> &'static dyn Terms {
        match self {
            Self::Win => &win::Win,
            Self::CarriedPot => &carried_pot::CarriedPot,
            Self::Chips => &chips::Chips,
            Self::Buying => &buying::Buying,
            Self::Drinks => &drinks::Drinks,
        }
    }
}

/// What becomes of players who end a pass level on the mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Tie {
    /// They roll off with the same goal.
    RollOff,
    /// They roll off to win, and the prize goes by their chances of that.
    RollOffToWin,
    /// The first where few are tied, and the second where many are.
    SmallRollOffs,
    /// The whole table plays again.
    Replay,
}

impl Tie {
    pub fn among(self, players: u8) -> Self {
        match self {
            Self::SmallRollOffs if players <= 5 => Self::RollOff,
            Self::SmallRollOffs => Self::RollOffToWin,
            tie => tie,
        }
    }
}

/// Someone who has had their turn.
pub(super) struct Finished<'a> {
    pub seat: usize,
    pub standing: u8,
    /// The average of [`Terms::shared`] over the ways that the pass can end.
    pub shared: f64,
    /// What each seat is worth before anyone rolls.
    pub opening: &'a [f64],
}

/// A pass is a contest for the mark: the best standing, or for drinks the worst.
pub(super) trait Terms: Sync {
    /// How a standing compares with the mark when it takes it over.
    fn takes_the_mark(&self) -> Ordering {
        Ordering::Greater
    }

    /// Whether everyone pays their gap to the mark into a pot.
    fn has_gaps(&self) -> bool {
        false
    }

    fn tie(&self, seats: usize) -> Tie;

    /// What ending alone on the mark is worth.
    fn prize(&self, pot: u16) -> f64;

    /// The one fact about how a pass ended that matters even to those who are off the mark.
    fn shared(&self, _mark: u8, _holders: u8) -> f64 {
        0.0
    }

    /// What a finished turn is worth, apart from any claim to the prize.
    fn besides(&self, _: &Finished<'_>) -> f64 {
        0.0
    }

    /// Roughly what ending on `standing` is worth against `rivals`, with ties shared equally.
    fn estimate(&self, standing: usize, rivals: &Rivals<'_>, pot: u16) -> f64 {
        self.prize(pot) * rivals.share(standing, self.takes_the_mark())
    }

    /// What the round has come to for someone who takes no more part in the contest. If that
    /// is still to be played for afresh, `opening` gives the value of each seat in it.
    fn outcome(&self, round: &Round, player: Player, opening: &dyn Fn() -> Vec<f64>) -> f64;
}
