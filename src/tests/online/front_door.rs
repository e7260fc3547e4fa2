//! Finding everything by taps, as someone would who has read nothing.

use std::collections::BTreeSet;

use serde_json::json;

use super::fake::{Channel, Effect, Route, Shown, User};
use super::harness::Online;
use super::night::boss;

const BAR: Channel = Channel::new(1);

#[tokio::test(start_paused = true)]
async fn a_command_in_a_sentence_can_be_tapped_but_not_one_in_a_name() {
    let online = Online::start().await;
    let trickster = User::new(1, "`/keep` </keep:1>");
    let refusal = online.fake.ask(&trickster.types(BAR, "/roll")).await;
    assert_eq!(refusal.tappable_commands(), ["/sccrew start"]);
    let stats = online
        .fake
        .ask(&trickster.types(BAR, "/sccrew stats"))
        .await;
    assert_eq!(stats.says("keep").tappable_commands(), ["/sccrew start"]);
}

async fn home(online: &Online, user: &User, channel: Channel) -> Shown {
    online.fake.ask(&user.types(channel, "/sccrew help")).await
}

#[tokio::test(start_paused = true)]
async fn the_home_card_teaches_the_game_and_opens_a_table_without_being_changed() {
    let (online, ana) = (Online::start().await, User::new(1, "Ana"));
    let card = home(&online, &ana, BAR).await;
    card.says_privately("Roll 6, 5, 4")
        .says("your score: 9")
        .says("1,000 chips");
    assert_eq!(
        card.labels(),
        ["Play", "Today's shake", "My stats", "Leaderboard", "Rules"]
    );
    let lobby = online.fake.ask(&ana.taps(BAR, &card, "Play")).await;
    assert!(!lobby.is_private() && lobby.button("Join").is_some());

    let card = home(&online, &ana, BAR).await;
    assert_eq!(card.user_menu(), None, "no duel can begin beside a table");
    online
        .fake
        .ask(&ana.taps(BAR, &card, "Show the table"))
        .await
        .says("1 seat");
    let shown = online.settled(BAR).await;
    assert_eq!(shown.iter().filter(|message| message.is_live()).count(), 1);
}

#[tokio::test(start_paused = true)]
async fn the_home_card_sends_a_duel_to_whoever_is_picked() {
    let (online, ana, bo) = (
        Online::start().await,
        User::new(1, "Ana"),
        User::new(2, "Bo"),
    );
    let card = home(&online, &ana, BAR).await;
    online
        .fake
        .ask(&ana.picks_user(BAR, &card, None))
        .await
        .says("Pick a person");
    online
        .fake
        .ask(&ana.picks_user(BAR, &card, Some(&ana)))
        .await
        .says("Challenge someone else");
    let redrawn = online
        .fake
        .ask(&ana.picks_user(BAR, &card, Some(&bo)))
        .await;
    assert_eq!((redrawn.id, redrawn.user_menu()), (card.id, None));
    assert_eq!(online.fake.shows(BAR, "to a duel").await.pings(), [bo.id]);
}

#[tokio::test(start_paused = true)]
async fn the_home_card_offers_only_what_works_for_that_person_in_that_place() {
    let (online, ana) = (Online::start().await, User::new(1, "Ana"));
    let managers = home(&online, &boss(), BAR).await;
    online
        .fake
        .ask(&boss().taps(BAR, &managers, "Settings"))
        .await
        .says("Time zone");
    online
        .fake
        .ask(&ana.taps(BAR, &managers, "Settings"))
        .await
        .refuses("Manage Server");
    assert_eq!(
        home(&online, &boss(), Channel::group_dm(2))
            .await
            .button("Settings"),
        None
    );

    let limits = format!(
        "/sccrew-admin settings chips:false add_channel:#{}",
        Channel::new(3).id
    );
    online.fake.ask(&boss().types(BAR, &limits)).await;
    let card = home(&online, &ana, BAR).await;
    card.says("doesn't play in this channel");
    assert!(!card.text().contains("You have") && card.user_menu().is_none());
    assert_eq!(
        card.labels(),
        ["Today's shake", "My stats", "Leaderboard", "Rules"]
    );

    online.shake(&ana, BAR, "65466").await;
    online
        .fake
        .ask(&boss().types(BAR, &format!("/sccrew-admin ban player:@{}", ana.id)))
        .await;
    let card = home(&online, &ana, Channel::new(3)).await;
    assert_eq!(
        card.says("banned").labels(),
        ["My stats", "Leaderboard", "Rules"]
    );
}

#[tokio::test(start_paused = true)]
async fn the_home_card_shows_a_streak_only_while_it_is_running() {
    let (online, ana) = (Online::start().await, User::new(1, "Ana"));
    for day in [13, 14] {
        online.skip_to(&format!("2027-01-{day}T12:00Z")).await;
        online.shake(&ana, BAR, "65466").await;
        home(&online, &ana, BAR)
            .await
            .says("You've played today's shake");
    }
    online.skip_to("2027-01-15T12:00Z").await;
    home(&online, &ana, BAR)
        .await
        .says("2 days running")
        .says("shake is waiting for you");
    online.skip_to("2027-01-16T12:00Z").await;
    assert!(
        !home(&online, &ana, BAR)
            .await
            .text()
            .contains("days running")
    );
}

#[tokio::test(start_paused = true)]
async fn each_page_that_the_home_card_opens_is_private_and_leads_back_in_every_language() {
    let mut online = Online::start().await;
    for locale in ["en-GB", "de", "es-ES", "fr", "pt-BR", "ru"] {
        let user = User { locale, ..boss() };
        let card = home(&online, &user, BAR).await;
        online.restart().await;
        let mut titles = BTreeSet::new();
        for id in ["stats", "page:", "help", "settings"] {
            let page = online.fake.ask(&user.taps_id(BAR, &card, id)).await;
            titles.insert(page.text());
            let back = online.fake.ask(&user.taps_id(BAR, &page, "home")).await;
            assert_eq!(back.text(), card.text(), "{locale} {id}");
        }
        assert_eq!(titles.len(), 4, "{locale}");
    }
    assert!(online.fake.channel(BAR).is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_server_is_welcomed_once_when_it_adds_the_bot_and_never_on_a_restart() {
    let mut online = Online::start().await;
    let hall = Channel {
        locale: "de",
        ..Channel::on_shard(0, 7)
    };
    let server = hall.server.unwrap();
    let arrive = |online: &Online| {
        let event = json!({ "id": server.to_string(), "system_channel_id": hall.id.to_string(), "preferred_locale": "de" });
        online.fake.dispatch(server, "GUILD_CREATE", &event);
    };
    arrive(&online);
    arrive(&online);
    let welcome = online.fake.shows(hall, "an Bord").await;
    online.fake.state().servers.push(server);
    online.restart().await;
    arrive(&online);
    online.settle().await;
    assert_eq!(online.fake.requests(Route::Post), 1);

    let ana = User::new(1, "Ana");
    for id in ["daily", "home"] {
        assert!(
            online
                .fake
                .ask(&ana.taps_id(hall, &welcome, id))
                .await
                .is_private()
        );
    }
    let lobby = online.fake.ask(&ana.taps_id(hall, &welcome, "start")).await;
    assert!(lobby.button_id("join:").is_some());
    online.settle().await;
    assert_eq!(online.fake.channel(hall)[0].body, welcome.body);
}

#[tokio::test(start_paused = true)]
async fn a_welcome_that_is_refused_or_has_no_channel_is_not_sent_elsewhere() {
    let online = Online::start().await;
    online
        .fake
        .fault(Route::Post, u32::MAX, Effect::Refuse(403, 50013));
    for (server, channel) in [(7 << 22, json!("55")), (8 << 22, json!(null))] {
        let event = json!({ "id": u64::to_string(&server), "system_channel_id": channel });
        online.fake.dispatch(server, "GUILD_CREATE", &event);
    }
    online.settle().await;
    assert_eq!(online.fake.requests(Route::Post), 1);
    online.logged("got no welcome");
}
