//! Playing a turn of an open round, where there are no later seats to reckon with.

use super::graph::beats;
use super::solved;
use crate::game::{Move, Rules, Score, Turn};

/// A point of average score counts for this much beside the chance of reaching the point.
const A_POINT: f64 = 1e-6;

/// The move that most often reaches `point`, and then makes the best average score.
pub fn move_alone(turn: &Turn, point: Option<Score>) -> Move {
    best_of(choices(turn, point))
}

/// The same move, unless another is as likely to reach `point` and averages within half a point of it.
pub fn clear_move_alone(turn: &Turn, point: Option<Score>) -> Option<Move> {
    let choices = choices(turn, point);
    let is_close =
        matches!(choices[..], [(_, one), (_, other)] if (one - other).abs() < A_POINT / 2.0);
    (!is_close).then(|| best_of(choices))
}

fn best_of(choices: Vec<(Move, f64)>) -> Move {
    let better =
        |best: (Move, f64), next: (Move, f64)| if beats(next.1, best.1) { next } else { best };
    let best = choices.into_iter().reduce(better);
    best.map_or(Move::Roll, |(action, _)| action)
}

fn choices(turn: &Turn, point: Option<Score>) -> Vec<(Move, f64)> {
    let plan = solved::perfect(Rules::default().format())
        .graph(turn)
        .plan(|ending| {
            let reaches = point.is_some_and(|point| ending.score >= point);
            f64::from(u8::from(reaches)) + A_POINT * f64::from(ending.score.0)
        });
    plan.choices(turn)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::base::ids::InteractionId;
    use crate::game::{Act, By, Faces, Legs, OpenTurn};

    /// Plays every fall of the dice, merging the ways that have the same future.
    fn chance_of_each_total() -> BTreeMap<Score, f64> {
        let (mut totals, mut ways) = (BTreeMap::new(), vec![(OpenTurn::new(Legs::Three), 1.0)]);
        while !ways.is_empty() {
            let mut next = BTreeMap::new();
            for (before, chance) in ways {
                let action = move_alone(&before.now(), None);
                let dice = before.now().dice_for(action).unwrap();
                let chance = chance / 6_f64.powi(dice as i32);
                for faces in Faces::every(dice) {
                    let mut turn = before.clone();
                    let play = Act::new(action, InteractionId(0), faces, By::Bot);
                    turn.play(play).unwrap();
                    let now = turn.now();
                    let future = (
                        turn.legs_left(),
                        turn.total(),
                        now.rolls(),
                        now.banked().len(),
                        now.score(),
                    );
                    match turn.score() {
                        Some(total) => *totals.entry(total).or_default() += chance,
                        None => next.entry(future).or_insert((turn, 0.0)).1 += chance,
                    }
                }
            }
            ways = next.into_values().collect();
        }
        totals
    }

    #[test]
    fn three_turns_match_the_reference_figures() {
        let totals = chance_of_each_total();
        let mean: f64 = totals
            .iter()
            .map(|(total, chance)| f64::from(total.0) * chance)
            .sum();
        assert!(
            (totals[&Score::NOTHING] - 0.097352).abs() < 1e-6,
            "{totals:?}"
        );
        assert!((mean - 12.253740).abs() < 2e-6, "{mean}");
    }
}
