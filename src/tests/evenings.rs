//! An evening: its standings, its recap, and what is and is not part of it.

use super::bar::{Bar, assert_says};
use crate::store::tests::{count, execute};

const THREE_HOURS: i64 = 3 * 60 * 60;

async fn standings(bar: &mut Bar) -> Option<String> {
    let card = bar.ok("Zed", "status").await.replace('\u{A0}', " ");
    let line = card.lines().find(|line| line.contains("Tonight"))?;
    Some(line.trim_start_matches([' ', '│']).into())
}

async fn two_rounds(names: &str, options: &str) -> Bar {
    let mut bar = Bar::with(names, options).await;
    bar.win("Bo").await;
    bar.win("Bo").await;
    bar
}

#[tokio::test]
async fn from_the_second_round_a_result_gives_the_standings_in_what_is_played_for() {
    let mut bar = Bar::with("Ana Bo", "").await;
    assert!(!bar.play("65466 65411 k").await.contains("Tonight"));
    assert_says(
        &bar.play("65411 k 65466").await,
        "Tonight: Ana\u{A0}+20, Bo\u{A0}−20",
    );
    bar.ok("Ana", "start stakes:none").await;
    assert_says(
        &bar.play("65411 k 65466").await,
        "Tonight's wins: Ana\u{A0}(2), Bo\u{A0}(1)",
    );
    bar.ok("Ana", "start stakes:drinks").await;
    assert_says(
        &bar.play("65411 k 65466").await,
        "Drinks bought tonight: Bo\u{A0}(1), Ana\u{A0}(0)",
    );
}

#[tokio::test]
async fn a_big_table_is_cut_to_its_leaders_and_more_shows_everyone() {
    let mut bar = two_rounds("Ana Bo Cy Di Ed Flo", "").await;
    let more = bar.tap("Zed", "More").await.replace('\u{A0}', " ");
    assert_says(
        &more,
        "Tonight: Bo +100, Ana −20, Cy −20, Di −20, Ed −20, Flo −20",
    );
    assert_eq!(
        standings(&mut bar).await.unwrap(),
        "Tonight: Bo +100, Ana −20, Cy −20 and 3 more"
    );
}

#[tokio::test]
async fn a_carried_pot_counts_once_it_is_won_and_void_and_practice_rounds_never_do() {
    let mut bar = Bar::with("Ana Bo", "ties:carry").await;
    bar.play("65466 65466").await;
    bar.play("65466 65466").await;
    assert_eq!(standings(&mut bar).await.unwrap(), "Tonight: Ana ±0, Bo ±0");
    bar.win("Bo").await;
    bar.play("65466").await;
    assert_says(&bar.ok("Mod", "end").await, "That's the evening: 3 rounds");
    bar.ok("Ana", "start").await;
    bar.dice("65466 11111 11111 11111");
    assert!(!bar.ok("Ana", "roll").await.contains("Tonight"));
    assert_eq!(
        standings(&mut bar).await.unwrap(),
        "Tonight: Bo +30, Ana −30"
    );
    assert!(
        !bar.ok("Ana", "end").await.contains("evening"),
        "it has had its recap"
    );
}

#[tokio::test]
async fn however_the_table_closes_the_recap_gives_everyones_figures_and_two_true_moments() {
    for ending in ["end", "leave", "wait"] {
        let mut bar = Bar::with("Ana Bo", "amount:25").await;
        bar.play("65456 k 65466").await;
        bar.ok("Ana", "start stakes:drinks").await;
        bar.play("65466 65411 k").await;
        let recap = match ending {
            "wait" => bar.wait(300).await,
            "end" => bar.ok("Ana", "end").await,
            _ => {
                bar.ok("Ana", "leave").await;
                bar.ok("Bo", "leave").await
            }
        };
        for line in [
            "That's the evening: 2 rounds",
            "👑 Bo · +25 · 2 wins\n  │ Ana · −25 · 0 wins",
            "Ana owes a round of drinks",
            "Bo took 50 chips",
            "Ana lost with 11",
        ] {
            assert_says(&recap, line);
        }
    }
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.win("Ana").await;
    assert!(!bar.ok("Ana", "end").await.contains("evening"));
}

#[tokio::test]
async fn an_evening_outlasts_a_closing_and_a_restart_but_not_a_gap_of_over_three_hours() {
    for (gap, expected) in [
        (THREE_HOURS, Some("Tonight: Bo +10, Ana −10")),
        (THREE_HOURS + 1, None),
    ] {
        let mut bar = two_rounds("Ana Bo", "").await;
        bar.ok("Ana", "end").await;
        bar.restart_after(gap).await;
        bar.seat("Ana Bo", "").await;
        bar.win("Ana").await;
        assert_eq!(standings(&mut bar).await.as_deref(), expected);
    }
}

#[tokio::test]
async fn an_evening_that_never_ends_keeps_only_its_latest_players_and_its_record_holders() {
    let mut bar = Bar::with("Ana Bo", "amount:50").await;
    bar.win("Bo").await;
    bar.ok("Ana", "end").await;
    for pair in 0..60 {
        let host = format!("Host{pair}");
        bar.seat(&format!("{host} Guest{pair}"), "").await;
        bar.win(&host).await;
        bar.ok(&host, "end").await;
    }
    bar.seat("Host59 Host0", "").await;
    bar.win("Host59").await;
    // Bo has the biggest win and Ana the hardest luck, so they are listed beside the latest 100.
    assert_eq!(
        standings(&mut bar).await.unwrap(),
        "Tonight: Bo +50, Host59 +20, Host11 +10 and 99 more"
    );
    let recap = bar.ok("Host59", "end").await;
    for line in ["62 rounds", "Bo took 100 chips", "Ana lost with 2"] {
        assert_says(&recap, line);
    }
}

#[tokio::test]
async fn a_lapsed_or_unreadable_evening_is_deleted() {
    for is_damaged in [false, true] {
        let mut bar = two_rounds("Ana Bo", "").await;
        bar.app.sweep().await;
        assert_eq!(count(&bar.path(), "evenings").await, 1);
        if is_damaged {
            execute(&bar.path(), "UPDATE evenings SET detail = '{\"tabs\":[Ana'")
                .await
                .unwrap();
        }
        bar.restart_after(if is_damaged { 1 } else { THREE_HOURS + 1 })
            .await;
        bar.sweep_after_a_day().await;
        assert_eq!(count(&bar.path(), "evenings").await, 0);
    }
}

#[tokio::test]
async fn being_forgotten_or_banned_takes_a_name_out_and_leaves_the_figures() {
    let mut bar = two_rounds("Ana Bo Cy", "").await;
    bar.ok("Bo", "forget-me").await;
    bar.tap("Bo", "Confirm").await;
    bar.play("65466").await;
    bar.dice("11111 11111 11111");
    bar.ok("Boss", &format!("ban {}", bar.up())).await;
    bar.restart_after(1).await;
    assert_eq!(
        standings(&mut bar).await.unwrap(),
        "Tonight: Someone +40, Cy −10, Someone −30"
    );
    let recap = bar.ok("Cy", "end").await;
    assert!(!recap.contains("Bo") && !recap.contains("Ana"), "{recap}");
}

#[tokio::test]
async fn same_again_keeps_the_rules_within_the_limits_and_seats_only_whoever_tapped() {
    let mut bar = two_rounds("Ana Bo Cy", "stakes:points amount:5 timer:30").await;
    bar.ok("Ana", "end").await;
    let same_again = bar.button("Same again");
    bar.ok("Boss", "settings max_stake:2").await;
    bar.restart_after(600).await;
    let lobby = bar.run("Cy", same_again.clone()).await;
    for words in [
        "@Ana and @Bo, same again?",
        "2 chips",
        "30 seconds",
        "Cy (host)",
    ] {
        assert_says(&lobby, words);
    }
    assert_eq!(
        (
            bar.seated().as_str(),
            bar.last.pings.len(),
            bar.last.is_summons
        ),
        ("Cy", 2, true)
    );
    bar.run("Bo", same_again.clone()).await;
    assert_eq!(bar.seated(), "Cy Bo");
    bar.ok("Cy", "start stakes:pot").await;
    bar.ok("Cy", "start stakes:points rounds:2").await;
    assert_says(&bar.run("Ana", same_again).await, "button is old");
}

#[tokio::test]
async fn same_again_calls_once_and_only_for_a_player_of_an_evening_that_has_not_lapsed() {
    for (gap, taps) in [
        (1, [("Zed", 0), ("Bo", 1), ("Ana", 0)]),
        (THREE_HOURS + 1, [("Bo", 0); 3]),
    ] {
        let mut bar = two_rounds("Ana Bo Cy Di", "").await;
        bar.ok("Ana", "kick Cy").await;
        bar.ok("Ana", "end").await;
        let same_again = bar.button("Same again");
        bar.ok("Boss", "ban Di").await;
        bar.pass(gap);
        for (who, pings) in taps {
            bar.run(who, same_again.clone()).await;
            assert_eq!(bar.last.pings.len(), pings, "{who}");
            bar.ok(who, "end").await;
        }
    }
}

#[tokio::test]
async fn the_host_ends_the_evening_by_a_tap_that_can_never_void_a_round() {
    let mut bar = two_rounds("Mod Bo", "").await;
    bar.tap("Mod", "More").await;
    bar.tap("Mod", "Seats").await;
    let close = bar.button("Close the table");
    bar.play("").await;
    assert_says(&bar.run("Mod", close).await, "button is old");
    bar.win("Bo").await;
    bar.ok("Mod", "status").await;
    bar.tap("Mod", "More").await;
    assert_says(
        &bar.tap("Mod", "Close the table").await,
        "That's the evening: 3 rounds",
    );
}

#[tokio::test]
async fn cards_count_the_evenings_rounds_and_more_gives_the_number_in_the_records() {
    let mut bar = Bar::new().await;
    bar.shake("Ana", "65466").await;
    bar.seat("Ana Bo", "").await;
    assert_says(&bar.play("65466 65411 k").await, "Round 1 ·");
    assert_says(&bar.tap("Ana", "More").await, "Round 2 in the records");
}
