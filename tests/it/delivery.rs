//! Discord's REST API misbehaving.

use crate::bot::Home;
use crate::fake::{Channel, Effect, Fake, Route, User, permission};
use crate::party::{By, Party};

#[tokio::test]
async fn an_answer_that_cannot_be_given_is_posted_or_given_up_and_the_move_stands() {
    let fake = Fake::start().await;
    let home = Home::new(&fake).set("SCCREW_HTTP_ADDR", "127.0.0.1:0");
    let bot = home.start().await;
    // An expired interaction, an expired token, a deleted message, an archived thread, endless 429s.
    let faults = [
        (Effect::Refuse(404, 10062), 1),
        (Effect::Refuse(401, 50027), 1),
        (Effect::Refuse(404, 10008), 1),
        (Effect::Refuse(400, 50083), 1),
        (Effect::Limit(0.01), 4),
    ];
    for ((effect, tries), number) in faults.into_iter().zip(1..) {
        let mut party = Party::seat(&fake, Channel::new(number), Party::three(0), "").await;
        let before = fake.requests(Route::Callback);
        fake.fault(Route::Callback, tries, effect);
        fake.send(&party.next_move(By::Tapping));
        party.see(fake.shows(party.channel, "set the point").await);
        assert_eq!(fake.requests(Route::Callback) - before, u64::from(tries));
        party.play_round(&fake, By::Tapping).await;
    }

    // After a 500 it may have arrived, so it is not posted too. Status shows the table instead.
    let mut party = Party::seat(&fake, Channel::new(9), Party::three(0), "").await;
    fake.fault(Route::Callback, 4, Effect::Refuse(500, 0));
    fake.send(&party.next_move(By::Tapping));
    bot.logs("not delivered: HTTP 500").await;
    party
        .ask(&fake, "/sccrew status")
        .await
        .says("### Ana, set the point");
    assert_eq!(fake.requests(Route::Post), 5);
    assert_eq!(bot.metric("sccrew_delivery_failures_total").await, 6);
    assert_eq!(home.books().await["rounds"].as_array().unwrap().len(), 5);
}

#[tokio::test]
async fn a_table_opens_with_a_warning_where_timers_could_not_post() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    let _bot = home.start().await;
    let start = async |number: u64, parent: Option<u64>, lacking: u64| {
        let channel = Channel {
            parent,
            bot_permissions: permission::INVITED & !lacking,
            ..Channel::new(number)
        };
        fake.ask(&User::new(1, "Ana").types(channel, "/sccrew start"))
            .await
    };
    start(1, None, permission::SEND | permission::VIEW)
        .await
        .says("grant me View Channel and Send Messages.");
    let channel = Channel {
        bot_permissions: 0,
        ..Channel::new(4)
    };
    let lobby = start(4, None, permission::INVITED).await;
    fake.ask(&User::new(2, "Bo").taps(channel, &lobby, "Join"))
        .await
        .says("grant me View Channel");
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

#[tokio::test]
async fn a_chart_that_cannot_be_attached_becomes_text() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    let _bot = home.start().await;
    let party = Party::of_three(&fake, "").await;
    for route in [Route::Callback, Route::FollowUp] {
        fake.fault(route, 9, Effect::RefuseFiles);
    }
    assert!(
        party
            .ask(&fake, "/sccrew odds")
            .await
            .says("7: 31.0%")
            .file
            .is_none()
    );
}
