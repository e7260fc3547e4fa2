//! Playing a turn of an open round, where there are no later seats to reckon with.

use super::graph::beats;
use super::solved;
use crate::game::{Move, Rules, Score, Turn};

/// The move that most often reaches `point`, and then makes the best average score.
pub fn move_alone(turn: &Turn, point: Option<Score>) -> Move {
    let plan = solved::perfect(Rules::default().format())
        .graph(turn)
        .plan(|ending| {
            let reaches = point.is_some_and(|point| ending.score >= point);
            f64::from(u8::from(reaches)) + 1e-6 * f64::from(ending.score.0)
        });
    let better =
        |best: (Move, f64), next: (Move, f64)| if beats(next.1, best.1) { next } else { best };
    plan.choices(turn)
        .into_iter()
        .reduce(better)
        .map_or(Move::Roll, |(action, _)| action)
}
