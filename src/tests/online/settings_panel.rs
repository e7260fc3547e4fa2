//! A manager running a server by taps alone.

use std::collections::{BTreeSet, VecDeque};

use serde_json::Value;

use super::announcing::{CHAMPION, NEWS, wednesday};
use super::fake::{Channel, Effect, Interaction, Route, Shown, User, permission};
use super::harness::Online;
use super::night::boss;

const BAR: Channel = Channel::new(1);

async fn panel(online: &Online) -> Shown {
    online
        .fake
        .ask(&boss().types(BAR, "/sccrew-admin settings"))
        .await
}

/// Picks each of `labels` in turn from whichever menu has it, starting at the overview.
async fn choose(online: &Online, labels: &[&str]) -> Shown {
    let mut page = panel(online).await;
    for label in labels {
        page = online.fake.ask(&boss().picks(BAR, &page, label)).await;
        assert_eq!(page.callback, Some(7), "{label} did not edit the panel");
        page = as_private(page);
    }
    page
}

/// An edit does not repeat that its message is private.
fn as_private(mut page: Shown) -> Shown {
    page.body["flags"] = (page.body["flags"].as_u64().unwrap_or(0) | 1 << 6).into();
    page
}

async fn pick_id(online: &Online, page: &Shown, menu: usize, id: u64) -> Shown {
    let pick = boss().picks_value(BAR, page, page.menus()[menu], &id.to_string());
    as_private(online.fake.ask(&pick).await)
}

#[tokio::test(start_paused = true)]
async fn rules_limits_channels_language_and_time_zone_each_change_by_taps() {
    let online = wednesday().await;
    assert!(!panel(&online).await.text().contains("stakes:"));
    choose(&online, &["Tied players", "A tie leaves"])
        .await
        .says("saved")
        .says("A tie leaves the pot");
    let stakes = choose(&online, &["The winner takes"]).await;
    assert_eq!(
        stakes.menus()[0]["options"][2]["description"],
        "This also sets: Tied players roll again"
    );
    choose(&online, &["Maximum stake", "Maximum stake: 25"])
        .await
        .says("stake:** 25");
    let amounts = choose(&online, &["Chips each"]).await;
    assert_eq!(
        amounts.menus()[0]["options"].as_array().unwrap().len(),
        4,
        "1, 5, 10 and 25"
    );
    choose(&online, &["Time zone", "13:00", "Europe/Berlin"])
        .await
        .says("`Europe/Berlin`, where it is 13:00");
    choose(&online, &["Time zone", "07:00", "UTC-5"])
        .await
        .says("`UTC-5`, where it is 07:00");
    let channels = choose(&online, &["Channels"]).await;
    pick_id(&online, &channels, 0, BAR.id)
        .await
        .says(&format!("<#{}>", BAR.id));
    choose(&online, &["Language", "Deutsch"])
        .await
        .says("Deutsch");
    let lobby = online.fake.ask(&boss().types(BAR, "/sccrew start")).await;
    lobby.says("Pott bleibt bei Gleichstand");
}

fn controls(user: &User, page: &Shown) -> Vec<(String, Interaction)> {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let mut all = Vec::new();
    for menu in page.menus() {
        let values = match menu["type"].as_u64() {
            Some(3) => menu["options"]
                .as_array()
                .unwrap()
                .iter()
                .map(|option| text(&option["value"]))
                .collect(),
            Some(6) => vec![CHAMPION.to_string()],
            Some(8) => vec![BAR.id.to_string()],
            _ => Vec::new(),
        };
        for value in values {
            all.push((
                format!("{}:{value}", text(&menu["custom_id"])),
                user.picks_value(BAR, page, menu, &value),
            ));
        }
    }
    for button in page.buttons() {
        let id = text(&button["custom_id"]);
        all.push((id.clone(), user.presses(BAR, &id, page)));
    }
    all
}

#[tokio::test(start_paused = true)]
async fn every_control_of_the_panel_works_for_a_manager_and_refuses_a_member_in_every_language() {
    for locale in ["en-GB", "de", "es-ES", "fr", "pt-BR", "ru"] {
        let online = wednesday().await;
        let (manager, member) = (User { locale, ..boss() }, User::new(9, "Ana"));
        let first = online
            .fake
            .ask(&manager.types(BAR, "/sccrew-admin settings"))
            .await;
        // The home card has tests of its own, and a season's end is public.
        let mut seen = BTreeSet::from(["home", "season:1"].map(String::from));
        // The page of channels shows all its controls only once two are listed.
        for channel in [BAR, NEWS] {
            let line = format!("/sccrew-admin settings add_channel:#{}", channel.id);
            online.fake.ask(&manager.types(BAR, &line)).await;
        }
        let channels = online
            .fake
            .ask(&manager.presses(BAR, "setting:channels", &first))
            .await;
        let mut pages = VecDeque::from([as_private(channels), first]);
        while let Some(page) = pages.pop_front() {
            for ((id, tap), (_, intrusion)) in controls(&manager, &page)
                .into_iter()
                .zip(controls(&member, &page))
            {
                if !seen.insert(id.clone()) {
                    continue;
                }
                if locale == "en-GB" {
                    online.fake.ask(&intrusion).await.refuses("Manage Server");
                }
                let answer = as_private(online.fake.ask(&tap).await);
                // The check's first card is soon replaced by its report.
                assert!(
                    id == "check" || !answer.buttons().is_empty(),
                    "{locale}: {id} is a dead end: {}",
                    answer.text()
                );
                pages.push_back(answer);
                if id.starts_with("set:") || id.starts_with("set-default:") {
                    online
                        .fake
                        .ask(&manager.presses(BAR, "reset:0", &page))
                        .await;
                }
            }
        }
        for start in [
            "set-default:timer",
            "set:suspense",
            "set-zone:Asia/Kathmandu",
            "set-language:ru",
            "any-channel",
            "remove-channel",
            "champion-role",
            "announcements-off",
            "setting:season",
        ] {
            assert!(
                seen.iter().any(|id| id.starts_with(start)),
                "{locale}: {start}"
            );
        }
    }
}

async fn check(online: &Online, channel: Channel) -> Shown {
    let mut answers = online
        .fake
        .send(&boss().taps(channel, &panel(online).await, "Check"));
    loop {
        let answer = answers.next().await;
        if answer.button("Back").is_some() {
            return answer;
        }
    }
}

async fn with_announcements() -> Online {
    let online = wednesday().await;
    let page = choose(&online, &["Announcements"]).await;
    pick_id(&online, &page, 0, NEWS.id).await;
    pick_id(&online, &page, 1, CHAMPION).await.says("saved");
    online
}

#[tokio::test(start_paused = true)]
async fn the_check_tries_seven_things_and_leaves_nothing_behind() {
    let online = with_announcements().await;
    let report = check(&online, BAR).await;
    assert_eq!(
        report.says("Everything works").text().matches('✅').count(),
        7
    );
    assert_eq!(
        [BAR, NEWS].map(|channel| online.fake.channel(channel).len()),
        [0, 1]
    );
    let routes = [
        Route::FollowUp,
        Route::TokenDelete,
        Route::ChannelDelete,
        Route::GiveRole,
    ];
    assert_eq!(
        routes.map(|route| online.fake.requests(route)),
        [2, 2, 2, 0]
    );
    online.logged("Chart works");
}

#[tokio::test(start_paused = true)]
async fn the_check_names_a_missing_permission_or_quotes_the_refusal() {
    let online = with_announcements().await;
    online.fake.state().roles.bot_position = None;
    online
        .fake
        .fault(Route::FollowUp, 1, Effect::Refuse(403, 40333));
    online
        .fake
        .fault(Route::Post, 1, Effect::Refuse(403, 50013));
    online
        .fake
        .fault(Route::Post, 1, Effect::Refuse(403, 50001));
    let silenced = Channel {
        bot_permissions: permission::VIEW,
        ..BAR
    };
    let report = check(&online, silenced).await;
    for words in [
        "code 40333",
        "give me Send Messages in",
        "give me View Channel in",
        "Give me Manage Roles",
    ] {
        report.says(words);
    }
    assert_eq!(report.text().matches('❌').count(), 4);
    online.logged("Post failed with Lacks([Send])");
}

#[tokio::test(start_paused = true)]
async fn time_zones_are_suggested_as_they_are_typed() {
    let online = wednesday().await;
    let suggested = online
        .fake
        .suggestions(&boss().types(BAR, "/sccrew-admin settings timezone:berl"))
        .await;
    assert_eq!(suggested, ["Europe/Berlin · 13:00"]);
    let saved = online
        .fake
        .ask(&boss().types(BAR, "/sccrew-admin settings timezone:GMT+2"))
        .await;
    saved.says("`UTC+2`, where it is 14:00");
}
