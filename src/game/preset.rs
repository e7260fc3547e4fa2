//! Named sets of house rules, for choosing with one tap.

use super::{Mode, Rules, Stakes, Ties};
use crate::base::choice::choice;
use crate::ledger::Chips;

choice! {
    Preset {
        Classic = "classic",
        Cups = "cups",
        Buy = "buy",
        Carry = "carry",
        OneShake = "one-shake",
        Points = "points",
        Drinks = "drinks",
        Match = "match",
        Race = "race",
        Friendly = "friendly",
    }
}

impl Preset {
    /// This game for an ante of `amount`, keeping the pace, words and company of a table's `rules`.
    pub fn rules(self, amount: Chips, rules: &Rules) -> Rules {
        let plain = Rules {
            amount,
            starter: rules.starter,
            names: rules.names,
            bots: rules.bots,
            timer: rules.timer,
            ..Rules::default()
        };
        match self {
            Self::Classic => plain,
            Self::Cups => Rules {
                mode: Mode::Cups,
                ..plain
            },
            Self::Buy => Rules {
                mode: Mode::Buy,
                ..plain
            },
            Self::Carry => Rules {
                ties: Ties::Carry,
                ..plain
            },
            Self::OneShake => Rules {
                one_shake: true,
                ..plain
            },
            Self::Points => Rules {
                stakes: Stakes::Points,
                amount: Chips(1),
                ..plain
            },
            Self::Drinks => Rules {
                stakes: Stakes::Drinks,
                ..plain
            },
            Self::Match => Rules { rounds: 3, ..plain },
            Self::Race => Rules {
                mode: Mode::Race,
                ..plain
            },
            Self::Friendly => plain.unstaked(),
        }
    }

    /// Whether it would be just another preset in a server without chips.
    pub fn needs_chips(self) -> bool {
        matches!(
            self,
            Self::Classic | Self::Cups | Self::Buy | Self::Carry | Self::Points
        )
    }
}
