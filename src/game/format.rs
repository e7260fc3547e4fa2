//! The house rules that shape turns, and so the odds.

use super::{Cargo, Mode, Point, Rules, Score, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub mode: Mode,
    pub cargo: Cargo,
    pub one_shake: bool,
}

impl Rules {
    pub fn format(&self) -> Format {
        Format {
            mode: self.mode,
            cargo: self.cargo,
            one_shake: self.one_shake,
        }
    }
}

impl Format {
    /// The turn a player gets against `point`.
    pub fn turn(self, point: Option<Point>) -> Turn {
        let allowed = match point {
            Some(point) if point.one_shake => 1,
            Some(point) if self.mode == Mode::Race && point.score > Score::NOTHING => {
                point.score.race_rolls()
            }
            _ => self.mode.rolls(),
        };
        Turn::new(self.mode, self.cargo, allowed)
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
                one_shake: self.one_shake && in_one_roll,
            },
        }
    }
}
