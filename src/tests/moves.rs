//! Making moves, and being stopped from making the wrong one.

use super::bar::{Bar, assert_says};

fn throws(bar: &Bar) -> usize {
    bar.table().round().unwrap().log().plays.len()
}

#[tokio::test]
async fn a_quick_roll_stops_at_a_choice_or_the_end_of_the_turn_and_shows_every_throw() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.dice("11223 61122 5112");
    let shown = bar.ok("Ana", "roll dice:quick").await;
    for throw in ["1 1 2 2 3", "1 1 2 2\n", "1 1 2 "] {
        assert_says(&shown, throw);
    }
    assert_eq!((bar.up(), throws(&bar)), ("Bo".into(), 3));

    bar.dice("61122 5433");
    bar.ok("Bo", "roll dice:quick").await;
    assert_eq!((bar.up(), throws(&bar)), ("Bo".into(), 5));
    bar.refused("Bo", "roll dice:quick", "the choice is yours")
        .await;
}

#[tokio::test]
async fn a_leave_button_never_takes_anyone_out_of_a_round_unasked() {
    let mut bar = Bar::with("Ana Bo Cy", "").await;
    bar.tap("Cy", "More").await;
    let leave = bar.button("Leave");
    bar.win("Ana").await;
    bar.play("").await;
    assert_says(
        &bar.run("Cy", leave.clone()).await,
        "Leave during this round?",
    );
    assert!(bar.last.private);
    let confirm = bar.button("Confirm");

    bar.win("Ana").await;
    bar.play("").await;
    assert_says(&bar.run("Ana", confirm).await, "Leave during this round?");
    assert_eq!(bar.seated(), "Ana Bo Cy");
    bar.tap("Ana", "Confirm").await;
    assert_eq!(bar.seated(), "Bo Cy");

    bar.win("Bo").await;
    bar.run("Cy", leave).await;
    assert_eq!(bar.seated(), "Bo", "between rounds nothing is at stake");
}

#[tokio::test]
async fn only_those_with_a_turn_to_come_are_told_that_they_will_be_called() {
    let mut bar = Bar::with("Ana Bo Cy", "").await;
    bar.play("65445 k").await;
    bar.ok("Di", "join").await;
    bar.refused("Ana", "roll", "You've had your turn").await;
    bar.refused("Cy", "roll", "I'll call you").await;
    bar.refused("Di", "roll", "You're in from the next round")
        .await;
}

#[tokio::test]
async fn a_quick_roll_goes_past_a_cargo_that_can_only_lose() {
    for (options, rolls) in [
        ("", 2),
        ("stakes:points", 1),
        ("stakes:drinks", 1),
        ("rounds:2", 1),
        ("cargo:either", 1),
    ] {
        let mut bar = Bar::with("Ana Bo Cy", options).await;
        bar.play("65445 k").await;
        bar.dice("65412 45");
        bar.tap("Bo", "Quick").await;
        assert_eq!(bar.table().up().unwrap().1.rolls(), rolls, "{options}");
    }
}
