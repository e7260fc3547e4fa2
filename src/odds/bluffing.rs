//! How the bot plays under the cup. It sees only what that player may see.
//!
//! These are rules of thumb near an equilibrium, and not a solution. A test measures what the best
//! possible reply wins from them at two seats.

use super::move_alone;
use crate::game::{CupStep, Cups, Decision, Move, Score};

/// A score that is good enough to call with stands this often, so that standing does not mean weakness.
const LIES_IN_WAIT: f64 = 0.1;

/// The least score that raises, the least that calls one raiser, and how often a 0 raises.
/// More rivals mean that someone more often holds a good score.
fn habits(seats: usize) -> (Score, Score, f64) {
    match seats {
        ..=2 => (Score(7), Score(8), 0.25),
        3..=4 => (Score(8), Score(9), 0.08),
        5..=8 => (Score(9), Score(10), 0.04),
        _ => (Score(10), Score(11), 0.02),
    }
}

/// `lot` is a number from 0 up to 1 that nobody else knows.
pub fn move_under_the_cup(cups: &Cups, decision: Decision, lot: f64) -> Move {
    if decision.bets.is_empty() {
        return move_alone(&decision.turn, None);
    }
    let (seats, score) = (cups.all().len(), decision.turn.score());
    match cups.step() {
        CupStep::Shaking if lot < chance_of_raising(seats, score) => Move::Raise,
        CupStep::Shaking => Move::Stand,
        CupStep::Answering if would_call(seats, cups.raisers().count(), score) => Move::Call,
        CupStep::Answering => Move::Fold,
    }
}

pub(super) fn chance_of_raising(seats: usize, score: Score) -> f64 {
    let (raises, calls, bluffs) = habits(seats);
    match score {
        Score::NOTHING => bluffs,
        _ if score >= calls => 1.0 - LIES_IN_WAIT,
        _ => f64::from(score >= raises),
    }
}

/// Several raisers are unlikely all to be bluffing, so calling them takes a point more.
pub(super) fn would_call(seats: usize, raisers: usize, score: Score) -> bool {
    let (_, calls, _) = habits(seats);
    score.0 >= calls.0 + u8::from(raisers > 1)
}
