//! No typed move lands on one that its player has not seen.

use super::fake::Route;
use super::fake::{Effect, Fake};
use super::harness::{Online, pass};
use super::night::boss;
use super::party::{By, Party};
use crate::base::ids::ChannelId;

/// Discord's ids begin with the time, in milliseconds.
async fn wait_for_did_not_respond(fake: &Fake) {
    pass(4).await;
    fake.state().last_id += 4000 << 22;
}

#[tokio::test(start_paused = true)]
async fn a_roll_retyped_after_no_answer_shows_the_table_instead_until_that_has_been_seen() {
    for effect in [Effect::Refuse(503, 0), Effect::Hang] {
        for by in [By::Typing, By::Tapping] {
            let online = Online::start().await;
            let fake = &online.fake;
            let mut party = Party::of_three(fake, "").await;
            party.deal(fake).await;
            let roll = party.up().types(party.channel, "/roll");
            online.dice.load("65456 11");
            fake.outage(effect);
            fake.send(&party.next_move(by));
            for _ in 0..2 {
                wait_for_did_not_respond(fake).await;
                fake.send(&roll);
            }
            wait_for_did_not_respond(fake).await;

            fake.recover();
            let instead = fake.ask(&roll).await;
            instead
                .says_privately("Your last move counted")
                .says("Cargo **11** · 2 rolls left");
            assert!(instead.button("Keep 11").is_some());
            instead.says(&format!(
                "times out <t:{}",
                online.app().now().seconds() + 60
            ));
            fake.state().last_id += 4000 << 22;
            fake.send(&roll);
            pass(20).await;
            online
                .settled(party.channel)
                .await
                .pop()
                .unwrap()
                .says("Cargo **2** · 1 roll left");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn once_the_card_has_landed_late_the_next_move_is_played() {
    let online = Online::start().await;
    let fake = &online.fake;
    let mut party = Party::of_three(fake, "").await;
    party.deal(fake).await;
    online.dice.load("65456");
    fake.outage(Effect::Refuse(503, 0));
    fake.send(&party.next_move(By::Typing));
    wait_for_did_not_respond(fake).await;
    fake.recover();
    pass(15).await;
    party
        .ask(fake, "/keep")
        .await
        .says("**Ana** sets the point: 11");
}

#[tokio::test(start_paused = true)]
async fn a_roll_typed_after_an_unanswered_move_is_skipped_when_a_resume_brings_both() {
    for by in [By::Typing, By::Tapping] {
        let online = Online::start().await;
        let fake = &online.fake;
        let mut party = Party::of_three(fake, "").await;
        party.deal(fake).await;
        online.dice.load("65456 11");
        online.shards().cut(0);
        fake.send(&party.next_move(by));
        wait_for_did_not_respond(fake).await;
        fake.send(&party.next_move(By::Typing));
        pass(1).await;
        online.shards().resume(0);
        online
            .settled(party.channel)
            .await
            .pop()
            .unwrap()
            .says("Cargo **11** · 2 rolls left");
    }
}

#[tokio::test(start_paused = true)]
async fn clearing_the_card_from_under_the_last_turn_does_not_count_as_showing_the_throw() {
    let online = Online::start().await;
    let fake = &online.fake;
    let mut party = Party::of_three(fake, "").await;
    party.deal(fake).await;
    online.play(&mut party, By::Typing, "65411 k").await;
    online.dice.load("65456");
    fake.fault(Route::FollowUp, 1, Effect::Limit(25.0));
    fake.send(&party.next_move(By::Tapping));
    wait_for_did_not_respond(fake).await;
    let roll = party.next_move(By::Typing);
    fake.ask(&roll)
        .await
        .says_privately("Your last move counted");
}

#[tokio::test(start_paused = true)]
async fn a_move_that_also_changes_a_tournament_is_guarded_like_any_other() {
    let online = Online::start().await;
    let fake = &online.fake;
    let mut party = Party::of_three(fake, "").await;
    party.deal(fake).await;
    online.play(&mut party, By::Typing, "65411 k 65411 k").await;
    // Cy is the hammer at the table, and will be first to roll in the final that is waiting for it.
    let card = fake
        .ask(&boss().types(party.channel, "/sccrew tournament"))
        .await;
    for entrant in [&party.users[2], &party.users[0]] {
        fake.ask(&entrant.taps(party.channel, &card, "Join")).await;
    }
    fake.ask(&boss().taps(party.channel, &card, "Start now"))
        .await;
    online.settle().await;

    let roll = party.up().types(party.channel, "/roll");
    online.dice.load("65466");
    fake.outage(Effect::Refuse(503, 0));
    fake.send(&roll);
    wait_for_did_not_respond(fake).await;
    fake.send(&roll);
    pass(1).await;
    let table = online.app().table(ChannelId(party.channel.id)).unwrap();
    assert!(table.kind.tournament().is_some());
    assert_eq!(table.up().unwrap().1.rolls(), 0);
}

#[tokio::test(start_paused = true)]
async fn a_move_typed_at_once_after_one_whose_answer_is_lost_is_not_played() {
    for effect in [Effect::Refuse(503, 0), Effect::Hang] {
        for (line, seconds) in [("/roll", 0), ("/roll", 1), ("/keep", 1)] {
            let online = Online::start().await;
            let fake = &online.fake;
            let mut party = Party::of_three(fake, "").await;
            party.deal(fake).await;
            online.dice.load("65456 11");
            fake.outage(effect);
            fake.send(&party.next_move(By::Typing));
            pass(seconds).await;
            fake.send(&party.up().types(party.channel, line));
            pass(4).await;
            fake.recover();
            pass(30).await;
            let card = online.settled(party.channel).await.pop().unwrap();
            card.says("Cargo **11** · 2 rolls left");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn moves_typed_faster_than_they_are_answered_are_all_played_in_order() {
    let online = Online::start().await;
    let fake = &online.fake;
    let mut party = Party::of_three(fake, "").await;
    party.deal(fake).await;
    online.dice.load("65412 56");
    for line in ["/roll", "/roll", "/keep"] {
        fake.send(&party.up().types(party.channel, line));
    }
    let card = online.settled(party.channel).await.pop().unwrap();
    card.says("**Ana** sets the point: 11");
}

#[tokio::test(start_paused = true)]
async fn a_cargo_that_was_never_shown_survives_a_restart_and_a_retyped_roll() {
    let mut online = Online::start().await;
    let mut party = Party::of_three(&online.fake, "").await;
    party.deal(&online.fake).await;
    online.dice.load("65456 11");
    online.fake.outage(Effect::Refuse(503, 0));
    online.fake.send(&party.next_move(By::Typing));
    pass(1).await;
    online.restart().await;
    online.fake.send(&party.next_move(By::Typing));
    pass(200).await;
    assert!(!online.has_timed_out(&party));
    online.fake.recover();
    pass(35).await;
    online
        .fake
        .shows(party.channel, "Cargo **11** · 2 rolls left")
        .await;
}

#[tokio::test(start_paused = true)]
async fn what_a_crash_in_the_suspense_hid_is_shown_after_the_restart_and_only_then() {
    for (last_throw, leaves, said) in [
        ("66", false, "Cy wins"),
        ("55", false, "Roll-off"),
        ("66", true, "has closed since"),
    ] {
        let mut online = Online::start().await;
        let mut party = Party::of_three(&online.fake, "").await;
        party.deal(&online.fake).await;
        online
            .play(&mut party, By::Tapping, "65455 k 65411 k 65412 12")
            .await;
        online.dice.load(last_throw);
        if leaves {
            for user in &party.users[..2] {
                online
                    .fake
                    .ask(&user.types(party.channel, "/sccrew leave"))
                    .await;
            }
            online.settle().await;
            online.fake.outage(Effect::Hang);
            online
                .fake
                .send(&party.up().types(party.channel, "/sccrew leave"));
            pass(1).await;
        } else {
            online
                .fake
                .send(&party.up().types(party.channel, "/roll"))
                .next()
                .await
                .says("throws for it all");
        }
        online.stop().await;
        online.fake.recover();
        online.restart().await;
        pass(5).await;
        online
            .settled(party.channel)
            .await
            .pop()
            .unwrap()
            .says(said);

        let posts = online.calls(&[Route::Post]);
        online.restart().await;
        pass(5).await;
        assert_eq!(online.calls(&[Route::Post]), posts);
    }
}
