//! A tap never has the bot do what the tapper may not do there.

use super::fake::{Channel, Effect, Route, User, permission};
use super::harness::Online;
use super::night::boss;

const BAR: Channel = Channel::new(1);

fn reader() -> User {
    User {
        permissions: permission::VIEW,
        ..User::new(2, "Bo")
    }
}

#[tokio::test(start_paused = true)]
async fn someone_who_may_only_read_plays_the_shake_in_private_and_posts_nothing() {
    let (online, bo) = (Online::start().await, reader());
    let fake = &online.fake;
    let shake = online.shake(&bo, BAR, "65466").await;
    fake.ask(&bo.taps(BAR, &shake, "Share"))
        .await
        .refuses("can't send messages");
    let home = fake.ask(&bo.taps(BAR, &shake, "Home")).await;
    fake.ask(&bo.taps(BAR, &home, "Play"))
        .await
        .refuses("can't send messages");
    fake.ask(&bo.picks_user(BAR, &home, Some(&boss())))
        .await
        .says_privately("can't send messages");
    assert!(
        fake.ask(&bo.taps(BAR, &home, "Leaderboard"))
            .await
            .is_private()
    );
    online.settle().await;
    assert!(fake.channel(BAR).iter().all(|message| message.is_private()));
}

#[tokio::test(start_paused = true)]
async fn a_thread_is_neither_offered_to_nor_made_for_someone_who_may_not_make_one() {
    let (online, ana, bo) = (
        Online::start().await,
        User::new(1, "Ana"),
        User::new(2, "Bo"),
    );
    let fake = &online.fake;
    fake.ask(&ana.types(BAR, "/sccrew start")).await;
    let offer = fake.ask(&bo.types(BAR, "/sccrew start amount:5")).await;
    let bo = User {
        permissions: permission::VIEW | permission::SEND,
        ..bo
    };
    fake.ask(&bo.taps(BAR, &offer, "Play in a thread"))
        .await
        .refuses("can't start a thread");
    let refusal = fake.ask(&bo.types(BAR, "/sccrew start amount:5")).await;
    assert_eq!(
        (
            refusal.button("Play in a thread"),
            fake.requests(Route::CreateThread)
        ),
        (None, 0)
    );
}

#[tokio::test(start_paused = true)]
async fn the_check_names_connect_in_a_voice_channels_chat() {
    let (online, voice) = (
        Online::start().await,
        Channel {
            is_voice: true,
            ..BAR
        },
    );
    let fake = &online.fake;
    let panel = fake
        .ask(&boss().types(voice, "/sccrew-admin settings"))
        .await;
    fake.fault(Route::Post, 1, Effect::Refuse(403, 50001));
    let mut check = fake.send(&boss().taps(voice, &panel, "Check"));
    while !check.next().await.text().contains("give me Connect") {}
}
