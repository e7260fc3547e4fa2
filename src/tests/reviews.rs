//! Reviews of finished rounds, and what counts as skill.

use super::bar::{Bar, assert_says};
use crate::app::Reply;

const BUST: &str = "11111 11111 11111";

/// With the real dice, keeping any cargo.
async fn play_out(bar: &mut Bar) {
    bar.play("").await;
    while let Some((_, turn)) = bar.table().up() {
        bar.ok(&bar.up(), if turn.has_choice() { "keep" } else { "roll" })
            .await;
    }
}

#[tokio::test]
async fn a_review_tells_the_swing_each_choice_and_the_readers_luck_and_play() {
    let mut bar = Bar::with("Ana Bo Cy", "stakes:points amount:1").await;
    bar.ok("Boss", "settings hints:false").await;
    bar.play(&format!("{BUST} {BUST} 65412 k")).await;
    bar.tap("Cy", "More").await;
    let review = bar.tap("Cy", "Review").await;
    assert!(bar.last.private && bar.last.attachment.is_some());
    for words in [
        "throw 7, by Cy",
        "to +15.9 chips",
        "❌ Cy on 3, 2 rolls left: Keep 3",
        "Best: Roll again · Keep 3 costs 9.9 chips",
        "You began at 0.0 chips",
        "Luck was with you, by 15.9 chips",
        "Your choices cost you 9.9 chips",
    ] {
        assert_says(&review, words);
    }
    assert_says(&bar.ok("Ana", "review").await, "You had no choice to make");
    assert!(!bar.ok("Di", "review round:1").await.contains("You "));
}

#[tokio::test]
async fn a_review_vouches_only_for_dice_that_came_from_the_seed() {
    let mut bar = Bar::with("Ana Bo", "").await;
    play_out(&mut bar).await;
    assert_says(
        &bar.ok("Ana", "review").await,
        "✅ Round 1's dice check out",
    );
    assert_says(&bar.tap("Ana", "Get the record").await, "Round 1's dice");
    bar.win("Ana").await;
    assert_says(&bar.ok("Ana", "review").await, "don't match their seal");
    assert!(bar.ok("Ana", "verify").await.starts_with("⚠️") && bar.last.private);
    assert!(bar.ok("Ana", "verify 1").await.starts_with('✅') && bar.last.attachment.is_some());
}

#[tokio::test]
async fn an_unknown_unfinished_or_void_round_is_refused_in_private() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.refused("Ana", "review", "No round has finished").await;
    bar.play("65411").await;
    bar.refused("Ana", "review round:1", "still being played")
        .await;
    bar.refused("Ana", "review round:2", "no round 2").await;
    bar.ok("Mod", "end").await;
    bar.refused("Ana", "review", "Round 1 was void").await;
}

#[tokio::test]
async fn every_choice_of_a_long_match_is_on_one_of_its_pages() {
    let mut bar = Bar::with("Ana Bo Cy Di", "rounds:4").await;
    bar.play(&["65411 k 65412 k 65413 k 65411 k"; 3].join(" "))
        .await;
    bar.play(&format!("65466 {BUST} {BUST} {BUST}")).await;
    assert_says(&bar.ok("Ana", "review").await, "~");
    let first = bar.tap("Ana", "All 12 choices").await;
    assert!(!bar.last.in_place);
    let second = bar.tap("Ana", "Next").await;
    assert!(bar.last.in_place);
    assert_eq!(
        [&first, &second].map(|page| page.matches("Best: Roll").count()),
        [8, 4]
    );
    assert_eq!(bar.tap("Ana", "Previous").await, first);
}

#[tokio::test]
async fn skill_and_dice_count_under_every_stake_but_not_hinted_or_automatic_moves() {
    for options in ["", "stakes:points", "stakes:drinks", "ties:carry"] {
        let mut bar = Bar::with("Ana Bo", options).await;
        bar.play("65411 12").await;
        bar.ok("Ana", "hint").await;
        bar.play("55").await;
        bar.dice("65411 11 11");
        bar.wait(60).await;
        let stats = bar.ok("Ana", "stats").await;
        for words in ["best move in 1 of 1", "9 thrown", "cover every round"] {
            assert_says(&stats, words);
        }
        assert_says(&bar.ok("Bo", "stats").await, "no choices to judge");
        assert_says(&bar.ok("Ana", "review").await, "after a hint");
        assert_eq!(bar.mismatches().await, [""; 0]);
    }
}

#[tokio::test]
async fn each_table_shows_a_figure_in_the_words_of_its_own_goal() {
    for (options, figure) in [
        ("", "33% to win"),
        ("stakes:points amount:50", "−0.8 chips on average"),
        ("stakes:drinks", "34% to buy the drinks"),
        ("ties:carry", "33% to take the pot"),
        ("rounds:2", "34% to win the match"),
        ("rounds:9", "~33% to win the match"),
    ] {
        let mut bar = Bar::with("Ana Bo Cy", options).await;
        assert_says(&bar.play("").await, &format!("· {figure}\n"));
        assert_says(&bar.ok("Ana", "hint").await, "Roll: ");
    }
}

#[tokio::test]
async fn an_absent_player_s_chips_are_played_for_chips() {
    let mut bar = Bar::with("Ana Bo Cy", "stakes:points amount:1").await;
    bar.play(&format!("{BUST} {BUST} 65412")).await;
    bar.dice("55");
    bar.ok("Cy", "leave").await;
    assert_eq!(bar.chips("Ana Bo Cy").await, [990, 990, 1020]);
}

/// No other test has these rules and seats, so the pass cannot be on the shelf already.
#[tokio::test]
async fn a_turn_for_the_bot_waits_for_the_solver_in_order_and_holds_up_no_other_table() {
    let mut bar = Bar::with(
        "Ana Bo Cy Di Ed Flo Gus Hal Ivy",
        "stakes:points amount:1 cargo:either",
    )
    .await;
    bar.dice("65411 11 11");
    let waiting = [("Ana", "deal"), ("Ana", "leave"), ("Bo", "roll")]
        .map(|(name, line)| bar.typed(name, line));
    let [deal, leave, roll] = waiting.map(|request| bar.app.submit(request));
    bar.go_to(1, 11, None);
    bar.ok("Zed", "start").await;
    bar.go_to(1, 10, None);
    assert_eq!(bar.up(), "Ana", "the other table waited for this one");
    for reply in [deal.await, leave.await, roll.await] {
        assert!(matches!(reply.answer, Reply::Table(_)), "{reply:?}");
    }
    assert_eq!(bar.table().round().unwrap().pass().turns[0].rolls(), 3);
}

#[tokio::test]
async fn a_turn_whose_solver_panics_is_played_by_an_estimate() {
    let mut bar = Bar::new().await;
    bar.restart_with_solver(|_| panic!("this solver always panics"))
        .await;
    // Solutions are shared by the whole process, so no other test may use these rules.
    let names = "Ana Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lu Mo";
    bar.seat(names, "stakes:points amount:1 cargo:either").await;
    bar.dice("65411 11 11");
    bar.ok("Ana", "deal").await;
    bar.ok("Ana", "leave").await;
    assert_eq!(bar.up(), "Bo");
    assert_eq!(bar.table().round().unwrap().pass().turns[0].rolls(), 3);
}

#[tokio::test]
async fn a_practice_match_s_earlier_legs_are_only_estimated() {
    let mut bar = Bar::with("Ana", "rounds:2 bots:2").await;
    assert_says(&bar.play("").await, "~33% to win the match");
}
