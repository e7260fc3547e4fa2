//! House rules: the options of a table and the values each takes.

use std::time::Duration;

use crate::base::choice::{Choice, choice};
use crate::base::options::options;
use crate::ledger::Chips;

choice! { Stakes { Pot = "pot", Points = "points", Drinks = "drinks", None = "none" } }
choice! { Ties { RollOff = "rolloff", Carry = "carry" } }
choice! { Cargo { Both = "both", Either = "either", None = "none" } }
choice! { Starter { Rotate = "rotate", Winner = "winner" } }
choice! { Names { Crew = "crew", Mate = "mate" } }
choice! { Mode { Classic = "classic", Race = "race", Buy = "buy", Cups = "cups" } }

options! {
    /// Every house rule. Slash options, command-line flags and server defaults are built from this.
    /// Button ids list the values in this order, so a new rule goes last.
    enum Rule;
    /// A rule missing from stored JSON takes its default, so adding one needs no migration.
    #[derive(Copy)]
    struct Rules {
        Stakes, stakes: Stakes = Stakes::Pot;
        Amount, amount: Chips = Chips(10), in 1..=Rules::MAX_AMOUNT.0;
        Ties, ties: Ties = Ties::RollOff;
        Cargo, cargo: Cargo = Cargo::Both;
        OneShake, one_shake: bool = false;
        Starter, starter: Starter = Starter::Rotate;
        Names, names: Names = Names::Crew;
        Mode, mode: Mode = Mode::Classic;
        Rounds, rounds: u8 = 1, in 1..=10;
        Bots, bots: u8 = 0, in 0..=5;
        Timer, timer: u16 = 60, in (Rules::MIN_TIMER as i64)..=Rules::MAX_TIMER as i64;
    }
}

const SHORTEST_TIMER_WITH_REMINDER: u16 = 30;

impl Stakes {
    pub fn uses_chips(self) -> bool {
        matches!(self, Self::Pot | Self::Points)
    }
}

impl Mode {
    pub fn dice(self) -> u8 {
        match self {
            Self::Classic | Self::Buy | Self::Cups => 5,
            Self::Race => 4,
        }
    }

    /// Whether players can put in more chips after the ante.
    pub fn has_betting(self) -> bool {
        match self {
            Self::Classic | Self::Race => false,
            Self::Buy | Self::Cups => true,
        }
    }

    /// Whether everyone plays at once in private. If not, they take turns in the open.
    pub fn has_secrets(self) -> bool {
        self == Self::Cups
    }

    /// Whether a turn scores its cargo, so that scores mean what they do in the classic game.
    pub fn has_cargo(self) -> bool {
        self != Self::Race
    }

    /// Whether the solver plays it. If not, it has no hints, odds, reviews, luck or skill.
    pub fn has_advice(self) -> bool {
        match self {
            Self::Classic | Self::Race | Self::Buy => true,
            Self::Cups => false,
        }
    }

    /// The most free rolls that a turn can take.
    pub fn rolls(self) -> u8 {
        match self {
            Self::Classic | Self::Buy | Self::Cups => 3,
            Self::Race => 10,
        }
    }
}

impl Rules {
    /// The highest a server may set its maximum stake.
    pub const MAX_AMOUNT: Chips = Chips(1_000_000);
    pub const MIN_TIMER: u16 = 10;
    pub const MAX_TIMER: u16 = 600;

    /// Whether every number is in range, for rules read from a file.
    pub(super) fn in_range(&self) -> bool {
        let mut copy = *self;
        Rule::ALL
            .iter()
            .all(|&rule| copy.set(rule, &self.get(rule)).is_ok())
    }

    /// The same game with no stakes. With no pot to carry, ties roll off.
    pub fn unstaked(self) -> Self {
        Self {
            stakes: Stakes::None,
            ties: Ties::RollOff,
            ..self
        }
    }

    /// The nearest game that needs no chips at all, not even pretend ones.
    pub fn without_chips(self) -> Self {
        let mode = match self.mode.has_betting() {
            true => Mode::Classic,
            false => self.mode,
        };
        Self {
            mode,
            ..self.unstaked()
        }
    }

    /// An unstaked betting game still counts chips, so that its choices mean something.
    pub fn has_pretend_chips(&self) -> bool {
        self.mode.has_betting() && self.stakes == Stakes::None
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
