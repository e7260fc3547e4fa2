//! One person's turn in an open round, under the default turn rules.

use serde::{Deserialize, Serialize};

use crate::base::time::Day;
use crate::game::round_log::Play;
use crate::game::rules::Rules;
use crate::game::turn::{Illegal, Move, Score, Turn};

/// Stored as its moves. Loading replays them, so a turn that loads is a legal one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct OpenTurn {
    plays: Vec<Play>,
    now: Turn,
    /// Its player has withdrawn, or been banned or forgotten, so it counts for nothing.
    pub is_withdrawn: bool,
    pub is_shared: bool,
    /// Only in a daily shake.
    pub streak: Option<Streak>,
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
    plays: Vec<Play>,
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

impl Default for OpenTurn {
    fn default() -> Self {
        Self {
            plays: Vec::new(),
            now: unthrown(),
            is_withdrawn: false,
            is_shared: false,
            streak: None,
        }
    }
}

impl OpenTurn {
    pub fn plays(&self) -> &[Play] {
        &self.plays
    }

    /// How it stands.
    pub fn now(&self) -> Turn {
        self.now
    }

    /// `None` until it is over.
    pub fn score(&self) -> Option<Score> {
        self.now.is_over().then(|| self.now.score())
    }

    /// The number that the next throw has in the dice formula.
    pub fn next_throw(&self) -> u32 {
        u32::from(self.now.rolls()) + 1
    }

    /// How it stood after each throw.
    pub fn throws(&self) -> Vec<Turn> {
        let thrown = self.plays.iter().filter(|play| play.action != Move::Keep);
        let replay = |turn: &mut Turn, play: &Play| {
            *turn = turn.after(play.action, play.faces).ok()?;
            Some(*turn)
        };
        thrown.scan(unthrown(), replay).collect()
    }

    /// An error changes nothing.
    pub fn play(&mut self, play: Play) -> Result<(), Illegal> {
        self.now = self.now.after(play.action, play.faces)?;
        self.plays.push(play);
        Ok(())
    }
}

impl Streak {
    /// The streak that a turn `today` makes, given the player's `last`.
    pub fn after(last: Option<Self>, yesterday: Day, today: Day) -> Self {
        let running = last.filter(|last| last.day == yesterday);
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
            ..Self::default()
        };
        for play in stored.plays {
            turn.play(play)?;
        }
        Ok(turn)
    }
}

impl From<OpenTurn> for Stored {
    fn from(turn: OpenTurn) -> Self {
        Self {
            plays: turn.plays,
            withdrawn: turn.is_withdrawn,
            shared: turn.is_shared,
            streak: turn.streak,
        }
    }
}
