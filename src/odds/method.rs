//! Which solver suits the pass being played.

use std::sync::Arc;

use super::answer::Solved;
use super::forecast::Forecast;
use super::goals::Goal;
use super::graph::Plan;
use super::policy::Policy;
use super::problem::{Problem, is_leg_of_match};
use super::solved;

use super::winning::Position;
use crate::base::ids::RoundNumber;
use crate::game::{Aim, PassKind, Player, Round, Rules, Turn};

pub enum Method {
    Plain,
    Solved(Arc<dyn Solved>),
    Forecast,
}

/// Winning is worth nothing at a table for drinks, but a roll-off at the top has no other point.
/// Nothing is for sale in a roll-off, so that is played just to win too.
pub fn goal_of_pass(round: &Round) -> Goal {
    match Goal::of(round.rules()) {
        Goal::Drinks if round.aim() == Aim::Win => Goal::Win,
        Goal::Buying if round.pass().kind == PassKind::RollOff => Goal::Win,
        goal => goal,
    }
}

impl Method {
    /// The error is a problem that has to be looked up or solved.
    fn without_solving(round: &Round, policy: Policy) -> Result<Self, Problem> {
        let goal = goal_of_pass(round);

        if goal == Goal::Win && !is_leg_of_match(round) {
            return Ok(Self::Plain);
        }
        let problem = Problem::of(round, goal, policy);
        // One person can get through practice matches far faster than their legs could be solved.
        let is_wasteful =
            round.log().is_practice() && round.legs_to_come() > 0 && !problem.is_small();
        if problem.is_too_big() || is_wasteful {
            Ok(Self::Forecast)
        } else {
            Err(problem)
        }
    }

    pub fn solving(round: &Round, policy: Policy) -> Self {
        Self::without_solving(round, policy).unwrap_or_else(|problem| Self::Solved(problem.solve()))
    }

    pub fn ready(round: &Round) -> Result<Self, Problem> {
        Self::without_solving(round, Policy::Perfect)
            .or_else(|problem| problem.solution().map(Self::Solved).ok_or(problem))
    }

    pub fn is_exact(&self) -> bool {
        match self {
            Self::Plain => true,
            Self::Solved(pass) => pass.problem().is_exact(),
            Self::Forecast => false,
        }
    }

    pub fn plan(&self, round: &Round, position: &Position, policy: Policy) -> Plan<'static> {
        match self {
            Self::Plain => solved::plain(round.log().format(), policy).plan(position),
            Self::Solved(pass) => pass.plan(&round.pass().turns),
            Self::Forecast => Forecast::new(round, position.turn, goal_of_pass(round)).plan(),
        }
    }

    /// `None` unless a roll is on offer and the pass has been solved.
    pub fn chance_if_bought(&self, round: &Round, turn: &Turn) -> Option<f64> {
        match self {
            Self::Solved(pass) if turn.is_at_an_offer() => {
                pass.chance_if_bought(&round.pass().turns, turn)
            }
            _ => None,
        }
    }

    /// The worth of everyone in the pass who still has any.
    pub fn contenders(&self, round: &Round, position: &Position) -> Vec<(Player, f64)> {
        let pass = round.pass();
        let values = match self {
            Self::Plain => {
                let waiting = pass.order[pass.turns.len()..].iter().copied();
                let chances = solved::perfect(round.log().format()).chances(position);
                return pass.holders().chain(waiting).zip(chances).collect();
            }
            Self::Solved(solved) => solved.everyone(&pass.turns, &position.turn),
            Self::Forecast => Forecast::new(round, position.turn, goal_of_pass(round)).everyone(),
        };
        pass.order.iter().copied().zip(values).collect()
    }
}

impl Problem {
    /// What the pass being played needs solved, if anything.
    pub fn of_pass(round: &Round) -> Option<Self> {
        Method::without_solving(round, Policy::Perfect).err()
    }

    /// The same for a round that is yet to be dealt, unless it is too costly to solve on a guess.
    pub fn of_next_round(rules: &Rules, players: Vec<Player>) -> Option<Self> {
        let round = Round::new(RoundNumber(1), *rules, players).ok()?;
        Self::of_pass(&round).filter(Self::is_exact)
    }
}
