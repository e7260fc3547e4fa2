//! A pass between two turns, cut down to what its future depends on.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use super::goals::Tie;
use super::graph::Ending;
use super::policy::Policy;
use super::problem::{Leg, Problem};
use crate::game::Point;

/// Whatever does not matter to a problem stays 0, so that passes of different sizes share the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standings {
    /// How many have still to roll.
    pub waiting: u8,
    pub mark: u8,
    pub holders: u8,
    /// The holders who rolled before the match's opener, and so would go last in a roll-off.
    pub early_holders: u8,
    /// Those who are off the mark, and the sum of their gaps to it with any earlier pot.
    pub beaten: u8,
    pub pot: u16,
    pub point: Option<Point>,
    /// False in a roll-off, where head starts no longer count.
    pub is_leg: bool,
}

/// What a turn does to the mark.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Takes,
    Shares,
    Misses,
}

/// A turn's ending, and where it leaves the pass.
#[derive(Clone, Copy)]
pub struct Step {
    pub next: Standings,
    pub fate: Fate,
    pub standing: u8,
}

impl Standings {
    pub fn opening(problem: &Problem) -> Self {
        Self {
            is_leg: problem.leg.is_some(),
            ..Self::roll_off(problem.seats, problem.pot)
        }
    }

    pub fn roll_off(seats: u8, pot: u16) -> Self {
        Self {
            waiting: seats,
            pot,
            ..Self::default()
        }
    }

    /// Whose turn it is. It means nothing in a roll-off, where nothing asks.
    pub fn seat(&self, problem: &Problem) -> usize {
        usize::from(problem.seats - self.waiting)
    }

    /// Whether it could lead back to `opening`, and so has a value only once that has.
    pub fn can_return_to(&self, opening: &Self, problem: &Problem) -> bool {
        let all_level = self.holders + self.waiting == opening.waiting && self.beaten == 0;
        problem.tie == Tie::Replay || (all_level && self.pot == opening.pot && !self.is_leg)
    }

    pub fn step(&self, ending: Ending, problem: &Problem) -> Step {
        let terms = problem.goal.terms();
        let leg: Option<&Leg> = problem.leg.as_ref().filter(|_| self.is_leg);
        let seat = self.seat(problem);
        let standing = leg.map_or(0, |leg| leg.head_starts[seat]) + ending.score.0;
        let is_early = u8::from(leg.is_some_and(|leg| seat < usize::from(leg.first_seat)));
        let fate = match standing.cmp(&self.mark) {
            _ if self.holders == 0 => Fate::Takes,
            Ordering::Equal => Fate::Shares,
            side if side == terms.takes_the_mark() => Fate::Takes,
            _ => Fate::Misses,
        };
        let mut next = Self {
            waiting: self.waiting - 1,
            ..*self
        };
        match fate {
            Fate::Takes => (next.mark, next.holders, next.early_holders) = (standing, 1, is_early),
            // However many more tie, the pot carries just the same.
            Fate::Shares if problem.tie == Tie::Replay => next.holders = 2,
            Fate::Shares => {
                next.holders += 1;
                next.early_holders += is_early;
            }
            Fate::Misses => {}
        }
        if terms.has_gaps() {
            let rolled = self.beaten + self.holders;
            next.beaten = rolled + 1 - next.holders;
            next.pot += u16::from(rolled) * u16::from(next.mark - self.mark)
                + u16::from(next.mark - standing);
        }
        let point_matters = problem.format.heeds_the_point() || problem.policy == Policy::Simple;
        next.point = (point_matters && next.waiting > 0).then(|| Point {
            holders: 1,
            ..problem
                .format
                .point_after(self.point, ending.score, ending.in_one_roll)
        });
        Step {
            next,
            fate,
            standing,
        }
    }

    /// Where the holder who came `nth` in this pass would roll in a roll-off.
    pub fn place_in_roll_off(&self, nth: usize) -> usize {
        let holders = usize::from(self.holders);
        (nth + holders - usize::from(self.early_holders)) % holders
    }
}

/// As one word, since hashing is most of a solver's work.
impl Hash for Standings {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let point = self
            .point
            .map_or(0, |point| 2 * point.score.0 + u8::from(point.one_shake));
        let [low, high] = self.pot.to_le_bytes();
        let bytes = [
            self.waiting,
            self.mark,
            self.holders,
            self.early_holders,
            self.beaten,
            low,
            high,
            point,
        ];
        hasher.write_u64(u64::from_le_bytes(bytes));
    }
}
