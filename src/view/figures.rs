//! What a position is worth, in the words of the table's own goal.

use super::language::say;
use super::voice::Voice;
use crate::odds::{Advice, Goal};

/// A value under a goal, and whether it is exact.
#[derive(Clone, Copy)]
pub struct Figure {
    pub goal: Goal,
    pub value: f64,
    pub is_exact: bool,
}

impl Figure {
    pub fn of(advice: &Advice, value: f64) -> Self {
        Self {
            goal: advice.goal,
            value,
            is_exact: advice.is_exact,
        }
    }

    /// Such as "41% to win the match" or "+3.2 chips on average". Percentages get so many decimal `places`.
    pub fn phrase(self, voice: Voice<'_>, places: usize) -> String {
        let figure = self.number(voice, places);
        match self.goal {
            Goal::Win if voice.rules.is_match() => {
                say!(voice, "chance-to-win-match", chance = figure)
            }
            Goal::Win => say!(voice, "chance-to-win", chance = figure),
            Goal::CarriedPot => say!(voice, "chance-to-take-pot", chance = figure),
            Goal::Drinks => say!(voice, "chance-to-buy", chance = figure),
            Goal::Chips | Goal::Buying => say!(voice, "expected-chips", chips = figure),
        }
    }

    /// Such as "41%" or "+3.2".
    pub fn number(self, voice: Voice<'_>, places: usize) -> String {
        self.marked(
            voice,
            match self.goal {
                goal if goal.is_in_chips() => {
                    voice.signed_decimal(self.value * voice.rules.amount.0 as f64, 1)
                }
                goal => voice.percent(goal.figure(self.value), places),
            },
        )
    }

    /// The size of a difference between two values: "4.1%" or "3.2 chips".
    pub fn amount(self, voice: Voice<'_>) -> String {
        match self.goal {
            goal if goal.is_in_chips() => {
                let chips = voice.decimal(self.value.abs() * voice.rules.amount.0 as f64, 1);
                say!(voice, "worth-chips", chips = self.marked(voice, chips))
            }
            _ => self.marked(voice, voice.percent(self.value.abs(), 1)),
        }
    }

    fn marked(self, voice: Voice<'_>, figure: String) -> String {
        if self.is_exact {
            figure
        } else if figure.starts_with(['+', '−']) {
            say!(voice, "roughly-signed", figure = figure)
        } else {
            say!(voice, "roughly", figure = figure)
        }
    }
}
