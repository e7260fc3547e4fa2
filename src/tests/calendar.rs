//! Time zones, and the weeks and seasons that get champions.

use super::bar::{Bar, DAY, assert_says};
use crate::app::{Action, Command};
use crate::base::ids::Season;
use crate::base::zone;

async fn in_zone(zone: &str) -> Bar {
    let mut bar = Bar::new().await;
    bar.ok("Boss", &format!("settings timezone:{zone}")).await;
    bar
}

#[tokio::test]
async fn a_day_closes_at_its_own_midnight_through_both_clock_changes_and_on_a_half_hour() {
    for (zone, morning, midnight) in [
        ("Asia/Kolkata", "2027-01-14T03:00Z", "2027-01-14T18:30Z"),
        ("Europe/Berlin", "2027-03-27T23:00Z", "2027-03-28T22:00Z"),
        ("Europe/Berlin", "2027-10-30T22:00Z", "2027-10-31T23:00Z"),
    ] {
        let mut bar = in_zone(zone).await;
        bar.wait_until(morning).await;
        bar.shake("Ana", "65466").await;
        bar.wait(zone::moment(midnight).seconds() - bar.app.now().seconds() - 1)
            .await;
        assert_eq!(bar.chips("Ana").await, [1000], "{midnight}");
        bar.wait(1).await;
        assert_eq!(bar.chips("Ana").await, [1010], "{midnight}");
        assert_says(&bar.shake("Ana", "65466").await, "2 days running");
    }
}

#[tokio::test]
async fn a_change_of_zone_gives_no_second_turn_within_twenty_hours_and_breaks_no_streak() {
    for zone in ["Pacific/Kiritimati", "Asia/Tokyo", "Pacific/Pago_Pago"] {
        let mut bar = Bar::new().await;
        bar.shake("Ana", "65466").await;
        bar.ok("Boss", &format!("settings timezone:{zone}")).await;
        let mut hours = 0;
        while bar.ok("Ana", "daily").await.contains("Midnight") {
            bar.wait(3600).await;
            hours += 1;
        }
        assert!((20..=44).contains(&hours), "{zone}: {hours}");
        assert_says(&bar.take_turn("Ana", "65466").await, "2 days running");
        assert_eq!(bar.chips("Ana").await, [1010]);
    }
}

#[tokio::test]
async fn a_change_of_zone_gives_no_second_top_up_within_twenty_hours() {
    let mut bar = Bar::new().await;
    bar.ok("Boss", "chips Ana amount:-1000").await;
    bar.ok("Ana", "start").await;
    bar.ok("Boss", "chips Ana amount:-100").await;
    bar.ok("Ana", "end").await;
    for change in [
        "timezone:Pacific/Kiritimati",
        "reset:true",
        "timezone:Asia/Tokyo",
    ] {
        bar.ok("Boss", &format!("settings {change}")).await;
        if change == "reset:true" {
            bar.tap("Boss", "Confirm").await;
        }
        bar.wait(6 * 3600).await;
        bar.refused("Ana", "start", "you have 0").await;
    }
    bar.wait(2 * DAY).await;
    assert_says(&bar.ok("Ana", "start").await, "tops Ana up");
}

#[tokio::test]
async fn a_round_stays_in_the_week_that_it_was_counted_in() {
    let mut bar = in_zone("Pacific/Auckland").await;
    // Monday there, and still Sunday in UTC.
    bar.wait_until("2027-01-17T12:00Z").await;
    bar.seat("Ana Bo", "").await;
    bar.win("Ana").await;
    bar.ok("Boss", "settings timezone:Pacific/Pago_Pago").await;
    assert_says(
        &bar.ok("Cy", "leaderboard period:week").await,
        "1 win · Ana",
    );
    bar.wait_until("2027-01-25T10:59:59Z").await;
    assert_says(&bar.ok("Cy", "champions").await, "No champions yet");
    bar.wait(1).await;
    assert_says(
        &bar.ok("Cy", "champions").await,
        "18 Jan 2027 · Ana · 1 win",
    );
    assert_eq!(bar.mismatches().await, [""; 0]);
}

#[tokio::test]
async fn an_unknown_zone_is_refused_with_the_nearest() {
    let mut bar = Bar::new().await;
    bar.refused(
        "Boss",
        "settings timezone:Europe/Berlim",
        "Did you mean `Europe/Berlin`",
    )
    .await;
    bar.refused("Boss", "settings timezone:Springfield", "Type a big city")
        .await;
}

#[tokio::test]
async fn weeks_and_seasons_crown_everyone_level_on_top_even_after_long_downtime() {
    let mut bar = Bar::with("Ana Bo Cy", "").await;
    bar.win("Ana").await;
    bar.win("Bo").await;
    bar.run("Boss", Command::Action(Action::EndSeason(Season(1))))
        .await;
    bar.restart_after(40 * DAY).await;
    bar.app.sweep().await;
    bar.wait(0).await;
    let champions = bar.ok("Cy", "champions").await;
    assert_says(&champions, "Season 1 · Ana and Bo · 1 win");
    assert_says(&champions, "11 Jan 2027 · Ana and Bo · 1 win");
    assert_says(
        &bar.ok("Bo", "stats").await,
        "Champion of 1 season and 1 week",
    );
    assert!(!bar.ok("Cy", "stats").await.contains("Champion"));
    assert_eq!(bar.export().await["titles"].as_array().unwrap().len(), 4);

    bar.ok("Boss", "ban Ana").await;
    bar.run("Bo", Command::Action(Action::Forget)).await;
    assert_says(
        &bar.ok("Cy", "champions").await,
        "Season 1 · Someone and Someone",
    );
    assert_eq!(bar.mismatches().await, [""; 0]);
}
