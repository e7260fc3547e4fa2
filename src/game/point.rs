//! The point: the score that later players have to beat.

use super::Score;

/// The best score so far in a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub score: Score,
    /// How many players share it.
    pub holders: u8,
    /// Set in a single roll under `one_shake`, so later players get one roll.
    pub one_shake: bool,
}
