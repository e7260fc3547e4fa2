//! The public record of a round at a table.

use serde::{Deserialize, Serialize};

use super::naming::{FORMAT, label};
use crate::base::ids::{PlayerId, RoundNumber, UserId};
use crate::base::time::Moment;
use crate::game::{Commitment, EndedRound, Move, Play, Player, Revision, Rules, Seed};
use crate::ledger::{Chips, Pot};

pub const COMPUTER: &str = "computer-";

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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub withdrawals: Vec<Exit>,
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
pub struct Exit {
    pub player: String,
    pub after_moves: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Share {
    pub player: String,
    pub chips: Chips,
}

impl Record {
    pub fn new(
        ended: &EndedRound,
        at: Moment,
        user_of: impl Fn(PlayerId) -> Option<UserId>,
    ) -> Self {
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
        let throw = |(play, number): (&Play, u32)| Throw {
            number,
            nonce: play.act.nonce.to_string(),
            player: name(play.player),
            faces: play.act.faces.iter().map(|face| face.pips()).collect(),
        };
        let step = |&Play { player, act }: &Play| Step {
            player: name(player),
            action: act.action,
            nonce: act.threw_dice().then(|| act.nonce.to_string()),
        };
        Self {
            format: FORMAT,
            round: ended.log().number,
            ended_at: at.seconds(),
            commitment: ended.seed.commitment(),
            seed: ended.seed,
            void: ended.void,
            practice: ended.log().is_practice(),
            winner: ended.winner.map(name),
            buyer: ended.buyer.map(name),
            revision: ended.log().revision,
            rules: ended.log().rules,
            seats: ended.log().seats.iter().copied().map(name).collect(),
            throws: ended.log().throws().zip(1..).map(throw).collect(),
            moves: ended.log().plays.iter().map(step).collect(),
            withdrawals: Vec::from_iter(ended.log().withdrawals.iter().map(|gone| Exit {
                player: name(gone.player),
                after_moves: gone.after_moves,
            })),
            stakes: shares(&ended.stakes),
            payouts: shares(&ended.payouts),
        }
    }
}
