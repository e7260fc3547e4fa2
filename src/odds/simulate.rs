//! Plays many rounds through the real rules and dice formula, to set beside the exact odds.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use super::advice::Prospects;
use super::{Advice, Figures, Goal, Policy};
use crate::base::ids::{InteractionId, RoundNumber};
use crate::game::{By, Rules};
use crate::game::{Move, Play, Player, Round, Seed, Turn};

#[derive(Debug, Serialize)]
pub struct Comparison {
    pub what: String,
    pub observed: f64,
    pub exact: f64,
    /// True if the game is too big to solve, so that `exact` holds an estimate.
    pub is_estimate: bool,
    /// One standard error of `observed`.
    pub error: f64,
    /// False for chips.
    #[serde(skip)]
    pub is_chance: bool,
}

/// What has been seen so far.
struct Observed {
    /// The openers who made 6-5-4 within each number of rolls.
    made_within: Vec<u64>,
    /// By seat, the sum of what rounds came to and of its square.
    sums: Vec<(f64, f64)>,
}

/// `rules` are not a match's. A pot that carries is played for until someone takes it, which counts
/// as one round. `progress` hears how many have been played.
pub fn simulate(
    rules: &Rules,
    policy: Policy,
    players: u8,
    rounds: u64,
    seed: u64,
    progress: impl Fn(u64),
) -> Vec<Comparison> {
    let exact = Figures::new(rules, policy, players.into());
    let mut observed = Observed {
        made_within: vec![0; exact.make.len()],
        sums: vec![(0.0, 0.0); players.into()],
    };
    let mut random = StdRng::seed_from_u64(seed);
    for number in 1..=rounds {
        let mut seats: Vec<Player> = (1..=players).map(Player::Computer).collect();
        for replays in 0.. {
            let mut round = Round::new(RoundNumber(number), *rules, seats.clone())
                .expect("the command line checks the rules and the players");
            play_out(&mut round, policy, &Seed(random.random()), |rolls| {
                if replays == 0 {
                    observed.made_within[usize::from(rolls - 1)..]
                        .iter_mut()
                        .for_each(|count| *count += 1);
                }
            });
            if round
                .outcome()
                .is_some_and(|outcome| outcome.winner.is_some())
            {
                observed.add(&round, replays);
                break;
            }
            seats.rotate_left(1);
        }
        progress(number);
    }
    observed.beside(exact, Goal::of(rules), rounds as f64)
}

/// `opener_made_it` hears the roll on which the opener made 6-5-4, if they did.
pub fn play_out(
    round: &mut Round,
    policy: Policy,
    seed: &Seed,
    mut opener_made_it: impl FnMut(u8),
) {
    let nonce = InteractionId(round.log().number.0);
    while let Some((_, turn)) = round.roller() {
        // Only the opener's first turn is sure to have all its rolls.
        let is_opening = round.passes().all(|pass| pass.turns.is_empty());
        let advice = turn
            .has_choice()
            .then(|| Advice::following(policy, round))
            .flatten();
        let after = play(
            round,
            advice.map_or(Move::Roll, |advice| advice.best),
            seed,
            nonce,
        );
        if is_opening && after.is_crewed() && !turn.is_crewed() {
            opener_made_it(after.rolls());
        }
    }
}

impl Observed {
    fn add(&mut self, round: &Round, replays: usize) {
        let (goal, mut values) = (Goal::of(round.rules()), Prospects::of(round).values);
        values.rotate_right(replays % self.sums.len());
        for ((sum, squares), value) in self.sums.iter_mut().zip(values) {
            *sum += goal.figure(value);
            *squares += value * value;
        }
    }

    fn beside(self, exact: Figures, goal: Goal, rounds: f64) -> Vec<Comparison> {
        let chance = |what: String, count: f64, exact: f64| Comparison {
            what,
            observed: count / rounds,
            exact,
            is_estimate: false,
            error: (exact * (1.0 - exact) / rounds).sqrt(),
            is_chance: true,
        };
        let mut figures = Vec::new();
        for ((count, exact), rolls) in self.made_within.into_iter().zip(exact.make).zip(1..) {
            figures.push(chance(
                format!("6-5-4 by roll {rolls}"),
                count as f64,
                exact,
            ));
        }
        let is_estimate = !exact.are_values_exact;
        for (((sum, squares), exact), seat) in self.sums.into_iter().zip(exact.values).zip(1..) {
            figures.push(match goal {
                Goal::Win | Goal::CarriedPot => chance(format!("seat {seat} wins"), sum, exact),
                Goal::Drinks => chance(format!("seat {seat} buys"), sum, exact),
                Goal::Chips | Goal::Buying => Comparison {
                    what: format!("seat {seat} nets"),
                    observed: sum / rounds,
                    exact,
                    is_estimate,
                    error: ((squares / rounds - (sum / rounds).powi(2)).max(0.0) / rounds).sqrt(),
                    is_chance: false,
                },
            });
        }
        figures
    }
}

/// Makes a move that the solver chose, with the real dice.
pub fn play(round: &mut Round, action: Move, seed: &Seed, nonce: InteractionId) -> Turn {
    let (player, turn) = round.roller().expect("the solver advises only the roller");
    let throw = |dice: usize| seed.throw(round.next_throw(), nonce, dice);
    let act = turn.act(action, nonce, By::Bot, throw);
    let played = act.and_then(|act| round.play(Play { player, act }));
    played.expect("the solver only chooses legal moves")
}
