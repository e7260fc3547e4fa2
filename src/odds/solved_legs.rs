//! A small match from the start of one of its earlier legs, solved over every set of totals.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};

use super::answer::Solved;
use super::graph::{Ending, Graph, Plan};
use super::problem::{Leg, Problem};
use super::solved;
use super::solved_pass::Solver;
use crate::game::{Point, Score, Starter, Turn};

const MOST_SEATS: usize = 3;

/// By seat in the first leg's order.
type Worth = [f64; MOST_SEATS];

/// A match between two turns. Whatever does not matter to the rest of it stays 0 or `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Totals {
    /// By seat, less the lowest.
    totals: [u8; MOST_SEATS],
    /// Counting this one.
    legs_left: u8,
    opener: u8,
    rolled: u8,
    /// This leg's best score, and whether it took one shake.
    point: Option<(u8, bool)>,
    /// Who holds that alone, and so would open the next leg.
    leader: Option<u8>,
}

pub struct SolvedLegs {
    problem: Problem,
    start: Totals,
    starter: Starter,
    worth: HashMap<Totals, Worth>,
}

impl Totals {
    fn point(&self) -> Option<Point> {
        self.point.map(|(score, one_shake)| Point {
            score: Score(score),
            holders: 1,
            one_shake,
        })
    }
}

/// As one word, since hashing is most of a solver's work.
impl Hash for Totals {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let point = self
            .point
            .map_or(0, |(score, one_shake)| 2 * score + u8::from(one_shake));
        let [first, second, third] = self.totals;
        let bytes = [
            first,
            second,
            third,
            self.legs_left,
            self.opener,
            self.rolled,
            point,
            self.leader.unwrap_or(0),
        ];
        hasher.write_u64(u64::from_le_bytes(bytes));
    }
}

impl SolvedLegs {
    pub fn solve(problem: &Problem) -> Self {
        let leg: &Leg = problem.leg.as_ref().expect("only a match has legs to come");
        let mut totals = [0; MOST_SEATS];
        let by_seat = &mut totals[..leg.head_starts.len()];
        by_seat.copy_from_slice(&leg.head_starts);
        by_seat.rotate_left(leg.first_seat.into());
        let start = Totals {
            totals,
            legs_left: leg.to_come + 1,
            opener: (problem.seats - leg.first_seat) % problem.seats,
            rolled: 0,
            point: None,
            leader: None,
        };
        let mut legs = Self {
            problem: problem.clone(),
            start,
            starter: leg.starter,
            worth: HashMap::new(),
        };
        legs.visit(start, &mut Solver::new(problem));
        // Each later leg is a problem of its own, and a much smaller one.
        legs.worth.retain(|at, _| {
            at.legs_left == start.legs_left || (at.legs_left == leg.to_come && at.rolled == 0)
        });
        legs.worth.shrink_to_fit();
        legs
    }

    fn visit(&mut self, at: Totals, ends: &mut Solver) {
        if self.worth.contains_key(&at) {
            return;
        }
        let mut worth = [0.0; MOST_SEATS];
        if at.legs_left == 0 {
            let by_seat = ends.worth_of_totals(&at.totals[..self.problem.seats.into()]);
            worth[..by_seat.len()].copy_from_slice(&by_seat);
        } else {
            for ending in self.graph(&at).possible_endings() {
                self.visit(self.after(&at, ending), ends);
            }
            worth = self.look_ahead(&at, &self.problem.format.turn(at.point()));
        }
        self.worth.insert(at, worth);
    }

    fn up(&self, at: &Totals) -> u8 {
        (at.opener + at.rolled) % self.problem.seats
    }

    fn graph(&self, at: &Totals) -> &'static Graph {
        let format = self.problem.format;
        solved::perfect(format).graph(&format.turn(at.point()))
    }

    fn after(&self, at: &Totals, ending: Ending) -> Totals {
        let (seats, format, up) = (self.problem.seats, self.problem.format, self.up(at));
        let mut next = Totals {
            rolled: at.rolled + 1,
            ..*at
        };
        let totals = &mut next.totals[..seats.into()];
        totals[usize::from(up)] += ending.score.0;
        let lowest = totals.iter().copied().min().unwrap_or(0);
        totals.iter_mut().for_each(|total| *total -= lowest);

        let picks_opener = self.starter == Starter::Winner && at.legs_left > 1;
        if picks_opener || format.one_shake() {
            let point = format.point_after(at.point(), ending.score, ending.in_one_roll);
            next.point = Some((point.score.0, point.one_shake));
            if picks_opener && ending.score == point.score {
                next.leader = (point.holders == 1).then_some(up);
            }
        }
        if next.rolled < seats {
            return next;
        }
        let opener = next.leader.unwrap_or((at.opener + 1) % seats);
        Totals {
            totals: next.totals,
            legs_left: at.legs_left - 1,
            opener: if at.legs_left > 1 { opener } else { 0 },
            rolled: 0,
            point: None,
            leader: None,
        }
    }

    fn plan_at(&self, at: &Totals) -> Plan<'static> {
        let up = usize::from(self.up(at));
        self.graph(at)
            .plan(|ending| self.worth[&self.after(at, ending)][up])
    }

    fn look_ahead(&self, at: &Totals, turn: &Turn) -> Worth {
        let mut worth = [0.0; MOST_SEATS];
        for (ending, chance) in self.plan_at(at).endings(turn) {
            for (total, value) in worth.iter_mut().zip(self.worth[&self.after(at, ending)]) {
                *total += chance * value;
            }
        }
        worth
    }

    fn after_turns(&self, finished: &[Turn]) -> Totals {
        finished
            .iter()
            .fold(self.start, |at, turn| self.after(&at, turn.into()))
    }
}

impl Solved for SolvedLegs {
    fn problem(&self) -> &Problem {
        &self.problem
    }

    fn plan(&self, finished: &[Turn]) -> Plan<'static> {
        self.plan_at(&self.after_turns(finished))
    }

    fn everyone(&self, finished: &[Turn], turn: &Turn) -> Vec<f64> {
        let by_seat = self.look_ahead(&self.after_turns(finished), turn);
        let mut in_order = by_seat[..self.problem.seats.into()].to_vec();
        in_order.rotate_left(self.start.opener.into());
        in_order
    }

    fn bytes(&self) -> usize {
        self.worth.capacity() * size_of::<(Totals, Worth)>()
    }
}
