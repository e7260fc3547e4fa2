//! The solver for Buy a roll, against reference values and real rounds.

use super::{assert_close, figures};
use crate::base::ids::InteractionId;
use crate::game::tests::round;
use crate::game::{MAX_SEATS, Move, Round, Seed};
use crate::odds::method::Method;
use crate::odds::simulate::{play, simulate};
use crate::odds::{Advice, Policy};

#[test]
fn seats_are_worth_their_reference_values() {
    assert_close(figures("mode:buy", 2).values, &[-0.058726, 0.058726]);
    assert_close(
        figures("mode:buy", 4).values,
        &[-0.103819, -0.037053, 0.030725, 0.110147],
    );
    let full = figures("mode:buy", MAX_SEATS);
    assert!(full.are_values_exact);
    assert_close([full.values.iter().sum()], &[0.0]);
}

#[test]
fn an_odd_ante_is_solved_at_its_real_price() {
    let opener = |options: &str| figures(options, 2).values[0];
    assert_eq!(opener("mode:buy amount:2"), opener("mode:buy amount:50"));
    assert!((opener("mode:buy amount:1") - opener("mode:buy amount:2")).abs() > 0.005);
}

#[test]
fn the_opener_buys_on_ship_and_captain_and_on_a_low_cargo() {
    for (players, most) in [(2, 6), (4, 7)] {
        let buys = |last: &str| {
            let offered = round("mode:buy", players, &format!("11111 11111 {last}"));
            Advice::for_round(&offered).unwrap().best == Move::Buy
        };
        assert_eq!(["11111", "61111", "65111"].map(buys), [false, false, true]);
        for cargo in 2..=11 {
            let last = format!("654{}{}", cargo / 2, cargo - cargo / 2);
            assert_eq!(buys(&last), cargo <= most, "{cargo} at {players} seats");
        }
    }
}

#[test]
fn the_chance_of_a_bought_roll_is_that_of_winning_with_it() {
    // The hammer holds 2 against 10. An 11 or a 12 wins, and a 10 goes to a roll-off as its hammer.
    let offered = round("mode:buy", 2, "65455 k 65411 11 11");
    let advice = Advice::for_round(&offered).unwrap();
    let chance = (3.0 + 3.0 * 0.507486) / 36.0;
    assert_close(advice.chance_if_bought, &[chance]);
    assert_close(
        advice.choices.iter().map(|(_, value)| *value),
        &[-1.0, chance * 2.5 - 1.5],
    );
}

#[test]
fn simulated_rounds_agree_with_the_solver() {
    let rules = crate::game::tests::rules("mode:buy");
    for row in simulate(&rules, Policy::Perfect, 3, 4000, 654, |_| {}) {
        assert!(
            (row.observed - row.exact).abs() < 4.0 * row.error,
            "{row:?}"
        );
    }
}

/// Plays seeded rounds perfectly, and counts those in which `is_of_note` holds at some choice.
fn count_rounds(
    options: &str,
    (players, rounds): (u64, u64),
    mut is_of_note: impl FnMut(&Round, &Advice) -> bool,
) -> u64 {
    let mut count = 0;
    for number in 0..rounds {
        let (mut round, mut was_of_note) = (round(options, players, ""), false);
        while let Some(advice) = Advice::for_round(&round) {
            was_of_note |= advice.choices.len() > 1 && is_of_note(&round, &advice);
            play(
                &mut round,
                advice.best,
                &Seed([7; 32]),
                InteractionId(number),
            );
        }
        count += u64::from(was_of_note);
    }
    count
}

#[test]
fn the_estimate_that_a_card_falls_back_on_is_within_its_margin() {
    for size in [(5, 200), (10, 100), (20, 50)] {
        count_rounds("mode:buy", size, |round, exact| {
            let estimate = Advice::by(&Method::Forecast, round, Policy::Perfect).unwrap();

            assert!(!estimate.is_mistake(exact.best), "{estimate:?} at {size:?}");
            false
        });
    }
}

/// A choice is close if its two moves are within 5% of the pot. A free roll that has nothing to lose
/// is no choice at all.
#[test]
fn most_rounds_hold_a_close_choice_and_few_classic_ones_do() {
    const ROUNDS: u64 = 4000;
    let [classic, buying] = ["", "mode:buy"].map(|options| {
        let close = count_rounds(options, (4, ROUNDS), |round, advice| {
            let pot = match advice.goal.is_in_chips() {
                true => round.pot().0 as f64 / round.rules().amount.0 as f64,
                false => 1.0,
            };
            let is_forced = round.rolls_on_for(round.roller().unwrap().0).is_some();
            !is_forced && (advice.choices[0].1 - advice.choices[1].1).abs() <= 0.05 * pot
        });
        close as f64 / ROUNDS as f64
    });
    println!("rounds with a close choice: {classic:.3} classic, {buying:.3} with rolls for sale");
    assert!(classic < 0.2 && buying > 0.65, "{classic} and {buying}");
}
