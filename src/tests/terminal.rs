//! The betting games in a terminal, a line at a time.

use super::bar::{BUST, Bar, assert_says, someone};
use crate::base::locale::Locale;
use crate::game::{Chosen, Rule};
use crate::terminal::{Session, play_by_lines};

/// Deals a game of `mode` with `dice` loaded, types `lines`, and returns the answer to the last of them.
async fn last_answer(mode: &str, players: &str, dice: &str, lines: &[&str]) -> String {
    let bar = Bar::new().await;
    bar.dice(dice);
    let players = players.split(' ').map(someone).collect();
    let mut session = Session::new(bar.app.clone(), players, Locale::default());
    let lobby = session.open(Chosen(vec![(Rule::Mode, mode.into())])).await;
    let (input, mut out) = (format!("deal\n{}\n", lines.join("\n")), Vec::new());
    play_by_lines(&mut session, &lobby, input.as_bytes(), &mut out, true)
        .await
        .unwrap();
    let out = String::from_utf8(out).unwrap();
    out.rsplit("> ").nth(1).unwrap().into()
}

/// The computer's throw and then Ana's, under the cup.
const TENS: &str = "65455 65455";

#[tokio::test]
async fn enter_keeps_a_cargo_that_is_under_the_cup() {
    let answer = last_answer("cups", "Ana", TENS, &["", ""]).await;
    assert_says(&answer, "You score 10, and nobody else can see that.");
}

#[tokio::test]
async fn a_bet_can_be_typed_after_another_answer_and_as_its_button_reads() {
    for aside in ["rasie", "hint", "stats"] {
        let raised = last_answer(
            "cups",
            "Ana",
            "65411 11 11 65455",
            &["", "", aside, "Raise 20"],
        )
        .await;
        assert_says(&raised, "Ana raised on 10");
        let dice = format!("{BUST} 65466");
        let bought = last_answer("buy", "Ana Bo", &dice, &["", "", "", aside, "buy"]).await;
        assert_says(&bought, "buys a fourth roll for 5");
    }
}

#[tokio::test]
async fn a_bet_that_is_not_on_offer_is_refused_for_that_reason() {
    for (mode, word) in [("cups", "call"), ("buy", "buy"), ("classic", "raise")] {
        let answer = last_answer(mode, "Ana", "", &[word]).await;
        assert_says(&answer, "That move doesn't fit the turn.");
    }
}
