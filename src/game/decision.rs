//! One choice that a player has to make, and the moves that are open to them.

use super::{Illegal, Move, Player, Turn};

/// A move that a round is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub player: Player,
    /// The player's dice as they lie.
    pub turn: Turn,
    /// The bets to choose from, the free one first. Empty while the turn is being played.
    pub bets: &'static [Move],
}

impl Decision {
    pub fn moves(&self) -> &'static [Move] {
        match self.bets {
            [] => self.turn.legal(),
            bets => bets,
        }
    }

    /// How many dice `action` throws.
    pub fn dice_for(&self, action: Move) -> Result<usize, Illegal> {
        match self.bets.contains(&action) {
            true => Ok(0),
            false => self.turn.dice_for(action),
        }
    }

    pub fn has_choice(&self) -> bool {
        self.moves().len() > 1
    }

    /// The move that the rules make for a computer or for someone absent. `None` leaves it to the
    /// solver. The bot never spends a person's chips, so it makes the free move for them.
    pub fn if_absent(&self) -> Option<Move> {
        let is_person = self.player.person().is_some();
        match *self.moves() {
            [only] => Some(only),
            [free, dear] if is_person && dear.spends_chips() => Some(free),
            _ => None,
        }
    }
}
