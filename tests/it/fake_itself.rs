//! The other tests lean on the fake being strict, so it must be seen to object.

use serde_json::{Value, json};

use crate::fake::{Fake, Route, strict};

fn complaints(change: Value) -> String {
    let mut body = json!({ "content": "hello", "allowed_mentions": { "parse": [] } });
    body.as_object_mut()
        .unwrap()
        .extend(change.as_object().unwrap().clone());
    strict::check(Route::Post, &body, None).join("; ")
}

#[test]
fn it_objects_to_broken_messages() {
    let button = json!({ "type": 2, "style": 1, "label": "Roll", "custom_id": "same" });
    let text = |letter: &str, times: usize| json!({ "type": 10, "content": letter.repeat(times) });
    let v2 =
        |components: Value| json!({ "flags": 32768, "content": null, "components": components });
    assert_eq!(complaints(v2(json!([text("x", 4000)]))), "");
    assert_eq!(complaints(json!({ "content": "x".repeat(2000) })), "");
    for (change, complaint) in [
        (
            json!({ "content": "x".repeat(2001) }),
            "content of length 2001",
        ),
        (json!({ "allowed_mentions": null }), "allowed_mentions"),
        (
            json!({ "flags": 32768, "components": [text("x", 1)] }),
            "content or embeds",
        ),
        (json!({ "components": [text("x", 1)] }), "without the flag"),
        (v2(json!([text("x", 2000), text("x", 2001)])), "over 4,000"),
        (v2(json!([text("€", 3400)])), "10,000 bytes"),
        (v2(json!(vec![text("x", 1); 41])), "1 to 40 components"),
        (
            v2(json!([{ "type": 17, "components": [button] }])),
            "a container holding",
        ),
        (
            v2(
                json!([{ "type": 1, "components": [{ "type": 3, "custom_id": "a", "options": [] }] }]),
            ),
            "1 to 25 options",
        ),
        (
            json!({ "components": [{ "type": 1, "components": [button, button] }] }),
            "repeated custom_id",
        ),
    ] {
        assert!(complaints(change).contains(complaint), "{complaint}");
    }
    let against_the_spec = complaints(json!({ "tts": "loudly" })).contains("OpenAPI");
    assert_eq!(
        against_the_spec,
        std::env::var_os("DISCORD_OPENAPI").is_some()
    );
}

#[tokio::test]
async fn it_objects_to_unknown_routes() {
    let fake = Fake::start().await;
    reqwest::Client::builder()
        .no_proxy()
        .user_agent("DiscordBot (test, 1)")
        .build()
        .unwrap()
        .get(format!("{}/api/v10/guilds/1/bans", fake.url))
        .send()
        .await
        .unwrap();
    assert_eq!(
        std::mem::take(&mut fake.state().violations),
        ["unknown route GET /api/v10/guilds/1/bans"]
    );
}
