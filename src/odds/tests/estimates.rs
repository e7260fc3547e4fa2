//! How much following an estimate can lose on one choice, measured where the truth is known.
//!
//! - The estimate for points assumes that a roll-off among six or more is played to win. It is
//!   measured over 1,000 rounds at 9 and at 12 seats.
//! - The estimate for a match assumes that later turns are played for the best average lead. It is
//!   measured over every position of 2 seats with 2 and 5 legs, and of 3 seats with 2 and 3 legs.
//! - The same estimate serves a big last leg for points. That is measured over 20 matches at 8 seats.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::brute_force::{after, brute_force, choices_in};
use crate::game::tests::round;
use crate::game::{Round, Turn};
use crate::odds::answer::Solved;
use crate::odds::goals::Tie;
use crate::odds::graph::{Plan, beats};
use crate::odds::method::Method;
use crate::odds::solved_pass::SolvedPass;
use crate::odds::winning::Position;
use crate::odds::{Goal, Policy, Problem};

fn worst_loss(estimate: &Plan<'_>, truth: &Plan<'_>, start: Turn) -> f64 {
    let loss = |turn: Turn| {
        let choices = estimate
            .choices(&turn)
            .into_iter()
            .zip(truth.choices(&turn));
        let chosen = choices.reduce(|best, next| {
            if beats(next.0.1, best.0.1) {
                next
            } else {
                best
            }
        });
        truth.value(&turn) - chosen.unwrap().1.1
    };
    choices_in(start).into_iter().map(loss).fold(0.0, f64::max)
}

/// Over every position before the last leg, were the match estimated as a bigger one is.
fn loss_in_earlier_legs(options: &str, players: u64) -> f64 {
    let mut worst: f64 = 0.0;
    brute_force(options, players, &mut |round: &Round, truth, _| {
        if round.legs_to_come() > 0 {
            let position = Position::of(round).unwrap();
            let estimate = Method::Forecast.plan(round, &position, Policy::Perfect);
            worst = worst.max(worst_loss(&estimate, truth, position.turn));
        }
    });
    worst
}

/// Over the first passes of a thousand rounds, played perfectly.
fn loss_for_points(options: &str, players: u64) -> f64 {
    let start = round(&format!("stakes:points {options}"), players, "");
    let problem = Problem::of(&start, Goal::Chips, Policy::Perfect);
    let solve = |tie: Tie| {
        SolvedPass::solve(&Problem {
            tie,
            ..problem.clone()
        })
    };
    let (estimate, truth) = (solve(Tie::SmallRollOffs), solve(Tie::RollOff));
    let mut random = StdRng::seed_from_u64(654);
    let mut worst: f64 = 0.0;
    for _ in 0..1000 {
        let mut round = start.clone();
        for _ in 0..players {
            let (turn, finished) = (round.roller().unwrap().1, &round.pass().turns);
            let plan = truth.plan(finished);
            worst = worst.max(worst_loss(&estimate.plan(finished), &plan, turn));
            round = after_any(&round, &plan, &mut random);
        }
    }
    worst
}

/// Over twenty last legs for points at the biggest table that is solved exactly, were it estimated.
fn loss_in_last_legs_for_points() -> f64 {
    let mut random = StdRng::seed_from_u64(654);
    let mut worst: f64 = 0.0;
    for _ in 0..20 {
        let mut round = round("stakes:points rounds:2 one_shake:true", 8, "");
        for _ in 0..16 {
            let position = Position::of(&round).unwrap();
            let plan = |method: Method| method.plan(&round, &position, Policy::Perfect);
            let truth = plan(Method::solving(&round, Policy::Perfect));
            worst = worst.max(worst_loss(&plan(Method::Forecast), &truth, position.turn));
            round = after_any(&round, &truth, &mut random);
        }
    }
    worst
}

fn after_any(round: &Round, plan: &Plan<'_>, random: &mut StdRng) -> Round {
    let endings = Vec::from_iter(plan.endings(&round.roller().unwrap().1));
    after(
        round,
        endings
            .choose_weighted(random, |(_, chance)| *chance)
            .unwrap()
            .0,
    )
}

#[test]
fn estimates_lose_under_a_hundredth_on_any_choice() {
    for (options, players) in [("rounds:4", 2), ("rounds:2 stakes:drinks", 3)] {
        let loss = loss_in_earlier_legs(options, players);
        assert!(loss > 0.0 && loss < 0.01, "{options}: {loss}");
    }
    assert!(loss_for_points("", 6) < 0.01);
}

#[test]
#[ignore = "prints the figures in docs/odds.md: cargo test --release --lib estimates -- --ignored --nocapture"]
fn measure() {
    println!("{:.4} last leg", loss_in_last_legs_for_points());
    for stakes in ["pot", "drinks", "points"] {
        for format in [
            "",
            "cargo:either",
            "one_shake:true",
            "one_shake:true starter:winner",
        ] {
            for (players, legs) in [(2, 2), (2, 5), (3, 2), (3, 3)] {
                let options = format!("stakes:{stakes} rounds:{legs} {format}");
                println!(
                    "{:.4} {players} seats {options}",
                    loss_in_earlier_legs(&options, players)
                );
            }
        }
    }
    for options in ["", "cargo:either", "one_shake:true"] {
        for players in [9, 12] {
            println!(
                "{:.4} {players} seats {options}",
                loss_for_points(options, players)
            );
        }
    }
}
