//! Under the cup in Discord: one public message, one private message each, and clocks that wait for them.

use std::time::Duration;

use fake_discord::cups::{Cup, card_with, play_round};
use fake_discord::party::Party;
use fake_discord::{Channel, Effect, Landing, Route, Shown, User};

use super::harness::{Online, pass};

async fn dealt(online: &Online, channel: Channel, players: u64) -> Party {
    let users = (1..=players).map(|number| User::new(number, &format!("Sailor{number}")));
    let mut party = Party::seat(&online.fake, channel, users.collect(), "mode:cups").await;
    party.deal(&online.fake).await;
    party
}

/// Has the player in `seat` tap Shake on the card that was dealt.
async fn shake(online: &Online, party: &Party, seat: usize) -> Cup {
    let user = &party.users[seat];
    Cup::open(&online.fake, user, party.channel, &party.last, "roll:").await
}

/// Plays a round in which the first seat raises, the second calls, and any others fold.
async fn raise_and_call(online: &Online, party: &mut Party) {
    let is_bold = |seat: usize, _: u8| (seat == 0, seat == 1);
    play_round(&online.fake, party, Duration::from_secs(1), is_bold).await;
}

/// Has the player in `seat` throw `dice` once, keep any cargo, and make the bet with this id.
async fn bet(online: &Online, party: &Party, seat: usize, dice: &str, id: &str) -> Cup {
    online.dice.load(dice);
    let mut cup = shake(online, party, seat).await;
    while let Some(throw) = cup.next_throw() {
        cup.tap(&online.fake, throw).await;
    }
    cup.tap(&online.fake, id).await;
    cup
}

/// What has landed since the last call.
fn landings(online: &Online) -> Vec<Landing> {
    let taken = online.fake.state().messages.landings.replace(Vec::new());
    taken.unwrap_or_default()
}

fn private_messages(online: &Online, channel: Channel) -> usize {
    let all = online.fake.state().messages.dump(channel.id, 0, true);
    all.len() - online.fake.channel(channel).len()
}

#[tokio::test(start_paused = true)]
async fn twenty_tapping_at_once_share_one_message_within_the_limits_on_edits() {
    let online = Online::start().await;
    let mut party = dealt(&online, Channel::new(1), 20).await;
    assert_eq!(party.last.pings().len(), 20);
    let (before, dealt_as) = (online.fake.channel(party.channel).len(), party.last.id);
    landings(&online);
    online.dice.load(&format!("65466 {}", "65412 ".repeat(19)));
    online.network.set_latency(10..=600);
    play_round(
        &online.fake,
        &mut party,
        Duration::from_millis(100),
        |_, score| (score == 12, true),
    )
    .await;
    party.last.says("wins 600 chips");

    let mut public = landings(&online);
    public.retain(|landing| !landing.shown.is_private());
    assert!(
        public
            .windows(6)
            .all(|six| six[5].at - six[0].at > Duration::from_secs(5))
    );
    // An edit lands under the route that made its message, so each message counts once.
    public.dedup_by_key(|landing| landing.shown.id);
    let pings = public
        .iter()
        .filter(|landing| landing.shown.id > dealt_as)
        .map(|landing| landing.shown.pings().len());
    assert_eq!(Vec::from_iter(pings), [19, 0]);
    assert_eq!(online.settled(party.channel).await.len(), before);
    assert_eq!(online.chips().await.pop(), Some(1570));
}

#[tokio::test(start_paused = true)]
async fn a_private_throw_shows_nothing_in_the_channel_or_the_log_and_a_bet_edits_the_card() {
    let online = Online::start().await;
    let party = dealt(&online, Channel::new(1), 2).await;
    online.settle().await;
    landings(&online);
    let log = online.log();
    online.dice.load("61111 5411");
    let mut cup = shake(&online, &party, 0).await;
    cup.tap(&online.fake, "roll:").await;
    cup.tap(&online.fake, "keep:").await;
    online.settle().await;
    assert!(
        landings(&online)
            .iter()
            .all(|landing| landing.shown.is_private())
    );
    cup.tap(&online.fake, "raise:").await;
    online.settle().await;
    let card = online.fake.channel(party.channel).pop().unwrap();
    assert_eq!(card.says("Ready: Sailor1").says("Pot 20").id, party.last.id);
    assert_eq!(online.log(), log);
}

#[tokio::test(start_paused = true)]
async fn a_cup_comes_back_as_it_stood_and_private_messages_do_not_pile_up() {
    let mut online = Online::start().await;
    let mut party = dealt(&online, Channel::new(1), 3).await;
    for _ in 0..5 {
        raise_and_call(&online, &mut party).await;
        party.deal(&online.fake).await;
    }
    online.dice.load("65435");
    let opens_on_eight = async |online: &Online| {
        let cup = shake(online, &party, 0).await;
        cup.shown.says("Cargo **8**").says("2 rolls left");
        cup
    };
    opens_on_eight(&online).await;
    opens_on_eight(&online).await;
    online.settle().await;
    assert_eq!(private_messages(&online, party.channel), 3);
    online.restart().await;
    opens_on_eight(&online)
        .await
        .tap(&online.fake, "keep:")
        .await
        .says("You score **8**");
}

#[tokio::test(start_paused = true)]
async fn the_cups_lift_after_a_beat_in_the_message_that_becomes_the_result() {
    let online = Online::start().await;
    let party = dealt(&online, Channel::new(1), 3).await;
    landings(&online);
    for (seat, dice) in ["65411", "65412", "65466"].into_iter().enumerate() {
        bet(&online, &party, seat, dice, "stand:").await;
    }
    let result = online.settled(party.channel).await.pop().unwrap();
    let mut shown = landings(&online);
    shown.retain(|landing| landing.shown.id == result.id);
    shown[0].shown.says("Cups up!");
    shown[1].shown.says("Sailor3 wins 30");
    assert!(shown[1].at - shown[0].at > Duration::from_millis(500));
}

#[tokio::test(start_paused = true)]
async fn the_reminder_pings_only_those_who_have_yet_to_act() {
    let online = Online::start().await;
    let party = dealt(&online, Channel::new(1), 3).await;
    bet(&online, &party, 1, "65466", "stand:").await;
    pass(50).await;
    let reminder = online.fake.channel(party.channel).pop().unwrap();
    assert_eq!(
        reminder.says("tap **Shake**").pings(),
        [party.users[0].id, party.users[2].id]
    );
}

/// The first player has raised, and the second has stood. Discord has failed from the moment of that.
async fn raise_that_cannot_be_shown(online: &Online, effect: Effect) -> Party {
    let party = dealt(online, Channel::new(1), 2).await;
    bet(online, &party, 0, "65411", "raise:").await;
    online.dice.load("65466");
    let cup = shake(online, &party, 1).await;
    online.settle().await;
    online.fake.outage(effect);
    online
        .fake
        .send(&cup.user.taps(party.channel, &cup.shown, "Stand"));
    pass(300).await;
    assert!(!online.has_timed_out(&party));
    party
}

#[tokio::test(start_paused = true)]
async fn the_clock_for_a_raise_starts_only_once_its_card_has_landed() {
    let online = Online::start().await;
    let party = raise_that_cannot_be_shown(&online, Effect::Refuse(503, 0)).await;
    online.fake.recover();
    card_with(&online.fake, party.channel, &["call:"]).await;
    pass(55).await;
    assert!(!online.has_timed_out(&party));
    pass(10).await;
    online
        .fake
        .shows(party.channel, "Sailor2 folded on **12**")
        .await;
}

#[tokio::test(start_paused = true)]
async fn a_raise_that_can_never_be_shown_voids_the_round() {
    let online = Online::start().await;
    raise_that_cannot_be_shown(&online, Effect::Refuse(403, 50001)).await;
    pass(3600).await;
    assert_eq!(online.chips().await, [1000, 1000]);
    assert_eq!(online.app().open_tables(), 0);
}

#[tokio::test(start_paused = true)]
async fn a_typed_roll_never_throws_away_a_cargo_whose_answer_was_lost() {
    let mut online = Online::start().await;
    let party = dealt(&online, Channel::new(1), 2).await;
    let roll = party.users[0].types(party.channel, "/roll");
    online.dice.load("65456");
    online
        .fake
        .fault(Route::Callback, u32::MAX, Effect::Refuse(503, 0));
    online.fake.send(&roll);
    pass(5).await;
    online.fake.recover();
    let is_skipped = |answer: Shown| {
        _ = answer
            .says_privately("I skipped this one")
            .says("Cargo **11**")
    };
    is_skipped(online.fake.ask(&roll).await);
    online.restart().await;
    is_skipped(online.fake.ask(&roll).await);
    online.dice.load("11");
    online.fake.ask(&roll).await.says_privately("Cargo **2**");
}

#[tokio::test(start_paused = true)]
async fn it_is_played_where_the_bot_is_not_a_member() {
    let online = Online::start().await;
    let elsewhere = Channel {
        server: Some(77),
        has_bot: false,
        ..Channel::new(2)
    };
    for channel in [Channel::group_dm(1), elsewhere] {
        let mut party = dealt(&online, channel, 4).await;
        for _ in 0..3 {
            raise_and_call(&online, &mut party).await;
            party.last.says("wins 80 chips");
            online.settled(party.channel).await;
            party.deal(&online.fake).await;
        }
    }
}
