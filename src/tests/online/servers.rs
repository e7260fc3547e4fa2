//! Servers and shards coming and going.

use std::time::Duration;

use serde_json::json;
use tokio::time::advance;

use super::fake::{Channel, User};
use super::harness::{Online, pass};
use super::party::{By, Party};
use crate::base::off_thread::OffThread;
use crate::store::tests::{count, execute};

const DAY: i64 = 86_400;

async fn dealt(online: &Online, channel: Channel) -> Party {
    let mut party = Party::seat(&online.fake, channel, Party::three(0), "").await;
    party.deal(&online.fake).await;
    party
}

async fn with_a_table_on_each_of_two_shards() -> (Online, [Party; 2]) {
    let mut online = Online::new().await;
    online.fake.state().shards = 2;
    online.restart().await;
    let first = dealt(&online, Channel::on_shard(0, 0)).await;
    let second = dealt(&online, Channel::on_shard(1, 1)).await;
    (online, [first, second])
}

async fn is_stored_after(online: &Online, days: i64) -> bool {
    online.step_wall_clock(days * DAY);
    pass(11).await;
    // Nothing goes until it has been due through a day of running. The date is held still for that.
    online.step_wall_clock(-DAY);
    advance(Duration::from_secs(DAY.unsigned_abs())).await;
    pass(11).await;
    let _reading = OffThread::begin();
    count(&online.path(), "servers").await == 1
}

#[tokio::test(start_paused = true)]
async fn a_shard_that_is_down_holds_only_its_own_clocks() {
    let (online, [down, up]) = with_a_table_on_each_of_two_shards().await;
    online.shards().cut(0);
    pass(61).await;
    assert!(online.has_timed_out(&up));
    pass(600).await;
    online.shards().resume(0);
    pass(59).await;
    assert!(!online.has_timed_out(&down));
    pass(2).await;
    assert!(online.has_timed_out(&down));
}

#[tokio::test(start_paused = true)]
async fn one_shards_resume_gives_no_other_shards_table_more_time() {
    let (online, [resumed, other]) = with_a_table_on_each_of_two_shards().await;
    pass(50).await;
    online.shards().resume(0);
    pass(11).await;
    assert!(online.has_timed_out(&other) && !online.has_timed_out(&resumed));
}

#[tokio::test(start_paused = true)]
async fn a_server_that_is_listed_but_does_not_arrive_is_in_an_outage() {
    let mut online = Online::start().await;
    let party = dealt(&online, Channel::new(1)).await;
    online.fake.state().unavailable = vec![Channel::SERVER];
    online.restart().await;
    pass(900).await;
    let arrival = json!({ "id": Channel::SERVER.to_string() });
    online
        .fake
        .dispatch(Channel::SERVER, "GUILD_CREATE", &arrival);
    pass(59).await;
    assert!(!online.has_timed_out(&party));
    pass(2).await;
    assert!(online.has_timed_out(&party));
}

#[tokio::test(start_paused = true)]
async fn a_flood_of_outages_takes_no_room_from_a_move() {
    let mut online = Online::new().await;
    online.fake.state().servers.extend(1..=10_000);
    online.restart().await;
    let mut party = Party::of_three(&online.fake, "").await;
    for server in 1..=10_000 {
        let outage = json!({ "id": server.to_string(), "unavailable": true });
        online.fake.dispatch(server, "GUILD_DELETE", &outage);
    }
    assert!(party.deal(&online.fake).await.after.is_zero());
}

#[tokio::test(start_paused = true)]
async fn removal_while_offline_refunds_the_tables_and_starts_the_thirty_days() {
    let mut online = Online::start().await;
    dealt(&online, Channel::new(1)).await;
    online.fake.state().servers.clear();
    online.restart().await;
    online.settle().await;
    assert_eq!(
        (online.app().open_tables(), online.chips().await),
        (0, vec![1000; 3])
    );
    assert!(is_stored_after(&online, 29).await);
    assert!(!is_stored_after(&online, 1).await);
}

#[tokio::test(start_paused = true)]
async fn a_server_with_only_the_commands_plays_on_and_is_purged_after_a_year_without_play() {
    let mut online = Online::new().await;
    online.fake.state().servers.clear();
    online.restart().await;
    let channel = Channel {
        bot_permissions: 0,
        ..Channel::new(1)
    };
    let mut party = Party::seat(&online.fake, channel, Party::three(0), "").await;
    assert!(!party.last.text().contains("grant me"));
    party.deal(&online.fake).await;
    online.restart().await;
    online.settle().await;
    assert_eq!(online.chips().await, [990; 3]);
    pass(600).await;
    assert!(is_stored_after(&online, 200).await);

    // A command in the meantime starts the year again.
    online
        .fake
        .ask(&User::new(1, "Ana").types(channel, "/sccrew start"))
        .await;
    pass(600).await;
    assert!(is_stored_after(&online, 364).await);
    assert!(!is_stored_after(&online, 2).await);
}

#[tokio::test(start_paused = true)]
async fn a_server_stored_before_membership_was_is_not_taken_for_removed() {
    let mut online = Online::start().await;
    dealt(&online, Channel::new(1)).await;
    online.stop().await;
    let reading = OffThread::begin();
    let as_first_released = "UPDATE servers SET member = NULL, removed_at = 0";
    execute(&online.path(), as_first_released).await.unwrap();
    drop(reading);
    online.fake.state().servers.clear();
    online.restart().await;
    online.settle().await;
    assert_eq!(online.chips().await, [990; 3]);
    pass(600).await;
    assert!(is_stored_after(&online, 31).await);
}

#[tokio::test(start_paused = true)]
async fn a_removal_that_could_not_be_stored_is_tried_again() {
    let online = Online::start().await;
    dealt(&online, Channel::new(1)).await;
    let alter = async |sql: &'static str| {
        let _writing = OffThread::begin();
        execute(&online.path(), sql).await.unwrap();
    };
    alter("CREATE TRIGGER jam BEFORE UPDATE ON servers BEGIN SELECT RAISE(ABORT, 'jam'); END")
        .await;
    let removal = json!({ "id": Channel::SERVER.to_string() });
    online
        .fake
        .dispatch(Channel::SERVER, "GUILD_DELETE", &removal);
    pass(1).await;
    assert_eq!(online.app().open_tables(), 1);
    alter("DROP TRIGGER jam").await;
    pass(11).await;
    assert_eq!(online.chips().await, [1000; 3]);
}

#[tokio::test(start_paused = true)]
async fn the_bot_answers_in_public_only_for_someone_who_could_open_a_table_there() {
    let (online, bar, hall) = (Online::start().await, Channel::new(1), Channel::new(2));
    let mut party = Party::of_three(&online.fake, "").await;
    party.play_round(&online.fake, By::Tapping).await;
    let (ana, stranger) = (&party.users[0], User::new(50, "Zed"));
    for line in [
        format!("ban player:@{}", stranger.id),
        format!("settings add_channel:#{}", bar.id),
    ] {
        online
            .fake
            .ask(&super::night::boss().types(bar, &format!("/sccrew-admin {line}")))
            .await;
    }
    for line in [
        "/leaderboard",
        "/sccrew odds",
        "/sccrew stats",
        "/sccrew champions",
        "/sccrew status",
    ] {
        for (user, channel, is_private) in
            [(ana, bar, false), (&stranger, bar, true), (ana, hall, true)]
        {
            let answer = online.fake.ask(&user.types(channel, line)).await;
            assert_eq!(answer.is_private(), is_private, "{line} from {}", user.name);
        }
    }
}
