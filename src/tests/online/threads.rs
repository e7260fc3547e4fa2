//! Playing in a thread when the channel's table is taken.

use super::fake::{Channel, Effect, Route, Shown, User, permission};
use super::harness::{Online, pass};
use super::night::boss;
use super::party::{By, Party};

const BAR: Channel = Channel::new(1);

/// A bar whose table is taken, and someone who has no seat at it.
async fn taken() -> (Online, User) {
    let online = Online::start().await;
    Party::of_three(&online.fake, "").await;
    (online, User::new(9, "Zed"))
}

async fn offer(online: &Online, user: &User) -> Shown {
    online
        .fake
        .ask(&user.types(BAR, "/sccrew start stakes:drinks"))
        .await
}

fn newest_thread(online: &Online) -> Channel {
    let thread = online.fake.state().threads.last().unwrap().clone();
    assert_eq!(thread["type"], 11, "the thread is not public");
    Channel {
        id: thread["id"].as_str().unwrap().parse().unwrap(),
        parent: Some(BAR.id),
        ..BAR
    }
}

#[tokio::test(start_paused = true)]
async fn one_tap_makes_a_thread_with_the_table_that_was_asked_for_even_after_a_restart() {
    let (mut online, zed) = taken().await;
    let refusal = offer(&online, &zed).await;
    online.restart().await;
    let answer = online
        .fake
        .ask(&zed.taps(BAR, &refusal, "Play in a thread"))
        .await;
    let thread = newest_thread(&online);
    assert!(
        answer
            .says(&format!("<#{}>", thread.id))
            .buttons()
            .is_empty()
    );
    let lobby = online.fake.shows(thread, "Zed (host)").await;
    lobby.says("last place buys");
    assert_eq!(online.settled(BAR).await.len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_duel_goes_to_a_thread_with_its_rival_and_its_amount() {
    let ((online, zed), rival) = (taken().await, User::new(10, "Yan"));
    let duel = format!("/sccrew duel player:@{} amount:25", rival.id);
    let refusal = online.fake.ask(&zed.types(BAR, &duel)).await;
    let tap = zed.taps(BAR, &refusal, "Play in a thread");
    online.fake.state().roles.gone.push(rival.id);
    online.fake.ask(&tap).await.refuses("can't find them");
    online.fake.state().roles.gone.clear();
    online.fake.ask(&tap).await;
    let thread = newest_thread(&online);
    let challenge = online.fake.shows(thread, "25 chips").await;
    assert_eq!(
        (challenge.pings(), challenge.is_v2()),
        (vec![rival.id], false)
    );
    let accept = rival.taps(thread, &challenge, "Join");
    let card = online.fake.send(&accept).card().await;
    online.settled(thread).await[0].says("to a duel");
    Party::at(thread, vec![zed, rival], card)
        .play_round(&online.fake, By::Tapping)
        .await;
    assert_eq!(online.chips().await, [975, 1000, 1000, 1000, 1025]);
}

#[tokio::test(start_paused = true)]
async fn one_member_gets_one_thread_in_ten_minutes_however_fast_they_tap() {
    let (online, zed) = taken().await;
    let tap = zed.taps(BAR, &offer(&online, &zed).await, "Play in a thread");
    for _ in 0..3 {
        online.fake.send(&tap);
    }
    pass(590).await;
    online.fake.ask(&tap).await.refuses("a moment ago");
    assert_eq!(online.fake.requests(Route::CreateThread), 1);
    pass(20).await;
    online.fake.ask(&tap).await.says("is ready");
}

#[tokio::test(start_paused = true)]
async fn a_refusal_or_a_wait_from_discord_is_told_plainly_and_the_button_still_works() {
    let (online, zed) = taken().await;
    let tap = zed.taps(BAR, &offer(&online, &zed).await, "Play in a thread");
    for (effect, words) in [
        (Effect::Refuse(403, 50013), "Create Public Threads"),
        (Effect::Refuse(400, 160_006), "wouldn't make the thread"),
        (Effect::Limit(200.0), "wants me to wait"),
    ] {
        online.fake.fault(Route::CreateThread, 1, effect);
        online.fake.ask(&tap).await.refuses(words);
    }
    online.fake.ask(&tap).await.refuses("wants me to wait");
    assert_eq!(online.fake.requests(Route::CreateThread), 3);
    pass(200).await;
    online.fake.ask(&tap).await.says("is ready");
}

#[tokio::test(start_paused = true)]
async fn no_thread_is_made_for_a_table_that_would_be_refused_or_twice_for_a_lost_answer() {
    let (online, zed) = taken().await;
    let tap = zed.taps(BAR, &offer(&online, &zed).await, "Play in a thread");
    for (order, words) in [
        ("ban", "You're banned"),
        ("unban", "wouldn't make"),
        ("unban", "a moment ago"),
    ] {
        online
            .fake
            .ask(&boss().types(BAR, &format!("/sccrew-admin {order} player:@{}", zed.id)))
            .await;
        online
            .fake
            .fault(Route::CreateThread, 1, Effect::LoseAnswer);
        online.fake.ask(&tap).await.refuses(words);
    }
    assert_eq!(online.fake.state().threads.len(), 1);
}

#[tokio::test(start_paused = true)]
async fn no_thread_is_offered_without_the_permission_or_where_there_can_be_none() {
    let online = Online::start().await;
    let unpermitted = Channel {
        bot_permissions: permission::INVITED & !permission::CREATE_PUBLIC_THREADS,
        ..BAR
    };
    let thread = Channel {
        parent: Some(BAR.id),
        ..Channel::new(2)
    };
    for (channel, names_permission) in [
        (unpermitted, true),
        (thread, false),
        (Channel::group_dm(3), false),
    ] {
        Party::seat(&online.fake, channel, Party::three(0), "").await;
        let refusal = online
            .fake
            .ask(&User::new(9, "Zed").types(channel, "/sccrew start amount:5"))
            .await;
        assert_eq!(refusal.refuses("another channel").labels(), ["Join"]);
        assert_eq!(
            refusal.text().contains("Create Public Threads"),
            names_permission
        );
    }
}
