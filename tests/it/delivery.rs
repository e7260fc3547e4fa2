//! Discord's REST API misbehaving.

use crate::bot::Home;
use crate::fake::{Effect, Fake, Route};
use crate::party::{By, Party};

#[tokio::test]
async fn a_move_whose_answer_is_refused_is_shown_through_the_token_before_it() {
    let fake = Fake::start().await;
    let home = Home::new(&fake).set("SCCREW_HTTP_ADDR", "127.0.0.1:0");
    let bot = home.start().await;
    let mut party = Party::of_three(&fake, "").await;
    fake.fault(Route::Callback, 1, Effect::Refuse(404, 10062));
    fake.send(&party.next_move(By::Tapping));
    party.see(fake.shows(party.channel, "set the point").await);
    party.play_round(&fake, By::Tapping).await;
    assert_eq!(bot.metric("sccrew_delivery_failures_total").await, 1);
    assert_eq!(home.books().await["rounds"].as_array().unwrap().len(), 1);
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
