//! The daily shake.

use serde_json::{Value, json};

use super::bar::{BUST, Bar, DAY, assert_says, someone};
use crate::app::{Action, Command, Request, timing};
use crate::record;
use crate::store::tests::execute;
use crate::view::Content;

#[tokio::test]
async fn the_best_score_wins_the_day_and_counts_on_no_other_board() {
    let mut bar = Bar::new().await;
    assert_says(
        &bar.ok("Ana", "daily").await,
        "Nobody has set today's point",
    );
    assert!(bar.last.private);
    assert_says(
        &bar.take_turn("Ana", "65111 445 k").await,
        "You hold the point",
    );
    assert_says(&bar.shake("Bo", "65445 k").await, "You share the point");
    assert_says(&bar.shake("Cy", BUST).await, "Place 3 of 3");
    assert_says(&bar.ok("Di", "daily").await, "point is 9 (Ana and Bo)");
    assert_says(&bar.ok("Ana", "daily").await, "You scored 9");
    assert!(
        bar.last
            .buttons()
            .all(|button| !button.label.starts_with("Roll"))
    );

    bar.wait_until("2027-01-13T23:59:59Z").await;
    assert_eq!(bar.chips("Ana Bo Cy").await, [1000; 3]);
    bar.wait(1).await;
    bar.wait(DAY).await;
    assert_eq!(bar.chips("Ana Bo Cy").await, [1015, 1015, 1000]);
    assert_says(
        &bar.ok("Ana", "daily").await,
        "You won the shake of 13 Jan 2027, and 15 chips",
    );
    assert_says(&bar.ok("Cy", "leaderboard board:daily").await, "1 day · Bo");
    assert!(!bar.ok("Cy", "leaderboard").await.contains("Ana"));
    assert_says(
        &bar.ok("Ana", "stats").await,
        "1 day won · best daily streak 1",
    );
}

#[tokio::test]
async fn a_lone_entrant_wins_unless_on_nought_and_no_chips_are_paid_where_they_are_off() {
    for (settings, script, chips, days) in [
        ("chips:true", "65411 k", 1010, 1),
        ("chips:true", BUST, 1000, 0),
        ("chips:false", "65411 k", 1000, 1),
    ] {
        let mut bar = Bar::new().await;
        bar.ok("Boss", &format!("settings {settings}")).await;
        bar.shake("Ana", script).await;
        bar.wait(DAY).await;
        assert_eq!(bar.chips("Ana").await, [chips]);
        assert_eq!(bar.export().await["players"][0]["days_won"], days);
    }
}

#[tokio::test]
async fn a_second_tap_throws_nothing_and_yesterdays_button_is_refused() {
    let mut bar = Bar::new().await;
    bar.ok("Ana", "daily").await;
    let first = bar.button("Roll");
    bar.dice("65445");
    let both = [
        bar.request("Ana", first.clone()),
        bar.request("Ana", first.clone()),
    ];
    bar.at_once(both).await;
    assert_says(
        &bar.run("Ana", first.clone()).await,
        "Cargo 9 · 2 rolls left",
    );
    bar.pass(DAY);
    bar.dice(&format!("{BUST} {BUST}"));
    assert_says(&bar.run("Bo", first.clone()).await, "has closed");
    bar.tap("Bo", "Today's shake").await;
    assert_says(&bar.run("Bo", first).await, "has closed");
    assert_eq!(bar.chips("Ana").await, [1010]);
}

#[tokio::test]
async fn what_is_unfinished_is_played_for_the_average_with_the_nonce_of_the_last_throw() {
    let mut bar = Bar::new().await;
    bar.shake("Ana", "65466 65466 65466").await;
    bar.ok("Bo", "daily").await;
    bar.tap_through("Bo", "65446 k").await;
    // Only an 8 or more is kept with two rolls left, whatever the point is.
    bar.dice("65434 44 65444");
    bar.wait(DAY).await;
    assert_eq!(bar.chips("Ana Bo").await, [1020, 1000]);
    let own = &bar.export().await["open_rounds"][0]["turns"][1];
    let leg = |throws: u8, score: u8| json!({ "throws": throws, "kept": true, "score": score });
    assert_eq!(own["legs"], json!([leg(1, 10), leg(2, 8), leg(1, 8)]));
    assert_eq!(own["score"], 26);
    for (throw, number) in own["throws"].as_array().unwrap().iter().zip(1..) {
        assert_eq!(throw["number"], number);
        assert_eq!(throw["nonce"], own["throws"][0]["nonce"]);
    }
}

#[tokio::test]
async fn one_card_shows_the_finished_turns_the_total_and_what_there_is_to_beat() {
    let mut bar = Bar::new().await;
    assert_says(
        &bar.shake("Ana", "65445 k 65411 k 65466").await,
        "You scored 23",
    );
    assert_says(&bar.ok("Bo", "daily").await, "Turn 1 of 3");
    let card = bar.tap_through("Bo", "65446 k").await;
    for words in ["4 6  10", "Turn 2 of 3 · 10 so far", "You need 13 more"] {
        assert_says(&card, words);
    }
    bar.dice(BUST);
    let card = bar.tap("Bo", "Quick").await;
    for words in ["No ship, so 0", "Turn 3 of 3 · 10 so far", "out of reach"] {
        assert_says(&card, words);
    }
    assert_says(&bar.tap_through("Bo", "65412 k").await, "Place 2 of 2");
    let shared = bar.tap("Bo", "Share").await;
    for words in ["Bo scored 13", "4 6  10", "No ship, so 0", "1 2  3"] {
        assert_says(&shared, words);
    }
    assert_says(&bar.tap("Cy", "Today's shake").await, "Turn 1 of 3");
}

#[tokio::test]
async fn three_turns_take_about_five_taps_with_quick_roll() {
    const PLAYERS: usize = 100;
    let (mut bar, mut taps) = (Bar::new().await, 0);
    for number in 0..PLAYERS {
        let name = format!("P{number}");
        bar.ok(&name, "daily").await;
        let has = |bar: &Bar, label: &str| {
            bar.last
                .buttons()
                .any(|button| button.label.starts_with(label))
        };
        while let Some(label) = ["Keep", "Quick"].into_iter().find(|label| has(&bar, label)) {
            bar.tap(&name, label).await;
            taps += 1;
        }
        assert!(has(&bar, "Share"));
    }
    assert!((3 * PLAYERS..=5 * PLAYERS).contains(&taps), "{taps}");
}

#[tokio::test]
async fn dice_are_shared_once_and_only_when_the_turn_is_over() {
    let mut bar = Bar::new().await;
    bar.shake("Bo", "65445").await;
    bar.shake("Ana", "65466").await;
    let share = bar.button("Share");
    assert_says(
        &bar.run("Bo", share.clone()).await,
        "Finish your turns first",
    );
    assert_says(&bar.run("Ana", share.clone()).await, "Ana scored 12");
    assert!(!bar.last.private);
    bar.restart_after(0).await;
    assert_says(&bar.run("Ana", share).await, "already");
}

#[tokio::test]
async fn a_streak_counts_days_running_and_its_best_is_kept() {
    let mut bar = Bar::new().await;
    for (days_later, streak) in [
        (0, "Day 1"),
        (1, "2 days running"),
        (1, "3 days running"),
        (2, "Day 1"),
    ] {
        bar.restart_after(days_later * DAY).await;
        assert_says(&bar.shake("Ana", BUST).await, streak);
    }
    assert_says(&bar.ok("Ana", "stats").await, "best daily streak 3");
    assert_eq!(bar.mismatches().await, [""; 0]);
}

#[tokio::test]
async fn being_forgotten_gives_up_the_point_but_gives_no_second_turn() {
    let mut bar = Bar::new().await;
    bar.shake("Zebedee", "65466").await;
    bar.shake("Bo", "65411 k").await;
    bar.run("Zebedee", Command::Action(Action::Forget)).await;
    bar.restart_after(0).await;
    bar.refused("Zebedee", "daily", "had today's turn").await;
    assert_says(&bar.ok("Cy", "daily").await, "point is 2 (Bo)");
    assert_says(&bar.tap("Zebedee", "Roll").await, "had today's turn");
    bar.wait(DAY).await;
    assert_eq!(bar.chips("Bo").await, [1010]);
    assert!(
        !bar.export()
            .await
            .to_string()
            .contains(&someone("Zebedee").user.to_string())
    );
    assert_says(&bar.shake("Zebedee", BUST).await, "Day 1");
}

#[tokio::test]
async fn a_ban_takes_a_turn_out_of_the_day_until_it_is_lifted() {
    let mut bar = Bar::new().await;
    bar.shake("Ana", "65466").await;
    bar.ok("Boss", "ban Ana").await;
    bar.refused("Ana", "daily", "banned").await;
    assert_says(&bar.ok("Bo", "daily").await, "Nobody has set today's point");
    bar.ok("Boss", "unban Ana").await;
    assert_says(&bar.ok("Bo", "daily").await, "point is 12 (Ana)");
    assert_eq!(bar.mismatches().await, [""; 0]);
}

/// Plays with the dice that the formula gives, in one commit, leaving the turns unfinished.
async fn crowd(bar: &mut Bar, players: usize) {
    bar.ok("Ana", "daily").await;
    let quick = bar.button("Quick");
    let taps: Vec<Request> = (0..players)
        .map(|number| bar.request(&format!("P{number}"), quick.clone()))
        .collect();
    for some in taps.chunks(500) {
        bar.at_once(some.to_vec()).await;
    }
}

fn attached(bar: &Bar) -> Value {
    match &bar.last.attachment.as_ref().unwrap().content {
        Content::Json(json) => serde_json::from_str(json).unwrap(),
        Content::Chart(..) => panic!("a record is JSON"),
    }
}

#[tokio::test]
async fn the_seed_shows_only_after_the_close_and_then_any_forgery_is_caught() {
    let mut bar = Bar::new().await;
    crowd(&mut bar, 30).await;
    bar.refused("Ana", "verify 1", "stay sealed").await;
    let (before, seen) = (bar.export().await.to_string(), bar.transcript.clone());
    bar.wait(DAY).await;
    bar.ok("Ana", "verify 1").await;
    let record = attached(&bar);
    assert_eq!(record, bar.export().await["open_rounds"][0]);
    let seed = record["seed"].as_str().unwrap();
    assert!(!before.contains(seed) && !seen.contains(seed));
    assert_says(&seen, &record["commitment"].as_str().unwrap()[..32]);

    let check = |record: &Value| {
        record::parse(&record.to_string())
            .unwrap()
            .check()
            .map_err(|flaw| flaw.to_string())
    };
    assert_eq!(check(&record), Ok(()));
    let face = record["turns"][0]["throws"][0]["faces"][0]
        .as_u64()
        .unwrap();
    for (pointer, value, flaw) in [
        (
            "/turns/0/throws/0/faces/0",
            json!(face % 6 + 1),
            "its faces are",
        ),
        ("/turns/0/throws/0/nonce", json!("9"), "its faces are"),
        ("/turns/0/throws/0/number", json!(2), "numbered 2"),
        ("/turns/0/throws", json!([]), "'s turn"),
        ("/turns/0/score", json!(1), "its throws score"),
        ("/turns/0/legs/1/score", json!(1), "its legs"),
        ("/turns/0/legs", json!([]), "'s turn"),
        ("/legs", json!(1), "'s turn"),
        ("/turns/1", record["turns"][0].clone(), "their second"),
        ("/winners", json!([]), "winners"),
        ("/prize", json!(7), "prize"),
        ("/seed", json!("00".repeat(32)), "not the commitment"),
    ] {
        let mut forged = record.clone();
        *forged.pointer_mut(pointer).unwrap() = value;
        assert_says(&check(&forged).unwrap_err(), flaw);
    }
}

#[tokio::test]
async fn a_huge_days_record_holds_the_askers_turn_and_the_export_holds_them_all() {
    let mut bar = Bar::new().await;
    crowd(&mut bar, 1001).await;
    bar.wait(DAY).await;
    bar.ok("P1000", "verify 1").await;
    let (own, whole) = (attached(&bar), bar.export().await["open_rounds"][0].take());
    assert_eq!(
        (&own["partial"], &whole["partial"]),
        (&json!(true), &json!(false))
    );
    assert!(
        own["turns"]
            .to_string()
            .contains(&someone("P1000").user.to_string())
    );
    for record in [own, whole] {
        assert_eq!(record::parse(&record.to_string()).unwrap().check(), Ok(()));
    }
    assert_eq!(bar.mismatches().await, [""; 0]);
}

#[tokio::test]
async fn the_audit_finds_a_doctored_day() {
    for (doctoring, finding) in [
        ("DELETE FROM open_turns WHERE score = 2", "count of scores"),
        (
            "UPDATE open_rounds SET closing = json_set(closing, '$.winners', json('[2]'))",
            "winners",
        ),
        (
            "UPDATE open_rounds SET closing = json_set(closing, '$.prize', 0)",
            "in prizes",
        ),
        (
            "UPDATE open_turns SET detail = json_set(detail, '$.streak.length', 5)",
            "streak",
        ),
        ("UPDATE totals SET days = 2", "board totals"),
        (
            "INSERT INTO titles VALUES (1, 'tournament', 1, 1, 2)",
            "did not win",
        ),
    ] {
        let mut bar = Bar::new().await;
        bar.shake("Ana", "65466").await;
        bar.shake("Bo", "65411 k").await;
        bar.wait(DAY).await;
        execute(&bar.path(), doctoring).await.unwrap();
        assert_says(&bar.mismatches().await.join("\n"), finding);
    }
}

#[tokio::test]
async fn a_damaged_turn_does_not_keep_its_day_open() {
    let mut bar = Bar::new().await;
    bar.shake("Ana", "65445").await;
    bar.shake("Bo", "65466").await;
    execute(
        &bar.path(),
        "UPDATE open_turns SET detail = '{' WHERE score IS NULL",
    )
    .await
    .unwrap();
    bar.wait(DAY).await;
    assert_says(&bar.ok("Bo", "daily").await, "You won");
    assert_says(&bar.mismatches().await.join("\n"), "round 1 of server 1");
}

#[tokio::test]
async fn a_clock_put_back_over_midnight_gives_no_day_a_second_shake() {
    let mut bar = Bar::new().await;
    bar.shake("Ana", "65466").await;
    bar.wait(DAY).await;
    bar.pass(-DAY);
    bar.shake("Ana", "65466").await;
    bar.wait(DAY).await;
    assert_says(&bar.ok("Ana", "daily").await, "2 days running");
    assert_eq!(bar.chips("Ana").await, [1010]);
}

/// Each day is one on which Ana plays (`p`), the bot is up without her (`u`), or it is down (`-`).
/// With `!` she plays, but the bot crashes before it has noted that it was up.
async fn after_days(days: &str) -> (Bar, String) {
    let (mut bar, mut card) = (Bar::new().await, String::new());
    for day in days.chars() {
        bar.restart_after(DAY).await;
        if matches!(day, 'p' | 'u') {
            timing::note_up(&bar.app).await;
        }
        if matches!(day, 'p' | '!') {
            card = bar.shake("Ana", "65411 k").await;
        }
    }
    (bar, card)
}

#[tokio::test]
async fn a_day_on_which_the_bot_was_down_breaks_no_streak_and_adds_to_none() {
    for (days, own, server) in [
        ("ppp-p", "4 days running", true),
        ("pp--p-p", "4 days running", true),
        ("pp!p", "4 days running", true),
        ("p-!-!p", "4 days running", true),
        ("pp!up", "Day 1", false),
        ("pppup", "Day 1", false),
        ("ppp-u-p", "Day 1", false),
    ] {
        let (bar, card) = after_days(days).await;
        assert_says(&card, own);
        assert_eq!(card.contains("server's streak: 4 days"), server, "{card}");
        assert_eq!(bar.mismatches().await, [""; 0]);
    }
    assert_says(
        &after_days("ppp-u").await.0.ok("Ana", "help").await,
        "3 days running",
    );
}

#[tokio::test]
async fn the_server_keeps_its_streak_whoever_plays_and_the_audit_checks_it() {
    let (mut bar, _) = after_days("pp").await;
    bar.wait(DAY).await;
    let card = bar.shake("Bo", BUST).await;
    assert_says(&card, "Day 1");
    assert_says(&card, "server's streak: 3 days");
    let doctoring =
        "UPDATE open_rounds SET detail = json_set(detail, '$.streak_before', 9) WHERE number = 2";
    execute(&bar.path(), doctoring).await.unwrap();
    assert_says(&bar.mismatches().await.join("\n"), "server's streak");
}

#[tokio::test]
async fn a_week_is_added_up_from_monday_and_seven_days_running_are_marked() {
    // The first of these days is a Thursday.
    assert_says(&after_days("pppp").await.1, "Your week: 8");
    let (mut bar, card) = after_days("ppppppp").await;
    for words in [
        "Your week: 6",
        "Seven days running",
        "server has played 7 days",
    ] {
        assert_says(&card, words);
    }
    assert_says(&bar.tap("Ana", "Share").await, "Seven days running");
}

#[tokio::test]
async fn the_daily_board_shows_the_streak_of_someone_who_has_not_won() {
    let mut bar = Bar::new().await;
    for _ in 0..2 {
        bar.wait(DAY).await;
        bar.shake("Ana", "65466").await;
        bar.shake("Bo", BUST).await;
    }
    assert_says(
        &bar.ok("Bo", "leaderboard board:daily").await,
        "played 2 days running",
    );
    assert_says(&bar.ok("Cy", "leaderboard board:daily").await, "Win a day");
}

#[tokio::test]
async fn the_shake_shows_the_days_standings_without_the_banned() {
    let mut bar = Bar::new().await;
    for (name, script) in [
        ("Ana", "65412 k"),
        ("Bo", "65466"),
        ("Cy", "65456 k"),
        ("Di", BUST),
    ] {
        bar.shake(name, script).await;
    }
    bar.ok("Boss", "ban Cy").await;
    assert_says(
        &bar.ok("Ed", "daily").await,
        "🥇 12 · Bo\n  │ 🥈 3 · Ana\n  │ `#3` 0 · Di",
    );
}
