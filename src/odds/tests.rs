use super::*;
use crate::game::tests::{every_rules, person, round, rules};
use crate::game::{MAX_SEATS, Move};
use crate::odds::simulate::simulate;

#[track_caller]
fn assert_close(actual: impl IntoIterator<Item = f64>, expected: &[f64]) {
    let actual: Vec<f64> = actual.into_iter().collect();
    let close = actual.len() == expected.len()
        && actual
            .iter()
            .zip(expected)
            .all(|(one, other)| (one - other).abs() < 1e-6);
    assert!(close, "{actual:?} is not {expected:?}");
}

fn figures(options: &str, players: usize) -> Figures {
    Figures::new(perfect(rules(options).format()), players)
}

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
fn the_opener_keeps_what_the_reference_says() {
    let lowest_kept = |options: &str, lead_in: &str| {
        let cargoes = [(6, "33"), (7, "34"), (8, "44"), (9, "45"), (10, "55")];
        let kept = |dice: &str| {
            Advice::for_round(&round(options, 4, &format!("{lead_in}{dice}")))
                .unwrap()
                .best
                == Move::Keep
        };
        cargoes.into_iter().find(|(_, dice)| kept(dice)).unwrap().0
    };
    assert_eq!([lowest_kept("", "654"), lowest_kept("", "65411 ")], [9, 8]);
    assert_eq!(
        [
            lowest_kept("rounds:2", "654"),
            lowest_kept("rounds:2", "65411 ")
        ],
        [8, 7],
        "early legs play for the average"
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
    let chances = chances(&mid_round);
    assert_eq!(
        chances
            .iter()
            .map(|(player, _)| *player)
            .collect::<Vec<_>>(),
        [1, 3, 4, 5, 6].map(person)
    );
    assert_close(
        [chances.iter().map(|(_, chance)| chance).sum(), chances[2].1],
        &[1.0, Advice::for_round(&mid_round).unwrap().value],
    );
}

#[test]
fn advice_names_its_goal_when_the_rules_are_not_solved() {
    let goal =
        |options: &str, script: &str| Advice::for_round(&round(options, 2, script)).unwrap().goal;
    assert_eq!(
        [goal("", ""), goal("stakes:none mode:race", "")],
        [Goal::Win; 2]
    );
    assert_eq!(
        ["stakes:points", "stakes:drinks", "ties:carry"].map(|options| goal(options, "")),
        [Goal::TopThePass; 3]
    );
    // The hammer's 9 would win the leg but lose the match.
    let last_leg =
        Advice::for_round(&round("rounds:2", 2, "65411 k 65444 k 65422 k 65445")).unwrap();
    assert_eq!(
        (last_leg.goal, last_leg.best),
        (Goal::CatchTheLeader, Move::Roll)
    );
}

#[test]
fn played_rounds_agree_with_the_solver() {
    let simple = Solution::solve(rules("").format(), Policy::Simple);
    let perfect = [
        "",
        "one_shake:true",
        "cargo:either",
        "cargo:either one_shake:true",
        "mode:race",
    ]
    .map(|options| perfect(rules(options).format()));
    for solution in perfect.into_iter().chain([&simple]) {
        let figures = simulate(solution, 3, 12_000, 654, |_| {});
        assert!(figures.len() >= 6);
        for figure in figures {
            assert!(
                (figure.observed - figure.exact).abs() < 3.5 * figure.error,
                "{:?}: {figure:?}",
                solution.format()
            );
        }
    }
}

#[test]
fn every_set_of_rules_gets_its_own_format_s_solution() {
    for rules in every_rules() {
        assert_eq!(perfect(rules.format()).format(), rules.format());
        assert!(
            formats().any(|format| format == rules.format()),
            "{rules:?}"
        );
    }
}
