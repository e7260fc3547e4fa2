//! Channels and roles that the settings name, and that are deleted.

use serde_json::json;

use super::fake::{Channel, Role, Shown, User};
use super::harness::Online;
use super::night::boss;

const BAR: Channel = Channel::new(1);
const LOUNGE: Channel = Channel::new(2);

async fn set(online: &Online, options: &str) -> Shown {
    online
        .fake
        .ask(&boss().types(BAR, &format!("/sccrew-admin {options}")))
        .await
}

/// The server arrives again, with no channel or role listed.
async fn arrive_bare(online: &Online) {
    let server = json!({ "id": Channel::SERVER.to_string(), "channels": [], "roles": [] });
    online
        .fake
        .dispatch(Channel::SERVER, "GUILD_CREATE", &server);
    online.settle().await;
}

async fn check(online: &Online) -> Shown {
    let panel = set(online, "settings").await;
    let mut pending = online.fake.send(&boss().taps(BAR, &panel, "Check"));
    loop {
        let shown = pending.next().await;
        if shown.text().contains("Editing a card") {
            return shown;
        }
    }
}

#[tokio::test(start_paused = true)]
async fn deleting_the_only_listed_channel_opens_no_other_and_says_who_must_choose() {
    for was_watching in [true, false] {
        let (online, start) = (
            Online::start().await,
            User::new(1, "Ana").types(BAR, "/sccrew start"),
        );
        set(&online, &format!("settings add_channel:#{}", LOUNGE.id)).await;
        online.fake.state().deleted_channels.push(LOUNGE.id);
        if was_watching {
            let gone =
                json!({ "id": LOUNGE.id.to_string(), "guild_id": Channel::SERVER.to_string() });
            online
                .fake
                .dispatch(Channel::SERVER, "CHANNEL_DELETE", &gone);
            online.settle().await;
        } else {
            arrive_bare(&online).await;
        }
        online
            .fake
            .ask(&start)
            .await
            .refuses("A manager must choose another");
        set(&online, "settings")
            .await
            .says("every listed one was deleted");
        check(&online).await.says("❌ A channel for tables");
        set(&online, "settings any_channel:true").await;
        online.fake.ask(&start).await.says("opens a table");
    }
}

#[tokio::test(start_paused = true)]
async fn a_listed_channel_that_is_only_hidden_from_the_bot_stays_listed() {
    let online = Online::start().await;
    set(&online, &format!("settings add_channel:#{}", LOUNGE.id)).await;
    online.fake.state().hidden_channels.push(LOUNGE.id);
    arrive_bare(&online).await;
    set(&online, "settings")
        .await
        .says(&format!("<#{}>", LOUNGE.id));
}

#[tokio::test(start_paused = true)]
async fn a_ping_role_must_be_mentionable_and_is_dropped_once_deleted() {
    for was_watching in [true, false] {
        let online = Online::start().await;
        online.fake.state().roles.all.insert(77, Role::default());
        set(&online, "announcements ping_role:&77").await;
        check(&online).await.says("allow anyone to mention it");
        online
            .fake
            .state()
            .roles
            .all
            .get_mut(&77)
            .unwrap()
            .mentionable = true;
        check(&online).await.says("✅ Calling <@&77>");

        online.fake.state().roles.all.clear();
        if was_watching {
            let gone = json!({ "role_id": "77", "guild_id": Channel::SERVER.to_string() });
            online
                .fake
                .dispatch(Channel::SERVER, "GUILD_ROLE_DELETE", &gone);
            online.settle().await;
        } else {
            arrive_bare(&online).await;
        }
        set(&online, "announcements")
            .await
            .says("No role is called");
    }
}
