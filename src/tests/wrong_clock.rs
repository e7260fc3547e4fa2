//! A clock that is wrong for a while, at a start or while the bot runs, does no lasting harm.

use super::bar::{Bar, DAY, assert_says};
use crate::app::{Action, Notice, ServerEvent, queries, server_events, timing};
use crate::base::ids::{ChannelId, ServerId};
use crate::base::shards::Shard;
use crate::base::zone::moment;
use crate::game::Phase;
use crate::store::tests::count;

#[derive(Clone, Copy, Debug)]
enum When {
    Running,
    AtAStart,
}

const BOTH: [When; 2] = [When::Running, When::AtAStart];

/// Sets the clock so many `days` wrong, and lets the bot do all that it does by itself.
async fn set_clock(bar: &mut Bar, days: i64, when: When) {
    bar.set_clock_wrong_by(days * DAY);
    if let When::AtAStart = when {
        bar.restart_after(0).await;
    }
    server_events::note(&bar.app, ServerEvent::Listed(Shard(0), vec![ServerId(1)]));
    for _ in 0..3 {
        timing::note_up(&bar.app).await;
        bar.wait(8).await;
        bar.app.sweep().await;
    }
}

#[tokio::test]
async fn a_clock_that_is_briefly_far_off_deletes_nothing_and_the_week_gets_its_true_champion() {
    for (when, days) in BOTH
        .into_iter()
        .flat_map(|when| [20, 70, 400, -400].map(|days| (when, days)))
    {
        let mut bar = Bar::new().await;
        bar.sweep_after_a_day().await;
        let group_dm = ServerId::of_conversation(ChannelId(7));
        for (server, channel) in [(group_dm.0, 7), (2, 20), (1, 10)] {
            bar.go_to(server, channel, None);
            bar.seat("Ana Bo Cy", "").await;
            bar.win("Ana").await;
            bar.ok("Ana", "end").await;
            bar.run("Cy", Action::Forget.into()).await;
        }
        bar.app.notify(Notice::Removed(ServerId(2))).await;
        let rows = async |bar: &Bar| {
            let mut counts = Vec::new();
            for table in ["servers", "totals", "evenings", "marks", "titles"] {
                counts.push(count(&bar.path(), table).await);
            }
            counts
        };
        let before = rows(&bar).await;
        set_clock(&mut bar, days, when).await;
        set_clock(&mut bar, 0, when).await;
        assert_eq!(rows(&bar).await, before, "{days} days {when:?}");
        assert_says(&bar.ok("Bo", "leaderboard period:week").await, "Ana");

        bar.seat("Ana Bo", "").await;
        bar.win("Bo").await;
        bar.win("Bo").await;
        bar.wait_until("2027-01-18T00:00Z").await;
        let champions = bar.ok("Bo", "champions").await;
        assert!(
            champions.contains("Bo") && !champions.contains("Ana"),
            "{champions}"
        );
        assert_eq!(bar.mismatches().await, [""; 0]);
    }
}

#[tokio::test]
async fn play_under_a_clock_that_is_behind_hastens_no_purge_and_crowns_nobody() {
    let mut bar = Bar::new().await;
    bar.sweep_after_a_day().await;
    bar.go_to(ServerId::of_conversation(ChannelId(7)).0, 7, None);
    set_clock(&mut bar, -400, When::Running).await;
    bar.seat("Ana Bo", "").await;
    bar.win("Ana").await;
    bar.ok("Ana", "end").await;
    set_clock(&mut bar, 0, When::Running).await;
    for _ in 0..3 {
        bar.sweep_after_a_day().await;
    }
    assert_eq!(bar.chips("Ana Bo").await, [1010, 990]);
    assert_eq!(count(&bar.path(), "titles").await, 0);
}

#[tokio::test]
async fn the_days_go_on_from_the_right_date_and_no_streak_breaks() {
    for when in BOTH {
        let mut bar = Bar::new().await;
        timing::note_up(&bar.app).await;
        bar.shake("Ana", "65466").await;
        bar.shake("Bo", "65466").await;
        bar.wait(DAY).await;
        bar.ok("Ana", "daily").await;
        set_clock(&mut bar, 30, when).await;
        assert_says(&bar.shake("Ana", "65466").await, "2 days running");
        set_clock(&mut bar, 0, when).await;
        // Today's shake was closed early, so tomorrow's is open already.
        assert_says(&bar.shake("Bo", "65466").await, "2 days running");
        assert_says(&bar.shake("Ana", "65466").await, "3 days running");
        for (days, streak) in [(2, 4), (1, 5), (1, 6)] {
            bar.wait(days * DAY).await;
            assert_says(
                &bar.shake("Ana", "65466").await,
                &format!("{streak} days running"),
            );
        }
        assert_eq!(bar.mismatches().await, [""; 0]);
    }
}

#[tokio::test]
async fn a_weekly_series_goes_on_from_the_right_date() {
    // At 28 days its sign-up opens under the wrong clock.
    for (when, days) in BOTH.into_iter().flat_map(|when| [(when, 28), (when, 30)]) {
        let mut bar = Bar::new().await;
        bar.ok("Boss", "tournament weekly:true").await;
        bar.wait(300).await;
        set_clock(&mut bar, days, when).await;
        if days == 28 {
            bar.ok("Ana", "join").await;
        }
        set_clock(&mut bar, 0, when).await;
        bar.wait_until("2027-01-20T12:00Z").await;
        let latest = *queries::tournament_ids(&bar.app).last().unwrap();
        let called = queries::tournament(&bar.app, latest).unwrap();
        assert_eq!(
            (called.phase, called.starts),
            (Phase::SignUp, moment("2027-01-20T12:05Z"))
        );
        assert_eq!(count(&bar.path(), "players WHERE staked > 0").await, 0);
    }
}

#[tokio::test]
async fn no_wait_top_up_evening_or_time_zone_stays_in_the_future() {
    let mut bar = Bar::with("Ana Bo", "").await;
    set_clock(&mut bar, 30, When::Running).await;
    bar.win("Ana").await;
    bar.ok("Ana", "end").await;
    bar.ok("Boss", "settings timezone:Europe/Berlin").await;
    bar.ok("Boss", "chips player:Bo amount:-990").await;
    assert_says(&bar.ok("Bo", "duel player:Cy").await, "tops Bo up");
    bar.ok("Bo", "leave").await;

    set_clock(&mut bar, 0, When::Running).await;
    assert_eq!(bar.app.evening(bar.place), None);
    bar.ok("Boss", "chips player:Bo amount:-100").await;
    assert_says(&bar.ok("Bo", "duel player:Cy").await, "tops Bo up");
    bar.shake("Ana", "65466").await;
    bar.wait(DAY).await;
    assert_says(&bar.shake("Ana", "65466").await, "2 days running");
}
