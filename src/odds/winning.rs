//! Everyone's chance of winning a plain round, which most tables need and so is always at hand.
//!
//! It is found by backward induction from the hammer. Between turns only the point and the
//! number of seats still to roll matter, so one solution serves every table size. Roll-offs make it
//! circular: a pass among `n` players can end in another among all `n`. Sizes are therefore solved
//! in rising order, each to a fixed point.

use super::graph::{Ending, Graph, Plan, buying_graph};
use super::policy::Policy;
use crate::game::{Format, MAX_SEATS, Point, Round, Score, Turn};

/// A moment in a pass.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    /// How many roll after the player who is up.
    pub seats_after: usize,
    pub point: Option<Point>,
    pub turn: Turn,
}

impl Position {
    pub fn of(round: &Round) -> Option<Self> {
        let (_, turn) = round.roller()?;
        Some(Self {
            seats_after: round.pass().seats_after(),
            point: round.pass().point,
            turn,
        })
    }
}

/// What happens to a point with `n` seats still to roll.
struct PointOutlook<'a> {
    /// The chance that the latest player to make the point goes on to win.
    newest: f64,
    /// The chance that it stands and exactly 0, 1 ... `n` more players match it.
    stands: &'a [f64],
    /// The chance that each of those seats wins.
    wins: &'a [f64],
}

/// [`PointOutlook`], from the middle of a turn. `wins` starts with the player who is up.
struct Prospects {
    stands: [f64; MAX_SEATS + 1],
    wins: [f64; MAX_SEATS],
}

#[derive(Debug)]
pub struct Solution {
    format: Format,
    policy: Policy,
    /// By the number of rolls allowed.
    graphs: Vec<Option<Graph>>,
    /// By seats still to roll: every point's [`PointOutlook`], packed end to end.
    futures: Vec<Vec<f64>>,
    /// By table size: each seat's chance before anyone rolls.
    seats: Vec<Vec<f64>>,
}

const SCORES: usize = Score::MIDNIGHT.0 as usize + 1;

impl Solution {
    pub fn solve(format: Format, policy: Policy) -> Self {
        let mut solution = Self {
            format,
            policy,
            graphs: Vec::new(),
            futures: Vec::new(),
            seats: vec![vec![], vec![1.0]],
        };
        solution
            .graphs
            .resize_with(usize::from(format.mode().rolls()) + 1, || None);
        solution.explore(None);
        let points = solution.possible_points();
        points
            .iter()
            .for_each(|&point| solution.explore(Some(point)));
        solution.futures = (0..MAX_SEATS)
            .map(|left| vec![0.0; (MAX_SEATS - left) * solution.kinds() * (2 * left + 2)])
            .collect();

        solution.solve_size(1, &points);
        for size in 2..=MAX_SEATS {
            solution.seats.push(vec![1.0 / size as f64; size]);
            // Each sweep shrinks the error by the chance that all tie, which is under a half.
            for _ in 0..100 {
                solution.solve_size(size, &points);
                let opening = Position {
                    seats_after: size - 1,
                    point: None,
                    turn: format.turn(None),
                };
                let wins = solution.prospects(&opening).wins[..size].to_vec();
                let change: f64 = wins
                    .iter()
                    .zip(&solution.seats[size])
                    .map(|(new, old)| (new - old).abs())
                    .sum();
                solution.seats[size] = wins;
                if change < 1e-11 {
                    break;
                }
            }
        }
        solution
    }

    /// Each seat's chance at a table of `size`, opener first.
    pub fn seats(&self, size: usize) -> &[f64] {
        &self.seats[size]
    }

    /// How the player who is up plays. Under perfect play its values are their chances of winning.
    pub(super) fn plan(&self, position: &Position) -> Plan<'_> {
        let graph = self.graph(&position.turn);
        self.policy.plan(graph, position.point, |ending| {
            self.roller_wins(position, ending)
        })
    }

    /// Everyone's chance of winning: the point's holders, the player who is up, then later seats.
    pub fn chances(&self, position: &Position) -> Vec<f64> {
        let prospects = self.prospects(position);
        let holders = position.point.map_or(0, |point| point.holders.into());
        let stands = &prospects.stands[..position.seats_after + 2];
        let held = (0..holders).map(|holder| self.holder_wins(stands, holders, holder));
        held.chain(prospects.wins[..=position.seats_after].iter().copied())
            .collect()
    }

    /// The memory the solution's tables take.
    pub fn bytes(&self) -> usize {
        self.futures
            .iter()
            .chain(&self.seats)
            .map(|table| size_of_val(table.as_slice()))
            .sum()
    }

    pub(super) fn graph(&self, turn: &Turn) -> &Graph {
        if turn.can_lead_to_an_offer() {
            return buying_graph();
        }
        self.graphs[usize::from(turn.allowed())]
            .as_ref()
            .expect("every turn the format allows was explored")
    }

    fn explore(&mut self, point: Option<Point>) {
        let turn = self.format.turn(point);
        self.graphs[usize::from(turn.allowed())].get_or_insert_with(|| Graph::explore(turn));
    }

    /// Every point an opener could set.
    fn possible_points(&self) -> Vec<Point> {
        let opening = self.format.turn(None);
        let mut points = Vec::new();
        for ending in self.graph(&opening).possible_endings() {
            let point = self
                .format
                .point_after(None, ending.score, ending.in_one_roll);
            if !points.contains(&point) {
                points.push(point);
            }
        }
        points
    }

    /// Fills in every future whose holders and remaining seats add up to `size`.
    fn solve_size(&mut self, size: usize, points: &[Point]) {
        for left in 0..size {
            let holders = size - left;
            for point in points.iter().map(|&point| Point {
                holders: holders as u8,
                ..point
            }) {
                let mut prospects = Prospects {
                    stands: [0.0; MAX_SEATS + 1],
                    wins: [0.0; MAX_SEATS],
                };
                match left.checked_sub(1) {
                    None => prospects.stands[0] = 1.0,
                    Some(seats_after) => {
                        prospects = self.prospects(&Position {
                            seats_after,
                            point: Some(point),
                            turn: self.format.turn(Some(point)),
                        });
                    }
                }
                let stands = &prospects.stands[..=left];
                let newest = self.holder_wins(stands, holders, holders - 1);
                let at = self.offset(left, point);
                let packed = [newest]
                    .into_iter()
                    .chain(stands.iter().chain(&prospects.wins[..left]).copied());
                self.futures[left][at..]
                    .iter_mut()
                    .zip(packed)
                    .for_each(|(slot, value)| *slot = value);
            }
        }
    }

    fn prospects(&self, position: &Position) -> Prospects {
        let mut prospects = Prospects {
            stands: [0.0; MAX_SEATS + 1],
            wins: [0.0; MAX_SEATS],
        };
        let add = |totals: &mut [f64], values: &[f64], chance: f64| {
            totals
                .iter_mut()
                .zip(values)
                .for_each(|(total, value)| *total += chance * value);
        };
        for (ending, chance) in self.plan(position).endings(&position.turn) {
            let future = self.future_after(position, ending);
            prospects.wins[0] += chance * self.roller_wins(position, ending);
            add(&mut prospects.wins[1..], future.wins, chance);
            if let Some(point) = position.point.filter(|point| ending.score <= point.score) {
                add(
                    &mut prospects.stands[usize::from(ending.score == point.score)..],
                    future.stands,
                    chance,
                );
            }
        }
        prospects
    }

    fn roller_wins(&self, position: &Position, ending: Ending) -> f64 {
        let short = position
            .point
            .is_some_and(|point| ending.score < point.score);
        if short {
            0.0
        } else {
            self.future_after(position, ending).newest
        }
    }

    /// A holder wins if the point stands and they then win any roll-off, from their place in it.
    fn holder_wins(&self, stands: &[f64], holders: usize, holder: usize) -> f64 {
        stands
            .iter()
            .enumerate()
            .map(|(more, chance)| chance * self.seats[holders + more][holder])
            .sum()
    }

    fn future_after(&self, position: &Position, ending: Ending) -> PointOutlook<'_> {
        let left = position.seats_after;
        let point = self
            .format
            .point_after(position.point, ending.score, ending.in_one_roll);
        let packed = &self.futures[left][self.offset(left, point)..][..2 * left + 2];
        PointOutlook {
            newest: packed[0],
            stands: &packed[1..left + 2],
            wins: &packed[left + 2..],
        }
    }

    /// How many different points there are, leaving aside their holders.
    fn kinds(&self) -> usize {
        if self.format.one_shake() {
            2 * SCORES
        } else {
            SCORES
        }
    }

    fn offset(&self, left: usize, point: Point) -> usize {
        let kind = usize::from(point.score.0) + usize::from(point.one_shake) * SCORES;
        (usize::from(point.holders - 1) * self.kinds() + kind) * (2 * left + 2)
    }
}
