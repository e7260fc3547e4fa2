//! What the lifted cups show of how people bet: bluffs, and folds that should not have been made.

use serde::{Deserialize, Serialize};

use super::{Move, Player, Round, Score};

/// A raise with less than this is a bluff, since most cargoes would beat it.
const LEAST_HONEST_RAISE: Score = Score(7);

/// A bluff that took the pot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bluff {
    pub held: Score,
    /// The best score that folded to it.
    pub scared_off: Score,
}

impl Bluff {
    /// The further that a bluff was behind, the better it was.
    pub fn is_better_than(self, other: Self) -> bool {
        self.scared_off.0 + other.held.0 > other.scared_off.0 + self.held.0
    }
}

impl Round {
    /// A player's last bet under the cup.
    pub fn bet_of(&self, player: Player) -> Option<Move> {
        let own = self
            .log()
            .plays
            .iter()
            .rev()
            .filter(|play| play.player == player);
        own.map(|play| play.act.action)
            .find(|action| action.is_a_bet())
    }

    pub fn has_folded(&self, player: Player) -> bool {
        self.bet_of(player) == Some(Move::Fold)
    }

    /// Those whose last bet was `bet`, with their scores. Empty until the cups have lifted.
    fn made(&self, bet: Move) -> impl Iterator<Item = (Player, Score)> {
        let turns = self.passes().take(1).flat_map(|pass| pass.played());
        let scores = turns.map(|(player, turn)| (player, turn.score()));
        scores.filter(move |&(player, _)| self.bet_of(player) == Some(bet))
    }

    fn bluffers(&self) -> impl Iterator<Item = (Player, Score)> {
        self.made(Move::Raise)
            .filter(|&(_, score)| score < LEAST_HONEST_RAISE)
    }

    /// The winner's bluff, if it drove out a score that was at least as good.
    pub fn bluff_that_won(&self) -> Option<(Player, Bluff)> {
        let winner = self.outcome()?.winner?;
        let (_, held) = self.bluffers().find(|&(player, _)| player == winner)?;
        let scared_off = self.made(Move::Fold).map(|(_, score)| score).max()?;
        (scared_off >= held).then_some((winner, Bluff { held, scared_off }))
    }

    /// Those who bluffed and can no longer win.
    pub fn caught_bluffing(&self) -> impl Iterator<Item = Player> {
        let bluffers = self.bluffers().map(|(player, _)| player);
        bluffers.filter(|player| !self.can_win().contains(player))
    }

    /// The best score that folded, if it beats every score that stayed in.
    pub fn fold_that_would_have_won(&self) -> Option<(Player, Score)> {
        let best_in = self.total(*self.can_win().first()?);
        let best_fold = self.made(Move::Fold).max_by_key(|&(_, score)| score);
        best_fold.filter(|&(_, score)| u32::from(score.0) > best_in)
    }
}
