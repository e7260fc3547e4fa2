//! The log tells the host what Discord objected to.

use super::fake::{Effect, Route};
use super::harness::Online;
use super::party::Party;

#[tokio::test(start_paused = true)]
async fn a_refused_body_is_logged_in_discords_words_with_its_field_and_without_the_token() {
    let online = Online::start().await;
    online.fake.fault(Route::Callback, 1, Effect::RefuseV2);
    Party::of_three(&online.fake, "").await;
    online
        .logged("code 50035: Invalid Form Body; body.components.0: Not at /api/v10/interactions/");
    online.logged("/[token]/callback");
}
