//! A plain round, against published and reference figures.

use super::{assert_close, figures};
use crate::game::tests::{every_rules, round, rules};
use crate::game::{MAX_SEATS, Move};
use crate::odds::solved::index_of;
use crate::odds::{Advice, Policy, Prospects, Solution, formats, perfect};

#[test]
fn one_turn_matches_the_reference_figures() {
    let plain = figures("", 2);
    assert_close(plain.make, &[0.158179, 0.356225, 0.539975]);
    assert_close(
        figures("mode:race", 2).make.into_iter().take(3),
        &[0.083333, 0.208805, 0.348531],
    );
    assert_close(
        [plain.mean, figures("cargo:none", 2).mean],
        &[4.084580, 3.483728],
    );
    assert_close(
        [7, 8, 12].map(|score| plain.scores[&score]),
        &[0.104227, 0.105092, 0.021746],
    );
    assert_close(
        (6..=10).map(|point| plain.beat[&point]),
        &[0.397674, 0.310423, 0.218575, 0.137702, 0.076214],
    );
}

#[test]
fn seats_match_the_reference_figures() {
    let simple = Solution::solve(rules("").format(), Policy::Simple);
    assert_close(
        simple.seats(4).to_vec(),
        &[0.241381, 0.220122, 0.255696, 0.282802],
    );
    assert_close(
        simple.seats(6).to_vec(),
        &[0.157278, 0.135182, 0.156988, 0.172994, 0.184618, 0.192938],
    );
    assert_close(figures("", 2).seats, &[0.492514, 0.507486]);
    assert_close(
        figures("", 4).seats,
        &[0.241961, 0.246441, 0.252054, 0.259545],
    );
}

#[test]
fn the_hammer_s_last_roll_can_be_worked_out_by_hand() {
    // Tied on 7: keeping means going second in a roll-off; rolling wins 15 ways and ties 6.
    let second = perfect(rules("").format()).seats(2)[1];
    let advice = Advice::for_round(&round("", 2, "65434 k 65411 34")).unwrap();
    assert_close(
        advice.choices.iter().map(|(_, chance)| *chance),
        &[second, (15.0 + 6.0 * second) / 36.0],
    );
    assert_eq!(advice.best, Move::Keep);
    // On 6 and 1 against a 9, the lower die wins three ways in six and ties one.
    let advice = Advice::for_round(&round("cargo:either", 2, "65445 k 65411 61")).unwrap();
    assert_eq!(advice.best, Move::RollLower);
    assert_close(
        [advice.value],
        &[(3.0 + perfect(rules("cargo:either").format()).seats(2)[1]) / 6.0],
    );
}

#[test]
fn someone_always_wins_at_every_size_in_every_format() {
    for format in formats() {
        assert_close(
            (2..=MAX_SEATS).map(|size| perfect(format).seats(size).iter().sum()),
            &[1.0; MAX_SEATS - 1],
        );
    }
    let mid_round = round("one_shake:true", 6, "65411 44 k 65412 k 65444 k 65413");
    let chances = Prospects::of(&mid_round).values;
    assert_close(
        [chances.iter().sum(), chances[1], chances[3]],
        &[1.0, 0.0, Advice::for_round(&mid_round).unwrap().value],
    );
}

#[test]
fn every_set_of_rules_has_its_format_solved_in_a_place_of_its_own() {
    for rules in every_rules() {
        assert_eq!(
            formats().nth(index_of(rules.format())),
            Some(rules.format())
        );
    }
}
