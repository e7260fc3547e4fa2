//! The public record of an open round, and checking one.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::check::{Flaw, check_faces, check_seed, flaw};
use super::naming::{FORMAT, label};
use crate::base::choice::choice;
use crate::base::ids::{InteractionId, PlayerId, RoundNumber, TournamentNumber, UserId};
use crate::game::{
    Act, By, Closing, Commitment, Faces, FinishedLeg, Legs, Move, Occasion, OpenRound, OpenTurn,
    Score, Seed, best_of_day, going_through, share_of_prize,
};
use crate::ledger::Chips;

choice! {
    OpenKind { Daily = "daily", Stage = "stage" }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenRecord {
    pub format: u64,
    pub kind: OpenKind,
    pub round: RoundNumber,
    /// Such as `2027-01-13`.
    pub day: Option<String>,
    pub tournament: Option<TournamentNumber>,
    /// Unix seconds.
    pub ended_at: i64,
    pub commitment: Commitment,
    pub seed: Seed,
    pub void: bool,
    /// It holds only some of the turns, so its winners cannot be checked.
    pub partial: bool,
    /// How many turns each player takes.
    #[serde(default, skip_serializing_if = "Legs::is_one")]
    pub legs: Legs,
    pub turns: Vec<TurnRecord>,
    /// Of the day; or for a stage, those who play on.
    pub winners: Vec<String>,
    /// For each of them.
    pub prize: Chips,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurnRecord {
    pub player: String,
    pub withdrawn: bool,
    pub throws: Vec<OwnThrow>,
    /// The last move was a keep.
    pub kept: bool,
    /// The total. `None` if a void round left it unfinished.
    pub score: Option<Score>,
    /// The finished ones. A round of one leg lists none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub legs: Vec<LegRecord>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LegRecord {
    /// How many of the player's throws it took.
    pub throws: u8,
    pub kept: bool,
    pub score: Score,
}

fn legs_of(turn: &OpenTurn) -> Vec<LegRecord> {
    let record = |leg: &FinishedLeg| LegRecord {
        throws: leg.turn.rolls(),
        kept: leg.is_kept,
        score: leg.turn.score(),
    };
    let listed = turn.finished().iter().filter(|_| !turn.legs().is_one());
    listed.map(record).collect()
}

fn ends_on_a_keep(turn: &OpenTurn) -> bool {
    turn.plays()
        .last()
        .is_some_and(|play| play.action == Move::Keep)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnThrow {
    pub number: u32,
    pub nonce: String,
    pub faces: Vec<u8>,
    /// Made for its player at the close.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub automatic: bool,
}

impl TurnRecord {
    fn new(player: String, turn: &OpenTurn) -> Self {
        let throws = turn.throws().zip(1..).map(|(play, number)| OwnThrow {
            number,
            nonce: play.nonce.to_string(),
            faces: play.faces.iter().map(|face| face.pips()).collect(),
            automatic: play.by == By::Bot,
        });
        Self {
            player,
            withdrawn: turn.is_withdrawn,
            throws: throws.collect(),
            kept: ends_on_a_keep(turn),
            score: turn.score(),
            legs: legs_of(turn),
        }
    }

    fn check(&self, seed: &Seed, legs: Legs, is_void: bool) -> Result<(), String> {
        let mut turn = OpenTurn::new(legs);
        let keep = |turn: &mut OpenTurn| {
            turn.play(Act::new(
                Move::Keep,
                InteractionId(0),
                Faces::default(),
                By::Player,
            ))
            .map_err(|why| format!("it is kept, but {why}"))
        };
        for throw in &self.throws {
            let number = turn.next_throw();
            let at = |why: String| format!("throw {number}: {why}");
            if throw.number != number {
                return Err(at(format!("it is numbered {}", throw.number)));
            }
            let dice = turn
                .now()
                .dice_for(Move::Roll)
                .map_err(|why| at(why.to_string()))?;
            let (nonce, faces) =
                check_faces(seed, (number, &throw.nonce), dice, &throw.faces).map_err(at)?;
            if throw.automatic && turn.throws().last().is_none_or(|last| last.nonce != nonce) {
                return Err(at(
                    "it was made for its player, yet not with their last nonce".into(),
                ));
            }
            turn.play(Act::new(Move::Roll, nonce, faces, By::Player))
                .map_err(|why| at(why.to_string()))?;
            let leg = self.legs.get(turn.finished().len());
            if leg.is_some_and(|leg| leg.kept && leg.throws == turn.now().rolls()) {
                keep(&mut turn)?;
            }
        }
        if self.kept && legs.is_one() {
            keep(&mut turn)?;
        }
        if self.legs != legs_of(&turn) || self.kept != ends_on_a_keep(&turn) {
            return Err("its legs are not what its throws make them".into());
        }
        match (turn.score(), self.score) {
            (None, None) if is_void => Ok(()),
            (None, _) => Err("its throws stop before it is over".into()),
            (Some(score), claimed) if claimed != Some(score) => {
                Err(format!("its throws score {}", score.0))
            }
            _ => Ok(()),
        }
    }
}

impl OpenRecord {
    /// `turns` may be only some of them.
    pub fn new(
        round: &OpenRound,
        closing: &Closing,
        turns: &[(PlayerId, OpenTurn)],
        user_of: impl Fn(PlayerId) -> Option<UserId>,
    ) -> Self {
        let name = |player: PlayerId| label(player, user_of(player));
        let (kind, tournament) = match round.occasion {
            Occasion::Daily(_) => (OpenKind::Daily, None),
            Occasion::Stage(number) => (OpenKind::Stage, Some(number)),
        };
        let counted = turns.iter().filter(|(_, turn)| !turn.is_withdrawn).count();
        Self {
            format: FORMAT,
            kind,
            round: round.number,
            day: round.day().map(|day| day.date().to_string()),
            tournament,
            ended_at: closing.at.seconds(),
            commitment: round.seed.commitment(),
            seed: round.seed,
            void: closing.void,
            partial: counted < round.entrants() as usize,
            legs: round.legs,
            turns: turns
                .iter()
                .map(|(player, turn)| TurnRecord::new(name(*player), turn))
                .collect(),
            winners: closing.winners.iter().copied().map(name).collect(),
            prize: closing.prize,
        }
    }

    pub fn check(&self) -> Result<(), Flaw> {
        check_seed(&self.seed, self.commitment)?;
        let mut players = BTreeSet::new();
        for turn in &self.turns {
            let place = || format!("{:?}'s turn", turn.player);
            if !players.insert(&turn.player) {
                return Err(flaw(place(), "it is their second"));
            }
            turn.check(&self.seed, self.legs, self.void)
                .map_err(|why| flaw(place(), why))?;
        }
        if self.partial {
            return Ok(());
        }
        self.check_result()
    }

    /// Whether the winners and the prize follow from the scores.
    pub fn check_result(&self) -> Result<(), Flaw> {
        let counted = self.turns.iter().filter(|turn| !turn.withdrawn);
        let scores: Vec<(&String, Score)> = counted
            .filter_map(|turn| Some((&turn.player, turn.score?)))
            .collect();
        let (mut winners, prize) = match self.kind {
            _ if self.void => (Vec::new(), Chips::ZERO),
            OpenKind::Daily => {
                let winners = best_of_day(&scores);
                let pays = self.prize != Chips::ZERO && !winners.is_empty();
                let prize = if pays {
                    share_of_prize(scores.len() as u32, winners.len())
                } else {
                    Chips::ZERO
                };
                (winners, prize)
            }
            OpenKind::Stage => {
                let everyone = || scores.iter().map(|&(player, _)| player).collect();
                (
                    going_through(&scores, self.legs).unwrap_or_else(everyone),
                    Chips::ZERO,
                )
            }
        };
        let mut claimed: Vec<&String> = self.winners.iter().collect();
        claimed.sort_unstable();
        winners.sort_unstable();
        if claimed != winners {
            return Err(flaw(
                "winners",
                "they are not those whom the scores make it",
            ));
        }
        if self.prize != prize {
            return Err(flaw(
                "prize",
                format!("it is {} but the rules pay {prize}", self.prize),
            ));
        }
        Ok(())
    }
}
