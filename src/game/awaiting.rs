//! Whom a round is waiting for. Nothing outside the rules works that out for itself.

use super::{Cups, Decision, Move, Player, Round};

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
