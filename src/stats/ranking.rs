//! A board as it is read: players in order, with their figures.

use super::{Board, Totals};
use crate::base::ids::PlayerId;
use crate::game::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// Scores that look equal share a rank.
    pub rank: i64,
    pub player: PlayerId,
    pub name: Name,
    pub totals: Totals,
    /// The figure that the board is ordered by.
    pub score: i64,
}

/// One page of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranking {
    pub board: Board,
    pub rows: Vec<Standing>,
    pub has_more: bool,
    /// The reader's own line, wherever it falls.
    pub own: Option<Standing>,
}

impl Ranking {
    /// Shows the reader under `name`, wherever they appear.
    pub fn rename_own(&mut self, name: &Name) {
        let Some(own) = &mut self.own else { return };
        own.name = name.clone();
        for row in self.rows.iter_mut().filter(|row| row.player == own.player) {
            row.name = name.clone();
        }
    }
}
