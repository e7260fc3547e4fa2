//! Chips for points. Everyone pays their gap to the top, and what is paid rides on any roll-off.

use std::cmp::Ordering;

use super::{Finished, Terms, Tie};
use crate::game::{Player, Round};
use crate::odds::rivals::Rivals;

/// Each pot has roll-offs of its own, so solving them all takes time as the fourth power of this.
const MOST_EXACT_SEATS: usize = 8;

pub struct Chips;

impl Terms for Chips {
    fn has_gaps(&self) -> bool {
        true
    }

    /// A roll-off among many is rare, and at a big table mostly about winning the pot.
    fn tie(&self, seats: usize) -> Tie {
        if seats <= MOST_EXACT_SEATS {
            Tie::RollOff
        } else {
            Tie::SmallRollOffs
        }
    }

    fn prize(&self, pot: u16) -> f64 {
        pot.into()
    }

    fn shared(&self, mark: u8, _: u8) -> f64 {
        mark.into()
    }

    fn besides(&self, finished: &Finished<'_>) -> f64 {
        f64::from(finished.standing) - finished.shared
    }

    fn estimate(&self, standing: usize, rivals: &Rivals<'_>, pot: u16) -> f64 {
        let riding = f64::from(pot) * rivals.share(standing, Ordering::Greater);
        riding + rivals.gaps_won(standing) - rivals.gap_to_best(standing)
    }

    fn outcome(&self, round: &Round, player: Player, _: &dyn Fn() -> Vec<f64>) -> f64 {
        match round.gaps().iter().find(|(loser, _)| *loser == player) {
            Some(&(_, gap)) => -f64::from(gap),
            None => round.gaps().iter().map(|&(_, gap)| f64::from(gap)).sum(),
        }
    }
}
