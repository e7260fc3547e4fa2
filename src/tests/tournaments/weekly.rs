//! A tournament that calls itself again each week.

use super::tournament;
use crate::app::{Notice, queries};
use crate::base::zone;
use crate::game::Phase;
use crate::store::tests::count;
use crate::tests::bar::{Bar, DAY, assert_says};

#[tokio::test]
async fn a_weekly_one_keeps_its_local_time_until_three_weeks_running_are_empty() {
    let mut bar = Bar::new().await;
    bar.ok("Boss", "settings timezone:Europe/Berlin").await;
    bar.wait_until("2027-03-12T19:00+01:00").await;
    bar.ok("Boss", "tournament weekly:true starts_in:60").await;
    for (date, offset, is_entered) in [
        ("03-19", 1, false),
        ("03-26", 1, true),
        ("04-02", 2, false),
        ("04-09", 2, false),
        ("04-16", 2, false),
    ] {
        bar.wait(3600).await;
        bar.restart_after(0).await;
        let called = tournament(&bar).number;
        bar.wait_until(&format!("2027-{date}T18:59:59+0{offset}:00"))
            .await;
        assert_eq!(tournament(&bar).number, called);
        bar.wait(1).await;
        assert_eq!(
            tournament(&bar).starts,
            zone::moment(&format!("2027-{date}T20:00+0{offset}:00"))
        );
        if is_entered {
            bar.ok("Ana", "join").await;
        }
    }
    bar.wait(3600).await;
    assert_eq!(
        count(&bar.path(), "agenda").await + count(&bar.path(), "weekly_tournaments").await,
        0
    );
    assert_eq!(bar.chips("Ana").await, [1000]);
}

#[tokio::test]
async fn a_weekly_one_skips_the_weeks_that_were_missed_and_stops_when_cancelled() {
    for is_running in [true, false] {
        let mut bar = Bar::new().await;
        bar.ok("Boss", "tournament weekly:true").await;
        bar.restart_after(20 * DAY).await;
        bar.wait(0).await;
        assert_eq!(tournament(&bar).number.0, 1);
        if is_running {
            bar.wait(DAY).await;
            assert_eq!(
                (tournament(&bar).number.0, tournament(&bar).phase),
                (2, Phase::SignUp)
            );
        }
        bar.refused("Ana", "end", "takes a moderator").await;
        bar.ok("Mod", "end").await;
        assert_eq!(count(&bar.path(), "weekly_tournaments").await, 1);
        let confirm = bar.button("Confirm");
        assert_says(&bar.run("Ana", confirm.clone()).await, "takes a moderator");
        bar.run("Mod", confirm).await;
        assert_eq!(
            count(&bar.path(), "agenda").await + count(&bar.path(), "weekly_tournaments").await,
            0
        );
    }
}

#[tokio::test]
async fn a_weekly_one_stops_once_its_channel_has_been_off_limits_for_three_weeks() {
    let mut bar = Bar::new().await;
    bar.ok("Boss", "tournament weekly:true").await;
    bar.ok("Ana", "join").await;
    bar.ok("Boss", "settings add_channel:99").await;
    for weeklies in [1, 1, 0] {
        bar.wait(7 * DAY).await;
        assert_eq!(count(&bar.path(), "weekly_tournaments").await, weeklies);
    }
    assert_eq!(tournament(&bar).number.0, 1);
}

#[tokio::test]
async fn a_weekly_one_resumes_once_the_bot_is_added_back() {
    for weeks_out in [0, 4] {
        let mut bar = Bar::new().await;
        bar.ok("Boss", "tournament weekly:true").await;
        bar.app.notify(Notice::Removed(bar.place.server)).await;
        for _ in 0..weeks_out {
            bar.wait(7 * DAY).await;
            assert!(queries::tournament_ids(&bar.app).is_empty());
        }
        bar.app
            .notify(Notice::Membership(vec![(bar.place.server, true)]))
            .await;
        bar.wait(7 * DAY).await;
        assert_eq!(
            (tournament(&bar).number.0, tournament(&bar).phase),
            (2, Phase::SignUp)
        );
    }
}
