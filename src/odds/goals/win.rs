//! Winning, where a plain round's solution will not do: in a match, players begin a leg unequal.

use super::{Terms, Tie};
use crate::game::{Player, Round};

pub struct Win;

impl Terms for Win {
    fn tie(&self, _: usize) -> Tie {
        Tie::RollOffToWin
    }

    fn prize(&self, _: u16) -> f64 {
        1.0
    }

    fn outcome(&self, round: &Round, player: Player, _: &dyn Fn() -> Vec<f64>) -> f64 {
        f64::from(round.can_win() == [player])
    }
}
