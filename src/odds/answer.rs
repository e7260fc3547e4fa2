//! What the solver of any problem can be asked.

use super::graph::Plan;
use super::problem::Problem;
use crate::game::Turn;

/// The answer to a [`Problem`]. Players are in the pass's order.
pub trait Solved: Send + Sync {
    fn problem(&self) -> &Problem;

    /// Each seat's worth before anyone rolls.
    fn opening(&self) -> Vec<f64> {
        self.everyone(&[], &self.problem().format.turn(None))
    }

    /// How whoever is up plays, after the `finished` turns.
    fn plan(&self, finished: &[Turn]) -> Plan<'static>;

    /// Everyone's worth, with `turn` under way after the `finished` ones.
    fn everyone(&self, finished: &[Turn], turn: &Turn) -> Vec<f64>;

    /// The roller's chance of winning if they buy the roll that is on offer, if one is.
    fn chance_if_bought(&self, _finished: &[Turn], _turn: &Turn) -> Option<f64> {
        None
    }

    fn bytes(&self) -> usize;
}
