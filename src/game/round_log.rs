//! A round as it is stored: who sat where and every move. All else comes from replaying it.

use serde::{Deserialize, Serialize};

use super::{Faces, Move, Player, Round, Rules, Seed};
use crate::base::ids::{InteractionId, RoundNumber};
use crate::ledger::{Chips, Pot};

/// One move and the dice it threw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredPlay", into = "StoredPlay")]
pub struct Play {
    pub action: Move,
    pub nonce: InteractionId,
    pub faces: Faces,
    /// Chosen by the bot, for a computer or an absent player.
    pub automatic: bool,
}

/// Moves are most of a database, so they go without keys.
type StoredPlay = (Move, InteractionId, Faces, bool);

impl From<StoredPlay> for Play {
    fn from((action, nonce, faces, automatic): StoredPlay) -> Self {
        Self {
            action,
            nonce,
            faces,
            automatic,
        }
    }
}

impl From<Play> for StoredPlay {
    fn from(play: Play) -> Self {
        (play.action, play.nonce, play.faces, play.automatic)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundLog {
    pub number: RoundNumber,
    /// The rules in force, which may be the table's without their stakes.
    pub rules: Rules,
    /// In throwing order.
    pub seats: Vec<Player>,
    pub plays: Vec<Play>,
}

impl RoundLog {
    /// With fewer than two people a round counts for nothing.
    pub fn is_practice(&self) -> bool {
        self.seats.iter().filter_map(|seat| seat.person()).count() < 2
    }
}

/// A round that was finished or voided, with its seed revealed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EndedRound {
    pub log: RoundLog,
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
    /// Ends `round` with `pot` on the table. If it still had turns to play, it is void.
    pub fn new(round: &Round, seed: Seed, pot: &Pot) -> Self {
        let stakes = if round.rules().stakes.uses_chips() {
            pot.clone()
        } else {
            Pot::default()
        };
        let outcome = round.outcome();
        Self {
            log: round.log().clone(),
            seed,
            void: outcome.is_none(),
            winner: outcome.and_then(|outcome| outcome.winner),
            buyer: outcome.and_then(|outcome| outcome.buyer),
            payouts: round.payouts(&stakes),
            stakes,
        }
    }

    /// Whether the stakes were paid out to a winner.
    pub fn is_settled(&self) -> bool {
        !self.void && !self.payouts.is_empty()
    }

    /// Chips won less chips lost. A carried pot counts once it is won.
    pub fn net(&self, player: Player) -> Chips {
        let person = player.person().filter(|_| self.is_settled());
        person.map_or(Chips::ZERO, |id| {
            self.payouts.share(id) - self.stakes.share(id)
        })
    }
}
