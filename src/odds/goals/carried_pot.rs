//! Taking a pot that carries. A tie on top puts everyone back in, so even the beaten hope for one.

use super::{Finished, Terms, Tie};
use crate::game::{Player, Round};

pub struct CarriedPot;

/// The next seat opens the next round, so everyone moves up one.
fn next_round(seat: usize, opening: &[f64]) -> f64 {
    opening[(seat + opening.len() - 1) % opening.len()]
}

impl Terms for CarriedPot {
    fn tie(&self, _: usize) -> Tie {
        Tie::Replay
    }

    fn prize(&self, _: u16) -> f64 {
        1.0
    }

    /// Whether the pot carries.
    fn shared(&self, _: u8, holders: u8) -> f64 {
        f64::from(holders > 1)
    }

    fn besides(&self, finished: &Finished<'_>) -> f64 {
        finished.shared * next_round(finished.seat, finished.opening)
    }

    fn outcome(&self, round: &Round, player: Player, opening: &dyn Fn() -> Vec<f64>) -> f64 {
        match round.can_win() {
            &[winner] => f64::from(winner == player),
            _ => {
                let ahead = round.log().seats.iter().take_while(|&&seat| seat != player);
                next_round(ahead.count(), &opening())
            }
        }
    }
}
