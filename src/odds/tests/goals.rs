//! Points, drinks, a carried pot and matches, against reference figures and brute force.

use super::brute_force::{brute_force, choices_in};
use super::{assert_close, figures};
use crate::game::tests::round;
use crate::game::{MAX_SEATS, Move, Round};
use crate::odds::method::{Method, goal_of_pass};
use crate::odds::winning::Position;
use crate::odds::{Advice, Goal, Policy, Prospects};

const BUST: &str = "11111 11111 11111";

fn advice(options: &str, players: u64, script: &str) -> Advice {
    Advice::for_round(&round(options, players, script)).unwrap()
}

/// What keeping and rolling are worth, to four places, and which is better.
fn keep_or_roll(advice: &Advice) -> (String, Move) {
    let [keep, roll] = [0, 1].map(|at| advice.goal.figure(advice.choices[at].1));
    assert!(advice.is_exact);
    (format!("{keep:.4} {roll:.4}"), advice.best)
}

#[test]
fn for_points_a_sure_win_of_three_is_rolled_for_more() {
    let advice = advice("stakes:points", 3, &format!("{BUST} {BUST} 65412"));
    assert_eq!(keep_or_roll(&advice), ("6.0000 15.9444".into(), Move::Roll));
}

#[test]
fn for_drinks_a_nine_that_cannot_win_is_kept_because_it_cannot_lose() {
    let advice = advice("stakes:drinks", 3, "65455 k 65444 k 11111 65445");
    let (figures, best) = keep_or_roll(&advice);
    assert!(figures.starts_with("0.0000 0.65"), "{figures}");
    assert_eq!(best, Move::Keep);
}

#[test]
fn in_a_last_leg_an_opener_who_is_behind_rolls_rather_than_lose_for_certain() {
    let advice = advice("rounds:2", 2, &format!("65445 k {BUST} 65444"));
    let (figures, best) = keep_or_roll(&advice);
    assert!(figures.starts_with("0.0000 0.1778"), "{figures}");
    assert_eq!(best, Move::Roll);
}

#[test]
fn seats_match_the_reference_figures() {
    assert_close(
        figures("stakes:points", 3).values,
        &[-0.016137, -0.005321, 0.021458],
    );
    assert_close(
        figures("stakes:drinks", 3).values,
        &[0.338421, 0.333436, 0.328142],
    );
    assert_close(
        [figures("stakes:drinks one_shake:true", 4).values[3]],
        &[0.285599],
    );
    assert_close(
        Prospects::of(&round("rounds:2", 2, "")).values,
        &[0.502049, 0.497951],
    );
    assert_close(
        Prospects::of(&round("rounds:2", 3, "")).values,
        &[0.336852, 0.329268, 0.333880],
    );
}

#[test]
fn the_opener_keeps_what_the_reference_says() {
    for (options, players, least) in [
        ("", 4, [9, 8]),
        ("stakes:points", 3, [9, 8]),
        ("stakes:drinks", 3, [8, 7]),
        ("rounds:2", 2, [8, 8]),
        ("rounds:2", 3, [9, 8]),
    ] {
        let least_kept = |lead_in: &str| {
            let cargoes = [(6, "33"), (7, "34"), (8, "44"), (9, "45"), (10, "55")];
            let is_kept = |dice: &str| {
                advice(options, players, &format!("{lead_in}{dice}")).best == Move::Keep
            };
            cargoes
                .into_iter()
                .find(|(_, dice)| is_kept(dice))
                .unwrap()
                .0
        };
        assert_eq!(["654", "65411 "].map(least_kept), least, "{options}");
    }
}

/// Compares every choice and everyone's prospects in every position.
fn agree_with_brute_force(options: &str, players: u64) {
    let mut positions = 0;
    brute_force(options, players, &mut |round: &Round, truth, worth| {
        positions += 1;
        let prospects = Prospects::of(round);
        let is_close = |one: f64, other: f64| (one - other).abs() < 1e-6;
        let agrees = prospects
            .values
            .iter()
            .zip(worth)
            .all(|(&one, &other)| is_close(one, other));
        assert!(
            prospects.is_exact && agrees,
            "{options}: {prospects:?} is not {worth:?} at {round:?}"
        );
        if goal_of_pass(round) != Goal::of(round.rules()) {
            return;
        }
        let position = Position::of(round).unwrap();
        let plan = Method::solving(round, Policy::Perfect).plan(round, &position, Policy::Perfect);
        for turn in choices_in(position.turn) {
            assert!(
                is_close(plan.value(&turn), truth.value(&turn)),
                "{options}: {turn:?} at {round:?}"
            );
        }
    });
    assert!(positions > 10, "{options}");
}

#[test]
fn single_rounds_agree_with_brute_force() {
    for options in [
        "stakes:points",
        "stakes:drinks cargo:either one_shake:true",
        "ties:carry cargo:none one_shake:true",
        "mode:race ties:carry",
        "mode:race stakes:drinks",
        "mode:buy",
        "mode:buy amount:3",
    ] {
        agree_with_brute_force(options, 3);
    }
}

#[test]
fn small_matches_agree_with_brute_force() {
    for goal in ["stakes:pot", "stakes:points", "stakes:drinks"] {
        agree_with_brute_force(
            &format!("{goal} rounds:3 cargo:either one_shake:true starter:winner"),
            2,
        );
    }
    agree_with_brute_force("rounds:2", 3);
}

#[test]
#[ignore = "the long version: cargo test --release -- --ignored"]
fn bigger_tables_agree_with_brute_force() {
    for goal in ["stakes:pot", "stakes:points", "stakes:drinks"] {
        agree_with_brute_force(&format!("{goal} rounds:2 one_shake:true starter:winner"), 3);
    }
    for goal in ["stakes:points", "stakes:drinks", "ties:carry"] {
        for cargo in ["both", "either", "none"] {
            agree_with_brute_force(&format!("{goal} cargo:{cargo}"), 4);
            agree_with_brute_force(&format!("{goal} cargo:{cargo} one_shake:true"), 3);
        }
    }
}

#[test]
fn a_full_table_is_exact_except_for_points_and_its_seats_add_up() {
    for (options, players, total, is_exact) in [
        ("stakes:drinks one_shake:true", MAX_SEATS, 1.0, true),
        ("ties:carry cargo:either", MAX_SEATS, 1.0, true),
        ("stakes:points", 8, 0.0, true),
        ("stakes:points", 9, 0.0, false),
    ] {
        let figures = figures(options, players);
        assert_close([figures.values.iter().sum()], &[total]);
        assert_eq!(figures.are_values_exact, is_exact, "{options}");
    }
    let first_leg: Vec<String> = (0..MAX_SEATS)
        .map(|seat| format!("654{}5 k", 1 + seat % 6))
        .collect();
    let prospects = Prospects::of(&round("rounds:2", MAX_SEATS as u64, &first_leg.join(" ")));
    assert!(prospects.is_exact);
    assert_close([prospects.values.iter().sum()], &[1.0]);
}

#[test]
fn a_roll_off_at_the_top_of_a_table_for_drinks_is_played_to_win() {
    let script = "65466 65466 65411 k 65412";
    let advice = advice("stakes:drinks", 3, script);
    assert_eq!((advice.goal, advice.best), (Goal::Win, Move::Roll));
    assert_close(
        Prospects::of(&round("stakes:drinks", 3, script)).values,
        &[0.0, 0.0, -1.0],
    );
}
