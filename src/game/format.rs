//! The house rules that shape turns, and so the odds.

use super::rules::Stakes;
use super::{Cargo, Mode, Point, Rules, Score, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    Classic {
        cargo: Cargo,
        one_shake: bool,
    },
    /// A turn stops once it cannot match the point.
    Race,
    /// Last place matters, so everyone may finish.
    FullRace,
}

impl Rules {
    pub fn format(&self) -> Format {
        match self.mode {
            Mode::Classic | Mode::Buy | Mode::Cups => Format::Classic {
                cargo: self.cargo,
                one_shake: self.one_shake,
            },
            Mode::Race if self.stakes == Stakes::Drinks => Format::FullRace,
            Mode::Race => Format::Race,
        }
    }
}

impl Format {
    pub fn mode(self) -> Mode {
        match self {
            Self::Classic { .. } => Mode::Classic,
            Self::Race | Self::FullRace => Mode::Race,
        }
    }

    pub fn one_shake(self) -> bool {
        matches!(
            self,
            Self::Classic {
                one_shake: true,
                ..
            }
        )
    }

    /// Whether the point can change how many rolls later players get.
    pub fn heeds_the_point(self) -> bool {
        self.one_shake() || self == Self::Race
    }

    /// The turn a player gets against `point`.
    pub fn turn(self, point: Option<Point>) -> Turn {
        let allowed = match point {
            Some(point) if point.one_shake => 1,
            Some(point) if self == Self::Race && point.score > Score::NOTHING => {
                point.score.race_rolls()
            }
            _ => self.mode().rolls(),
        };
        self.turn_of(allowed)
    }

    /// A turn of at most so many rolls.
    pub fn turn_of(self, rolls: u8) -> Turn {
        match self {
            Self::Classic { cargo, .. } => Turn::new(Mode::Classic, cargo, rolls),
            Self::Race | Self::FullRace => Turn::new(Mode::Race, Cargo::None, rolls),
        }
    }

    /// The point once someone has made `score`.
    pub fn point_after(self, point: Option<Point>, score: Score, in_one_roll: bool) -> Point {
        match point {
            Some(point) if score < point.score => point,
            Some(point) if score == point.score => Point {
                holders: point.holders + 1,
                ..point
            },
            _ => Point {
                score,
                holders: 1,
                one_shake: self.one_shake() && in_one_roll,
            },
        }
    }
}
