//! A turn's clock starts when its card lands, and takes no notice of the wall clock.

use super::fake::{Channel, Effect, Route, Shown};
use super::harness::{Online, pass};
use super::party::{By, Party};

/// Ana keeps 9 just as `effect` begins, so that Bo's turn cannot be shown.
async fn hide_bos_turn(online: &Online, options: &str, effect: Effect) -> Party {
    let mut party = Party::of_three(&online.fake, options).await;
    party.deal(&online.fake).await;
    online.play(&mut party, By::Tapping, "65445").await;
    online.fake.outage(effect);
    online.fake.send(&party.next_move(By::Tapping));
    party
}

/// The Unix second that a card counts down to.
fn countdown(card: &Shown) -> i64 {
    let text = card.text();
    let (seconds, _) = text.split_once("<t:").unwrap().1.split_once(':').unwrap();
    seconds.parse().unwrap()
}

#[tokio::test(start_paused = true)]
async fn a_turn_hidden_by_discords_trouble_gets_its_whole_timer_once_it_is_shown() {
    for effect in [Effect::Refuse(503, 0), Effect::Hang, Effect::Limit(25.0)] {
        let online = Online::start().await;
        let party = hide_bos_turn(&online, "timer:10", effect).await;
        pass(75).await;
        online.fake.recover();
        let card = online.fake.shows(party.channel, "you need 10").await;
        assert_eq!(card.pings(), [party.users[1].id]);
        let left = countdown(&card) - online.app().now().seconds();
        assert!((9..=10).contains(&left), "{effect:?} left {left} s");
        pass(9).await;
        assert!(!online.has_timed_out(&party), "{effect:?}");
        pass(2).await;
        assert!(online.has_timed_out(&party), "{effect:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn the_clock_runs_after_a_refusal_for_good_or_an_hour_of_trouble() {
    for (effect, held) in [
        (Effect::Refuse(403, 50001), 0),
        (Effect::Refuse(503, 0), 3600),
    ] {
        let online = Online::start().await;
        let party = hide_bos_turn(&online, "", effect).await;
        pass(held + 58).await;
        assert!(!online.has_timed_out(&party), "{effect:?}");
        pass(25).await;
        assert!(online.has_timed_out(&party), "{effect:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn only_the_table_that_cannot_be_shown_waits() {
    let online = Online::start().await;
    let fake = &online.fake;
    let mut slow = Party::of_three(fake, "timer:10").await;
    let mut other = Party::seat(fake, Channel::new(2), Party::three(1), "timer:15").await;
    slow.deal(fake).await;
    other.deal(fake).await;
    fake.fault(Route::FollowUp, 1, Effect::Limit(25.0));
    pass(17).await;
    assert!(online.has_timed_out(&other));
    pass(27).await;
    let card = fake.channel(slow.channel).pop().unwrap();
    assert_eq!(
        card.says("**Ana** ran out of time").pings(),
        [slow.users[1].id]
    );
}

#[tokio::test(start_paused = true)]
async fn asking_to_see_the_table_again_buys_no_time() {
    let online = Online::start().await;
    let mut party = Party::of_three(&online.fake, "").await;
    let dealt = countdown(party.deal(&online.fake).await);
    pass(40).await;
    let again = countdown(&party.ask(&online.fake, "/sccrew status").await);
    assert!(again - dealt <= 1);
    pass(21).await;
    assert!(online.has_timed_out(&party));
}

#[tokio::test(start_paused = true)]
async fn a_step_of_the_wall_clock_neither_hastens_nor_delays_a_timeout() {
    for step in [120, -3600] {
        let online = Online::start().await;
        let mut party = Party::of_three(&online.fake, "").await;
        party.deal(&online.fake).await;
        pass(10).await;
        online.step_wall_clock(step);
        let card = party.ask(&online.fake, "/sccrew status").await;
        assert!((49..=50).contains(&(countdown(&card) - online.app().now().seconds())));
        pass(48).await;
        assert!(!online.has_timed_out(&party), "{step}");
        pass(3).await;
        assert!(online.has_timed_out(&party), "{step}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_move_that_was_waiting_when_a_server_went_down_does_not_end_its_outage() {
    let online = Online::start().await;
    let mut party = Party::of_three(&online.fake, "").await;
    party.deal(&online.fake).await;
    online.dice.load("11111");
    online.fake.fault(Route::Callback, 1, Effect::Hang);
    for _ in 0..2 {
        online.fake.send(&party.up().types(party.channel, "/roll"));
    }
    pass(1).await;
    let outage = serde_json::json!({ "id": Channel::SERVER.to_string(), "unavailable": true });
    online
        .fake
        .dispatch(Channel::SERVER, "GUILD_DELETE", &outage);
    pass(200).await;
    assert!(!online.has_timed_out(&party));
}
