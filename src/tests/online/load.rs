//! Many tables or many commands at once, while Discord is slow or failing.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use super::fake::{Channel, Effect, Pending, Route, Shown, User};
use super::harness::{Online, pass};
use super::party::{By, Party};

/// Tables with a round just dealt, each in a server of its own.
pub async fn dealt_tables(online: &Online, count: u64, options: &str) -> Vec<Party> {
    let deal = async |number: u64| {
        let channel = Channel {
            server: Some(Channel::SERVER + number),
            ..Channel::new(number)
        };
        let server = channel.server.unwrap();
        online
            .fake
            .dispatch(server, "GUILD_CREATE", &json!({ "id": server.to_string() }));
        let mut party = Party::seat(&online.fake, channel, Party::three(number), options).await;
        party.deal(&online.fake).await;
        party
    };
    let mut parties = Vec::new();
    for batch in Vec::from_iter(0..count).chunks(200) {
        parties.extend(join_all(batch.iter().copied().map(deal)).await);
    }
    parties
}

#[tokio::test(start_paused = true)]
async fn a_hundred_tables_come_through_75_seconds_of_failing_calls() {
    for effect in [Effect::Refuse(503, 0), Effect::Hang] {
        let online = Online::start().await;
        let fake = &online.fake;
        fake.state().skips_rules = true;
        let mut parties = dealt_tables(&online, 100, "").await;
        online.network.set_latency(100..=400);
        fake.outage(effect);
        for party in &mut parties {
            online.dice.load("12312");
            fake.send(&party.next_move(By::Typing));
        }
        pass(75).await;
        fake.recover();
        pass(25).await;
        for party in &parties {
            assert!(!online.has_timed_out(party), "{effect:?}");
            fake.channel(party.channel)
                .pop()
                .unwrap()
                .says("2 rolls left");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn timeouts_held_up_in_150_channels_delay_nobody_elses() {
    let online = Online::start().await;
    let fake = &online.fake;
    fake.state().skips_rules = true;
    let held = dealt_tables(&online, 150, "timer:10").await;
    let mut other = Party::seat(fake, Channel::new(999), Party::three(999), "timer:15").await;
    other.deal(fake).await;
    online.network.set_latency(100..=400);
    fake.fault(Route::FollowUp, 150, Effect::Limit(25.0));
    pass(16).await;
    fake.channel(other.channel)
        .pop()
        .unwrap()
        .says("**Ana** ran out of time");
    pass(21).await;
    for party in &held {
        let card = fake.channel(party.channel).pop().unwrap();
        assert_eq!(
            card.says("**Ana** ran out of time").pings(),
            [party.users[1].id]
        );
    }
}

#[tokio::test(start_paused = true)]
async fn at_2000_tables_every_move_is_acknowledged_though_calls_take_two_and_a_half_seconds() {
    let mut online = Online::new().await;
    online.connections = 8192;
    online.restart().await;
    let fake = &online.fake;
    fake.state().lax = true;
    let mut parties = dealt_tables(&online, 2000, "").await;
    online.network.set_latency(2500..=2500);
    let mut moves = Vec::new();
    for batch in parties.chunks_mut(400) {
        moves.extend(
            batch
                .iter_mut()
                .map(|party| fake.send(&party.next_move(By::Typing))),
        );
        pass(1).await;
    }
    pass(3).await;
    for mut pending in moves {
        assert!(
            !pending
                .so_far()
                .expect("it was never acknowledged")
                .is_private()
        );
    }
    assert_eq!(online.metrics.delivery_failures.get(), 0);
}

#[tokio::test(start_paused = true)]
async fn a_user_asking_again_and_again_holds_up_no_move_here_or_elsewhere() {
    for (line, each_second) in [("/sccrew status", 25), ("/sccrew odds", 2)] {
        let online = Online::start().await;
        let fake = &online.fake;
        fake.state().skips_rules = true;
        let mut parties = dealt_tables(&online, 10, "rounds:10").await;
        online.network.set_latency(100..=400);
        let asking = User::new(999, "Loud").types(parties[0].channel, line);
        let mut asked: Vec<Pending> = (0..150).map(|_| fake.send(&asking)).collect();
        for _ in 0..4 {
            for (number, party) in parties.iter_mut().enumerate() {
                online.dice.load("12312");
                let card = fake.send(&party.next_move(By::Typing)).card().await;
                assert!(
                    card.after < Duration::from_secs(2),
                    "{line} at table {number}"
                );
                party.see(card);
                if number % 2 == 0 {
                    asked.extend((0..each_second / 2).map(|_| fake.send(&asking)));
                }
            }
        }
        pass(4).await;
        assert!(
            asked.iter_mut().all(|pending| pending.so_far().is_some()),
            "{line}"
        );
    }
}

/// How many of a flood have had each of these refusals. None may be left unanswered.
fn count_refusals(flood: Vec<Pending>, refusals: [&str; 2]) -> [usize; 2] {
    let answers: Vec<Shown> = flood
        .into_iter()
        .map(|mut pending| pending.so_far().expect("it was never answered"))
        .collect();
    refusals.map(|words| {
        let is_it = |answer: &&Shown| answer.is_private() && answer.text().contains(words);
        answers.iter().filter(is_it).count()
    })
}

#[tokio::test(start_paused = true)]
async fn a_flooder_is_slowed_while_another_table_plays_on() {
    let online = Online::start().await;
    let fake = &online.fake;
    fake.state().skips_rules = true;
    let mut party = Party::of_three(fake, "").await;
    party.deal(fake).await;
    online.settle().await;
    let before = online.metrics.interactions.get();
    // No answer lands, and so no room is given back, until the whole flood has arrived.
    online.network.set_latency(100..=100);
    let spam = User::new(66, "Loud").types(Channel::new(2), "/keep");
    let flood = (0..1000).map(|_| fake.send(&spam)).collect();
    online.play(&mut party, By::Typing, "65411").await;
    assert!(party.last.says("Cargo **2**").after < Duration::from_secs(1));

    online.settle().await;
    assert_eq!(count_refusals(flood, ["no table", "slow down"]), [63, 937]);
    assert_eq!(online.metrics.interactions.get() - before, 1001);
    let published = online.metrics.render(1, true, None);
    assert!(published.contains("\nsccrew_turned_away_total 937\n"));
}

#[tokio::test(start_paused = true)]
async fn a_crowd_beyond_its_servers_share_hears_busy_and_help_is_still_given() {
    let online = Online::start().await;
    let fake = &online.fake;
    fake.state().skips_rules = true;
    online.settle().await;
    online.network.set_latency(100..=100);
    let crowd = (0..1600)
        .map(|number| fake.send(&User::new(number, "Ana").types(Channel::new(number), "/roll")))
        .collect();
    let help = User::new(1, "Ana").types(Channel::new(1), "/sccrew help");
    let answer = fake.ask(&help).await;
    assert!(answer.says("Roll 6, 5, 4").after < Duration::from_secs(1));

    online.settle().await;
    assert_eq!(count_refusals(crowd, ["no table", "too busy"]), [1024, 576]);
}
