//! Suspense: pauses before showing what is already committed.

use std::time::Duration;

use super::fake::{Channel, Effect, Pending, Route, Shown, User};
use super::harness::Online;
use super::party::{By, Party, without_suspense};
use super::presenting::read;

/// Longer than a move waits for its commit, and much shorter than a beat.
const NO_PAUSE: Duration = Duration::from_millis(100);

/// Cy is the hammer, against a 9, with one roll left.
async fn last_roll(online: &Online) -> Party {
    let mut party = Party::of_three(&online.fake, "").await;
    party.deal(&online.fake).await;
    online
        .play(&mut party, By::Tapping, "65445 k 65411 k 65111 111")
        .await;
    online.dice.load("455");
    party
}

/// Everything shown up to and including the next card.
async fn frames(mut pending: Pending) -> Vec<Shown> {
    let mut frames = vec![pending.next().await];
    while !frames[frames.len() - 1].is_live() {
        frames.push(pending.next().await);
    }
    frames
}

#[tokio::test(start_paused = true)]
async fn the_deciding_throw_hangs_for_a_beat_and_gives_nothing_away() {
    for by in [By::Tapping, By::Typing] {
        let online = Online::start().await;
        let mut party = last_roll(&online).await;
        let frames = frames(online.fake.send(&party.next_move(by))).await;
        assert_eq!(
            read(&frames[0]),
            "**Cy** throws for it all…\n# [6] [5] 🎲 🎲 🎲"
        );
        assert!(frames[0].after.is_zero() && frames[0].buttons().is_empty());
        assert_eq!(
            (frames[1].id, frames[1].after.as_millis() / 100),
            (frames[0].id, 9)
        );
        frames[1].says("**Cy** takes the point: 10");
        frames[2].says("Cy wins 30");
        online.settled(party.channel).await;
    }
}

#[tokio::test(start_paused = true)]
async fn five_computers_take_under_three_seconds_in_all() {
    let online = Online::start().await;
    let ana = vec![User::new(1, "Ana")];
    let mut party = Party::seat(&online.fake, Channel::new(1), ana, "bots:5").await;
    party.deal(&online.fake).await;
    online.dice.load(&format!("65466 {}", "11111 ".repeat(15)));
    let frames = frames(online.fake.send(&party.next_move(By::Tapping))).await;
    frames[0]
        .says("**Ana** hits midnight")
        .says("Bosun** shakes");
    frames[1].says("Bosun** ").says(": 0").says("Cook** shakes");
    frames[2].says("Purser** ").says("Swab** shakes");
    assert!(frames[4].says("Ana wins").after < Duration::from_secs(3));
}

#[tokio::test(start_paused = true)]
async fn the_next_command_is_played_at_once_and_cuts_a_reveal_short_without_losing_it() {
    let online = Online::start().await;
    let mut party = last_roll(&online).await;
    online
        .fake
        .ask(&party.next_move(By::Tapping))
        .await
        .says("throws for it all");
    online.dice.load("65411");
    let next = online
        .fake
        .ask(&party.users[1].types(party.channel, "/roll"))
        .await;
    assert!(next.after.is_zero() && next.is_live());
    next.says("**Cy** takes the point: 10")
        .says("Cy wins 30")
        .says("This round's dice are sealed")
        .says("Bo, set the point");
    let all: String = online
        .settled(party.channel)
        .await
        .iter()
        .map(Shown::text)
        .collect();
    assert!(
        !all.contains("throws for it all") && all.matches("Cy wins").count() == 1,
        "{all}"
    );
}

#[tokio::test(start_paused = true)]
async fn a_reveal_whose_edit_fails_is_told_with_the_result() {
    let online = Online::start().await;
    let mut party = last_roll(&online).await;
    online
        .fake
        .fault(Route::TokenEdit, 1, Effect::Refuse(404, 10008));
    online.fake.send(&party.next_move(By::Tapping));
    let result = online.settled(party.channel).await.pop().unwrap();
    result.says("**Cy** takes the point: 10").says("Cy wins 30");
}

#[tokio::test(start_paused = true)]
async fn there_is_no_pause_when_suspense_is_off() {
    let online = Online::start().await;
    let mut party = last_roll(&online).await;
    without_suspense(&online.fake).await;
    let result = party.step(&online.fake, By::Tapping).await;
    assert!(result.says("Cy wins 30").after < NO_PAUSE);
}

#[tokio::test(start_paused = true)]
async fn pauses_are_dropped_under_a_load_that_is_heavy_for_the_host() {
    const STUCK: u32 = 200;
    for (connections, has_pause) in [(768, false), (8192, true)] {
        let mut online = Online::new().await;
        online.connections = connections;
        online.restart().await;
        let fake = &online.fake;
        let mut party = last_roll(&online).await;
        fake.fault(Route::Callback, STUCK, Effect::Hang);
        let expected = fake.requests(Route::Callback) + u64::from(STUCK);
        for number in (100..).take(STUCK as usize) {
            fake.send(&User::new(number, "Ana").types(Channel::new(number), "/sccrew start"));
        }
        fake.until("the load", |state| {
            state.requests[&Route::Callback] == expected
        })
        .await;
        let result = party.step(fake, By::Tapping).await;
        assert_eq!(result.says("Cy wins 30").after > NO_PAUSE, has_pause);
    }
}

#[tokio::test(start_paused = true)]
async fn a_persons_own_turn_is_told_however_many_computer_turns_follow_it() {
    let online = Online::start().await;
    let ana = vec![User::new(1, "Ana")];
    let mut party = Party::seat(&online.fake, Channel::new(1), ana, "bots:5").await;
    party.deal(&online.fake).await;
    let computers = format!("{}{}", "65466,".repeat(6), "11111,".repeat(12));
    online
        .play(
            &mut party,
            By::Tapping,
            &format!("q11223,11223,65412,{computers}"),
        )
        .await;
    let messages = online.settled(party.channel).await;
    messages[1]
        .says("**Ana** sets the point: 3")
        .says("After a lot of rolling");
}

#[tokio::test(start_paused = true)]
async fn a_result_is_not_told_again_when_the_card_after_it_has_to_be_retried() {
    let online = Online::start().await;
    let ana = vec![User::new(1, "Ana")];
    let mut party = Party::seat(&online.fake, Channel::new(1), ana, "").await;
    party.deal(&online.fake).await;
    online.dice.load("65466 11111 11111 11111");
    online.fake.fault(Route::FollowUp, 1, Effect::Limit(2.0));
    party.ask(&online.fake, "/sccrew leave").await;
    online.settle().await;
    online.settle().await;
    let messages = online.fake.channel(party.channel);
    let results = messages
        .iter()
        .filter(|message| message.text().contains("Ana wins"));
    assert_eq!(
        (results.count(), online.fake.requests(Route::FollowUp)),
        (1, 3)
    );
}

#[tokio::test(start_paused = true)]
async fn a_result_shrinks_however_soon_a_typed_roll_begins_the_next_round() {
    for last_turn in ["65466", "65412 12 12"] {
        for milliseconds in [0, 1, 300, 5000] {
            let online = Online::start().await;
            let mut party = Party::of_three(&online.fake, "").await;
            party.deal(&online.fake).await;
            let (earlier, last_throw) = last_turn.rsplit_once(' ').unwrap_or(("", last_turn));
            online
                .play(
                    &mut party,
                    By::Typing,
                    &format!("65455 k 65411 k {earlier}"),
                )
                .await;
            online.dice.load(&format!("{last_throw} 11111"));
            online.fake.send(&party.up().types(party.channel, "/roll"));
            tokio::time::sleep(std::time::Duration::from_millis(milliseconds)).await;
            online
                .fake
                .send(&party.users[1].types(party.channel, "/roll"));
            let texts = Vec::from_iter(
                online
                    .settled(party.channel)
                    .await
                    .iter()
                    .map(|shown| shown.text()),
            );
            let left = texts.join("\n");
            assert!(
                left.contains("🏆 Round 1: ") && !left.contains("🥇"),
                "{milliseconds}\n{left}"
            );
        }
    }
}
