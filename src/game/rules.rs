//! House rules: the options of a table and the values each takes.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::base::choice::{self, Accepts, BadValue, Choice, choice};
use crate::ledger::Chips;

choice! { Stakes { Pot = "pot", Points = "points", Drinks = "drinks", None = "none" } }
choice! { Ties { RollOff = "rolloff", Carry = "carry" } }
choice! { Cargo { Both = "both", Either = "either", None = "none" } }
choice! { Starter { Rotate = "rotate", Winner = "winner" } }
choice! { Names { Crew = "crew", Mate = "mate" } }
choice! { Mode { Classic = "classic", Race = "race" } }

choice! {
    /// Every house rule. Slash options, command-line flags and server defaults are built from this.
    Rule {
        Stakes = "stakes", Amount = "amount", Ties = "ties", Cargo = "cargo", OneShake = "one_shake",
        Starter = "starter", Names = "names", Mode = "mode", Rounds = "rounds", Bots = "bots", Timer = "timer",
    }
}

const AMOUNT: (i64, i64) = (1, Rules::MAX_AMOUNT.0);
const ROUNDS: (i64, i64) = (1, 10);
const BOTS: (i64, i64) = (0, 5);
const TIMER: (i64, i64) = (Rules::MIN_TIMER as i64, Rules::MAX_TIMER as i64);
const SHORTEST_TIMER_WITH_REMINDER: u16 = 30;

impl Stakes {
    pub fn uses_chips(self) -> bool {
        matches!(self, Self::Pot | Self::Points)
    }
}

impl Mode {
    pub fn dice(self) -> u8 {
        match self {
            Self::Classic => 5,
            Self::Race => 4,
        }
    }

    /// The most rolls a turn can take.
    pub fn rolls(self) -> u8 {
        match self {
            Self::Classic => 3,
            Self::Race => 10,
        }
    }
}

impl Rule {
    pub fn accepts(self) -> Accepts {
        let number = |(min, max): (i64, i64)| Accepts::Number(min, max);
        match self {
            Self::Stakes => Accepts::Words(Stakes::WORDS),
            Self::Amount => number(AMOUNT),
            Self::Ties => Accepts::Words(Ties::WORDS),
            Self::Cargo => Accepts::Words(Cargo::WORDS),
            Self::OneShake => Accepts::Flag,
            Self::Starter => Accepts::Words(Starter::WORDS),
            Self::Names => Accepts::Words(Names::WORDS),
            Self::Mode => Accepts::Words(Mode::WORDS),
            Self::Rounds => number(ROUNDS),
            Self::Bots => number(BOTS),
            Self::Timer => number(TIMER),
        }
    }
}

/// A rule missing from stored JSON takes its default, so adding one needs no migration.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub stakes: Stakes,
    pub amount: Chips,
    pub ties: Ties,
    pub cargo: Cargo,
    pub one_shake: bool,
    pub starter: Starter,
    pub names: Names,
    pub mode: Mode,
    pub rounds: u8,
    pub bots: u8,
    pub timer: u16,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            stakes: Stakes::Pot,
            amount: Chips(10),
            ties: Ties::RollOff,
            cargo: Cargo::Both,
            one_shake: false,
            starter: Starter::Rotate,
            names: Names::Crew,
            mode: Mode::Classic,
            rounds: 1,
            bots: 0,
            timer: 60,
        }
    }
}

impl Rules {
    /// The highest a server may set its maximum stake.
    pub const MAX_AMOUNT: Chips = Chips(1_000_000);
    pub const MIN_TIMER: u16 = 10;
    pub const MAX_TIMER: u16 = 600;

    /// A rule's value, as it would be typed.
    pub fn get(&self, rule: Rule) -> String {
        match rule {
            Rule::Stakes => self.stakes.word().into(),
            Rule::Amount => self.amount.0.to_string(),
            Rule::Ties => self.ties.word().into(),
            Rule::Cargo => self.cargo.word().into(),
            Rule::OneShake => self.one_shake.to_string(),
            Rule::Starter => self.starter.word().into(),
            Rule::Names => self.names.word().into(),
            Rule::Mode => self.mode.word().into(),
            Rule::Rounds => self.rounds.to_string(),
            Rule::Bots => self.bots.to_string(),
            Rule::Timer => self.timer.to_string(),
        }
    }

    pub fn set(&mut self, rule: Rule, value: &str) -> Result<(), BadValue> {
        let option = rule.word();
        match rule {
            Rule::Stakes => self.stakes = choice::word(option, value)?,
            Rule::Amount => self.amount = Chips(choice::number(option, value, AMOUNT)?),
            Rule::Ties => self.ties = choice::word(option, value)?,
            Rule::Cargo => self.cargo = choice::word(option, value)?,
            Rule::OneShake => self.one_shake = choice::flag(option, value)?,
            Rule::Starter => self.starter = choice::word(option, value)?,
            Rule::Names => self.names = choice::word(option, value)?,
            Rule::Mode => self.mode = choice::word(option, value)?,
            Rule::Rounds => self.rounds = choice::number(option, value, ROUNDS)?,
            Rule::Bots => self.bots = choice::number(option, value, BOTS)?,
            Rule::Timer => self.timer = choice::number(option, value, TIMER)?,
        }
        Ok(())
    }

    /// Whether every number is in range, for rules read from a file.
    pub(super) fn in_range(&self) -> bool {
        let numbers = [
            (self.amount.0, AMOUNT),
            (self.rounds.into(), ROUNDS),
            (self.bots.into(), BOTS),
            (self.timer.into(), TIMER),
        ];
        numbers
            .iter()
            .all(|&(number, (min, max))| (min..=max).contains(&number))
    }

    /// The same game with no stakes. With no pot to carry, ties roll off.
    pub fn unstaked(self) -> Self {
        Self {
            stakes: Stakes::None,
            ties: Ties::RollOff,
            ..self
        }
    }

    pub fn is_match(&self) -> bool {
        self.rounds > 1
    }

    /// How long before a move times out its player is reminded, if the timer is long enough.
    pub fn reminder_lead(&self) -> Option<Duration> {
        (self.timer >= SHORTEST_TIMER_WITH_REMINDER).then(|| self.move_time() / 4)
    }

    pub fn move_time(&self) -> Duration {
        Duration::from_secs(self.timer.into())
    }
}
