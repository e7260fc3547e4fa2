//! Cards that the presenter has no record of, such as those from before a restart.

use std::time::Duration;

use serde_json::json;

use super::fake::{Channel, Effect, Route, Shown, User};
use super::harness::{Online, pass};
use super::party::{By, Party};
use crate::base::off_thread::OffThread;
use crate::store::tests::{count, lock};

#[tokio::test(start_paused = true)]
async fn after_a_restart_a_tap_on_the_live_card_edits_it() {
    let mut online = Online::start().await;
    let mut party = Party::of_three(&online.fake, "").await;
    let card = party.deal(&online.fake).await.clone();
    online.restart().await;
    online.play(&mut party, By::Tapping, "65411").await;
    assert_eq!(party.last.id, card.id);
    online.play(&mut party, By::Tapping, "k").await;
    online.settled(party.channel).await;
}

#[tokio::test(start_paused = true)]
async fn a_stale_card_is_refused_with_buttons_that_work_and_then_retired() {
    let mut online = Online::start().await;
    let mut party = Party::of_three(&online.fake, "").await;
    party.deal(&online.fake).await;
    online.play(&mut party, By::Typing, "65445 k").await;
    let stale = party.last.clone();
    online.settle().await;
    online.restart().await;
    online.play(&mut party, By::Typing, "65411").await;

    let (fake, bo) = (&online.fake, party.up().clone());
    let refusal = fake.ask(&bo.taps(party.channel, &stale, "Roll")).await;
    refusal.refuses("That button is old").says("# <:banked_6");
    let messages = online.settled(party.channel).await;
    let retired = messages
        .iter()
        .find(|message| message.id == stale.id)
        .unwrap();
    assert!(
        retired.text().ends_with("**Ana** sets the point: 9"),
        "{}",
        retired.text()
    );

    let calls = online.calls(&Route::BY_CHANNEL);
    fake.ask(&bo.taps(party.channel, &stale, "Roll"))
        .await
        .refuses("That button is old");
    party.see(
        fake.send(&bo.taps(party.channel, &refusal, "Keep"))
            .card()
            .await,
    );
    party.last.says("**Bo** gets a minimum");
    online.settled(party.channel).await;
    assert_eq!(
        online.calls(&Route::BY_CHANNEL),
        calls,
        "a card is retired once"
    );
}

#[tokio::test(start_paused = true)]
async fn a_double_tap_retires_nothing() {
    let online = Online::start().await;
    let fake = &online.fake;
    let mut party = Party::of_three(fake, "").await;
    party.deal(fake).await;
    online.dice.load("65445");
    for _ in 0..2 {
        let tap = party.next_move(By::Tapping);
        let (mut first, second) = (fake.send(&tap), fake.send(&tap));
        party.see(first.card().await);
        second.answer().await.refuses("That button is old");
    }
    assert_eq!(
        (
            online.settled(party.channel).await.len(),
            online.calls(&Route::BY_CHANNEL)
        ),
        (3, 0)
    );
}

#[tokio::test(start_paused = true)]
async fn a_result_from_before_a_restart_loses_only_its_buttons_and_seal_and_is_never_deleted() {
    for can_read in [true, false] {
        let mut online = Online::start().await;
        let mut party = Party::of_three(&online.fake, "").await;
        party.play_round(&online.fake, By::Tapping).await;
        let result = party.last.id;
        online.restart().await;
        online.fake.fault(
            Route::ChannelFetch,
            (!can_read).into(),
            Effect::Refuse(403, 50001),
        );
        party.deal(&online.fake).await;
        online.settle().await;
        let messages = online.fake.channel(party.channel);
        let result = messages
            .iter()
            .find(|message| message.id == result)
            .unwrap();
        let is_untouched = (
            result.says("wins 30").is_live(),
            result.text().contains("sealed"),
        );
        assert_eq!(is_untouched, (!can_read, !can_read));
    }
}

#[tokio::test(start_paused = true)]
async fn a_button_that_this_release_does_not_make_is_stale() {
    let online = Online::start().await;
    let fake = &online.fake;
    let party = Party::of_three(fake, "").await;
    let (ana, empty) = (&party.users[0], Channel::new(9));
    for id in ["rules:77:5:one-shake", "rules:77:5:seats", "hint"] {
        let button = json!({ "type": 2, "style": 1, "label": "Old", "custom_id": id });
        let body =
            json!({ "content": "A card", "components": [{ "type": 1, "components": [button] }] });
        for (channel, answer) in [(party.channel, "That button is old"), (empty, "has closed")] {
            let card = fake.plant(channel, &body);
            fake.ask(&ana.taps(channel, &card, "Old"))
                .await
                .refuses(answer);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn after_a_restart_a_tap_does_not_erase_the_turn_above_its_card() {
    let mut online = Online::start().await;
    let mut party = Party::of_three(&online.fake, "").await;
    party.deal(&online.fake).await;
    online.play(&mut party, By::Typing, "65445 k").await;
    online.settle().await;
    online.restart().await;
    online.play(&mut party, By::Tapping, "65411").await;
    let messages = online.settled(party.channel).await;
    messages[1].says("**Ana** sets the point: 9");
    messages[2].says("Cargo **2**");
}

#[tokio::test(start_paused = true)]
async fn joining_from_a_card_whose_id_was_lost_leaves_a_live_card() {
    let online = Online::start().await;
    let fake = &online.fake;
    let mut party = Party::of_three(fake, "").await;
    party.deal(fake).await;
    online.play(&mut party, By::Typing, "65445").await;
    fake.fault(Route::Callback, 1, Effect::LoseAnswer);
    online.play(&mut party, By::Typing, "k").await;
    online.settle().await;
    fake.ask(&User::new(9, "Di").taps(party.channel, &party.last, "Join"))
        .await;
    online
        .settled(party.channel)
        .await
        .pop()
        .unwrap()
        .says("you need 10");
}

#[tokio::test(start_paused = true)]
async fn after_a_restart_a_card_is_retired_even_if_the_tap_on_it_is_deferred() {
    let mut online = Online::start().await;
    let mut party = Party::of_three(&online.fake, "").await;
    party.deal(&online.fake).await;
    online.restart().await;
    online.settle().await;
    online.dice.load("65411");
    let lock = lock(&online.path()).await;
    let mut pending = online.fake.send(&party.next_move(By::Tapping));
    party.ask(&online.fake, "/leaderboard").await;
    tokio::time::advance(Duration::from_secs(2)).await;
    assert!(pending.next().await.is_deferral());
    drop(lock);
    online
        .settled(party.channel)
        .await
        .pop()
        .unwrap()
        .says("Cargo **2**");
}

#[tokio::test(start_paused = true)]
async fn a_card_whose_token_is_unknown_to_discord_is_retired_through_the_channel() {
    for effect in [Effect::Refuse(404, 10015), Effect::Refuse(401, 50027)] {
        let online = Online::start().await;
        let mut party = Party::of_three(&online.fake, "").await;
        online.settle().await;
        for route in [Route::TokenEdit, Route::TokenDelete] {
            online.fake.fault(route, u32::MAX, effect);
        }
        // The lobby shrinks, and the card of the first throw is deleted.
        online.play(&mut party, By::Typing, "65445 k").await;
        online.settled(party.channel).await;
        let calls =
            [Route::ChannelEdit, Route::ChannelDelete].map(|route| online.fake.requests(route));
        assert_eq!(calls, [1, 1]);
    }
}

#[tokio::test(start_paused = true)]
async fn after_a_restart_a_typed_move_retires_the_card_from_before_it() {
    for (script, kept) in [
        ("65445", None),
        ("65445 k", Some("**Ana** sets the point: 9")),
    ] {
        let mut online = Online::start().await;
        let mut party = Party::of_three(&online.fake, "").await;
        party.deal(&online.fake).await;
        online.play(&mut party, By::Typing, script).await;
        let old = party.last.id;
        online.settle().await;
        online.restart().await;
        online
            .play(
                &mut party,
                By::Typing,
                if kept.is_some() { "65411" } else { "11" },
            )
            .await;
        let messages = online.settled(party.channel).await;
        let left = messages
            .iter()
            .find(|message| message.id == old)
            .map(Shown::text);
        assert_eq!(
            left.as_deref().and_then(|text| text.rsplit("  ").next()),
            kept
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_live_card_is_stored_by_the_next_commit_and_forgotten_with_its_table() {
    let online = Online::start().await;
    let stored = async || {
        let _reading = OffThread::begin();
        count(&online.path(), "shown").await
    };
    pass(1).await;
    let party = Party::seat(&online.fake, Channel::new(1), vec![User::new(1, "Ana")], "").await;
    pass(1).await;
    assert_eq!(stored().await, 0);
    online
        .fake
        .ask(&User::new(2, "Bo").types(Channel::new(2), "/keep"))
        .await;
    assert_eq!(stored().await, 1);
    online.fake.dispatch(
        Channel::SERVER,
        "CHANNEL_DELETE",
        &json!({ "id": party.channel.id.to_string(), "guild_id": Channel::SERVER.to_string() }),
    );
    pass(25).await;
    assert_eq!(stored().await, 0);
}
