//! Who must decide what. Nothing outside the rules works that out for itself.

use super::{Move, Player, Round, Turn};

/// A move that a round is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub player: Player,
    /// The player's dice as they lie.
    pub turn: Turn,
}

impl Decision {
    pub fn moves(&self) -> &'static [Move] {
        self.turn.legal()
    }

    pub fn has_choice(&self) -> bool {
        self.moves().len() > 1
    }

    /// The move that the rules make for someone absent. `None` leaves it to the solver.
    pub fn if_absent(&self) -> Option<Move> {
        match *self.moves() {
            [only] => Some(only),
            _ => None,
        }
    }
}

impl Round {
    /// Empty once the round is over.
    pub fn decisions(&self) -> impl Iterator<Item = Decision> + use<> {
        let roller = self.roller().into_iter();
        roller.map(|(player, turn)| Decision { player, turn })
    }

    pub fn awaiting(&self, player: Player) -> Option<Decision> {
        self.decisions().find(|decision| decision.player == player)
    }

    /// The next throw that Quick roll makes for `player`. It stops at a real choice, and at the end of a turn.
    pub fn rolls_on_for(&self, player: Player) -> Option<Decision> {
        let decision = self.awaiting(player)?;
        let is_forced = !decision.has_choice() || self.can_only_lose_by_keeping();
        (decision.turn.rolls() > 0 && is_forced).then_some(decision)
    }
}
