//! Rounds played through the real rules with the real dice.

use sha2::{Digest, Sha256};

use crate::base::ids::{InteractionId, RoundNumber};
use crate::game::tests::{every_rules, person, round, rules};
use crate::game::{Move, Names, Revision, Round, Rules, Seed};
use crate::odds::method::Method;
use crate::odds::simulate::{play, play_out, simulate};
use crate::odds::{Advice, Policy, Prospects};

fn played(start: &Round, number: u64) -> Round {
    let mut round = start.clone();
    play_out(
        &mut round,
        Policy::Perfect,
        &Seed(Sha256::digest(number.to_be_bytes()).into()),
        |_| {},
    );
    round
}

#[test]
fn played_rounds_agree_with_each_solver() {
    for (options, policy) in [
        ("", Policy::Simple),
        ("stakes:points", Policy::Simple),
        ("", Policy::Perfect),
        ("cargo:either one_shake:true", Policy::Perfect),
        ("mode:race", Policy::Perfect),
        ("mode:race stakes:drinks", Policy::Perfect),
        ("stakes:drinks one_shake:true", Policy::Perfect),
        ("stakes:points cargo:either one_shake:true", Policy::Perfect),
        ("ties:carry one_shake:true", Policy::Perfect),
    ] {
        let figures = simulate(&rules(options), policy, 3, 12_000, 654, |_| {});
        assert!(figures.len() >= 6);
        for figure in figures {
            assert!(
                (figure.observed - figure.exact).abs() < 3.5 * figure.error,
                "{options}: {figure:?}"
            );
        }
    }
}

#[test]
fn played_last_legs_agree_with_their_solver() {
    const ROUNDS: u64 = 4000;
    for stakes in ["pot", "points", "drinks"] {
        let start = round(
            &format!("rounds:2 stakes:{stakes}"),
            3,
            "65445 k 65411 k 65434 k",
        );
        let ends: Vec<Prospects> = (0..ROUNDS)
            .map(|number| Prospects::of(&played(&start, number)))
            .collect();
        for (seat, exact) in Prospects::of(&start).values.into_iter().enumerate() {
            let mean = |of: &dyn Fn(f64) -> f64| {
                ends.iter().map(|end| of(end.values[seat])).sum::<f64>() / ROUNDS as f64
            };
            let error = (mean(&|value| (value - exact).powi(2)) / ROUNDS as f64).sqrt();
            assert!(
                (mean(&|value| value) - exact).abs() < 3.5 * error,
                "{stakes}, seat {seat}"
            );
        }
    }
}

/// The least and the greatest share that any of four seats has of the wins or of the drinks.
fn shares(revision: Revision, rules: Rules) -> (f64, f64) {
    let seats = Vec::from_iter((1..=4).map(person));
    let outcome = |number: u64| {
        let mut round = Round::under(revision, RoundNumber(number), rules, seats.clone()).unwrap();
        while let Some((_, turn)) = round.roller() {
            // Solving every last leg would take minutes.
            let advice = match turn.has_choice() {
                true if rules.is_match() => Advice::by(&Method::Forecast, &round, Policy::Perfect),
                true => Advice::for_round(&round),
                false => None,
            };
            play(
                &mut round,
                advice.map_or(Move::Roll, |advice| advice.best),
                &Seed([7; 32]),
                InteractionId(number),
            );
        }
        round.outcome().unwrap()
    };
    let outcomes = Vec::from_iter((0..400).map(outcome));
    let winners = Vec::from_iter(outcomes.iter().filter_map(|outcome| outcome.winner));
    let buyers = Vec::from_iter(outcomes.iter().filter_map(|outcome| outcome.buyer));
    let (mut least, mut greatest) = (1.0_f64, 0.0_f64);
    for players in [winners, buyers]
        .iter()
        .filter(|players| !players.is_empty())
    {
        for seat in &seats {
            let share = players.iter().filter(|&player| player == seat).count() as f64
                / players.len() as f64;
            (least, greatest) = (least.min(share), greatest.max(share));
        }
    }
    (least, greatest)
}

#[test]
fn under_every_rule_no_seat_wins_or_buys_far_from_its_share() {
    // A fair share is 25%, and the sampling error is 2.2 points.
    let is_fair = |(least, greatest): (f64, f64)| least > 0.17 && greatest < 0.33;
    assert!(!is_fair(shares(
        Revision::First,
        rules("mode:race stakes:drinks")
    )));
    for rules in every_rules()
        .into_iter()
        .filter(|rules| !rules.one_shake && rules.names == Names::Crew && rules.mode.has_advice())
    {
        let shares = shares(Revision::LATEST, rules);
        assert!(is_fair(shares), "{shares:?} under {rules:?}");
    }
}
