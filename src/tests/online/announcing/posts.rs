//! The posts for each day, week and season.

use serde_json::json;

use super::{BAR, NEWS, people, set, set_up, wednesday, win};
use crate::tests::online::fake::{Channel, Effect, Route, Shown, User};
use crate::tests::online::harness::{Online, pass};
use crate::tests::online::night::boss;

fn posts(online: &Online) -> Vec<String> {
    online
        .fake
        .channel(NEWS)
        .iter()
        .skip(1)
        .map(Shown::text)
        .collect()
}

#[tokio::test(start_paused = true)]
async fn nothing_is_posted_until_it_is_asked_for_or_once_it_is_off() {
    for is_turned_off in [false, true] {
        let (online, [ana, bo]) = (wednesday().await, people());
        if is_turned_off {
            set_up(&online).await;
        }
        online.shake(&ana, BAR, "65466").await;
        win(&online, [&ana, &bo]).await;
        online.skip_to("2027-01-14T01:00Z").await;
        if is_turned_off {
            set(&online, "off:true")
                .await
                .says_privately("I post nothing");
        }
        online.skip_to("2027-01-18T09:00Z").await;
        assert_eq!(
            online.calls(&[Route::Post, Route::GiveRole]),
            u64::from(is_turned_off)
        );
    }
}

#[tokio::test(start_paused = true)]
async fn each_morning_monday_and_seasons_end_is_posted_once_unless_nobody_played() {
    let (mut online, [ana, bo]) = (wednesday().await, people());
    online
        .fake
        .ask(&boss().types(BAR, "/sccrew-admin settings timezone:Asia/Kolkata"))
        .await;
    set_up(&online).await.says_privately("hidden from me");
    online.fake.shows(NEWS, "This is where I'll post").await;
    online.shake(&ana, BAR, "65466").await;
    win(&online, [&bo, &ana]).await;

    online.skip_to("2027-01-14T07:59+05:30").await;
    assert_eq!(posts(&online), [""; 0]);
    online.restart().await;
    online.skip_to("2027-01-14T08:00+05:30").await;
    online
        .fake
        .shows(NEWS, "Ana wins the day with 12")
        .await
        .says("13 Jan 2027");
    // Looking is not playing.
    online.shake(&ana, BAR, "").await;
    online.skip_to("2027-01-18T08:00+05:30").await;
    online
        .fake
        .shows(NEWS, "week of 11 Jan 2027")
        .await
        .says("Bo is the champion");
    for _ in 0..2 {
        let asked = online
            .fake
            .ask(&boss().types(BAR, "/sccrew-admin new-season"))
            .await;
        online.fake.ask(&boss().taps(BAR, &asked, "Confirm")).await;
        online.settle().await;
    }
    online.skip_to("2027-02-02T12:00Z").await;
    let posts = posts(&online);
    assert!(
        posts.len() == 3 && posts[2].contains("Season 1 is over"),
        "{posts:#?}"
    );
}

#[tokio::test(start_paused = true)]
async fn a_post_outlasts_trouble_and_downtime_and_only_the_latest_day_is_told() {
    let (mut online, [ana, _]) = (wednesday().await, people());
    set_up(&online).await;
    online
        .fake
        .fault(Route::Post, u32::MAX, Effect::Refuse(503, 0));
    for day in [14, 15] {
        online.shake(&ana, BAR, "65466").await;
        online.skip_to(&format!("2027-01-{day}T09:00Z")).await;
    }
    online.shake(&ana, BAR, "65455 k").await;
    online.stop().await;
    online.fake.recover();
    online.fake.fault(Route::Post, 6, Effect::LoseAnswer);
    online.step_wall_clock(30 * 86_400);
    online.restart().await;
    pass(900).await;
    let posts = posts(&online);
    assert!(
        posts.len() == 2 && posts[0].contains("with 10") && posts[1].contains("week of"),
        "{posts:#?}"
    );
    assert_eq!(online.chips().await, [1030]);
}

#[tokio::test(start_paused = true)]
async fn a_channel_that_cannot_be_posted_in_is_refused_at_once() {
    let online = wednesday().await;
    online
        .fake
        .fault(Route::Post, 1, Effect::Refuse(403, 50013));
    set_up(&online).await.refuses("Send Messages");
    set(&online, "").await.says_privately("I post nothing");
    let line = format!("/sccrew-admin announcements channel:#{}", NEWS.id);
    online
        .fake
        .ask(&people()[0].types(BAR, &line))
        .await
        .refuses("Manage Server");
    assert_eq!(online.fake.requests(Route::Post), 1);
}

#[tokio::test(start_paused = true)]
async fn a_date_that_begins_a_line_stays_text_in_every_language() {
    let (online, [ana, bo]) = (wednesday().await, people());
    win(&online, [&ana, &bo]).await;
    online.skip_to("2027-01-18T00:00Z").await;
    for locale in ["de", "en-US", "es-ES", "fr", "pt-BR", "ru"] {
        let reader = User {
            locale,
            ..ana.clone()
        };
        let champions = online
            .fake
            .ask(&reader.types(Channel { locale, ..BAR }, "/sccrew champions"))
            .await;
        champions.says(if locale == "de" {
            "\n11\\. Jan. 2027"
        } else {
            "2027"
        });
    }
}

#[tokio::test(start_paused = true)]
async fn monday_brings_the_daily_shakes_week_even_if_nobody_sat_at_a_table() {
    let (online, [ana, bo]) = (wednesday().await, people());
    set_up(&online).await;
    online.shake(&ana, BAR, "65466").await;
    for day in [14, 15] {
        online.shake(&bo, BAR, "65445 k").await;
        online.skip_to(&format!("2027-01-{day}T12:00Z")).await;
    }
    online.skip_to("2027-01-18T08:00Z").await;
    let post = online.fake.shows(NEWS, "week of 11 Jan 2027").await;
    post.says("🥇 **18** · Bo\n🥈 **12** · Ana");
    assert!(!post.text().contains("champion"));
}

#[tokio::test(start_paused = true)]
async fn a_refused_post_is_shown_to_managers_and_made_once_it_can_be() {
    for (code, remedy, is_set_again) in [
        (50013, "Give me View Channel", false),
        (10003, "choose another", true),
        (200_000, "look at my log", true),
    ] {
        let (online, [ana, _]) = (wednesday().await, people());
        set_up(&online).await;
        online
            .fake
            .fault(Route::Post, u32::MAX, Effect::Refuse(403, code));
        for (day, script) in [(14, "65466"), (15, "65455 k")] {
            online.shake(&ana, BAR, script).await;
            online.skip_to(&format!("2027-01-{day}T08:00Z")).await;
        }
        let panel = set(&online, "").await;
        panel
            .says("couldn't post the daily shake's result on <t:18000")
            .says(remedy);
        assert!(!panel.text().contains("I post in"));
        for line in ["/sccrew help", "/sccrew-admin settings"] {
            online
                .fake
                .ask(&boss().types(BAR, line))
                .await
                .says("need a manager");
        }

        online.fake.recover();
        match is_set_again {
            true => _ = set_up(&online).await,
            false => pass(3600).await,
        }
        online.settle().await;
        let mut posts = posts(&online);
        posts.retain(|post| post.contains("wins the day"));
        assert!(
            posts.len() == 1 && posts[0].contains("with 10"),
            "{posts:#?}"
        );
        set(&online, "").await.says("I post in");
    }
}

#[tokio::test(start_paused = true)]
async fn a_deleted_channel_is_shown_to_managers_at_once() {
    let online = wednesday().await;
    set_up(&online).await;
    let deleted = json!({ "id": NEWS.id.to_string(), "guild_id": Channel::SERVER.to_string(), "type": 0, "name": "news", "position": 0 });
    online
        .fake
        .dispatch(Channel::SERVER, "CHANNEL_DELETE", &deleted);
    online.settle().await;
    set(&online, "")
        .await
        .says("was deleted on <t:")
        .says("choose another");
}
