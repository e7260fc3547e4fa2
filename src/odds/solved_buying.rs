//! The first pass of a round in which rolls can be bought, solved backwards from the hammer.
//!
//! Every value is in antes. A tie goes to a plain roll-off, so no position can lead back to itself.

use std::collections::HashMap;

use super::Problem;
use super::answer::Solved;
use super::graph::{Ending, Plan, buying_graph, buying_turn};
use super::solved;
use crate::game::{Point, Score, Turn};

/// The pass between two turns.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Standing {
    waiting: u8,
    point: Score,
    holders: u8,
    purchases: u8,
}

/// A player's hold on the pot.
#[derive(Clone, Copy, Default)]
struct Claim {
    chance: f64,
    /// What they take from the pot on average. Later purchases make this more than `chance` of today's pot.
    winnings: f64,
}

/// What a position is worth to everyone who can still win.
struct Outlook {
    /// For each holder of the point, in the order that they made it.
    claims: Box<[Claim]>,
    /// The net chips of each player who has still to roll.
    waiting: Box<[f64]>,
}

pub struct SolvedBuying {
    problem: Problem,
    price: f64,
    outlooks: HashMap<Standing, Outlook>,
}

impl Standing {
    fn is_taken_by(self, ending: Ending) -> bool {
        self.holders == 0 || ending.score > self.point
    }

    fn after(self, ending: Ending) -> Self {
        let (point, holders) = match self.is_taken_by(ending) {
            true => (ending.score, 1),
            false => (
                self.point,
                self.holders + u8::from(ending.score == self.point),
            ),
        };
        Self {
            waiting: self.waiting - 1,
            point,
            holders,
            purchases: self.purchases + u8::from(ending.is_bought),
        }
    }
}

impl SolvedBuying {
    pub fn solve(problem: &Problem) -> Self {
        let mut pass = Self {
            problem: problem.clone(),
            price: problem.price.in_antes(),
            outlooks: HashMap::new(),
        };
        pass.visit(pass.after(&[]));
        pass
    }

    fn after(&self, finished: &[Turn]) -> Standing {
        let opening = Standing {
            waiting: self.problem.seats,
            point: Score::NOTHING,
            holders: 0,
            purchases: 0,
        };
        finished
            .iter()
            .fold(opening, |at, turn| at.after(turn.into()))
    }

    fn visit(&mut self, at: Standing) {
        if self.outlooks.contains_key(&at) {
            return;
        }
        let outlook = if at.waiting == 0 {
            self.end_of_pass(at)
        } else {
            for ending in buying_graph().possible_endings() {
                self.visit(at.after(ending));
            }
            self.look_ahead(at, &buying_turn())
        };
        self.outlooks.insert(at, outlook);
    }

    fn end_of_pass(&self, end: Standing) -> Outlook {
        let pot = f64::from(self.problem.seats) + self.price * f64::from(end.purchases);
        let roll_off = solved::plain(self.problem.format, self.problem.policy);
        let claim = |&chance: &f64| Claim {
            chance,
            winnings: chance * pot,
        };
        Outlook {
            claims: roll_off
                .seats(end.holders.into())
                .iter()
                .map(claim)
                .collect(),
            waiting: Box::default(),
        }
    }

    /// The claim of the player whose turn has just come to this `ending`.
    fn rollers_claim(&self, at: Standing, ending: Ending) -> Claim {
        let newest = || self.outlooks[&at.after(ending)].claims.last().copied();
        (ending.score >= at.point)
            .then(newest)
            .flatten()
            .unwrap_or_default()
    }

    fn cost(&self, ending: Ending) -> f64 {
        1.0 + self.price * f64::from(ending.is_bought)
    }

    fn rollers_net(&self, at: Standing, ending: Ending) -> f64 {
        self.rollers_claim(at, ending).winnings - self.cost(ending)
    }

    fn plan_at(&self, at: Standing) -> Plan<'static> {
        let point = (at.holders > 0).then_some(Point {
            score: at.point,
            holders: at.holders,
            one_shake: false,
        });
        self.problem
            .policy
            .plan(buying_graph(), point, |ending| self.rollers_net(at, ending))
    }

    /// The outlook from the middle of a turn: the average over the ways that it can end.
    fn look_ahead(&self, at: Standing, turn: &Turn) -> Outlook {
        let mut claims = vec![Claim::default(); at.holders.into()];
        let mut waiting = vec![0.0; at.waiting.into()];
        for (ending, chance) in self.plan_at(at).endings(turn) {
            let after = &self.outlooks[&at.after(ending)];
            if !at.is_taken_by(ending) {
                for (total, claim) in claims.iter_mut().zip(&after.claims) {
                    total.chance += chance * claim.chance;
                    total.winnings += chance * claim.winnings;
                }
            }
            waiting[0] += chance * self.rollers_net(at, ending);
            for (total, net) in waiting[1..].iter_mut().zip(&after.waiting) {
                *total += chance * net;
            }
        }
        Outlook {
            claims: claims.into(),
            waiting: waiting.into(),
        }
    }
}

impl Solved for SolvedBuying {
    fn problem(&self) -> &Problem {
        &self.problem
    }

    fn opening(&self) -> Vec<f64> {
        self.outlooks[&self.after(&[])].waiting.to_vec()
    }

    fn plan(&self, finished: &[Turn]) -> Plan<'static> {
        self.plan_at(self.after(finished))
    }

    fn everyone(&self, finished: &[Turn], turn: &Turn) -> Vec<f64> {
        let at = self.after(finished);
        let outlook = self.look_ahead(at, turn);
        let mut claims = outlook.claims.iter();
        let net = |turn: &Turn| {
            let claim = (turn.score() == at.point).then(|| claims.next()).flatten();
            claim.map_or(0.0, |claim| claim.winnings) - self.cost(turn.into())
        };
        finished
            .iter()
            .map(net)
            .chain(outlook.waiting.iter().copied())
            .collect()
    }

    fn chance_if_bought(&self, finished: &[Turn], turn: &Turn) -> Option<f64> {
        let at = self.after(finished);
        let chances = buying_graph().plan(|ending| self.rollers_claim(at, ending).chance);
        let bought = chances
            .choices(turn)
            .into_iter()
            .find(|(action, _)| action.spends_chips());
        bought.map(|(_, chance)| chance)
    }

    fn bytes(&self) -> usize {
        let boxed =
            |outlook: &Outlook| size_of_val(&*outlook.claims) + size_of_val(&*outlook.waiting);
        let table = self.outlooks.capacity() * size_of::<(Standing, Outlook)>();
        table + self.outlooks.values().map(boxed).sum::<usize>()
    }
}
