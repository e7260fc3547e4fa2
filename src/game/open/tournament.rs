//! A tournament: sign-up, stages that halve the field, and a final at the table.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::round::OpenRound;
use super::turn::Legs;
use super::verdict::going_through;
use crate::base::choice::choice;
use crate::base::ids::{
    InteractionId, MessageId, Place, PlayerId, RoundNumber, Season, TableId, TournamentId,
    TournamentNumber,
};
use crate::base::time::{Day, Moment};
use crate::game::placing::Placing;
use crate::game::seed::Commitment;
use crate::game::turn::Score;
use crate::ledger::Chips;

pub const MAX_ENTRANTS: usize = 1000;
/// How long an ordinary table has to finish its round, once the final needs the channel.
pub const TABLE_GRACE: Duration = Duration::from_secs(5 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub place: Place,
    /// Holds the buy-ins in the ledger. Each week's tournament of a series uses the same one.
    pub account: TableId,
    pub buy_in: Chips,
    /// The seconds that a stage lasts.
    pub timer: u16,
    pub is_weekly: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    SignUp,
    Stage(RoundNumber),
    AwaitingTable,
    Final(RoundNumber),
    Won(PlayerId),
    Void(VoidReason),
}

choice! {
    VoidReason {
        TooFew = "too-few",
        NobodyRolled = "nobody-rolled",
        Cancelled = "cancelled",
        /// Its channel or server is gone, so nobody is told.
        Gone = "gone",
        Damaged = "damaged",
        /// The bot was down for so long that the entrants cannot be expected back.
        Late = "late",
        /// The first card of a stage or of the final could not be shown.
        Unseen = "unseen",
        /// The host has erased an entrant, whose result could then not be recorded.
        EntrantErased = "entrant-erased",
        /// It was called while the clock was far ahead, so its start is too.
        WrongClock = "wrong-clock",
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StageResult {
    pub round: RoundNumber,
    pub commitment: Commitment,
    /// Of those who rolled, best first.
    pub scores: Vec<(PlayerId, Score)>,
    /// How many of them went through. `None` if they all had to play again.
    pub through: Option<usize>,
    pub absent: Vec<PlayerId>,
}

/// When a tournament ended, and so which boards it counts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ended {
    pub at: Moment,
    pub day: Day,
    pub season: Season,
}

/// The latest of its cards to have reached the channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PostedCard {
    pub phase: Phase,
    /// `None` if it has no message, or Discord's answer was lost.
    pub message: Option<MessageId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub number: TournamentNumber,
    pub terms: Terms,
    /// Of each stage.
    #[serde(default)]
    pub legs: Legs,
    pub starts: Moment,
    /// A moderator started it well before that time, so entrants may be absent through no fault of theirs.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub started_early: bool,
    pub phase: Phase,
    /// The last interaction that moved it.
    pub nonce: InteractionId,
    /// Everyone whose buy-in it holds, in order of entry.
    pub entrants: Vec<PlayerId>,
    /// Those who are still in. After a stage, the best come first.
    pub left: Vec<PlayerId>,
    pub stages: Vec<StageResult>,
    /// The finalists with their ranks, once the final has been played.
    pub podium: Vec<(usize, PlayerId)>,
    pub ended: Option<Ended>,
    pub posted: Option<PostedCard>,
}

impl Tournament {
    pub fn new(number: TournamentNumber, terms: Terms, starts: Moment) -> Self {
        Self {
            number,
            terms,
            legs: Legs::Three,
            starts,
            started_early: false,
            phase: Phase::SignUp,
            nonce: InteractionId(terms.account.0),
            entrants: Vec::new(),
            left: Vec::new(),
            stages: Vec::new(),
            podium: Vec::new(),
            ended: None,
            posted: None,
        }
    }

    pub fn id(&self) -> TournamentId {
        TournamentId::new(self.terms.place.server, self.number)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won(_) | Phase::Void(_))
    }

    /// Over, and the channel has been told, so nothing more will happen to it.
    pub fn is_history(&self) -> bool {
        self.is_over() && self.posted.is_some_and(|card| card.phase == self.phase)
    }

    pub fn prize(&self) -> Chips {
        self.terms.buy_in * self.entrants.len() as u32
    }

    /// Whether everyone who is left has rolled, in a stage or in a final that ended level.
    pub fn have_all_moved(&self) -> bool {
        !self.stages.is_empty() || !self.podium.is_empty()
    }

    /// Whether someone who has not rolled yet would get their buy-in back on going out.
    pub fn excuses_absence(&self) -> bool {
        self.started_early && !self.have_all_moved()
    }

    /// How long this phase waits for people, if a timer ends it.
    pub fn time_allowed(&self) -> Option<Duration> {
        match self.phase {
            Phase::Stage(_) => Some(Duration::from_secs(self.terms.timer.into())),
            Phase::AwaitingTable => Some(TABLE_GRACE),
            _ => None,
        }
    }

    /// Ranks a closed stage and keeps those who play on. `score_of` is `None` for no roll.
    pub fn end_stage(&mut self, round: &OpenRound, score_of: impl Fn(PlayerId) -> Option<Score>) {
        let still_in: BTreeSet<PlayerId> = self.left.iter().copied().collect();
        let (mut scores, mut absent) = (Vec::new(), Vec::new());
        // In order of entry, which is what decides between equal scores for a seat in the final.
        for &player in self
            .entrants
            .iter()
            .filter(|player| still_in.contains(player))
        {
            match score_of(player) {
                Some(score) => scores.push((player, score)),
                None => absent.push(player),
            }
        }
        scores.sort_by_key(|&(_, score)| Reverse(score));
        let through = going_through(&scores, round.legs);
        let everyone = || scores.iter().map(|&(player, _)| player).collect();
        self.left = through.clone().unwrap_or_else(everyone);
        self.nonce = round
            .last_move
            .map_or(self.nonce, |last| last.max(self.nonce));
        self.stages.push(StageResult {
            round: round.number,
            commitment: round.seed.commitment(),
            scores,
            through: through.map(|through| through.len()),
            absent,
        });
    }

    /// The best score of the last stage is the hammer.
    pub fn order_of_final(&self) -> Vec<PlayerId> {
        let mut order = self.left.clone();
        if !self.stages.is_empty() {
            order.reverse();
        }
        order
    }

    /// Keeps the best placed of those still in. That is one, unless the final's winner had withdrawn.
    pub fn end_final(&mut self, placings: &[Placing]) {
        let placed = placings
            .iter()
            .filter_map(|placing| Some((placing.rank, placing.player.person()?)));
        let placed: Vec<(usize, PlayerId)> = placed
            .filter(|(_, player)| self.left.contains(player))
            .collect();
        let rank_among_them =
            |rank: usize| 1 + placed.iter().filter(|(other, _)| *other < rank).count();
        self.podium = placed
            .iter()
            .map(|&(rank, player)| (rank_among_them(rank), player))
            .collect();
        self.left
            .retain(|&player| self.podium.contains(&(1, player)));
    }
}
