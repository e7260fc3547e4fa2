//! Running out of time.

use super::fake::{Effect, Route, Shown};
use super::harness::{Online, pass};
use super::party::{By, Party};

fn reminders(online: &Online, party: &Party) -> Vec<Shown> {
    let mut messages = online.fake.channel(party.channel);
    messages.retain(|message| message.text().contains("it's your move"));
    messages
}

#[tokio::test(start_paused = true)]
async fn one_reminder_comes_with_a_quarter_of_the_time_left_and_goes_with_the_move() {
    let online = Online::start().await;
    let mut party = Party::of_three(&online.fake, "").await;
    party.deal(&online.fake).await;
    pass(44).await;
    assert!(reminders(&online, &party).is_empty());
    for seconds in [2, 13] {
        pass(seconds).await;
        let pinged: Vec<Vec<u64>> = reminders(&online, &party)
            .iter()
            .map(Shown::pings)
            .collect();
        assert_eq!(pinged, [[party.users[0].id]]);
    }
    online.play(&mut party, By::Tapping, "65411").await;
    online.settled(party.channel).await;
    assert!(reminders(&online, &party).is_empty());
    pass(42).await;
    assert_eq!(reminders(&online, &party).len(), 1, "each move has its own");
}

#[tokio::test(start_paused = true)]
async fn a_timer_under_thirty_seconds_has_no_reminder() {
    for (timer, follow_ups) in [(29, 0), (30, 1)] {
        let online = Online::start().await;
        let mut party = Party::of_three(&online.fake, &format!("timer:{timer}")).await;
        party.deal(&online.fake).await;
        let before = online.fake.requests(Route::FollowUp);
        pass(timer - 1).await;
        assert_eq!(online.fake.requests(Route::FollowUp) - before, follow_ups);
    }
}

#[tokio::test(start_paused = true)]
async fn whoever_times_out_is_told_how_to_come_back_and_is_promised_no_turn() {
    let online = Online::start().await;
    let fake = &online.fake;
    let mut party = Party::of_three(fake, "").await;
    party.deal(fake).await;
    pass(60).await;
    let card = online.settled(party.channel).await.pop().unwrap();
    card.says("**Ana** ran out of time")
        .says("`/sccrew join` gets the seat back");
    assert!(reminders(&online, &party).is_empty());

    let refusal = party.ask(fake, "/roll").await;
    refusal.refuses("I'm playing out this round for you");
    fake.ask(&party.users[0].taps(party.channel, &refusal, "Join"))
        .await
        .says("Ana has a seat");
    party
        .ask(fake, "/roll")
        .await
        .refuses("You're back in from the next");
}

#[tokio::test(start_paused = true)]
async fn a_reminder_outlasts_a_passing_fault() {
    for effect in [Effect::Limit(3.0), Effect::Refuse(503, 0)] {
        let online = Online::start().await;
        let mut party = Party::of_three(&online.fake, "").await;
        party.deal(&online.fake).await;
        online.fake.fault(Route::FollowUp, 1, effect);
        pass(50).await;
        assert_eq!(reminders(&online, &party).len(), 1, "{effect:?}");
    }
}
