//! Who must decide what. Nothing outside the rules works that out for itself.

use super::{Cups, Illegal, Move, Player, Round, Turn};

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

impl Round {
    /// Empty once the round is over.
    pub fn decisions(&self) -> impl Iterator<Item = Decision> {
        let in_the_open = self.roller().map(|(player, turn)| Decision {
            player,
            turn,
            bets: &[],
        });
        let in_private = self.cups().into_iter().flat_map(Cups::decisions);
        in_the_open.into_iter().chain(in_private)
    }

    pub fn awaiting(&self, player: Player) -> Option<Decision> {
        self.decisions().find(|decision| decision.player == player)
    }

    /// The next throw that Quick roll makes for `player`. It stops at a real choice, and at the end of a turn.
    pub fn rolls_on_for(&self, player: Player) -> Option<Decision> {
        let decision = self.awaiting(player)?;
        let is_forced = !decision.has_choice() || self.can_only_lose_by_keeping();
        let is_free = decision.moves().contains(&Move::Roll);
        (decision.turn.rolls() > 0 && is_forced && is_free).then_some(decision)
    }
}
