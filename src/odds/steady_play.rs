//! How a pass goes when everyone plays for the best average lead over the rest. That is just the
//! best average score, unless `one_shake` lets a turn hold later players back.

use std::sync::OnceLock;

use super::graph::{Ending, Graph};
use super::solved::{self, FORMATS};
use crate::game::{Format, MAX_SEATS, Point, Score};

pub const SCORES: usize = Score::MIDNIGHT.0 as usize + 1;
/// No point, and each score with and without `one_shake`.
pub const POINTS: usize = 1 + 2 * SCORES;

/// The chance of each score.
pub type Scores = [f64; SCORES];

/// By the seat that is next to roll and then by the point: its scores and every later seat's.
pub struct SteadyPlay(Vec<[Vec<Scores>; POINTS]>);

pub fn index_of(point: Option<Point>) -> usize {
    point.map_or(0, |point| {
        1 + 2 * usize::from(point.score.0) + usize::from(point.one_shake)
    })
}

/// The point as far as later turns care.
pub fn point_after(format: Format, point: Option<Point>, ending: Ending) -> Option<Point> {
    let after = format.point_after(point, ending.score, ending.in_one_roll);
    format.heeds_the_point().then_some(after)
}

pub fn mix(total: &mut Scores, part: &Scores, chance: f64) {
    total
        .iter_mut()
        .zip(part)
        .for_each(|(total, part)| *total += chance * part);
}

fn graph(format: Format, point: Option<Point>) -> &'static Graph {
    solved::perfect(format).graph(&format.turn(point))
}

fn mean(scores: &Scores) -> f64 {
    scores
        .iter()
        .zip(0_u8..)
        .map(|(chance, score)| chance * f64::from(score))
        .sum()
}

impl SteadyPlay {
    pub fn of(format: Format, seats: usize) -> &'static Self {
        static PASSES: [[OnceLock<SteadyPlay>; MAX_SEATS + 1]; FORMATS] =
            [const { [const { OnceLock::new() }; MAX_SEATS + 1] }; FORMATS];
        PASSES[solved::index_of(format)][seats].get_or_init(|| Self::work_out(format, seats))
    }

    /// The scores of seat `next` and of each after it, when it rolls against `point`.
    pub fn from(&self, next: usize, point: Option<Point>) -> &[Scores] {
        &self.0[next][index_of(point)]
    }

    fn work_out(format: Format, seats: usize) -> Self {
        let mut pass = Self((0..=seats).map(|_| Default::default()).collect());
        let set = graph(format, None)
            .possible_endings()
            .map(|ending| point_after(format, None, ending));
        let mut points: Vec<Option<Point>> = set.chain([None]).collect();
        points.sort_by_key(|&point| index_of(point));
        points.dedup();
        for seat in (0..seats).rev() {
            for &point in &points {
                let later =
                    |ending: Ending| pass.from(seat + 1, point_after(format, point, ending));
                let plan = graph(format, point).plan(|ending| {
                    let rivals: f64 = later(ending).iter().map(mean).sum();
                    f64::from(ending.score.0) - rivals / (seats - 1) as f64
                });
                let mut scores = vec![[0.0; SCORES]; seats - seat];
                for (ending, chance) in plan.endings(&format.turn(point)) {
                    scores[0][usize::from(ending.score.0)] += chance;
                    for (total, part) in scores[1..].iter_mut().zip(later(ending)) {
                        mix(total, part, chance);
                    }
                }
                pass.0[seat][index_of(point)] = scores;
            }
        }
        pass
    }
}
