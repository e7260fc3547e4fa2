//! Under the cup: the steps of a round, what it pays, and what happens to those who go.

use serde_json::json;

use super::bar::{BUST, Bar, assert_says, someone};
use crate::app::{Action, Command, Query, Reply, timing};
use crate::base::choice::Choice;
use crate::game::{Move, Player};
use crate::record;

/// The button for `action` on the player's own card as it stands.
pub fn own_button(bar: &Bar, name: &str, action: Move) -> Command {
    let table = bar.table();
    let player = table.seat_of(someone(name).user).unwrap().player();
    Action::Move(action, Some(table.stamp_for(player))).into()
}

/// Has `name` play a script of throws and moves, such as `65412 keep raise`.
pub async fn shake(bar: &mut Bar, name: &str, script: &str) -> String {
    let mut text = String::new();
    for word in script.split_whitespace() {
        let action = Move::parse(word).unwrap_or_else(|| {
            bar.dice(word);
            Move::Roll
        });
        text = bar.run(name, own_button(bar, name, action)).await;
    }
    text
}

async fn dealt(names: &str) -> Bar {
    let mut bar = Bar::with(names, "mode:cups").await;
    bar.play("").await;
    let shown = bar.app.view_of(bar.place.channel).unwrap();
    timing::hold_clock(&bar.app, &shown);
    timing::start_clock(&bar.app, &shown);
    bar
}

#[tokio::test]
async fn a_bluff_takes_the_pot_and_the_recap_remembers_it() {
    let mut bar = dealt("Ana Bo Cy").await;
    assert_eq!(bar.chips("Ana Bo Cy").await, [970; 3]);
    shake(&mut bar, "Bo", "65444").await;
    shake(&mut bar, "Ana", &format!("{BUST} raise")).await;
    bar.restart_after(1).await;
    shake(&mut bar, "Bo", "keep stand").await;
    let raised = shake(&mut bar, "Cy", &format!("{BUST} stand")).await;
    assert_says(&raised, "Ana raises by 20!");
    assert_says(&raised, "Waiting for @Bo and @Cy");
    shake(&mut bar, "Cy", "fold").await;
    let result = shake(&mut bar, "Bo", "fold").await;
    for words in [
        "What a bluff!",
        "Ana wins 50 chips",
        "Ana raised on 0 · +20",
        "Bo folded on 8, which would have won.",
    ] {
        assert_says(&result, words);
    }
    assert_eq!(bar.chips("Ana Bo Cy").await, [1020, 990, 990]);

    bar.play("").await;
    shake(&mut bar, "Ana", "65411 keep raise").await;
    shake(&mut bar, "Bo", "65466 stand").await;
    shake(&mut bar, "Cy", "65455 keep raise").await;
    let result = shake(&mut bar, "Bo", "call").await;
    assert_says(&result, "Bo wins 90 chips");
    assert_says(&result, "Ana was caught bluffing.");
    assert_says(
        &bar.ok("Ana", "end").await,
        "Best bluff: Ana raised on 0, and a score of 8 folded.",
    );
    assert_eq!(bar.chips("Ana Bo Cy").await, [990, 1050, 960]);
    insta::assert_snapshot!(bar.transcript);
}

#[tokio::test]
async fn with_no_raise_or_nobody_left_to_answer_the_cups_lift_at_once() {
    for (bet, pot) in [("stand", 20), ("raise", 60)] {
        let mut bar = dealt("Ana Bo").await;
        shake(&mut bar, "Ana", &format!("65412 keep {bet}")).await;
        let result = shake(&mut bar, "Bo", &format!("65466 {bet}")).await;
        assert_says(&result, &format!("Bo wins {pot} chips"));
    }
}

#[tokio::test]
async fn a_tie_rolls_off_in_the_open_among_those_who_stayed_in_with_no_hints() {
    let mut bar = dealt("Ana Bo Cy").await;
    shake(&mut bar, "Cy", "65444 keep raise").await;
    shake(&mut bar, "Ana", "65444 keep stand").await;
    shake(&mut bar, "Bo", "65444 keep stand fold").await;
    let lifted = shake(&mut bar, "Ana", "call").await;
    assert_says(&lifted, "Bo folded on 8");
    assert_says(&lifted, "Ana and Cy are tied");
    let card = bar.play("65412").await;
    assert!(!card.contains('%') && !card.contains("Hint"), "{card}");
    assert_says(&card, "(Roll again) (Keep 3)");
    bar.refused("Ana", "hint", "no hints").await;
    assert_says(&bar.play("k 65466").await, "Cy raised on 8 · then 12 · +40");
    assert_eq!(bar.chips("Ana Bo Cy").await, [970, 990, 1040]);
    bar.refused("Ana", "review", "no hints").await;
    assert!(!bar.ok("Ana", "stats").await.contains("best move"));
}

#[tokio::test]
async fn taps_by_different_players_all_count_and_a_second_tap_by_one_does_not() {
    let mut bar = dealt("Ana Bo Cy").await;
    let shake_button = bar.button("Shake");
    bar.dice("65412 65413 65414");
    let taps = ["Ana", "Bo", "Ana", "Cy"].map(|name| bar.request(name, shake_button.clone()));
    let replies = bar.at_once(taps).await;
    assert!(replies.iter().all(|reply| reply.own_cup().is_some()));
    let played = Vec::from_iter(replies.iter().map(|reply| matches!(reply, Reply::Cup(_))));
    assert_eq!(played, [true, true, false, true]);

    let again = own_button(&bar, "Ana", Move::Roll);
    shake(&mut bar, "Bo", "keep raise").await;
    bar.dice("33");
    for _ in 0..2 {
        assert_says(
            &bar.run("Ana", again.clone()).await,
            "Cargo 6 · 1 roll left",
        );
    }
}

#[tokio::test]
async fn typed_commands_answer_in_private_and_never_bet() {
    let mut bar = Bar::with("Ana Bo", "mode:cups").await;
    bar.dice("11111 65412");
    assert_says(&bar.ok("Bo", "quick").await, "Cargo 3");
    assert!(bar.last.private);
    assert_says(
        &bar.ok("Bo", "keep").await,
        "(Stand) (How to play) (Raise 20)",
    );
    for line in ["roll", "keep", "quick"] {
        bar.refused("Bo", line, "(Raise 20)").await;
    }
    shake(&mut bar, "Bo", "stand").await;
    shake(&mut bar, "Ana", "65466 raise").await;
    for line in ["roll", "keep", "quick"] {
        bar.refused("Bo", line, "(Fold) (Call 20)").await;
    }
    let my_dice = Query::Cup(bar.table().stamp());
    assert_says(
        &bar.run("Ana", my_dice.clone().into()).await,
        "You raise by 20",
    );
    assert!(!bar.run("Cy", my_dice.into()).await.contains('['));
}

#[tokio::test]
async fn both_first_steps_share_a_timer_and_the_absent_stand_and_then_fold() {
    let mut bar = dealt("Ana Bo Cy Di").await;
    bar.wait(50).await;
    shake(&mut bar, "Ana", "65411 keep raise").await;
    shake(&mut bar, "Bo", "65466").await;
    shake(&mut bar, "Di", "65433 keep stand").await;
    bar.dice("65455");
    let raised = bar.wait(11).await;
    assert_says(&raised, "Bo and Cy ran out of time");
    assert_says(&raised, "Waiting for @Di\n");
    assert_eq!(bar.wait(59).await, "");
    let result = bar.wait(2).await;
    assert_says(&result, "Ana wins 60 chips");
    assert_says(&result, "Bo folded on 12");
    assert_eq!(
        (bar.seated().as_str(), bar.chips("Ana Bo Cy Di").await),
        ("Ana", vec![1030, 990, 990, 990])
    );
}

#[tokio::test]
async fn someone_who_has_raised_stays_in_however_they_go() {
    for (who, line) in [("Bo", "leave"), ("Ana", "kick Bo"), ("Boss", "ban Bo")] {
        let mut bar = dealt("Ana Bo Cy").await;
        shake(&mut bar, "Bo", "65466 raise").await;
        assert_says(&bar.run("Bo", Action::Forget.into()).await, "Ask again");
        bar.ok(who, line).await;
        shake(&mut bar, "Ana", "65455 keep stand").await;
        bar.dice("65466");
        bar.ok("Cy", "leave").await;
        assert_says(&shake(&mut bar, "Ana", "call").await, "Bo wins 70 chips");
        assert_eq!(bar.chips("Ana Bo Cy").await, [970, 1040, 990], "{line}");
    }
}

#[tokio::test]
async fn a_void_round_returns_everything_and_its_record_checks_out() {
    let mut bar = dealt("Ana Bo").await;
    while bar.table().up().unwrap().1.legal().contains(&Move::Roll) {
        bar.ok("Ana", "roll").await;
    }
    shake(&mut bar, "Ana", "raise").await;
    bar.ok("Bo", "roll").await;
    bar.refused("Bo", "verify", "sealed").await;
    bar.ok("Mod", "end").await;
    assert_eq!(bar.chips("Ana Bo").await, [1000, 1000]);
    assert_says(&bar.ok("Bo", "verify").await, "dice check out");
}

#[tokio::test]
async fn computers_play_for_pretend_chips_and_verify_rejects_a_doctored_bet() {
    let mut bar = Bar::with("Ana Bo", "mode:cups bots:5").await;
    for _ in 0..30 {
        bar.play("").await;
        while let Some((_, decision)) = bar.table().decisions().next() {
            assert!(matches!(decision.player, Player::Person(_)));
            let name = bar.up();
            let action = if decision.bets.contains(&Move::Call) {
                Move::Call
            } else {
                decision.moves()[0]
            };
            bar.run(&name, own_button(&bar, &name, action)).await;
        }
    }
    assert_says(&bar.transcript, "wins a pretend pot");
    assert_eq!(bar.chips("Ana Bo").await, [1000, 1000]);
    let export = bar.export().await;
    let check = |record: &serde_json::Value| record::parse(&record.to_string()).unwrap().check();
    let mut calls = 0;
    for record in export["rounds"].as_array().unwrap() {
        assert_eq!(check(record), Ok(()));
        let moves = record["moves"].as_array().unwrap();
        for at in (0..moves.len()).filter(|&at| moves[at]["move"] == "call") {
            let mut doctored = record.clone();
            doctored["moves"][at]["move"] = json!("raise");
            assert_eq!(
                check(&doctored).unwrap_err().why,
                "that bet cannot be made now"
            );
            calls += 1;
        }
    }
    assert!(calls > 0);
}
