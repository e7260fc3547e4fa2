//! One person's part in an open round: their turns, under the default turn rules, added up.

use serde::{Deserialize, Serialize};

use crate::base::time::Day;
use crate::game::play::Act;
use crate::game::rules::Rules;
use crate::game::turn::{Illegal, Move, Score, Turn};

/// How many turns each player takes in an open round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Legs {
    /// The earlier rule. Anything stored without a number of legs is played and checked under it.
    #[default]
    One,
    Three,
}

impl Legs {
    pub const fn count(self) -> u8 {
        match self {
            Self::One => 1,
            Self::Three => 3,
        }
    }

    pub fn is_one(&self) -> bool {
        *self == Self::One
    }
}

impl TryFrom<u8> for Legs {
    type Error = String;

    fn try_from(count: u8) -> Result<Self, String> {
        let known = [Self::One, Self::Three];
        let found = known.into_iter().find(|legs| legs.count() == count);
        found.ok_or(format!("an open round has 1 or 3 legs, not {count}"))
    }
}

impl From<Legs> for u8 {
    fn from(legs: Legs) -> Self {
        legs.count()
    }
}

/// Stored as its moves. Loading replays them, so one that loads is legal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct OpenTurn {
    legs: Legs,
    plays: Vec<Act>,
    finished: Vec<FinishedLeg>,
    now: Turn,
    /// Its player has withdrawn, or been banned or forgotten, so it counts for nothing.
    pub is_withdrawn: bool,
    pub is_shared: bool,
    /// Only in a daily shake.
    pub streak: Option<Streak>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FinishedLeg {
    pub turn: Turn,
    /// It ended on a keep, rather than by itself.
    pub is_kept: bool,
}

/// The days running on which someone has taken their turn, as of `day`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streak {
    pub day: Day,
    pub length: u32,
    pub best: u32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    #[serde(skip_serializing_if = "Legs::is_one")]
    legs: Legs,
    plays: Vec<Act>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    withdrawn: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    shared: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    streak: Option<Streak>,
}

fn unthrown() -> Turn {
    Rules::default().format().turn(None)
}

impl OpenTurn {
    pub fn new(legs: Legs) -> Self {
        Self {
            legs,
            plays: Vec::new(),
            finished: Vec::new(),
            now: unthrown(),
            is_withdrawn: false,
            is_shared: false,
            streak: None,
        }
    }

    pub fn legs(&self) -> Legs {
        self.legs
    }

    pub fn plays(&self) -> &[Act] {
        &self.plays
    }

    /// The plays that threw dice.
    pub fn throws(&self) -> impl Iterator<Item = &Act> {
        self.plays.iter().filter(|act| act.threw_dice())
    }

    pub fn finished(&self) -> &[FinishedLeg] {
        &self.finished
    }

    /// The leg in play. Once all are over, it is the last.
    pub fn now(&self) -> Turn {
        self.now
    }

    /// What the finished legs add up to.
    pub fn total(&self) -> Score {
        Score(self.finished.iter().map(|leg| leg.turn.score().0).sum())
    }

    /// `None` until every leg is over.
    pub fn score(&self) -> Option<Score> {
        self.now.is_over().then(|| self.total())
    }

    /// Counts the one in play.
    pub fn legs_left(&self) -> u8 {
        self.legs.count() - self.finished.len() as u8
    }

    /// The number that the next throw has in the dice formula.
    pub fn next_throw(&self) -> u32 {
        self.throws().count() as u32 + 1
    }

    /// How the leg in play stood after each of its throws.
    pub fn throws_of_leg(&self) -> Vec<Turn> {
        let earlier = self.throws().count() - usize::from(self.now.rolls());
        let replay = |turn: &mut Turn, act: &Act| {
            *turn = turn.after(act.action, act.faces).ok()?;
            Some(*turn)
        };
        self.throws()
            .skip(earlier)
            .scan(unthrown(), replay)
            .collect()
    }

    /// An error changes nothing.
    pub fn play(&mut self, act: Act) -> Result<(), Illegal> {
        self.now = self.now.after(act.action, act.faces)?;
        self.plays.push(act);
        if self.now.is_over() {
            self.finished.push(FinishedLeg {
                turn: self.now,
                is_kept: act.action == Move::Keep,
            });
            if self.legs_left() > 0 {
                self.now = unthrown();
            }
        }
        Ok(())
    }
}

impl Streak {
    /// The streak that a turn `today` makes, given the player's `last`. It goes on from a turn on
    /// `yesterday` or later, because a crash can leave a day that was played recorded as downtime,
    /// and a wrong clock can date a turn in the future.
    pub fn after(last: Option<Self>, yesterday: Day, today: Day) -> Self {
        let running = last.filter(|last| last.day >= yesterday);
        let length = running.map_or(1, |last| last.length.saturating_add(1));
        let best = last.map_or(length, |last| last.best.max(length));
        Self {
            day: today,
            length,
            best,
        }
    }
}

impl TryFrom<Stored> for OpenTurn {
    type Error = Illegal;

    fn try_from(stored: Stored) -> Result<Self, Illegal> {
        let mut turn = Self {
            is_withdrawn: stored.withdrawn,
            is_shared: stored.shared,
            streak: stored.streak,
            ..Self::new(stored.legs)
        };
        for act in stored.plays {
            turn.play(act)?;
        }
        Ok(turn)
    }
}

impl From<OpenTurn> for Stored {
    fn from(turn: OpenTurn) -> Self {
        Self {
            legs: turn.legs,
            plays: turn.plays,
            withdrawn: turn.is_withdrawn,
            shared: turn.is_shared,
            streak: turn.streak,
        }
    }
}
