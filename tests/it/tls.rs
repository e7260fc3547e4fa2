//! Discord is only ever reached over TLS, so the bot must speak it and must check who answers.

use crate::bot::{Home, ROOTS};
use crate::fake::{Channel, Fake, Route};
use crate::party::{By, Party, without_suspense};

/// A home whose bot trusts some other certificate than `fake`'s.
async fn trusting_another(fake: &Fake) -> Home {
    let (home, another) = (Home::new(fake), Fake::start_with_tls().await);
    std::fs::write(home.path(ROOTS), another.certificate().unwrap()).unwrap();
    home
}

/// Skip this when `SCCREW_BINARY` names a shipped build. Its gateway trusts only the public roots,
/// so it rightly refuses the fake's certificate.
#[tokio::test]
async fn a_round_is_played_over_tls() {
    let fake = Fake::start_with_tls().await;
    let home = Home::new(&fake);
    let _bot = home.start().await;
    without_suspense(&fake).await;
    let mut party = Party::seat(&fake, Channel::new(1), Party::three(0), "").await;
    party.play_round(&fake, By::Tapping).await;
    assert_eq!(home.books().await["rounds"].as_array().unwrap().len(), 1);
}

#[tokio::test]
async fn no_call_is_made_to_an_api_whose_certificate_cannot_be_verified() {
    let fake = Fake::start_with_tls().await;
    let home = trusting_another(&fake).await;
    home.run("doctor")
        .await
        .exits(1, "invalid peer certificate");
    assert_eq!(fake.requests(Route::Application), 0);
}

#[tokio::test]
async fn the_bot_does_not_log_in_to_a_gateway_whose_certificate_cannot_be_verified() {
    let (fake, impostor) = (Fake::start().await, Fake::start_with_tls().await);
    fake.state().gateway_url = impostor.state().gateway_url.clone();
    let home = trusting_another(&fake).await;
    home.spawn().logs("invalid peer certificate").await;
    assert_eq!(impostor.state().identifies, 0);
}
