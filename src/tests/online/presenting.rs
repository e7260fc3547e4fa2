//! What a channel is left looking at, and what that costs.

use super::fake::{Channel, Effect, Route, Shown, User, permission};
use super::harness::{Online, pass};
use super::party::{By, Party, without_suspense};

/// A message's text with each die as its number, and banked ones in brackets.
pub fn read(message: &Shown) -> String {
    let mut text = message.text();
    while let Some(start) = text.find("<:") {
        let end = start + text[start..].find('>').unwrap();
        let (kind, rest) = text[start + 2..end].split_once('_').unwrap();
        let die = if kind == "banked" {
            format!("[{}]", &rest[..1])
        } else {
            rest[..1].to_owned()
        };
        text.replace_range(start..=end, &die);
    }
    text
}

#[tokio::test(start_paused = true)]
async fn a_round_leaves_a_line_for_each_turn_and_the_result() {
    for by in [By::Tapping, By::Typing] {
        let online = Online::start().await;
        let mut party = Party::of_three(&online.fake, "").await;
        let lobby = party.last.clone();
        party.deal(&online.fake).await;
        for step in "54421 64331 5445 65435 11 k 65411 66".split(' ') {
            online.play(&mut party, by, step).await;
            let messages = online.settled(party.channel).await;
            assert!(messages.last().unwrap().is_live());
        }
        let left: Vec<String> = online
            .settled(party.channel)
            .await
            .iter()
            .map(read)
            .collect();
        let commitment = online.books().await["rounds"][0]["commitment"]
            .as_str()
            .unwrap()[..32]
            .to_owned();
        lobby.says(&commitment);
        assert_eq!(
            left[..4],
            [
                "⚓ At the table: Ana, Bo and Cy.",
                "[6] [5] [4] 4 5  **Ana** sets the point: 9",
                "[6] [5] [4] 1 1  **Bo** gets a minimum: 2",
                "[6] [5] [4] 6 6  **Cy** hits midnight: 12! 🌙",
            ]
        );
        assert!(
            left.len() == 5 && left[4].contains("Cy wins 30"),
            "{left:#?}"
        );
        assert_eq!(online.calls(&Route::BY_CHANNEL), 0);
    }
}

#[tokio::test(start_paused = true)]
async fn each_turn_is_a_new_message_that_pings_its_player_and_nobody_else_s_dice_sit_above_theirs()
{
    let online = Online::start().await;
    let mut party = Party::of_three(&online.fake, "").await;
    party.deal(&online.fake).await;
    // Typing and tapping in turn is what could leave Ana's dice on Bo's card.
    for (by, script, called) in [(By::Typing, "65445 k", 1), (By::Tapping, "65411 k", 2)] {
        let (throw, keep) = script.split_once(' ').unwrap();
        online.play(&mut party, by, throw).await;
        assert!(party.last.pings().is_empty() && read(&party.last).starts_with("### "));
        online.play(&mut party, by, keep).await;
        assert_eq!(party.last.pings(), [party.users[called].id]);
        assert!(party.last.route == Route::FollowUp || party.last.callback == Some(4));
        party
            .last
            .says("What's the point and who's the hammer?")
            .says("The point is **9** (Ana). Cy is the hammer");
    }
    let messages = online.settled(party.channel).await;
    assert_eq!(
        messages
            .iter()
            .filter(|message| message.text().contains("**Ana** sets the point"))
            .count(),
        1
    );
}

#[tokio::test(start_paused = true)]
async fn a_move_costs_at_most_one_and_a_half_calls_by_buttons_and_a_little_over_two_typed() {
    for (by, most) in [(By::Tapping, 1.5), (By::Typing, 2.2)] {
        let online = Online::start().await;
        without_suspense(&online.fake).await;
        let mut party = Party::of_three(&online.fake, "").await;
        online.settle().await;
        let (before, mut moves) = (online.calls(&Route::BY_TOKEN), 0);
        for _ in 0..30 {
            moves += party.play_round(&online.fake, by).await.len();
        }
        online.settled(party.channel).await;
        let each = (online.calls(&Route::BY_TOKEN) - before) as f64 / moves as f64;
        assert!(
            each <= most && online.calls(&Route::BY_CHANNEL) == 0,
            "{each} by {by:?}"
        );
    }
}

#[tokio::test(start_paused = true)]
async fn the_lobby_is_one_card_however_people_join() {
    let online = Online::start().await;
    let (fake, channel, users) = (&online.fake, Channel::new(1), Party::three(0));
    let first = fake.ask(&users[0].types(channel, "/sccrew start")).await;
    let second = fake.ask(&users[1].types(channel, "/sccrew start")).await;
    // The first lobby has been deleted, but Cy's phone still shows it.
    fake.ask(&users[2].taps(channel, &first, "Join")).await;
    let lobby = &online.settled(channel).await[..];
    assert!(lobby.len() == 1 && lobby[0].id > second.id);
    lobby[0].says("Ana (host), Bo, Cy");
}

#[tokio::test(start_paused = true)]
async fn comings_and_goings_mid_round_leave_the_card_under_the_roller_s_thumb() {
    let online = Online::start().await;
    let fake = &online.fake;
    let mut party = Party::of_three(fake, "").await;
    let card = party.deal(fake).await.clone();
    let joined = fake
        .ask(&User::new(4, "Di").types(party.channel, "/sccrew join"))
        .await;
    assert_eq!(joined.text(), "Di has a seat for the next round.");
    let tapped = fake
        .ask(&User::new(5, "Ed").taps(party.channel, &card, "Join"))
        .await;
    assert_eq!(tapped.says("Ed has a seat").id, card.id);
    online.play(&mut party, By::Tapping, "65411").await;
    assert_eq!(party.last.id, card.id);
    online.settled(party.channel).await;
}

#[tokio::test(start_paused = true)]
async fn a_result_shrinks_when_people_join_from_it_and_holds_the_rest_a_tap_away() {
    let online = Online::start().await;
    let (fake, channel) = (&online.fake, Channel::new(1));
    let users: Vec<User> = (1..=19)
        .map(|seat| User::new(seat, &format!("P{seat}")))
        .collect();
    let mut party = Party::seat(fake, channel, users, "").await;
    party.deal(fake).await;
    online
        .play(
            &mut party,
            By::Tapping,
            &format!("{} 65466 65412 k", "65411 k ".repeat(17)),
        )
        .await;
    let result = party.last.clone();
    result
        .says("🥇 P18 · **12** · +180\n🥈 P19 · **3** · −10\n🥉 P1 · **2** · −10\n-# and 16 more");
    fake.ask(&party.users[4].taps(channel, &result, "More"))
        .await
        .says_privately("🥉 P17 · **2**");

    fake.send(&User::new(20, "Late").taps(channel, &result, "Join"))
        .card()
        .await
        .says("20 seats");
    let messages = online.settled(channel).await;
    assert_eq!(
        messages[messages.len() - 2].says("P18 wins 190").id,
        result.id
    );
}

#[tokio::test(start_paused = true)]
async fn a_crowd_joining_a_slow_channel_is_acknowledged_at_once_and_shown_together() {
    let online = Online::start().await;
    let (fake, channel) = (&online.fake, Channel::new(1));
    let lobby = fake
        .ask(&User::new(1, "Ana").types(channel, "/sccrew start"))
        .await;
    fake.fault(Route::Callback, 1, Effect::Hang);
    fake.send(&User::new(2, "P2").taps(channel, &lobby, "Join"));
    let mut crowd = Vec::new();
    for seat in 3..=20 {
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        let user = User::new(seat, &format!("P{seat}"));
        crowd.push(fake.send(&if seat % 2 == 0 {
            user.taps(channel, &lobby, "Join")
        } else {
            user.types(channel, "/sccrew join")
        }));
    }
    for pending in &mut crowd {
        let acknowledgement = pending.next().await;
        assert!(acknowledgement.is_deferral() && acknowledgement.after.as_millis() <= 310);
    }
    let messages = online.settled(channel).await;
    assert_eq!(
        (
            messages.len(),
            online.calls(&[Route::FollowUp, Route::Post])
        ),
        (1, 1)
    );
    messages[0].says("20 seats");
}

#[tokio::test(start_paused = true)]
async fn tidying_that_fails_neither_delays_nor_undoes_a_move() {
    for effect in [
        Effect::Hang,
        Effect::Refuse(404, 10008),
        Effect::Limit(20.0),
    ] {
        let online = Online::start().await;
        let fake = &online.fake;
        without_suspense(fake).await;
        let mut party = Party::of_three(fake, "").await;
        for route in [Route::TokenEdit, Route::TokenDelete] {
            fake.fault(route, 999, effect);
        }
        let cards = party.play_round(fake, By::Typing).await;
        assert!(cards.iter().all(|card| card.after.is_zero()), "{effect:?}");
        assert_eq!(online.chips().await, [990, 990, 1020]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_card_that_discord_refuses_goes_as_plain_text_with_its_buttons() {
    for by in [By::Tapping, By::Typing] {
        let online = Online::start().await;
        let fake = &online.fake;
        // The lobby is V2 already, and so cannot be edited into plain text.
        let mut party = Party::of_three(fake, "").await;
        for route in [Route::Callback, Route::FollowUp, Route::TokenEdit] {
            fake.fault(route, 999, Effect::RefuseV2);
        }
        let cards = party.play_round(fake, by).await;
        assert!(cards.iter().all(|card| !card.is_v2()));
        party.last.says("wins 30 chips");
        party.ask(fake, "/leaderboard").await.says("🥇");
        online.logged("Discord refused a card (HTTP 400");
    }
}

#[tokio::test(start_paused = true)]
async fn timeouts_speak_through_tokens_while_those_last_and_then_through_the_channel() {
    let online = Online::start().await;
    let fake = &online.fake;
    let mut party = Party::of_three(fake, "timer:600").await;
    party.deal(fake).await;
    pass(601).await;
    let timed_out = online.settled(party.channel).await.pop().unwrap();
    assert_eq!(
        timed_out.says("**Ana** ran out of time").route,
        Route::FollowUp
    );
    assert_eq!(
        (timed_out.pings(), online.calls(&Route::BY_CHANNEL)),
        (vec![party.users[1].id], 0)
    );

    pass(601).await;
    let messages = online.settled(party.channel).await;
    assert_eq!(
        messages
            .last()
            .unwrap()
            .says("**Bo** ran out of time")
            .route,
        Route::Post
    );
    messages[messages.len() - 2].says("**Ana** ran out of time");
}

#[tokio::test(start_paused = true)]
async fn the_lobby_warns_where_the_bot_could_not_post_without_a_token() {
    let online = Online::start().await;
    let start = async |number: u64, parent: Option<u64>, lacking: u64| {
        let channel = Channel {
            parent,
            bot_permissions: permission::INVITED & !lacking,
            ..Channel::new(number)
        };
        online
            .fake
            .ask(&User::new(1, "Ana").types(channel, "/sccrew start"))
            .await
    };
    start(1, None, permission::SEND | permission::VIEW)
        .await
        .says("grant me View Channel and Send Messages.");
    start(2, Some(1), permission::SEND_IN_THREADS)
        .await
        .says("grant me Send Messages in Threads.");
    assert!(
        !start(3, Some(1), permission::SEND)
            .await
            .text()
            .contains("grant me")
    );
}

#[tokio::test(start_paused = true)]
async fn a_ban_from_another_channel_is_shown_at_the_table() {
    let online = Online::start().await;
    let party = Party::of_three(&online.fake, "").await;
    let boss = User {
        permissions: permission::INVITED | permission::MANAGE_SERVER,
        ..User::new(9, "Boss")
    };
    let ban = format!("/sccrew-admin ban player:@{}", party.users[1].id);
    online
        .fake
        .ask(&boss.types(Channel::new(2), &ban))
        .await
        .says("Boss bans");
    let card = online.settled(party.channel).await.pop().unwrap();
    card.says("banned by Boss").says("2 seats");
}

#[tokio::test(start_paused = true)]
async fn old_results_shrink_to_a_line_and_only_the_newest_seal_is_in_view() {
    for by in [By::Tapping, By::Typing] {
        let mut online = Online::start().await;
        let mut party = Party::of_three(&online.fake, "").await;
        for round in 1..=4 {
            if round == 4 {
                online.restart().await;
            }
            party.play_round(&online.fake, by).await;
            let channel = online.settled(party.channel).await;
            let text = channel
                .iter()
                .map(Shown::text)
                .collect::<Vec<_>>()
                .join("\n");
            assert_eq!(text.matches("sealed").count(), 1, "{text}");
            assert_eq!(
                text.matches("🏆 Round").count(),
                (round - 1).min(2),
                "{text}"
            );
            assert_eq!(party.last.labels(), ["Deal", "Join", "Change", "More"]);
        }
    }
}
