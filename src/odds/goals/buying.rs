//! Net chips where a roll can be bought. Each purchase adds to the pot, so `solved_buying` solves it.

use super::{Terms, Tie};
use crate::game::{Player, Round, Rules};
use crate::ledger::Chips;
use crate::odds::method::Method;
use crate::odds::winning::Position;

/// The price of a roll as a share of the ante. Every even ante has the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Price {
    chips: i64,
    ante: i64,
}

impl Price {
    pub const HALF: Self = Self { chips: 1, ante: 2 };

    pub fn of(rules: &Rules) -> Self {
        match (rules.bet().0, rules.amount.0) {
            (chips, ante) if 2 * chips == ante => Self::HALF,
            (chips, ante) => Self { chips, ante },
        }
    }

    pub fn in_antes(self) -> f64 {
        self.chips as f64 / self.ante as f64
    }
}

pub fn in_antes(chips: Chips, round: &Round) -> f64 {
    chips.0 as f64 / round.rules().amount.0 as f64
}

pub struct Buying;

impl Terms for Buying {
    fn tie(&self, _: usize) -> Tie {
        Tie::RollOffToWin
    }

    /// A forecast finds the chance of winning, and turns that into chips itself.
    fn prize(&self, _: u16) -> f64 {
        1.0
    }

    /// Nothing is for sale in a roll-off, so by then the pot is settled and only winning counts.
    fn outcome(&self, round: &Round, player: Player, _: &dyn Fn() -> Vec<f64>) -> f64 {
        let chance = match Position::of(round) {
            Some(position) => {
                let chances = Method::Plain.contenders(round, &position);
                let own = chances.iter().find(|(other, _)| *other == player);
                own.map_or(0.0, |&(_, chance)| chance)
            }
            None => f64::from(round.can_win() == [player]),
        };
        chance * in_antes(round.pot(), round) - in_antes(round.put_in(player), round)
    }
}
