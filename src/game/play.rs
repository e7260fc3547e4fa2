//! One move in a round: who made it, what they did, and the dice that it threw.

use serde::{Deserialize, Serialize, Serializer};

use super::dice::Faces;
use super::player::Player;
use super::turn::{Illegal, Move, Turn};
use crate::base::choice::choice;
use crate::base::ids::InteractionId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub player: Player,
    pub act: Act,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredAct", into = "StoredAct")]
pub struct Act {
    pub action: Move,
    pub nonce: InteractionId,
    pub faces: Faces,
    pub by: By,
    /// For a person's choice that counts towards their skill, or would have but for a hint.
    pub verdict: Option<Verdict>,
}

/// Who chose a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    Player,
    /// The bot chose it, for a computer or for someone who was absent.
    Bot,
}

choice! {
    /// The solver's opinion of a choice. It is given as the move is made, while the solution is at hand.
    Verdict { Best = "best", Mistake = "mistake", Hinted = "hinted" }
}

impl Act {
    pub fn new(action: Move, nonce: InteractionId, faces: Faces, by: By) -> Self {
        Self {
            action,
            nonce,
            faces,
            by,
            verdict: None,
        }
    }

    pub fn threw_dice(&self) -> bool {
        !self.faces.is_empty()
    }
}

impl Turn {
    /// Makes `action` into an act. `throw` gives the faces of so many dice.
    pub fn act(
        &self,
        action: Move,
        nonce: InteractionId,
        by: By,
        throw: impl FnOnce(usize) -> Faces,
    ) -> Result<Act, Illegal> {
        Ok(Act::new(action, nonce, throw(self.dice_for(action)?), by))
    }
}

/// The player is not stored here. Replaying the round shows whose turn it was, or else its log lists them.
impl Serialize for Play {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.act.serialize(serializer)
    }
}

/// Moves are most of a database, so they go without keys. The flag is true if the bot chose the move.
#[derive(Serialize, Deserialize)]
struct StoredAct(
    Move,
    InteractionId,
    Faces,
    bool,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<Verdict>,
);

impl From<StoredAct> for Act {
    fn from(StoredAct(action, nonce, faces, by_bot, verdict): StoredAct) -> Self {
        let by = if by_bot { By::Bot } else { By::Player };
        Self {
            verdict,
            ..Self::new(action, nonce, faces, by)
        }
    }
}

impl From<Act> for StoredAct {
    fn from(act: Act) -> Self {
        let by_bot = act.by == By::Bot;
        Self(act.action, act.nonce, act.faces, by_bot, act.verdict)
    }
}
