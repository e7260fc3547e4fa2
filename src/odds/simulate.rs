//! Plays many rounds through the real rules and dice formula, to set beside the exact odds.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde::Serialize;

use super::{Advice, Figures, Solution};
use crate::base::ids::{InteractionId, RoundNumber};
use crate::game::{Move, Play, Player, Round, Seed, Turn};

#[derive(Debug, Serialize)]
pub struct Comparison {
    pub what: String,
    pub observed: f64,
    pub exact: f64,
    /// One standard error of `observed`, were `exact` true.
    pub error: f64,
}

/// `progress` hears how many rounds have been played.
pub fn simulate(
    solution: &Solution,
    players: u8,
    rounds: u64,
    seed: u64,
    progress: impl Fn(u64),
) -> Vec<Comparison> {
    let format = solution.format();
    let rules = format.rules();
    let seats: Vec<Player> = (1..=players).map(Player::Computer).collect();
    let exact = Figures::new(solution, seats.len());
    let (mut wins, mut made_within) = (vec![0_u64; seats.len()], vec![0_u64; exact.make.len()]);
    let mut random = StdRng::seed_from_u64(seed);

    for number in 1..=rounds {
        let mut round = Round::new(RoundNumber(number), rules, seats.clone())
            .expect("the command line checks the number of players");
        let (seed, nonce) = (Seed(random.random()), InteractionId(number));
        while let Some(((_, turn), advice)) = round.up().zip(Advice::following(solution, &round)) {
            // Only the opener's first turn is sure to have all its rolls.
            let opening = round.passes().all(|pass| pass.turns.is_empty());
            let after = play(&mut round, advice.best, &seed, nonce);
            if opening && after.is_crewed() && !turn.is_crewed() {
                made_within[usize::from(after.rolls() - 1)..]
                    .iter_mut()
                    .for_each(|count| *count += 1);
            }
        }
        let winner = round.outcome().and_then(|outcome| outcome.winner);
        wins.iter_mut()
            .zip(&seats)
            .for_each(|(count, &seat)| *count += u64::from(Some(seat) == winner));
        progress(number);
    }

    let compare = |what: String, count: u64, exact: f64| Comparison {
        what,
        observed: count as f64 / rounds as f64,
        exact,
        error: (exact * (1.0 - exact) / rounds as f64).sqrt(),
    };
    let making =
        made_within
            .into_iter()
            .zip(exact.make)
            .zip(1..)
            .map(|((count, exact), rolls): (_, u8)| {
                compare(format!("6-5-4 by roll {rolls}"), count, exact)
            });
    let winning = wins
        .into_iter()
        .zip(exact.seats)
        .zip(1..)
        .map(|((count, exact), seat): (_, u8)| compare(format!("seat {seat} wins"), count, exact));
    making.chain(winning).collect()
}

/// Makes a move that the solver chose, with the real dice.
pub fn play(round: &mut Round, action: Move, seed: &Seed, nonce: InteractionId) -> Turn {
    let (_, turn) = round
        .up()
        .expect("the solver only advises someone who is up");
    let dice = turn
        .dice_for(action)
        .expect("the solver only chooses legal moves");
    let faces = seed.throw(round.next_throw(), nonce, dice);
    round
        .play(Play {
            action,
            nonce,
            faces,
            automatic: true,
        })
        .expect("the move is legal")
}
