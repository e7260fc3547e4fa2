//! One pass to be solved: everything about it that is fixed before its first turn.

use super::goals::{Goal, Price, Tie};
use super::policy::Policy;
use crate::game::{Format, PassKind, Round, Rules, Starter};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    pub(super) goal: Goal,
    pub(super) format: Format,
    pub(super) policy: Policy,
    pub(super) seats: u8,
    /// The points that earlier passes have left riding on it.
    pub(super) pot: u16,
    /// It matters only where rolls are for sale.
    pub(super) price: Price,
    /// For a leg of a match.
    pub(super) leg: Option<Leg>,
    pub(super) tie: Tie,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Leg {
    /// Each player's total so far, less the lowest, in this leg's order.
    pub head_starts: Vec<u8>,
    /// The place in this leg of the match's opener. A roll-off goes in the first leg's order.
    pub first_seat: u8,
    /// How many follow it, and who opens each.
    pub to_come: u8,
    pub starter: Starter,
}

impl Problem {
    /// A round's first pass, or a roll-off with nothing riding on it.
    pub(super) fn level(goal: Goal, format: Format, policy: Policy, seats: usize) -> Self {
        let tie = goal.terms().tie(seats);
        Self {
            goal,
            format,
            policy,
            seats: seats as u8,
            pot: 0,
            price: Price::HALF,
            leg: None,
            tie,
        }
    }

    pub(super) fn priced_by(mut self, rules: &Rules) -> Self {
        if self.goal == Goal::Buying {
            self.price = Price::of(rules);
        }
        self
    }

    /// The pass being played.
    pub(super) fn of(round: &Round, goal: Goal, policy: Policy) -> Self {
        let pass = round.pass();
        Self {
            pot: pot_riding(round, goal),

            leg: is_leg_of_match(round).then(|| Leg::of(round)),
            ..Self::level(goal, round.log().format(), policy, pass.order.len())
                .priced_by(round.rules())
        }
    }

    pub(super) fn is_exact(&self) -> bool {
        self.goal != Goal::Chips || self.tie == Tie::RollOff
    }

    pub(super) fn legs_to_come(&self) -> u8 {
        self.leg.as_ref().map_or(0, |leg| leg.to_come)
    }

    /// Whether it has millions of positions. Each seat multiplies a match's by twelve for each leg.
    /// With three seats, the last three legs can be solved, or the last two with both `one_shake` and
    /// `starter:winner`.
    pub(super) fn is_too_big(&self) -> bool {
        let Some(leg) = &self.leg else { return false };
        match (self.seats, leg.to_come) {
            (seats, 0) => self.goal == Goal::Chips && self.format.one_shake() && seats > 12,
            (2, _) | (3, 1) => false,
            (3, 2) => self.format.one_shake() && leg.starter == Starter::Winner,
            _ => true,
        }
    }

    /// Whether it takes only a millisecond or two to solve.
    pub(super) fn is_small(&self) -> bool {
        let is_plain = !self.format.one_shake();
        match (self.goal, self.legs_to_come()) {
            (_, 1..) => self.seats == 2 && self.legs_to_come() <= 2 && is_plain,
            (Goal::Chips, 0) => self.seats == 2,
            (_, 0) => self.seats <= if is_plain { 4 } else { 3 },
        }
    }
}

pub(super) fn is_leg_of_match(round: &Round) -> bool {
    round.rules().is_match() && matches!(round.pass().kind, PassKind::Leg(_))
}

pub(super) fn pot_riding(round: &Round, goal: Goal) -> u16 {
    let gaps = round.gaps().iter().map(|&(_, gap)| gap as u16);
    if goal.terms().has_gaps() {
        gaps.sum()
    } else {
        0
    }
}

impl Leg {
    fn of(round: &Round) -> Self {
        let pass = round.pass();
        let before_this_leg = |&player| {
            let scored = pass.turn_of(player).map_or(0, |turn| turn.score().0);
            round.total(player) as u8 - scored
        };
        let mut head_starts: Vec<u8> = pass.order.iter().map(before_this_leg).collect();
        let lowest = head_starts.iter().copied().min().unwrap_or(0);
        head_starts.iter_mut().for_each(|total| *total -= lowest);
        let opener = round.log().seats[0];
        let ahead = pass.order.iter().take_while(|&&player| player != opener);
        Self {
            head_starts,
            first_seat: ahead.count() as u8,
            to_come: round.legs_to_come(),
            starter: if round.legs_to_come() > 0 {
                round.rules().starter
            } else {
                Starter::Rotate
            },
        }
    }
}
