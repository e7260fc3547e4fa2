//! A gateway that misbehaves. These need real sockets, so time is hurried instead of paused.

use std::time::Duration;

use tokio::time::Instant;

use super::fake::{Channel, Gateway};
use super::harness::Online;
use super::party::{By, Party};
use crate::base::ids::ChannelId;

/// Lets the bot's clock run about a hundred times too fast until `done`.
async fn hurry_until(done: impl Fn() -> bool) {
    for _ in 0..6000 {
        if done() {
            return;
        }
        tokio::time::pause();
        tokio::time::advance(Duration::from_millis(200)).await;
        tokio::time::resume();
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
    panic!("twenty minutes went by");
}

#[tokio::test]
async fn a_gateway_that_never_answers_is_noticed_and_tried_afresh() {
    let mut online = Online::new().await;
    online.fake.state().gateway = Gateway::Stalled;
    online.connect().await;
    hurry_until(|| online.log().contains("not answering")).await;
    assert!(!online.liveness.is_up());
    online.fake.state().gateway = Gateway::Working;
    hurry_until(|| online.liveness.is_up()).await;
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

async fn hurry_for(seconds: u64) {
    let end = Instant::now() + Duration::from_secs(seconds);
    hurry_until(|| Instant::now() >= end).await;
}

/// A bot on `shards` shards that may all log in at once.
async fn sharded(shards: u64) -> Online {
    let online = Online::new().await;
    let mut state = online.fake.state();
    (state.shards, state.max_concurrency) = (shards, shards);
    state.servers = (0..shards)
        .map(|shard| Channel::on_shard(shard, 0).server.unwrap())
        .collect();
    drop(state);
    online
}

fn logins_by(online: &Online, shard: u64) -> usize {
    let state = online.fake.state();
    state.logins.iter().filter(|(by, _)| *by == shard).count()
}

#[tokio::test]
async fn shards_log_in_as_many_at_once_as_discord_allows_and_no_more() {
    let mut online = sharded(4).await;
    online.fake.state().max_concurrency = 2;
    online.connect().await;
    online
        .fake
        .until("the first two logins", |state| state.logins.len() == 2)
        .await;
    hurry_until(|| online.liveness.is_up()).await;
    let at: std::collections::HashMap<u64, Instant> =
        online.fake.state().logins.iter().copied().collect();
    assert!(at[&0].max(at[&1]) - at[&0].min(at[&1]) < Duration::from_secs(5));
    for lane in [0, 1] {
        assert!(at[&(lane + 2)] - at[&lane] >= Duration::from_secs(5));
    }
}

#[tokio::test]
async fn a_refused_shard_backs_off_alone_while_the_other_plays_and_times_out() {
    let mut online = sharded(2).await;
    online.fake.state().refused_shard = Some(1);
    online.connect().await;
    let fake = &online.fake;
    fake.until("shard 0", |state| state.identifies == 1).await;
    let mut party = Party::seat(fake, Channel::on_shard(0, 1), Party::three(0), "timer:10").await;
    party.deal(fake).await;
    hurry_for(9).await;
    // Not hurried: serenity takes up to half a real second to send the probe that comes first.
    fake.shows(party.channel, "ran out of time").await;
    hurry_for(8).await;
    assert!(!online.log().contains("shard 0 lost"));
    assert!((2..=5).contains(&logins_by(&online, 1)));
    assert!(!online.liveness.is_up());
    online.logged(r#"Discord closed shard 1 with 4000 "closed by the fake""#);
    fake.state().refused_shard = None;
    hurry_until(|| online.log().contains("shard 1 is connected")).await;
}

#[tokio::test]
async fn a_resume_that_is_always_closed_is_given_up_for_a_login() {
    let mut online = sharded(1).await;
    online.connect().await;
    online.liveness.connected().await;
    online.fake.state().refused_shard = Some(0);
    online.fake.disconnect(Some(4000));
    hurry_until(|| logins_by(&online, 0) == 2).await;
    assert!((1..20).contains(&online.fake.state().refused_resumes));
}

#[tokio::test]
async fn logins_are_counted_as_they_are_used_and_the_last_ten_are_left() {
    let mut online = sharded(1).await;
    online.fake.state().refused_shard = Some(0);
    online.fake.state().logins_left = 13;
    online.connect().await;
    hurry_until(|| online.log().contains("nearly used up")).await;
    assert_eq!(logins_by(&online, 0), 3);
}

/// The clock is not hurried, so no probe or timeout could be what ends the spinning.
#[tokio::test]
async fn a_close_frame_with_no_code_is_resumed_at_once_and_silences_nobody() {
    let mut online = sharded(2).await;
    online.connect().await;
    online.liveness.connected().await;
    let fake = &online.fake;
    let mut parties = Vec::new();
    for shard in [1, 0] {
        parties.push(Party::seat(fake, Channel::on_shard(shard, shard), Party::three(0), "").await);
    }
    fake.close_without_code(0);
    for party in &mut parties {
        party.step(fake, By::Typing).await;
    }
    online.logged("shard 0 lost the gateway (it was closed with no code); resuming");
    assert_eq!(
        (fake.state().logins.len(), online.metrics.interactions.get()),
        (2, 8)
    );
}

#[tokio::test]
async fn a_shard_that_keeps_failing_leaves_logins_for_the_others() {
    let mut online = sharded(2).await;
    online.fake.state().refused_shard = Some(1);
    online.fake.state().logins_left = 19;
    online.connect().await;
    hurry_until(|| online.log().contains("shard 1 keeps failing")).await;
    assert_eq!(logins_by(&online, 1), 5);
}
