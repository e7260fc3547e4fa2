//! Not buying the drinks. Only last place matters, and winning is worth nothing.

use std::cmp::Ordering;

use super::{Terms, Tie};
use crate::game::{Player, Round};

pub struct Drinks;

impl Terms for Drinks {
    fn takes_the_mark(&self) -> Ordering {
        Ordering::Less
    }

    fn tie(&self, _: usize) -> Tie {
        Tie::RollOff
    }

    fn prize(&self, _: u16) -> f64 {
        -1.0
    }

    /// Those tied for last may be waiting for a roll-off at the top to end.
    fn outcome(&self, round: &Round, player: Player, opening: &dyn Fn() -> Vec<f64>) -> f64 {
        let last = round.can_buy();
        match last.iter().position(|&seat| seat == player) {
            None => 0.0,
            Some(_) if last.len() == 1 => -1.0,
            Some(seat) => opening()[seat],
        }
    }
}
