//! The log tells the host what Discord objected to.

use super::fake::{Effect, Route};
use super::harness::Online;
use super::party::{By, Party};

#[tokio::test(start_paused = true)]
async fn a_refused_body_is_logged_in_discords_words_with_its_field_and_without_the_token() {
    let online = Online::start().await;
    online.fake.fault(Route::Callback, 1, Effect::RefuseV2);
    Party::of_three(&online.fake, "").await;
    online
        .logged("code 50035: Invalid Form Body; body.components.0: Not at /api/v10/interactions/");
    online.logged("/[token]/callback");
}

#[tokio::test(start_paused = true)]
async fn already_acknowledged_means_a_second_copy_unless_our_own_attempt_may_have_landed() {
    let online = Online::start().await;
    let fake = &online.fake;
    let mut party = Party::of_three(fake, "").await;
    fake.fault(Route::Callback, 1, Effect::LoseAnswer);
    party.step(fake, By::Typing).await;
    online.settle().await;
    assert!(!online.log().contains("second copy"));

    fake.fault(Route::Callback, 1, Effect::Refuse(400, 40060));
    fake.send(&party.next_move(By::Typing));
    online.settle().await;
    online.logged("a second copy of the bot is running on this token");
}
