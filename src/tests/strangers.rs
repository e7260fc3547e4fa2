//! A public server, where one person must not be able to spoil the game.

use super::bar::{Bar, DAY, assert_says};
use crate::store::tests::count;

async fn forget(bar: &mut Bar, name: &str) {
    assert_says(&bar.ok(name, "forget-me").await, "within 30 days");
    assert_says(&bar.tap(name, "Confirm").await, "forgotten you");
}

/// Deals, and lets `name` time out on a losing turn while everyone else plays.
async fn stall(bar: &mut Bar, name: &str) -> String {
    bar.play("").await;
    let mut said = String::new();
    while bar.table().round().is_some() {
        if bar.up() == name {
            bar.dice("11111 11111 11111");
            said = bar.wait(60).await;
        } else {
            bar.play("65466").await;
        }
    }
    said
}

#[tokio::test]
async fn being_forgotten_earns_no_fresh_chips_for_thirty_days_and_one_top_up_a_day() {
    let mut bar = Bar::with("Ana Bo", "amount:1000").await;
    bar.win("Ana").await;
    bar.ok("Ana", "end").await;
    for (name, chips) in [("Ana", 1000), ("Bo", 100)] {
        forget(&mut bar, name).await;
        bar.restart_after(60).await;
        bar.ok(name, "start").await;
        assert_eq!(bar.chips(name).await, [chips]);
    }
    bar.win("Ana").await;
    for (days, chips) in [(0, 90), (29, 100), (30, 1000)] {
        forget(&mut bar, "Bo").await;
        bar.pass(days * DAY);
        if days == 30 {
            bar.sweep_after_a_day().await;
        }
        bar.app.sweep().await;
        assert_eq!(count(&bar.path(), "marks").await, i64::from(days < 30));
        bar.ok("Bo", "join").await;
        assert_eq!(bar.chips("Bo").await, [chips]);
    }
}

#[tokio::test]
async fn timing_out_twice_running_means_ten_minutes_off_that_channel_even_if_forgotten() {
    let mut bar = Bar::with("Ana Bo", "").await;
    stall(&mut bar, "Bo").await;
    bar.ok("Bo", "join").await;
    bar.win("Ana").await;
    assert_says(&stall(&mut bar, "Bo").await, "gets the seat back");
    bar.ok("Bo", "join").await;
    assert_says(&stall(&mut bar, "Bo").await, "again in ten minutes");
    forget(&mut bar, "Bo").await;
    bar.restart_after(599).await;
    bar.refused("Bo", "join", "twice running").await;
    bar.ok("Ana", "end").await;
    bar.refused("Bo", "start", "twice running").await;
    bar.go_to(1, 11, None);
    bar.ok("Bo", "start").await;
    bar.go_to(1, 10, None);
    bar.pass(1);
    bar.ok("Bo", "start").await;
}

#[tokio::test]
async fn a_lock_takes_two_keeps_out_only_newcomers_and_lifts_below_two() {
    let mut bar = Bar::with("Ana", "ties:carry").await;
    bar.refused("Ana", "lock", "two people").await;
    bar.seat("Bo Cy", "").await;
    bar.play("65466 65466 65411 k").await;
    bar.ok("Cy", "leave").await;
    bar.refused("Bo", "lock", "Only the host").await;
    assert_says(&bar.ok("Ana", "lock").await, "Ana locks the table");
    bar.refused("Mod", "lock", "locked already").await;
    bar.play("65466 65466").await;
    for line in ["join", "start"] {
        bar.refused("Di", line, "is locked").await;
    }
    bar.ok("Cy", "join").await;
    assert_says(&bar.ok("Mod", "unlock").await, "Mod unlocks the table");
    bar.ok("Ana", "status").await;
    bar.tap("Ana", "More").await;
    bar.tap("Ana", "Lock").await;
    bar.ok("Cy", "leave").await;
    assert_says(&bar.ok("Bo", "leave").await, "the table is unlocked");
    bar.ok("Di", "join").await;
}

#[tokio::test]
async fn a_kick_in_a_round_takes_no_turn_and_no_stake() {
    for (last_turn, chips) in [
        ("65466", [990, 990, 1020]),
        ("65411 11 55", [990, 990, 1000]),
    ] {
        let mut bar = Bar::with("Ana Bo Cy", "ties:carry").await;
        bar.play("65455 k").await;
        bar.refused("Bo", "kick Cy", "Only the host").await;
        bar.refused("Ana", "kick Ana", "your own seat").await;
        bar.refused("Ana", "kick Di", "no seat").await;
        bar.ok("Ana", "status").await;
        bar.tap("Ana", "More").await;
        assert_says(
            &bar.tap("Ana", "Cy").await,
            "Ana kicks Cy from the table. I'll play out their round",
        );
        bar.refused("Cy", "join", "were kicked").await;
        bar.refused("Cy", "roll", "were kicked").await;
        bar.play("65411").await;
        bar.dice(last_turn);
        bar.ok("Bo", "keep").await;
        assert_eq!(
            (bar.seated(), bar.chips("Ana Bo Cy").await),
            ("Ana Bo".into(), chips.into())
        );
    }
}

#[tokio::test]
async fn a_kick_returns_a_carried_share_and_outlasts_forget_me_and_new_stakes() {
    let mut bar = Bar::with("Ana Bo Cy", "ties:carry").await;
    bar.play("65466 65466 65411 k").await;
    let kicked = bar.ok("Mod", "kick Ana").await;
    for words in [
        "Mod kicks Ana from the table",
        "Ana gets back their 10",
        "Bo is now the host",
    ] {
        assert_says(&kicked, words);
    }
    assert_eq!(bar.chips("Ana Bo Cy").await, [1000, 990, 990]);
    bar.win("Cy").await;
    assert_eq!(bar.chips("Ana Bo Cy").await, [1000, 980, 1020]);
    forget(&mut bar, "Ana").await;
    bar.ok("Bo", "start amount:20").await;
    bar.restart_after(1).await;
    bar.refused("Ana", "join", "were kicked").await;
    bar.ok("Bo", "end").await;
    bar.seat("Bo Ana", "").await;
}

#[tokio::test]
async fn a_kick_cannot_pull_chips_out_of_the_pot_that_a_round_is_played_for() {
    for is_seated in [true, false] {
        for (last_turn, chips) in [("65411 k", [980, 1030, 990]), ("65466", [980, 980, 1000])] {
            let mut bar = Bar::with("Ana Bo Cy", "ties:carry").await;
            bar.play("65466 65466 65411 k").await;
            bar.ok("Cy", "leave").await;
            bar.play("65466").await;
            if is_seated {
                bar.ok("Cy", "join").await;
            }
            bar.ok("Ana", "kick Cy").await;
            bar.play(last_turn).await;
            assert_eq!(bar.chips("Ana Bo Cy").await, chips);
            bar.refused("Cy", "join", "were kicked").await;
        }
    }
}

#[tokio::test]
async fn practice_cannot_be_kept_by_kicking_and_a_kick_during_it_takes_no_stake() {
    let mut bar = Bar::with("Ana Bo", "ties:carry").await;
    bar.play("65466 65466").await;
    bar.ok("Bo", "leave").await;
    bar.play("").await;
    bar.seat("Bo Cy", "").await;
    bar.refused("Ana", "kick Bo", "only a moderator").await;
    assert_says(&bar.ok("Mod", "kick Ana").await, "Ana gets back their 10");
    assert_eq!(bar.chips("Ana").await, [1000]);
}

#[tokio::test]
async fn standing_up_escapes_no_kick() {
    let mut bar = Bar::with("Ana Bo Cy", "").await;
    bar.ok("Cy", "leave").await;
    bar.ok("Ana", "kick Cy").await;
    bar.refused("Cy", "join", "were kicked").await;
}
