//! What the screens say, where saying the wrong thing would mislead a player.

use super::bar::{Bar, assert_says};
use crate::view::Weight;

fn buttons(bar: &Bar) -> Vec<(&str, Weight)> {
    let buttons = bar.last.buttons();
    buttons
        .map(|button| (button.label.as_str(), button.weight))
        .collect()
}

#[tokio::test]
async fn when_keeping_wins_for_certain_keep_is_first_and_alone_is_bright() {
    for options in ["", "cargo:either", "stakes:drinks", "ties:carry"] {
        for hints in [true, false] {
            let mut bar = Bar::with("Ana Bo", options).await;
            bar.ok("Boss", &format!("settings hints:{hints}")).await;
            let card = bar.play("65445 k 65455").await;
            assert!(
                card.contains("keep it and you win") && !card.contains('%'),
                "{card}"
            );
            let buttons = buttons(&bar);
            assert_eq!(buttons[0], ("Keep 10 to win", Weight::Good));
            assert!(
                buttons[1..]
                    .iter()
                    .all(|(_, weight)| *weight == Weight::Quiet)
            );
        }
    }
}

#[tokio::test]
async fn a_cargo_that_loses_is_not_offered_brightly() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.play("65445 k 65444").await;
    assert_eq!(
        buttons(&bar)[..2],
        [("Roll again", Weight::Primary), ("Keep 8", Weight::Quiet)]
    );
}

#[tokio::test]
async fn nobody_is_told_that_they_need_what_they_already_hold() {
    for (script, heading) in [
        ("65445 k 65455", "Bo, 10 would take the point"),
        ("65445 k 65444", "Bo, you need 10"),
        ("65445 k 65445", "Bo, 9 is worth keeping"),
        ("11111 11111 11111 65411", "Bo, 2 may not be enough"),
    ] {
        let mut bar = Bar::with("Ana Bo Cy", "").await;
        assert_says(&bar.play(script).await, heading);
    }
}

#[tokio::test]
async fn a_match_announces_the_best_total_and_what_passes_it() {
    let mut bar = Bar::with("Ana Bo", "rounds:3").await;
    let card = bar.play("65466 11111 11111 11111").await;
    assert_says(&card, "@Bo, 12 behind: midnight ties");
    assert_says(&card, "a total of 12 (Ana)");
    assert_says(&bar.play("11111 11111 11111").await, "@Ana, you lead by 12");
    let card = bar.play("11111 11111 11111 11111 11111 11111").await;
    assert!(
        card.contains("12 behind") && !card.contains("any cargo"),
        "{card}"
    );
}

#[tokio::test]
async fn drinks_are_told_in_terms_of_last_place_and_each_roll_off_apart() {
    let mut bar = Bar::with("Ana Bo Cy", "stakes:drinks").await;
    assert_says(
        &bar.play("65455 k 65422 k").await,
        "@Cy, you need 5 to avoid last",
    );
    bar.play("65466").await;

    // Bo opens. All three tie; then Cy wins, and Bo and Ana roll off for the drinks.
    let bust = "11111 11111 11111";
    let result = bar
        .play(&format!(
            "{bust} {bust} {bust}  {bust} 65434 k {bust}  65456 k 65412 k"
        ))
        .await;
    assert_says(
        &result,
        "🥇 Cy · 0, then 7\n  │ 🥈 Bo · 0, 0, then 11\n  │ 🍺 Ana · 0, 0, then 3",
    );
}

#[tokio::test]
async fn a_result_ranks_by_the_roll_off_that_decided_it_and_a_zero_gets_no_medal() {
    let (mut bar, bust) = (Bar::with("Ana Bo", "").await, "11111 11111 11111");
    let result = bar.play(&format!("{bust} {bust} {bust} 65466")).await;
    assert_says(
        &result,
        "🥇 Bo · 0, then 12 · +10\n  │ `#2` Ana · 0, then 0 · −10",
    );
    assert_says(&result, "Ana and Bo tied (0) and rolled again.");
    assert_says(
        &bar.play(&format!("65411 k {bust}")).await,
        "`#2` Ana · 0 · −10",
    );
}

#[tokio::test]
async fn midnight_a_minimum_and_a_carried_pot_each_get_a_cheer_in_changing_words() {
    let mut bar = Bar::with("Ana Bo", "ties:carry").await;
    let bust = "11111 11111 11111";
    assert_says(&bar.play("65466 65411 k").await, "Twelve bells!");
    assert_says(&bar.play("65466 65411 k").await, "A full hold!");
    assert_says(&bar.play(&format!("65411 k {bust}")).await, "A minimum!");
    assert_says(&bar.play("65466 65466").await, "A tie on top!");
    assert_says(&bar.play(&format!("65445 k {bust}")).await, "The big one!");
}

#[tokio::test]
async fn a_season_s_champions_are_named() {
    let mut bar = Bar::with("Ana Bo Cy", "").await;
    for (winners, crowned) in [
        ("Bo", "Bo is the champion!"),
        ("Ana Cy", "Ana and Cy share the crown!"),
    ] {
        for winner in winners.split(' ') {
            bar.win(winner).await;
        }
        bar.ok("Boss", "new-season").await;
        assert_says(&bar.tap("Boss", "Confirm").await, crowned);
    }
}

#[tokio::test]
async fn a_board_s_menus_change_one_thing_and_keep_the_other() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.win("Ana").await;
    bar.ok("Bo", "leaderboard period:week").await;
    assert_says(
        &bar.tap("Bo", "Midnights").await,
        "This week\n  │ Midnights\n  │ 🥇 1 midnight · Ana",
    );
    assert_says(
        &bar.tap("Bo", "Last week").await,
        "Last week\n  │ Midnights\n  │ Nobody yet",
    );
    assert!(bar.last.private && bar.last.in_place);
}

#[tokio::test]
async fn stats_keep_each_die_with_its_count() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.win("Ana").await;
    let rows = "│ 1\u{A0}×0   2\u{A0}×0   3\u{A0}×0\n  │ 4\u{A0}×1   5\u{A0}×1   6\u{A0}×3\n";
    assert_says(&bar.ok("Ana", "stats").await, rows);
}

#[tokio::test]
async fn help_gives_the_classic_advice_and_the_other_names() {
    let mut bar = Bar::with("Ana", "").await;
    bar.tap("Bo", "More").await;
    let help = bar.tap("Bo", "How to play").await;
    assert_says(
        &help,
        "keep 8 or more with two rolls left, and 7 or more with one",
    );
    assert_says(&help, "Once there is a point, play to beat it");
    assert_says(&help, "Ship of Fools");
}

#[tokio::test]
async fn the_advice_for_rolling_first_agrees_with_the_solver() {
    for names in ["Ana Bo Cy", "Ana Bo Cy Di", "Ana Bo Cy Di Ed"] {
        for (script, best) in [
            ("65444", "Roll"),
            ("65445", "Keep"),
            ("65411 34", "Roll"),
            ("65411 44", "Keep"),
        ] {
            let mut bar = Bar::with(names, "").await;
            bar.play(script).await;
            let hint = bar.ok("Ana", "hint").await;
            assert!(
                hint.contains(&format!("Best move: {best}")),
                "{names}, {script}: {hint}"
            );
        }
    }
}
