//! A finished round as a story: how everyone's prospects moved, and what each choice cost.

use crate::game::{Act, By, PassKind, Play, Player, Round, Turn};
use crate::odds::{Advice, Goal, Prospects};

#[derive(Debug)]
pub struct Review {
    pub goal: Goal,
    pub is_exact: bool,
    /// Everyone's worth in seat order: at the start, and after each move.
    pub timeline: Vec<Vec<f64>>,
    /// How many throws had been made at each of those moments.
    pub throws: Vec<usize>,
    pub swing: Option<Swing>,
    pub decisions: Vec<Decision>,
}

/// The throw that moved everyone's prospects most.
#[derive(Debug)]
pub struct Swing {
    /// Its number in the dice formula.
    pub throw: usize,
    pub thrower: Player,
    /// The turn as that throw left it.
    pub turn: Turn,
    /// The seat that it moved most, with its worth before and after.
    pub seat: usize,
    pub before: f64,
    pub after: f64,
    size: f64,
}

/// A move that a person chose, where one move was better than another.
#[derive(Debug)]
pub struct Decision {
    pub player: Player,
    pub pass: PassKind,
    pub turn: Turn,
    pub act: Act,
    pub advice: Advice,
}

impl Review {
    /// It solves each pass, which can take seconds.
    pub fn of(round: &Round) -> Self {
        let (before, plays): (Vec<Round>, Vec<Play>) = round.history().unzip();
        let start = Prospects::of(before.first().unwrap_or(round));
        let mut review = Self {
            goal: Goal::of(round.rules()),
            is_exact: start.is_exact,
            timeline: vec![start.values],
            throws: vec![0],
            swing: None,
            decisions: Vec::new(),
        };
        for (at, Play { player, act }) in plays.into_iter().enumerate() {
            let (before, after) = (&before[at], before.get(at + 1).unwrap_or(round));
            review.decisions.extend(Decision::at(before, act));
            let now = Prospects::of(after);
            review.is_exact &= now.is_exact;
            review.throws.push(after.log().throws().count());
            let seat = round.log().seats.iter().position(|&seat| seat == player);
            let turn = before
                .roller()
                .and_then(|(_, turn)| turn.after(act.action, act.faces).ok());
            if let Some((seat, turn)) = seat.zip(turn).filter(|_| act.threw_dice()) {
                review.weigh_throw((player, seat), turn, &now.values);
            }
            review.timeline.push(now.values);
        }
        review
    }

    fn weigh_throw(&mut self, (thrower, own_seat): (Player, usize), turn: Turn, after: &[f64]) {
        let before = &self.timeline[self.timeline.len() - 1];
        let moved = |seat: usize| (after[seat] - before[seat]).abs();
        let size: f64 = (0..after.len()).map(moved).sum();
        if self.swing.as_ref().is_some_and(|swing| swing.size >= size) {
            return;
        }
        let further = |best: usize, seat: usize| {
            if moved(seat) > moved(best) + 1e-9 {
                seat
            } else {
                best
            }
        };
        let seat = (0..after.len()).fold(own_seat, further);
        let throw = self.throws[self.throws.len() - 1];
        self.swing = Some(Swing {
            throw,
            thrower,
            turn,
            seat,
            before: before[seat],
            after: after[seat],
            size,
        });
    }

    /// What the player in `seat` gained or lost by luck, which takes in how others played; and
    /// what their own choices cost them.
    pub fn luck_and_cost(&self, player: Player, seat: usize) -> (f64, f64) {
        let own = self
            .decisions
            .iter()
            .filter(|decision| decision.player == player && decision.advice.goal == self.goal);
        let mistakes = own.filter(|decision| decision.is_mistake());
        let cost: f64 = mistakes
            .map(|decision| decision.advice.cost(decision.act.action))
            .sum();
        let change = self.timeline[self.timeline.len() - 1][seat] - self.timeline[0][seat];
        (change + cost, cost)
    }
}

impl Decision {
    fn at(round: &Round, act: Act) -> Option<Self> {
        let (player, turn) = round
            .roller()
            .filter(|(_, turn)| turn.has_choice() && act.by == By::Player)?;
        let advice = Advice::for_round(round).filter(Advice::tells_moves_apart)?;
        Some(Self {
            player,
            pass: round.pass().kind,
            turn,
            act,
            advice,
        })
    }

    pub fn is_mistake(&self) -> bool {
        self.advice.is_mistake(self.act.action)
    }
}
