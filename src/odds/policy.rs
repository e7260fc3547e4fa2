//! How everyone at a table is taken to play.

use super::graph::{Ending, Graph, Plan};
use crate::base::choice::choice;
use crate::game::Point;
use std::cmp::Ordering;

choice! {
    Policy {
        /// Each does the best they can for their own goal, knowing the others do too.
        Perfect = "perfect",
        /// The opener plays for the best average; the rest keep whatever beats the point.
        Simple = "simple",
    }
}

impl Policy {
    /// How a turn is played against `point`, by someone to whom each ending is `worth` so much.
    pub(super) fn plan(
        self,
        graph: &Graph,
        point: Option<Point>,
        worth: impl FnMut(Ending) -> f64,
    ) -> Plan<'_> {
        match (self, point) {
            (Self::Perfect, _) => graph.plan(worth),
            (Self::Simple, None) => graph.plan(|ending| ending.score.0.into()),
            (Self::Simple, Some(point)) => {
                graph.plan(|ending| match ending.score.cmp(&point.score) {
                    Ordering::Greater => 1.0,
                    // A tie is worth too little to keep for. It only picks the dice to throw when the
                    // point cannot be beaten.
                    Ordering::Equal => 1e-6,
                    Ordering::Less => 0.0,
                })
            }
        }
    }
}
