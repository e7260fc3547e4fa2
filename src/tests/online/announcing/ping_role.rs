//! Calling a role when a tournament opens.

use serde_json::json;

use super::{BAR, people, set, wednesday};
use crate::tests::online::fake::{Effect, Route};
use crate::tests::online::night::Night;

#[tokio::test(start_paused = true)]
async fn the_ping_role_is_called_once_as_each_tournament_opens() {
    let mut online = wednesday().await;
    set(&online, "ping_role:&777").await;

    let mut night = Night::sign_up(&online, BAR, 6, "weekly:true").await;
    online.settle().await;
    online.restart().await;
    night.start(&online).await;
    night.play(&online).await;
    online.skip_to("2027-01-20T12:01Z").await;
    let messages = online.fake.channel(BAR);
    let calls = messages
        .iter()
        .filter(|message| message.body["allowed_mentions"]["roles"] == json!(["777"]));
    assert_eq!(calls.count(), 2);
    messages
        .last()
        .unwrap()
        .says("<@&777>")
        .says("Tournament 2");
}

#[tokio::test(start_paused = true)]
async fn a_card_whose_answer_was_lost_does_not_ring_the_role_again() {
    let online = wednesday().await;
    set(&online, "ping_role:&777").await;
    let night = Night::sign_up(&online, BAR, 0, "weekly:true").await;
    online.skip_to("2027-01-14T12:00Z").await;
    online.fake.fault(Route::Post, 40, Effect::LoseAnswer);
    online.skip_to("2027-01-20T12:00:30Z").await;
    online
        .fake
        .ask(&people()[0].taps(BAR, &night.card(&online, "Join").unwrap(), "Join"))
        .await;
    let messages = online.fake.channel(BAR);
    let calls = messages
        .iter()
        .filter(|message| message.body["allowed_mentions"]["roles"] == json!(["777"]));
    assert_eq!(calls.count(), 2, "one for each week");
}
