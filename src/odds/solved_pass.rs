//! What every position in one pass is worth to everyone, under any goal.
//!
//! Positions are valued backwards from the hammer. A tie can lead back to the pass's own opening,
//! so whatever depends on that is valued again and again until it stops changing.

use std::collections::HashMap;

use super::answer::Solved;
use super::goals::{Finished, Tie};
use super::graph::{Ending, Graph, Plan};
use super::problem::Problem;
use super::solved;
use super::standings::{Fate, Standings, Step};
use crate::game::{Score, Turn};

/// Each sweep shrinks the error by the chance of a tie, which is under a half.
const MOST_SWEEPS: usize = 100;
const SETTLED: f64 = 1e-11;

/// A position's worth, packed in this order.
struct Outlook<'a> {
    shared: f64,
    /// Each holder's claim to the prize.
    claims: &'a [f64],
    /// The whole worth of each player who has still to roll.
    waiting: &'a [f64],
}

impl<'a> Outlook<'a> {
    fn unpack(packed: &'a [f64], standings: &Standings) -> Self {
        let (claims, rest) = packed[1..].split_at(standings.holders.into());
        Self {
            shared: packed[0],
            claims,
            waiting: &rest[..standings.waiting.into()],
        }
    }
}

#[derive(Debug)]
pub struct SolvedPass {
    problem: Problem,
    /// Where each position's [`Outlook`] begins in `values`.
    index: HashMap<Standings, u32>,
    values: Vec<f64>,
    /// What each seat is taken to be worth if the whole table plays again.
    opening: Vec<f64>,
}

pub struct Solver {
    pass: SolvedPass,
    /// Each seat's worth in every roll-off that has been begun: a guess until it is finished.
    roll_offs: HashMap<Standings, Vec<f64>>,
    /// Positions in the order that they were valued, so each after those that it leads to.
    valued: Vec<Standings>,
}

impl SolvedPass {
    pub fn solve(problem: &Problem) -> Self {
        let mut solver = Solver::new(problem);
        solver.open(Standings::opening(problem));
        solver.pass.values.shrink_to_fit();
        solver.pass
    }

    fn worth_to_everyone(&self, steps: &[Step], standings: &Standings, packed: &[f64]) -> Vec<f64> {
        let outlook = Outlook::unpack(packed, standings);
        let mut claims = outlook.claims.iter();
        let worth = |(seat, step): (usize, &Step)| {
            let claim = (step.standing == standings.mark)
                .then(|| claims.next())
                .flatten();
            self.besides(seat, step, outlook.shared) + claim.unwrap_or(&0.0)
        };
        let rolled: Vec<f64> = steps.iter().enumerate().map(worth).collect();
        [&rolled, outlook.waiting].concat()
    }

    fn steps(&self, finished: &[Turn]) -> Vec<Step> {
        let mut standings = Standings::opening(&self.problem);
        let step = |turn: &Turn| {
            let step = standings.step(turn.into(), &self.problem);
            standings = step.next;
            step
        };
        finished.iter().map(step).collect()
    }

    fn graph(&self, standings: &Standings) -> &'static Graph {
        let format = self.problem.format;
        solved::perfect(format).graph(&format.turn(standings.point))
    }

    fn outlook(&self, standings: &Standings) -> Outlook<'_> {
        Outlook::unpack(&self.values[self.index[standings] as usize..], standings)
    }

    fn plan_at(&self, standings: &Standings) -> Plan<'static> {
        self.problem
            .policy
            .plan(self.graph(standings), standings.point, |ending| {
                let step = standings.step(ending, &self.problem);
                self.worth_to_roller(standings, &step, &self.outlook(&step.next))
            })
    }

    fn worth_to_roller(&self, before: &Standings, step: &Step, after: &Outlook<'_>) -> f64 {
        let claim = after.claims.last().filter(|_| step.fate != Fate::Misses);
        self.besides(before.seat(&self.problem), step, after.shared) + claim.unwrap_or(&0.0)
    }

    fn besides(&self, seat: usize, step: &Step, shared: f64) -> f64 {
        let finished = Finished {
            seat,
            standing: step.standing,
            shared,
            opening: &self.opening,
        };
        self.problem.goal.terms().besides(&finished)
    }

    /// The packed outlook from the middle of a turn: the average over the ways that it can end.
    fn look_ahead(&self, standings: &Standings, turn: &Turn) -> Vec<f64> {
        let roller = 1 + usize::from(standings.holders);
        let mut packed = vec![0.0; roller + usize::from(standings.waiting)];
        let add = |totals: &mut [f64], values: &[f64], chance: f64| {
            totals
                .iter_mut()
                .zip(values)
                .for_each(|(total, value)| *total += chance * value);
        };
        for (ending, chance) in self.plan_at(standings).endings(turn) {
            let step = standings.step(ending, &self.problem);
            let after = self.outlook(&step.next);
            packed[0] += chance * after.shared;
            if step.fate != Fate::Takes {
                add(&mut packed[1..roller], after.claims, chance);
            }
            packed[roller] += chance * self.worth_to_roller(standings, &step, &after);
            add(&mut packed[roller + 1..], after.waiting, chance);
        }
        packed
    }
}

impl Solved for SolvedPass {
    fn problem(&self) -> &Problem {
        &self.problem
    }

    fn bytes(&self) -> usize {
        size_of_val(self.values.as_slice()) + self.index.capacity() * size_of::<(Standings, u32)>()
    }

    fn plan(&self, finished: &[Turn]) -> Plan<'static> {
        let steps = self.steps(finished);
        self.plan_at(
            &steps
                .last()
                .map_or(Standings::opening(&self.problem), |step| step.next),
        )
    }

    fn everyone(&self, finished: &[Turn], turn: &Turn) -> Vec<f64> {
        let steps = self.steps(finished);
        let standings = steps
            .last()
            .map_or(Standings::opening(&self.problem), |step| step.next);
        let packed = self.look_ahead(&standings, turn);
        self.worth_to_everyone(&steps, &standings, &packed)
    }
}

impl Solver {
    pub fn new(problem: &Problem) -> Self {
        let seats = usize::from(problem.seats);
        let pass = SolvedPass {
            problem: problem.clone(),
            index: HashMap::new(),
            values: Vec::new(),
            opening: vec![1.0 / seats as f64; seats],
        };
        Self {
            pass,
            roll_offs: HashMap::new(),
            valued: Vec::new(),
        }
    }

    /// Everyone's worth once a match's legs have left them on these totals, in the first leg's order.
    pub fn worth_of_totals(&mut self, totals: &[u8]) -> Vec<f64> {
        let problem = self.pass.problem.clone();
        let mut end = Standings::roll_off(problem.seats, 0);
        let mut steps = Vec::new();
        for &total in totals {
            steps.push(end.step(
                Ending {
                    score: Score(total),
                    in_one_roll: false,
                    is_bought: false,
                },
                &problem,
            ));
            end = steps[steps.len() - 1].next;
        }
        let packed = self.end_of_pass(&end);
        self.pass.worth_to_everyone(&steps, &end, &packed)
    }

    /// Each seat's worth in the pass that begins with `opening`.
    fn open(&mut self, opening: Standings) -> Vec<f64> {
        if let Some(known) = self.roll_offs.get(&opening) {
            return known.clone();
        }
        let problem = self.pass.problem.clone();
        let tie = problem.tie.among(opening.waiting);
        let share = problem.goal.terms().prize(opening.pot) / f64::from(opening.waiting);
        let mut guess = vec![share; opening.waiting.into()];
        self.roll_offs.insert(opening, guess.clone());
        let first = self.valued.len();
        self.visit(opening);
        let mut circular = self.valued.split_off(first);
        circular.retain(|standings| standings.can_return_to(&opening, &problem));
        let mut last_sweep: Option<(Vec<f64>, Vec<f64>)> = None;
        for _ in 0..MOST_SWEEPS {
            let found = self.pass.outlook(&opening).waiting.to_vec();
            if tie == Tie::RollOffToWin || distance(&found, &guess) < SETTLED {
                break;
            }
            let next = match &last_sweep {
                Some((guessed, gave)) if tie == Tie::RollOff => {
                    let all_tie = distance(&found, gave) / distance(&guess, guessed);
                    leap(&guess, &found, all_tie.min(0.5))
                }
                _ => found.clone(),
            };
            last_sweep = Some((std::mem::replace(&mut guess, next), found));
            self.roll_offs.insert(opening, guess.clone());
            if tie == Tie::Replay {
                self.pass.opening.clone_from(&guess);
            }
            circular.iter().for_each(|&standings| self.value(standings));
        }
        let worth = self.pass.outlook(&opening).waiting.to_vec();
        self.roll_offs.insert(opening, worth.clone());
        worth
    }

    fn visit(&mut self, standings: Standings) {
        if self.pass.index.contains_key(&standings) {
            return;
        }
        if standings.waiting > 0 {
            for ending in self.pass.graph(&standings).possible_endings() {
                self.visit(standings.step(ending, &self.pass.problem).next);
            }
        }
        self.value(standings);
        self.valued.push(standings);
    }

    /// Values a position from those that it leads to.
    fn value(&mut self, standings: Standings) {
        let packed = match standings.waiting {
            0 => self.end_of_pass(&standings),
            _ => self
                .pass
                .look_ahead(&standings, &self.pass.problem.format.turn(standings.point)),
        };
        let SolvedPass { index, values, .. } = &mut self.pass;
        let start = *index.entry(standings).or_insert(values.len() as u32) as usize;
        values.resize(values.len().max(start + packed.len()), 0.0);
        values[start..start + packed.len()].copy_from_slice(&packed);
    }

    fn end_of_pass(&mut self, end: &Standings) -> Vec<f64> {
        let Problem {
            goal,
            format,
            policy,
            tie,
            ..
        } = self.pass.problem;
        let (holders, prize) = (usize::from(end.holders), goal.terms().prize(end.pot));
        let by_place: Vec<f64> = match tie.among(end.holders) {
            _ if holders == 1 => vec![prize],
            Tie::RollOff | Tie::SmallRollOffs => {
                self.open(Standings::roll_off(end.holders, end.pot))
            }
            Tie::RollOffToWin => {
                let chances = solved::plain(format, policy).seats(holders);
                chances.iter().map(|chance| chance * prize).collect()
            }
            Tie::Replay => vec![0.0; holders],
        };
        let claims = (0..holders).map(|nth| by_place[end.place_in_roll_off(nth)]);
        [goal.terms().shared(end.mark, end.holders)]
            .into_iter()
            .chain(claims)
            .collect()
    }
}

fn distance(one: &[f64], other: &[f64]) -> f64 {
    one.iter()
        .zip(other)
        .map(|(one, other)| (one - other).abs())
        .sum()
}

/// Where sweeps would end up if each shrank the error to `slope` times what it was, as they do
/// while nobody changes their play. It takes a quarter as many.
fn leap(guess: &[f64], found: &[f64], slope: f64) -> Vec<f64> {
    guess
        .iter()
        .zip(found)
        .map(|(guess, found)| guess + (found - guess) / (1.0 - slope))
        .collect()
}
