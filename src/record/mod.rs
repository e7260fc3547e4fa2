//! A round's public record: what `/sccrew verify` attaches and `sccrew verify` checks.

mod check;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use check::check;

use crate::base::ids::{PlayerId, RoundNumber, UserId};
use crate::base::time::Moment;
use crate::game::{Commitment, EndedRound, Move, Player, Revision, Round, Rules, Seed};
use crate::ledger::{Chips, Pot};

/// The version of the record and of the export.
pub const FORMAT: u64 = 1;

/// The largest file `sccrew verify` reads. A ten-leg match at a full table is about a quarter.
pub const MAX_BYTES: u64 = 1024 * 1024;

const COMPUTER: &str = "computer-";

/// Ids are strings, because JavaScript numbers cannot hold them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub format: u64,
    pub round: RoundNumber,
    /// Unix seconds.
    pub ended_at: i64,
    pub commitment: Commitment,
    pub seed: Seed,
    pub void: bool,
    pub practice: bool,
    pub winner: Option<String>,
    pub buyer: Option<String>,
    #[serde(default)]
    pub revision: Revision,
    pub rules: Rules,
    pub seats: Vec<String>,
    pub throws: Vec<Throw>,
    pub moves: Vec<Step>,
    pub stakes: Vec<Share>,
    pub payouts: Vec<Share>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Throw {
    pub number: u32,
    pub nonce: String,
    pub player: String,
    pub faces: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub player: String,
    #[serde(rename = "move")]
    pub action: Move,
    /// Repeats the throw's nonce: a wrong nonce gives the same two dice once in 36 times.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub nonce: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Share {
    pub player: String,
    pub chips: Chips,
}

/// How a person appears in records and exports. Someone forgotten has no Discord id.
pub fn label(player: PlayerId, user: Option<UserId>) -> String {
    user.map_or_else(|| format!("forgotten-{player}"), |user| user.to_string())
}

impl Record {
    pub fn new(
        ended: &EndedRound,
        at: Moment,
        user_of: impl Fn(PlayerId) -> Option<UserId>,
    ) -> Result<Self, String> {
        let name = |player: Player| match player {
            Player::Person(id) => label(id, user_of(id)),
            Player::Computer(number) => format!("{COMPUTER}{number}"),
        };
        let shares = |pot: &Pot| {
            pot.shares()
                .map(|(id, chips)| Share {
                    player: name(Player::Person(id)),
                    chips,
                })
                .collect()
        };
        let (mut throws, mut moves) = (Vec::new(), Vec::new());
        let replayed = Round::replay(&ended.log, |round, play| {
            let Some(player) = round.up().map(|(player, _)| name(player)) else {
                return;
            };
            let nonce = (play.action != Move::Keep).then(|| play.nonce.to_string());
            if let Some(nonce) = nonce.clone() {
                let faces = play.faces.iter().map(|face| face.pips()).collect();
                throws.push(Throw {
                    number: round.next_throw(),
                    nonce,
                    player: player.clone(),
                    faces,
                });
            }
            moves.push(Step {
                player,
                action: play.action,
                nonce,
            });
        });
        replayed.map_err(|why| format!("round {} does not replay: {why}", ended.log.number))?;
        Ok(Self {
            format: FORMAT,
            round: ended.log.number,
            ended_at: at.seconds(),
            commitment: ended.seed.commitment(),
            seed: ended.seed,
            void: ended.void,
            practice: ended.log.is_practice(),
            winner: ended.winner.map(name),
            buyer: ended.buyer.map(name),
            revision: ended.log.revision,
            rules: ended.log.rules,
            seats: ended.log.seats.iter().copied().map(name).collect(),
            throws,
            moves,
            stakes: shares(&ended.stakes),
            payouts: shares(&ended.payouts),
        })
    }

    /// Reads a record, or says in a sentence why the text is not one.
    pub fn parse(text: &str) -> Result<Self, String> {
        let json: serde_json::Value =
            serde_json::from_str(text).map_err(|why| format!("it is not valid JSON ({why})"))?;
        if let Some(revision) = json["revision"].as_u64() {
            Revision::try_from(revision).map_err(|why| why.to_string())?;
        }
        match json["format"].as_u64() {
            Some(FORMAT) if json["rounds"].is_array() => {
                Err("it is a whole export; verify one entry of its \"rounds\"".into())
            }
            // Parsed from the text again so that an error can give its line.
            Some(FORMAT) => serde_json::from_str(text)
                .map_err(|why| format!("it is not a round's record ({why})")),
            Some(newer @ 2..) => Err(format!(
                "it is in format {newer} and this release reads format {FORMAT}; upgrade sccrew"
            )),
            _ => Err(format!(
                "it is not a round's record (it lacks \"format\": {FORMAT})"
            )),
        }
    }
}
