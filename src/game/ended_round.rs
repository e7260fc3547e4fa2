//! A round that is over: its moves, its seed and what it paid.

use serde::{Deserialize, Serialize};

use super::{Player, Round, RoundLog, Seed, Stakes};
use crate::ledger::{Chips, Pot};

/// A round that was finished or voided, with its seed revealed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EndedRound {
    #[serde(rename = "log")]
    pub round: Round,
    pub seed: Seed,
    pub void: bool,
    pub winner: Option<Player>,
    pub buyer: Option<Player>,
    /// What was riding on the round, including any pot carried into it.
    pub stakes: Pot,
    /// Empty when the pot carries over.
    pub payouts: Pot,
}

impl EndedRound {
    /// Ends `round`, which was played for `stakes`. If it still had turns to play, it is void.
    pub fn new(round: Round, seed: Seed, stakes: &Pot) -> Self {
        let outcome = round.outcome();
        Self {
            seed,
            void: outcome.is_none(),
            winner: outcome.and_then(|outcome| outcome.winner),
            buyer: outcome.and_then(|outcome| outcome.buyer),
            payouts: round.payouts(stakes),
            stakes: stakes.clone(),
            round,
        }
    }

    pub fn log(&self) -> &RoundLog {
        self.round.log()
    }

    /// Whether the stakes were paid out to a winner.
    pub fn is_settled(&self) -> bool {
        !self.void && !self.payouts.is_empty()
    }

    /// The chips that its winner took: the whole pot, or what the losers paid for points.
    pub fn prize(&self) -> Option<Chips> {
        let winner = self.winner?;
        match self.log().rules.stakes {
            Stakes::Pot => Some(self.stakes.total()),
            Stakes::Points => Some(self.net(winner)),
            Stakes::Drinks | Stakes::None => None,
        }
    }

    /// Chips won less chips lost. A carried pot counts once it is won.
    pub fn net(&self, player: Player) -> Chips {
        let person = player.person().filter(|_| self.is_settled());
        person.map_or(Chips::ZERO, |id| {
            self.payouts.share(id) - self.stakes.share(id)
        })
    }
}
