//! The best move in a real round, and what it is best for.

use super::graph::beats;
use super::{Position, Solution, perfect};
use crate::game::{Move, PassKind, Player, Point, Round, Rules, Score, Stakes, Ties};

/// What advice aims at. Only [`Goal::Win`] is exactly what the table is playing for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Win,
    /// Topping this pass with ties rolled off, where points, drinks or a carried pot ride on it.
    TopThePass,
    /// The last leg of a match, played as one round in which the leader's total is the point.
    CatchTheLeader,
    /// The best average score, for the other legs of a match.
    BestAverage,
}

/// Whether winning one round, roll-offs included, is all that these rules reward.
pub fn is_solved_exactly(rules: &Rules) -> bool {
    matches!(rules.stakes, Stakes::Pot | Stakes::None)
        && rules.ties == Ties::RollOff
        && !rules.is_match()
}

/// The chance of winning of everyone who still has one, under perfect play.
pub fn chances(round: &Round) -> Vec<(Player, f64)> {
    let Some(position) = Position::of(round) else {
        return Vec::new();
    };
    let pass = round.pass();
    let contenders = pass
        .holders()
        .chain(pass.order[pass.turns.len()..].iter().copied());
    contenders
        .zip(perfect(round.log().format()).chances(&position))
        .collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub goal: Goal,
    /// Each legal move with its chance of reaching the goal, or its average score.
    pub choices: Vec<(Move, f64)>,
    pub best: Move,
    /// The best move's figure.
    pub value: f64,
}

impl Advice {
    /// Perfect play for whoever is up.
    pub fn for_round(round: &Round) -> Option<Self> {
        Self::following(perfect(round.log().format()), round)
    }

    pub fn following(solution: &Solution, round: &Round) -> Option<Self> {
        let (goal, position) = aim(round)?;
        let plan = match goal {
            Goal::BestAverage => solution
                .graph(&position.turn)
                .plan(|ending| ending.score.0.into()),
            _ => solution.plan(&position),
        };
        let choices = plan.choices(&position.turn);
        let (best, value) = choices
            .iter()
            .copied()
            .reduce(|best, next| if beats(next.1, best.1) { next } else { best })?;
        Some(Self {
            goal,
            choices,
            best,
            value,
        })
    }
}

fn aim(round: &Round) -> Option<(Goal, Position)> {
    let (rules, position) = (round.rules(), Position::of(round)?);
    Some(match round.pass().kind {
        _ if is_solved_exactly(rules) => (Goal::Win, position),
        PassKind::Leg(leg) if leg < rules.rounds => (Goal::BestAverage, position),
        PassKind::Leg(_) if rules.is_match() => match point_to_catch(round) {
            Some(point) => (
                Goal::CatchTheLeader,
                Position {
                    point: Some(point),
                    ..position
                },
            ),
            None => (Goal::BestAverage, position),
        },
        _ => (Goal::TopThePass, position),
    })
}

/// The score that would draw level with the best finished total, if one turn can make it.
fn point_to_catch(round: &Round) -> Option<Point> {
    let totals: Vec<u32> = round
        .pass()
        .played()
        .map(|(player, _)| round.total(player))
        .collect();
    let lead = *totals.iter().max()?;
    let behind = u8::try_from(lead.checked_sub(round.total(round.up()?.0))?).ok()?;
    let holders = totals.iter().filter(|&&total| total == lead).count() as u8;
    // Nobody scores 1, so one behind is beaten by any cargo, like a point of 0.
    let score = if behind == 1 {
        Score::NOTHING
    } else {
        Score(behind)
    };
    (score <= Score::MIDNIGHT).then_some(Point {
        score,
        holders,
        one_shake: false,
    })
}
