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
