//! The headline odds of a format. Serialised, this is the output of `sccrew odds --json`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::graph::Graph;
use super::{Goal, Policy, Problem, solved};
use crate::game::Rules;
use crate::game::{Mode, Score, Turn};

/// In the race, `mean`, `scores` and `beat` count rolls, and a score of 0 is not finishing.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Figures {
    /// The chance of 6-5-4 within 1, 2, 3 ... rolls.
    pub make: Vec<f64>,
    /// The best average score; in the race, the average rolls of those who finish.
    pub mean: f64,
    /// The chance of each score when playing for that average.
    pub scores: BTreeMap<u8, f64>,
    /// The chance of beating each point with a full turn, when playing for nothing else.
    pub beat: BTreeMap<u8, f64>,
    /// Each seat's chance of winning a plain round, opener first.
    pub seats: Vec<f64>,
    /// What each seat is worth under the table's goal, as [`Goal::figure`] tells it. A match has none.
    pub values: Vec<f64>,
    /// False if `values` are estimates.
    pub are_values_exact: bool,
}

impl Figures {
    /// It solves what it needs, which can take a second.
    pub fn new(rules: &Rules, policy: Policy, players: usize) -> Self {
        let format = rules.format();
        let solution = solved::plain(format, policy);
        let start = format.turn(None);
        let graph = solution.graph(&start);
        let shown = |score: Score| {
            if format.mode() == Mode::Race && score > Score::NOTHING {
                score.race_rolls()
            } else {
                score.0
            }
        };
        let chance_over = |graph: &Graph, start: &Turn, point: Score| {
            graph
                .plan(|ending| f64::from(ending.score > point))
                .value(start)
        };

        let within = |rolls: u8| {
            let start = format.turn_of(rolls);
            chance_over(&Graph::explore(start), &start, Score::NOTHING)
        };
        let make: Vec<f64> = (1..=start.allowed()).map(within).collect();
        let mut scores = BTreeMap::new();
        for (ending, chance) in graph.plan(|ending| ending.score.0.into()).endings(&start) {
            *scores.entry(shown(ending.score)).or_default() += chance;
        }
        let total: f64 = scores
            .iter()
            .map(|(&score, chance)| f64::from(score) * chance)
            .sum();
        let mean = match format.mode() {
            Mode::Race => total / make.last().unwrap_or(&1.0),
            _ => total,
        };
        let beat = graph
            .possible_endings()
            .map(|ending| {
                (
                    shown(ending.score),
                    chance_over(graph, &start, ending.score),
                )
            })
            .collect();
        let seats = solution.seats(players).to_vec();
        let (values, are_values_exact) = match Goal::of(rules) {
            _ if rules.is_match() => (Vec::new(), false),
            Goal::Win => (seats.clone(), true),
            goal => {
                let problem = Problem::level(goal, format, policy, players).priced_by(rules);
                let solved = problem.solve();
                (
                    solved
                        .opening()
                        .into_iter()
                        .map(|value| goal.figure(value))
                        .collect(),
                    problem.is_exact(),
                )
            }
        };
        Self {
            make,
            mean,
            scores,
            beat,
            seats,
            values,
            are_values_exact,
        }
    }
}
