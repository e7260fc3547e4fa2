//! A gateway that stops answering. These need real sockets, so time is hurried instead of paused.

use std::time::Duration;

use super::fake::{Gateway, Route};
use super::harness::Online;
use super::party::Party;
use crate::base::ids::ChannelId;

/// Lets the bot's clock run about a hundred times too fast until `done`.
async fn hurry_until(done: impl Fn() -> bool) {
    for _ in 0..3000 {
        if done() {
            return;
        }
        tokio::time::pause();
        tokio::time::advance(Duration::from_millis(200)).await;
        tokio::time::resume();
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
    panic!("ten minutes went by");
}

#[tokio::test]
async fn a_gateway_that_never_answers_is_noticed_and_tried_afresh() {
    let mut online = Online::new().await;
    online.fake.state().gateway = Gateway::Stalled;
    online.connect().await;
    hurry_until(|| online.log().contains("not answering")).await;
    assert!(!online.liveness.is_up());
    online.fake.state().gateway = Gateway::Working;
    hurry_until(|| online.fake.requests(Route::Gateway) == 2).await;
    online.liveness.connected().await;
    assert_eq!(online.fake.state().identifies, 1);
}

#[tokio::test]
async fn nobody_is_timed_out_while_the_connection_is_silently_dead() {
    let mut online = Online::new().await;
    online.connect().await;
    online.liveness.connected().await;
    let fake = &online.fake;
    let mut party = Party::of_three(fake, "timer:10").await;
    party.deal(fake).await;
    fake.state().gateway = Gateway::Deaf;
    hurry_until(|| online.log().contains("timers are paused")).await;
    fake.state().gateway = Gateway::Working;
    online.liveness.connected().await;
    // Answered only once the writer has dealt with anything that was queued before.
    assert!(online.app().is_writable().await);
    let table = online.app().table(ChannelId(party.channel.id)).unwrap();
    assert_eq!(table.round().unwrap().log().plays, []);
}
