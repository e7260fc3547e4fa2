//! The best move in a real round, and everyone's prospects.

use super::goals::Goal;
use super::graph::beats;
use super::method::{Method, goal_of_pass};
use super::policy::Policy;
use super::problem::Problem;
use super::winning::Position;
use crate::game::{Move, Player, Round};

const ROUNDING: f64 = 1e-9;

/// A move is close to the best if it costs no more than this chance, or this many points' worth of chips.
const CLOSE_CHANCE: f64 = 0.03;
const CLOSE_POINTS: f64 = 0.25;
/// The same where rolls are for sale, in antes. It is about the same share of a pot of four.
const CLOSE_ANTES: f64 = 0.1;
/// A long shot is small in any case, so giving up this share of it is not close either.
const CLOSE_SHARE: f64 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub goal: Goal,
    pub is_exact: bool,
    /// Each legal move with its value.
    pub choices: Vec<(Move, f64)>,
    pub best: Move,
    /// The best move's value.
    pub value: f64,
    /// The chance of winning with the roll that is on offer, once that is known exactly.
    pub chance_if_bought: Option<f64>,
    /// The most by which it can be wrong about which move is better.
    margin: f64,
}

/// What the round is worth to everyone in it, under the table's goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Prospects {
    pub is_exact: bool,
    /// In the order of the round's seats.
    pub values: Vec<f64>,
}

/// For a forecast, the losses that `docs/odds.md` gives, rounded up.
fn margin(method: &Method, goal: Goal, round: &Round) -> f64 {
    match (method, goal, round.rules().one_shake) {
        _ if method.is_exact() => ROUNDING,
        // It takes no later player to buy, so it underrates the pot by more at a bigger table.
        (Method::Forecast, Goal::Buying, _) => 0.25 * round.log().seats.len() as f64,
        (Method::Forecast, Goal::Chips, false) => 0.1,
        (Method::Forecast, Goal::Chips, true) if round.legs_to_come() == 0 => 1.8,
        (Method::Forecast, Goal::Chips, true) => 0.7,
        (Method::Forecast, _, true) => 0.05,
        _ => 0.01,
    }
}

impl Advice {
    /// Perfect play for whoever is up. It solves what it needs, which can take a second.
    pub fn for_round(round: &Round) -> Option<Self> {
        Self::following(Policy::Perfect, round)
    }

    pub fn following(policy: Policy, round: &Round) -> Option<Self> {
        Self::by(&Method::solving(round, policy), round, policy)
    }

    /// Never waits: the error is what has to be solved first.
    pub fn if_solved(round: &Round) -> Result<Option<Self>, Problem> {
        Ok(Self::by(&Method::ready(round)?, round, Policy::Perfect))
    }

    /// Never waits: until the pass is solved it is an estimate.
    pub fn at_once(round: &Round) -> Option<Self> {
        let method = Method::ready(round).unwrap_or(Method::Forecast);
        Self::by(&method, round, Policy::Perfect)
    }

    pub(super) fn by(method: &Method, round: &Round, policy: Policy) -> Option<Self> {
        let (goal, position) = (goal_of_pass(round), Position::of(round)?);
        let plan = method.plan(round, &position, policy);
        let choices = plan.choices(&position.turn);
        let better =
            |best: (Move, f64), next: (Move, f64)| if beats(next.1, best.1) { next } else { best };
        let (best, value) = choices.iter().copied().reduce(better)?;
        Some(Self {
            goal,
            is_exact: method.is_exact(),
            choices,
            best,
            value,
            chance_if_bought: method.chance_if_bought(round, &position.turn),
            margin: margin(method, goal, round),
        })
    }

    /// How much worse than the best `action` is.
    pub fn cost(&self, action: Move) -> f64 {
        let chosen = self.choices.iter().find(|(choice, _)| *choice == action);
        chosen.map_or(0.0, |(_, value)| self.value - value)
    }

    /// Whether `action` is surely worse than the best.
    pub fn is_mistake(&self, action: Move) -> bool {
        self.cost(action) > self.margin
    }

    /// Whether `action` is worse than the best by enough that no player would call it close.
    pub fn is_clear_mistake(&self, action: Move) -> bool {
        let close = match self.goal {
            Goal::Chips => CLOSE_POINTS,
            Goal::Buying if self.choices.iter().any(|(action, _)| action.spends_chips()) => {
                CLOSE_ANTES
            }
            // The ante is lost in any case, so the long shot is what comes on top of that.
            Goal::Buying => CLOSE_ANTES.min(CLOSE_SHARE * (self.value + 1.0)),
            Goal::Drinks => CLOSE_CHANCE,
            Goal::Win | Goal::CarriedPot => CLOSE_CHANCE.min(CLOSE_SHARE * self.value),
        };
        self.is_mistake(action) && self.cost(action) > close
    }

    /// The best move, if every other is a clear mistake.
    pub fn clear_best(&self) -> Option<Move> {
        let mut others = self
            .choices
            .iter()
            .filter(|&&(action, _)| action != self.best);
        others
            .all(|&(action, _)| self.is_clear_mistake(action))
            .then_some(self.best)
    }

    /// Whether the best move is better than another at all.
    pub fn tells_moves_apart(&self) -> bool {
        self.choices
            .iter()
            .any(|&(action, _)| self.cost(action) > ROUNDING)
    }

    pub fn has_a_mistake_to_make(&self) -> bool {
        self.choices
            .iter()
            .any(|&(action, _)| self.is_mistake(action))
    }
}

impl Prospects {
    /// Under perfect play, or how it ended once it is over. It can take a second.
    pub fn of(round: &Round) -> Self {
        let goal = Goal::of(round.rules());
        let position = Position::of(round).filter(|_| goal_of_pass(round) == goal);
        let (is_exact, contenders) = position.map_or((true, Vec::new()), |position| {
            let method = Method::solving(round, Policy::Perfect);
            (method.is_exact(), method.contenders(round, &position))
        });
        let afresh = || {
            let seats = if goal == Goal::Drinks {
                round.can_buy()
            } else {
                &round.log().seats
            };
            let problem = Problem::level(goal, round.log().format(), Policy::Perfect, seats.len());
            problem.solve().opening()
        };
        let value = |&player: &Player| match contenders.iter().find(|(who, _)| *who == player) {
            Some(&(_, value)) => value,
            None => goal.terms().outcome(round, player, &afresh),
        };
        Self {
            is_exact,
            values: round.log().seats.iter().map(value).collect(),
        }
    }
}
