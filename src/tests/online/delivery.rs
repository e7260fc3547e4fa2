//! Discord's REST API and the database being slow, on a paused clock.

use std::time::Duration;

use super::fake::{Effect, Route};
use super::harness::{Online, pass};
use super::party::{By, Party};
use crate::store::tests::lock;

#[tokio::test(start_paused = true)]
async fn an_answer_survives_passing_faults_and_appears_once() {
    let online = Online::start().await;
    let fake = &online.fake;
    let mut party = Party::of_three(fake, "rounds:3").await;
    for (effect, times) in [
        (Effect::Limit(0.3), 2),
        (Effect::Refuse(503, 0), 2),
        (Effect::Hang, 1),
        (Effect::LoseAnswer, 1),
    ] {
        let before = fake.requests(Route::Callback);
        fake.fault(Route::Callback, times, effect);
        let after = party.step(fake, By::Typing).await.after;
        if matches!(effect, Effect::Limit(_)) {
            assert!(
                after >= Duration::from_millis(600),
                "it did not wait as asked"
            );
        }
        pass(5).await;
        assert_eq!(
            fake.requests(Route::Callback) - before,
            u64::from(times) + 1
        );
    }
    party.play_round(fake, By::Typing).await;
    assert_eq!(online.chips().await, [990, 990, 1020]);
    assert_eq!(fake.requests(Route::Post), 0);
}

#[tokio::test(start_paused = true)]
async fn timers_post_once_and_settle_even_when_they_cannot_post() {
    for (effect, times, tries, posts) in [
        (Effect::LoseAnswer, 2, 3, 1),
        (Effect::Hang, 1, 2, 1),
        (Effect::Limit(0.05), 99, 4, 0),
        (Effect::Refuse(403, 50013), 99, 1, 0),
        (Effect::Refuse(403, 160_005), 99, 1, 0),
    ] {
        let online = Online::start().await;
        let fake = &online.fake;
        let mut party = Party::of_three(fake, "").await;
        party.deal(fake).await;
        for user in &party.users[1..] {
            fake.ask(&user.types(party.channel, "/sccrew leave")).await;
        }
        fake.fault(Route::Post, times, effect);
        pass(90).await;
        if posts == 0 {
            online.logged("not delivered");
        } else {
            let post = fake.shows(party.channel, "ran out of time").await;
            post.says("**Ana** ran out of time").says("wins 30 chips");
        }
        assert_eq!(online.chips().await, [990, 990, 1020]);
        assert_eq!(fake.requests(Route::Post), tries, "{effect:?}");
        assert_eq!(
            fake.channel(party.channel)
                .iter()
                .filter(|message| message.route == Route::Post)
                .count(),
            posts
        );
    }
}

#[tokio::test(start_paused = true)]
async fn after_a_restart_the_turn_times_out_on_a_fresh_timer() {
    let mut online = Online::start().await;
    let mut party = Party::of_three(&online.fake, "").await;
    party.deal(&online.fake).await;
    pass(40).await;
    online.restart().await;
    pass(58).await;
    assert_eq!(online.fake.requests(Route::Post), 0);
    online
        .fake
        .shows(party.channel, "ran out of time")
        .await
        .says("**Ana** ran out of time");
}

#[tokio::test(start_paused = true)]
async fn an_answer_held_up_by_the_database_is_deferred_and_then_given_in_public() {
    let online = Online::start().await;
    let fake = &online.fake;
    let mut party = Party::of_three(fake, "").await;
    for by in [By::Tapping, By::Typing] {
        let lock = lock(&online.path()).await;
        let mut pending = fake.send(&party.next_move(by));
        party.ask(fake, "/leaderboard").await.says("Leaderboard");
        tokio::time::advance(Duration::from_secs(2)).await;
        assert!(pending.next().await.is_deferral());
        drop(lock);
        let answer = pending.answer().await;
        assert_eq!(
            answer.route,
            Route::FollowUp,
            "only a new message can be public and ping"
        );
        party.see(answer);
    }
}
