//! An estimate that needs nothing solved: every later turn is taken to be steady play.
//!
//! It stands in where a match has too many totals to solve, and on a card whose pass is still
//! being solved.

use super::goals::{Goal, in_antes};
use super::graph::Plan;
use super::problem::pot_riding;
use super::rivals::{Rival, Rivals, Spread, convolve};
use super::solved;
use super::steady_play::{POINTS, SCORES, Scores, SteadyPlay, index_of, mix, point_after};
use crate::game::{Format, Point, Round, Turn};

pub struct Forecast {
    goal: Goal,
    format: Format,
    steady: &'static SteadyPlay,
    pot: u16,
    /// Where rolls are for sale: the pot so far and the price, in antes. Nobody else is taken to buy.
    for_sale: Option<(f64, f64)>,

    point: Option<Point>,
    turn: Turn,
    /// The place in the pass of whoever is up.
    up: usize,
    /// Where each player would end without any turn in this pass that they have yet to finish.
    without_this_pass: Vec<Spread>,
    /// One more than the highest that anyone can end on.
    standings: usize,
}

impl Forecast {
    pub fn new(round: &Round, turn: Turn, goal: Goal) -> Self {
        let (pass, format) = (round.pass(), round.log().format());
        let seats = pass.order.len();
        let steady = SteadyPlay::of(format, seats);
        let spread = |(place, &player): (usize, _)| {
            let mut spread = vec![0.0; round.standing(player) as usize];
            spread.push(1.0);
            // With each leg everyone moves up a place, and the opener goes last.
            for leg in 1..=usize::from(round.legs_to_come()) {
                let ahead = (place + seats - leg % seats) % seats;
                spread = convolve(&spread, &steady.from(0, None)[ahead]);
            }
            spread
        };
        let without_this_pass: Vec<Spread> = pass.order.iter().enumerate().map(spread).collect();
        Self {
            goal,
            format,
            steady,
            pot: pot_riding(round, goal),
            for_sale: (goal == Goal::Buying).then(|| {
                (
                    in_antes(round.pot(), round),
                    in_antes(round.rules().bet(), round),
                )
            }),
            point: pass.point,
            turn,
            up: pass.turns.len(),
            standings: without_this_pass.iter().map(Vec::len).max().unwrap_or(0) + SCORES,
            without_this_pass,
        }
    }

    pub fn plan(&self) -> Plan<'static> {
        let mut by_point: [Option<Vec<f64>>; POINTS] = Default::default();
        solved::perfect(self.format)
            .graph(&self.turn)
            .plan(|ending| {
                let point = point_after(self.format, self.point, ending);
                let worth = by_point[index_of(point)].get_or_insert_with(|| {
                    let spreads = self.spreads(&[1.0], self.steady.from(self.up + 1, point));
                    self.worth_by_standing(&self.as_rivals(&spreads), self.up)
                });
                let worth = average(
                    &self.without_this_pass[self.up],
                    &worth[ending.score.0.into()..],
                );
                self.for_sale.map_or(worth, |(pot, price)| {
                    let paid = price * f64::from(ending.is_bought);
                    worth * (pot + paid) - 1.0 - paid
                })
            })
    }

    /// Everyone's worth, in the pass's order.
    pub fn everyone(&self) -> Vec<f64> {
        let plan = self.plan();
        let mut own = [0.0; SCORES];
        let mut later = vec![[0.0; SCORES]; self.without_this_pass.len() - self.up - 1];
        for (ending, chance) in plan.endings(&self.turn) {
            own[usize::from(ending.score.0)] += chance;
            let point = point_after(self.format, self.point, ending);
            for (total, part) in later.iter_mut().zip(self.steady.from(self.up + 1, point)) {
                mix(total, part, chance);
            }
        }
        let spreads = self.spreads(&own, &later);
        let rivals = self.as_rivals(&spreads);
        let worth = |(place, spread): (usize, &Spread)| match place == self.up {
            true => plan.value(&self.turn),
            false => average(spread, &self.worth_by_standing(&rivals, place)),
        };
        spreads.iter().enumerate().map(worth).collect()
    }

    /// Where everyone ends, given the scores of the turn under way and of the later ones.
    fn spreads(&self, own: &[f64], later: &[Scores]) -> Vec<Spread> {
        let spread = |(place, rest): (usize, &Spread)| match place.checked_sub(self.up) {
            None => rest.clone(),
            Some(0) => convolve(rest, own),
            Some(after) => convolve(rest, &later[after - 1]),
        };
        self.without_this_pass
            .iter()
            .enumerate()
            .map(spread)
            .collect()
    }

    fn as_rivals(&self, spreads: &[Spread]) -> Vec<Rival> {
        spreads
            .iter()
            .map(|spread| Rival::new(spread, self.standings))
            .collect()
    }

    fn worth_by_standing(&self, everyone: &[Rival], place: usize) -> Vec<f64> {
        let rivals = Rivals::of(everyone, place);
        let worth = |standing: usize| self.goal.terms().estimate(standing, &rivals, self.pot);
        (0..self.standings).map(worth).collect()
    }
}

fn average(spread: &[f64], worth: &[f64]) -> f64 {
    spread
        .iter()
        .zip(worth)
        .map(|(chance, worth)| chance * worth)
        .sum()
}
