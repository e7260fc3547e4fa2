//! What a host is told when something is wrong.

use crate::bot::Home;
use crate::fake::{Ban, Effect, Fake, Gateway, Route};

#[tokio::test]
async fn no_answer_a_refusal_an_outage_and_a_limit_each_get_their_own_advice() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    for (effect, label, advice) in [
        (
            Effect::Refuse(400, 0),
            "FIX  token",
            "Discord answered, but refused (HTTP 400",
        ),
        (
            Effect::Refuse(503, 0),
            "WAIT Discord",
            "Discord is having trouble (HTTP 503",
        ),
        (
            Effect::Limit(900.0),
            "WAIT Discord",
            "Discord is limiting this address",
        ),
    ] {
        fake.fault(Route::Application, u32::MAX, effect);
        let doctor = home.run("doctor").await;
        doctor.exits(1, &format!("{label}: {advice}"));
        assert!(!doctor.stdout.contains("network"), "{}", doctor.stdout);
        if !matches!(effect, Effect::Limit(_)) {
            home.run("").await.exits(1, advice);
        }
        fake.recover();
    }
    fake.state().ban = Some(Ban::Html);
    home.run("doctor")
        .await
        .exits(1, "WAIT Discord: Discord is limiting this address");
    fake.state().ban = None;

    fake.state().gateway = Gateway::Shut(4002);
    let doctor = home.run("doctor").await;
    doctor.exits(
        1,
        "FIX  gateway: Discord's gateway answered, but closed with 4002",
    );
    assert!(!doctor.stdout.contains("check the network"));

    // Bound but not listening, so the port refuses connections and nothing else can take it.
    let closed = tokio::net::TcpSocket::new_v4().unwrap();
    closed.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let mut home = home;
    home.api_url = format!("http://{}", closed.local_addr().unwrap());
    home.run("doctor")
        .await
        .exits(1, "FIX  network: cannot reach Discord");
    home.run("").await.exits(1, "check the network");
}

#[tokio::test]
async fn the_doctor_and_the_health_check_notice_commands_that_discord_does_not_hold() {
    let fake = Fake::start().await;
    let home = Home::new(&fake).set("SCCREW_HTTP_ADDR", "127.0.0.1:0");
    home.run("doctor").await.exits(0, "commands: none yet");
    for route in [Route::Commands, Route::CreateEmoji] {
        fake.fault(route, 1, Effect::Refuse(400, 50035));
    }
    let mut bot = home.start().await;
    let (status, text) = bot.get("/healthz").await;
    assert_eq!(
        (status, text.lines().last()),
        (503, Some("commands not registered"))
    );
    home.run("doctor")
        .await
        .exits(
            1,
            "FIX  commands: /keep, /leaderboard, /roll, /sccrew, /sccrew-admin",
        )
        .exits(1, "FIX  dice: 12 of");
    bot.stop("KILL").await;

    let mut bot = home.start().await;
    assert_eq!(bot.get("/healthz").await.0, 200);
    home.run("doctor")
        .await
        .exits(0, "ok   commands")
        .exits(0, "ok   dice");
    bot.stop("KILL").await;

    // Commands from an earlier release still work, so the bot is healthy but the doctor objects.
    fake.state().commands[0]["options"][0]["options"]
        .as_array_mut()
        .unwrap()
        .pop();
    fake.fault(Route::Commands, 1, Effect::Refuse(400, 50035));
    let bot = home.start().await;
    assert_eq!(bot.get("/healthz").await.0, 200);
    fake.state().emojis.pop();
    home.run("doctor")
        .await
        .exits(1, "FIX  commands: /sccrew:")
        .exits(1, "FIX  dice: 1 of");
}

#[tokio::test]
async fn a_log_level_that_does_not_exist_is_refused() {
    let fake = Fake::start().await;
    let home = Home::new(&fake).set("RUST_LOG", "verbose");
    for command in ["doctor", "run"] {
        home.run(command)
            .await
            .exits(1, "RUST_LOG must be off, error");
    }
}

#[tokio::test]
async fn the_doctor_says_what_a_proxy_does_not_reach() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    assert!(!home.run("doctor").await.stdout.contains("proxy"));
    let home = home.set("HTTPS_PROXY", &fake.url);
    home.run("doctor")
        .await
        .exits(0, "proxy: HTTPS_PROXY is set")
        .exits(0, "never by the gateway");
}
