//! Giving the champion's role and taking it back.

use serde_json::json;

use super::{BAR, CHAMPION, NEWS, STAFF, add_roles, people, set, set_up, wednesday, win, win_in};
use crate::tests::online::fake::{Channel, Effect, Role, Route, Shown, State, User, permission};
use crate::tests::online::harness::{Online, pass};
use crate::tests::online::night::boss;
use crate::tests::online::party::without_suspense;

#[tokio::test(start_paused = true)]
async fn the_role_moves_to_each_weeks_winners_and_is_taken_back() {
    let (online, [ana, bo]) = (wednesday().await, people());
    let holders = || online.fake.state().roles.holders(CHAMPION);
    set_up(&online).await;
    win(&online, [&ana, &bo]).await;
    online
        .fake
        .fault(Route::GiveRole, 6, Effect::Refuse(503, 0));
    online.skip_to("2027-01-18T00:00Z").await;
    pass(60).await;
    assert_eq!(holders(), [ana.id]);

    win(&online, [&bo, &ana]).await;
    online.skip_to("2027-01-25T00:00Z").await;
    assert_eq!(holders(), [bo.id]);
    win(&online, [&bo, &ana]).await;
    win(&online, [&ana, &bo]).await;
    online.skip_to("2027-02-01T00:00Z").await;
    assert_eq!(holders(), [ana.id, bo.id]);

    online
        .fake
        .ask(&boss().types(BAR, &format!("/sccrew-admin ban player:@{}", ana.id)))
        .await;
    online.settle().await;
    assert_eq!(holders(), [bo.id]);
    set(&online, "off:true").await;
    online.settle().await;
    assert_eq!(holders(), [0; 0]);
}

type Spoiler = fn(&mut Role);

/// Ways in which the champion's role can be unfit, and what is said of each.
const SPOILERS: [(Spoiler, &str); 4] = [
    (|role| role.managed = true, "is managed"),
    (
        |role| role.permissions |= permission::MANAGE_MESSAGES,
        "grants permissions",
    ),
    (|role| role.permissions |= 1 << 62, "grants permissions"),
    (|role| role.position = 6, "must be below"),
];

#[tokio::test(start_paused = true)]
async fn an_unfit_role_is_refused_when_it_is_set_and_again_before_each_grant() {
    for (spoil, reason) in SPOILERS {
        let (online, [ana, bo]) = (wednesday().await, people());
        set_up(&online).await;
        win(&online, [&ana, &bo]).await;
        spoil(online.fake.state().roles.all.get_mut(&CHAMPION).unwrap());
        set_up(&online).await.refuses(reason);
        online.skip_to("2027-01-18T00:00Z").await;
        online.fake.shows(NEWS, "couldn't move").await.says(reason);
        assert_eq!(online.fake.requests(Route::GiveRole), 0);
    }
}

#[tokio::test(start_paused = true)]
async fn setting_a_role_takes_manage_roles_and_neither_may_be_everyone() {
    let online = wednesday().await;
    for option in ["champion_role", "ping_role"] {
        set(&online, &format!("{option}:&{}", Channel::SERVER))
            .await
            .refuses("can't be everyone");
    }
    set(&online, &format!("champion_role:&{STAFF}"))
        .await
        .refuses("grants permissions");
    let manager = User {
        permissions: permission::INVITED | permission::MANAGE_SERVER,
        ..boss()
    };
    let line = format!("/sccrew-admin announcements champion_role:&{CHAMPION}");
    online
        .fake
        .ask(&manager.types(BAR, &line))
        .await
        .refuses("Manage Roles");

    online.fake.state().roles.held.clear();
    set_up(&online).await.refuses("must be below");
    online.fake.state().roles.owner = boss().id;
    set_up(&online).await.says_privately("saved");
}

#[tokio::test(start_paused = true)]
async fn a_grant_that_fails_says_what_to_fix_and_setting_it_again_retries() {
    for setter_is_gone in [false, true] {
        let (online, [ana, bo]) = (wednesday().await, people());
        set_up(&online).await;
        win(&online, [&ana, &bo]).await;
        match setter_is_gone {
            true => online.fake.state().roles.held.clear(),
            false => online.fake.state().roles.bot_position = None,
        }
        online.skip_to("2027-01-18T00:00Z").await;
        let remedy = if setter_is_gone {
            "can no longer vouch"
        } else {
            "Give me Manage Roles"
        };
        online.fake.shows(NEWS, remedy).await;
        set(&online, "").await.says_privately(remedy);

        add_roles(&online, Channel::SERVER);
        set_up(&online).await;
        online.settle().await;
        assert_eq!(online.fake.state().roles.holders(CHAMPION), [ana.id]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_role_that_could_not_be_taken_back_is_taken_once_that_is_mended() {
    let (online, [ana, bo]) = (wednesday().await, people());
    set_up(&online).await;
    win(&online, [&ana, &bo]).await;
    online.skip_to("2027-01-18T00:00Z").await;
    win(&online, [&bo, &ana]).await;
    online.fake.state().roles.bot_position = None;
    online.skip_to("2027-01-25T00:00Z").await;
    add_roles(&online, Channel::SERVER);
    set_up(&online).await;
    online.settle().await;
    assert_eq!(online.fake.state().roles.holders(CHAMPION), [bo.id]);
}

/// Over sockets, because only there does the fake see a request's headers.
#[tokio::test]
async fn the_role_is_given_with_the_headers_that_discord_requires() {
    let (mut online, [ana, bo]) = (Online::new().await, people());
    add_roles(&online, Channel::SERVER);
    online.connect().await;
    online.liveness.connected().await;
    without_suspense(&online.fake).await;
    set_up(&online).await;
    win(&online, [&ana, &bo]).await;
    online.stop().await;
    online.step_wall_clock(7 * 86_400);
    online.connect().await;
    let is_answered =
        |state: &State| !state.roles.holders(CHAMPION).is_empty() || !state.violations.is_empty();
    online.fake.until("the role", is_answered).await;
    assert_eq!(online.fake.state().roles.holders(CHAMPION), [ana.id]);
}

#[tokio::test(start_paused = true)]
async fn each_refusal_of_the_role_has_its_own_advice_and_is_logged_in_discords_words() {
    for (status, code, advice) in [
        (403, 50013, "Give me Manage Roles"),
        (403, 60003, "two-factor"),
        (403, 50001, "invite me"),
        (411, 0, "Whoever runs me"),
    ] {
        let (online, [ana, bo]) = (wednesday().await, people());
        set_up(&online).await;
        win(&online, [&ana, &bo]).await;
        online
            .fake
            .fault(Route::GiveRole, 1, Effect::Refuse(status, code));
        online.skip_to("2027-01-18T00:00Z").await;
        online.fake.shows(NEWS, "couldn't move").await.says(advice);
        online.logged(&format!("HTTP {status}"));
        online.logged(&format!("code {code}: refused by the fake"));
    }
}

#[tokio::test(start_paused = true)]
async fn one_servers_wait_for_its_role_holds_up_no_other_servers_post() {
    let (online, [ana, bo]) = (wednesday().await, people());
    set_up(&online).await;
    win(&online, [&ana, &bo]).await;
    let elsewhere = Channel::on_shard(0, 7);
    let server = elsewhere.server.unwrap();
    online
        .fake
        .dispatch(server, "GUILD_CREATE", &json!({ "id": server.to_string() }));
    let line = format!("/sccrew-admin announcements channel:#{}", elsewhere.id);
    let settings = online.fake.ask(&boss().types(elsewhere, &line)).await;
    win_in(&online, elsewhere, [&ana, &bo]).await;
    online.fake.fault(Route::GiveRole, 1, Effect::Limit(25.0));
    online.step_wall_clock(5 * 86_400);
    online
        .fake
        .until("the grant", |state| {
            state.requests.contains_key(&Route::GiveRole)
        })
        .await;

    let other_channel = Channel {
        id: elsewhere.id + 1,
        ..elsewhere
    };
    online
        .fake
        .ask(&boss().presses(other_channel, "season:1", &settings))
        .await;
    pass(1).await;
    online
        .fake
        .channel(elsewhere)
        .pop()
        .unwrap()
        .says("Season 1 is over");
    assert_eq!(online.fake.state().roles.holders(CHAMPION), [0; 0]);
    pass(30).await;
    assert_eq!(online.fake.state().roles.holders(CHAMPION), [ana.id]);
}

#[tokio::test(start_paused = true)]
async fn a_role_that_cannot_be_taken_back_is_told_of_at_once_and_taken_when_it_can_be() {
    let (mut online, [ana, bo]) = (wednesday().await, people());
    set_up(&online).await;
    win(&online, [&ana, &bo]).await;
    online.skip_to("2027-01-18T00:00Z").await;
    online.fake.state().roles.bot_position = None;
    set(&online, "off:true")
        .await
        .says("couldn't take")
        .says("Give me Manage Roles");
    online.restart().await;
    set(&online, "").await.says("couldn't take");
    online.skip_to("2027-02-18T00:00Z").await;
    assert_eq!(online.fake.state().roles.holders(CHAMPION), [ana.id]);
    set(&online, "").await.says("couldn't take");

    add_roles(&online, Channel::SERVER);
    pass(3600).await;
    assert_eq!(online.fake.state().roles.holders(CHAMPION), [0; 0]);
    assert!(!set(&online, "").await.text().contains("couldn't"));
}

#[tokio::test(start_paused = true)]
async fn the_role_moves_once_the_bot_is_back_from_being_out_over_monday() {
    let (online, [ana, bo]) = (wednesday().await, people());
    set_up(&online).await;
    win(&online, [&ana, &bo]).await;
    online.skip_to("2027-01-18T00:00Z").await;
    win(&online, [&bo, &ana]).await;
    let server = json!({ "id": Channel::SERVER.to_string() });
    online
        .fake
        .dispatch(Channel::SERVER, "GUILD_DELETE", &server);
    for day in ["2027-01-25T00:00Z", "2027-02-03T00:00Z"] {
        online.skip_to(day).await;
    }
    assert_eq!(online.fake.state().roles.holders(CHAMPION), [ana.id]);
    online
        .fake
        .dispatch(Channel::SERVER, "GUILD_CREATE", &server);
    online.settle().await;
    assert_eq!(online.fake.state().roles.holders(CHAMPION), [bo.id]);
}

#[tokio::test(start_paused = true)]
async fn after_a_restore_or_a_wrong_clock_the_role_is_with_the_present_champion_alone() {
    let (mut online, [ana, bo]) = (wednesday().await, people());
    set_up(&online).await;
    win(&online, [&ana, &bo]).await;
    online.skip_to("2027-01-18T00:00Z").await;
    online.copy().await;
    win(&online, [&bo, &ana]).await;
    for (day, holder) in [("02-07", &bo), ("01-19", &ana), ("01-25", &bo)] {
        online.skip_to(&format!("2027-{day}T00:00Z")).await;
        assert_eq!(
            online.fake.state().roles.holders(CHAMPION),
            [holder.id],
            "{day}"
        );
    }
    // The copy knows nothing of the round that Bo won.
    online.restore().await;
    pass(15).await;
    assert_eq!(online.fake.state().roles.holders(CHAMPION), [ana.id]);
    set(&online, "off:true").await;
    online.settle().await;
    assert_eq!(online.fake.state().roles.holders(CHAMPION), [0; 0]);
}

#[tokio::test(start_paused = true)]
async fn a_role_with_rights_in_a_channel_is_refused_when_chosen_and_before_it_is_handed_out() {
    let (online, [ana, bo]) = (wednesday().await, people());
    let staff_room = [(404, vec![(CHAMPION, permission::MANAGE_MESSAGES)])];
    online.fake.state().roles.overwrites = staff_room.clone().into();
    set_up(&online).await.refuses("rights of its own in <#404>");

    online.fake.state().roles.overwrites.clear();
    set_up(&online).await;
    win(&online, [&ana, &bo]).await;
    online.fake.state().roles.overwrites = staff_room.into();
    online.skip_to("2027-01-18T09:00Z").await;
    assert_eq!(online.fake.state().roles.holders(CHAMPION), [0u64; 0]);
    set(&online, "").await.says("rights of its own in <#404>");
}

#[tokio::test(start_paused = true)]
async fn the_panel_makes_a_fresh_role_and_clears_each_setting_alone() {
    let (online, [ana, bo]) = (wednesday().await, people());
    let tap = async |on: &Shown, label: &str| online.fake.ask(&boss().taps(BAR, on, label)).await;
    let panel = set(&online, &format!("channel:#{} ping_role:&77", NEWS.id)).await;
    let panel = tap(&panel, "Make a champion").await;
    let (fresh, role) = online
        .fake
        .state()
        .roles
        .all
        .iter()
        .map(|(&id, &role)| (id, role))
        .find(|&(id, _)| (900..1000).contains(&id))
        .unwrap();
    assert_eq!(
        (role.permissions, panel.button("Make a champion")),
        (0, None)
    );
    let panel = tap(&panel, "No calls").await;
    panel
        .says("No role is called")
        .says("I post in")
        .says(&format!("<@&{fresh}>"));

    win(&online, [&ana, &bo]).await;
    online.skip_to("2027-01-18T09:00Z").await;
    assert_eq!(online.fake.state().roles.holders(fresh), [ana.id]);
    tap(&set(&online, "").await, "No champion")
        .await
        .says("get no role")
        .says("I post in");
    pass(60).await;
    assert_eq!(online.fake.state().roles.holders(fresh), [0u64; 0]);
}

#[tokio::test(start_paused = true)]
async fn a_champion_who_is_banned_before_mondays_post_gives_way_to_the_runner_up_everywhere() {
    let (online, [ana, bo]) = (wednesday().await, people());
    set_up(&online).await;
    for users in [[&ana, &bo], [&ana, &bo], [&bo, &ana]] {
        win(&online, users).await;
    }
    online.skip_to("2027-01-18T01:00Z").await;
    online
        .fake
        .ask(&boss().types(BAR, &format!("/sccrew-admin ban player:@{}", ana.id)))
        .await;
    online.skip_to("2027-01-18T09:00Z").await;
    online.fake.shows(NEWS, "Bo is the champion").await;
    online
        .fake
        .ask(&bo.types(BAR, "/sccrew champions"))
        .await
        .says("Bo");
    assert_eq!(online.fake.state().roles.holders(CHAMPION), [bo.id]);
}

#[tokio::test(start_paused = true)]
async fn a_refused_pick_redraws_its_panel_with_a_button_to_try_again() {
    let online = wednesday().await;
    let panel = set(&online, "").await;
    let menu = panel
        .menus()
        .into_iter()
        .find(|menu| menu["custom_id"] == "champion-role")
        .unwrap();
    online.fake.state().roles.overwrites = [(404, vec![(CHAMPION, permission::SEND)])].into();
    let pick = boss().picks_value(BAR, &panel, menu, &CHAMPION.to_string());
    let refused = online.fake.ask(&pick).await;
    refused.says("rights of its own").says("Announcements");
    assert_eq!(refused.id, panel.id);

    online.fake.state().roles.overwrites.clear();
    online
        .fake
        .ask(&boss().taps(BAR, &refused, "Try again"))
        .await
        .says("Announcements saved");
}
