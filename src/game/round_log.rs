//! A round as it is stored: who sat where and every move. All else comes from replaying it.

use serde::{Deserialize, Serialize};

use super::{Faces, Format, Move, Player, Revision, Rules};
use crate::base::choice::choice;
use crate::base::ids::{InteractionId, RoundNumber};

/// One move and the dice it threw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredPlay", into = "StoredPlay")]
pub struct Play {
    pub action: Move,
    pub nonce: InteractionId,
    pub faces: Faces,
    /// Chosen by the bot, for a computer or an absent player.
    pub automatic: bool,
    /// For a person's choice that counts towards their skill, or would have but for a hint.
    pub verdict: Option<Verdict>,
}

choice! {
    /// It is given as the move is made, while the solution of its pass is at hand.
    Verdict { Best = "best", Mistake = "mistake", Hinted = "hinted" }
}

/// Moves are most of a database, so they go without keys.
#[derive(Serialize, Deserialize)]
struct StoredPlay(
    Move,
    InteractionId,
    Faces,
    bool,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<Verdict>,
);

impl From<StoredPlay> for Play {
    fn from(StoredPlay(action, nonce, faces, automatic, verdict): StoredPlay) -> Self {
        Self {
            action,
            nonce,
            faces,
            automatic,
            verdict,
        }
    }
}

impl From<Play> for StoredPlay {
    fn from(play: Play) -> Self {
        Self(
            play.action,
            play.nonce,
            play.faces,
            play.automatic,
            play.verdict,
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundLog {
    pub number: RoundNumber,
    #[serde(default)]
    pub revision: Revision,
    /// The rules in force, which may be the table's without their stakes.
    pub rules: Rules,
    /// In throwing order.
    pub seats: Vec<Player>,
    pub plays: Vec<Play>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub withdrawals: Vec<Withdrawal>,
}

/// A player dropping out of a tournament's final.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Withdrawal {
    pub player: Player,
    /// How many moves had been made by then.
    pub after_moves: usize,
}

impl RoundLog {
    /// How this round's turns are played, under the revision that it began with.
    pub fn format(&self) -> Format {
        match (self.revision, self.rules.format()) {
            (Revision::First, Format::FullRace) => Format::Race,
            (_, format) => format,
        }
    }

    pub fn has_withdrawn(&self, player: Player) -> bool {
        self.withdrawals.iter().any(|gone| gone.player == player)
    }

    /// False if the bot made every move. Such a round is nobody's round or win.
    pub fn was_played(&self) -> bool {
        self.plays.iter().any(|play| !play.automatic)
    }

    /// With fewer than two people a round counts for nothing.
    pub fn is_practice(&self) -> bool {
        self.seats.iter().filter_map(|seat| seat.person()).count() < 2
    }
}
