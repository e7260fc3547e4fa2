//! Discord's rules for request bodies: its documented limits, and its OpenAPI file if
//! `DISCORD_OPENAPI` names a copy.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use jsonschema::Validator;
use serde_json::{Value, json};

use super::Route;
use super::shown::items;

/// The validator for each route that has a body.
static SPEC: LazyLock<HashMap<Route, Validator>> = LazyLock::new(|| {
    let Some(path) = std::env::var_os("DISCORD_OPENAPI") else {
        return HashMap::new();
    };
    let spec: Value =
        serde_json::from_slice(&std::fs::read(path).expect("DISCORD_OPENAPI names no file"))
            .unwrap();
    let routes = [
        (
            Route::Commands,
            "put",
            "/applications/{application_id}/commands",
        ),
        (
            Route::CreateEmoji,
            "post",
            "/applications/{application_id}/emojis",
        ),
        (
            Route::Callback,
            "post",
            "/interactions/{interaction_id}/{interaction_token}/callback",
        ),
        (
            Route::EditOriginal,
            "patch",
            "/webhooks/{webhook_id}/{webhook_token}/messages/@original",
        ),
        (
            Route::FollowUp,
            "post",
            "/webhooks/{webhook_id}/{webhook_token}",
        ),
        (Route::Post, "post", "/channels/{channel_id}/messages"),
    ];
    let validator = |(route, method, path): (Route, &str, &str)| {
        let body =
            &spec["paths"][path][method]["requestBody"]["content"]["application/json"]["schema"];
        // The follow-up route also takes edits, whose looser schema would let anything through.
        let body = if route == Route::FollowUp {
            &json!({ "$ref": "#/components/schemas/IncomingWebhookRequestPartial" })
        } else {
            body
        };
        assert!(body.is_object(), "the spec has no body for {path}");
        (
            route,
            jsonschema::draft202012::new(
                &json!({ "allOf": [body], "components": spec["components"] }),
            )
            .unwrap(),
        )
    };
    routes.into_iter().map(validator).collect()
});

/// Done before a bot starts, so that it never waits for this.
pub fn load_spec() {
    LazyLock::force(&SPEC);
}

/// Every rule that this request breaks.
pub fn check(route: Route, json: &Value, file: Option<&[u8]>) -> Vec<String> {
    let mut broken = Broken(Vec::new());
    match (route, json["type"].as_u64()) {
        (Route::Callback, Some(5 | 6))
        | (Route::Application | Route::Gateway | Route::ListEmojis, _) => {}
        (Route::Callback, Some(kind @ (4 | 7))) => broken.message(&json["data"], file, kind == 7),
        (Route::Callback, _) => broken.unless(false, "an unknown callback type"),
        (Route::EditOriginal | Route::FollowUp | Route::Post, _) => {
            broken.message(json, file, route == Route::EditOriginal)
        }
        (Route::Commands, _) => items(json).for_each(|command| broken.command(command)),
        (Route::CreateEmoji, _) => broken.length("an emoji image", &json["image"], 30, 256 * 1024),
    }
    broken.unless(
        route != Route::Post || json["flags"].is_null(),
        "a private channel post",
    );
    if let Some(validator) = SPEC.get(&route) {
        let mut json = json.clone();
        // The spec types this as an integer, while the API takes and documents a string.
        for command in json
            .as_array_mut()
            .into_iter()
            .flatten()
            .filter_map(Value::as_object_mut)
        {
            command.remove("default_member_permissions");
        }
        broken.0.extend(validator.iter_errors(&json).map(|why| {
            format!(
                "{route:?} breaks the OpenAPI spec at {}: {why}",
                why.instance_path()
            )
        }));
    }
    broken.0
}

struct Broken(Vec<String>);

/// The strictest way of counting.
fn length(text: &Value) -> usize {
    text.as_str().map_or(0, |text| text.encode_utf16().count())
}

impl Broken {
    fn unless(&mut self, holds: bool, what: &str) {
        self.0.extend((!holds).then(|| what.into()));
    }

    fn length(&mut self, what: &str, text: &Value, least: usize, most: usize) {
        self.unless(
            (least..=most).contains(&length(text)),
            &format!("{what} of length {}", length(text)),
        );
    }

    fn message(&mut self, body: &Value, file: Option<&[u8]>, is_edit: bool) {
        self.unless(
            body["allowed_mentions"]["parse"] == json!([]),
            "allowed_mentions missing or too wide",
        );
        self.unless(
            items(&body["allowed_mentions"]["users"]).count() <= usize::from(!is_edit),
            "a ping too many, or one in an edit",
        );
        self.unless(
            length(&body["content"]) > 0 || items(&body["embeds"]).count() > 0,
            "an empty message",
        );
        self.unless(!is_edit || body["flags"].is_null(), "flags in an edit");
        self.length("content", &body["content"], 0, 2000);
        self.length("a nonce", &body["nonce"], 0, 25);

        let mut total = 0;
        for embed in items(&body["embeds"]) {
            for (what, text, most) in [
                ("a title", &embed["title"], 256),
                ("a description", &embed["description"], 4096),
                ("a footer", &embed["footer"]["text"], 2048),
            ] {
                self.length(what, text, usize::from(text.is_string()), most);
                total += length(text);
            }
            self.unless(
                embed["fields"].is_null(),
                "embed fields, which this fake does not check",
            );
        }
        self.unless(
            total <= 6000 && items(&body["embeds"]).count() <= 10,
            "too much in embeds",
        );

        let mut ids = HashSet::new();
        self.unless(items(&body["components"]).count() <= 5, "too many rows");
        for row in items(&body["components"]) {
            self.unless(
                (1..=5).contains(&items(&row["components"]).count()),
                "a row without 1 to 5 buttons",
            );
            for button in items(&row["components"]) {
                self.length("a label", &button["label"], 1, 80);
                self.length("a custom_id", &button["custom_id"], 1, 100);
                self.unless(
                    ids.insert(button["custom_id"].as_str()),
                    "a repeated custom_id",
                );
            }
        }
        self.unless(
            items(&body["attachments"]).count() == file.iter().count(),
            "attachments that do not match the files",
        );
        self.unless(
            file.is_none_or(|file| file.len() <= 10 << 20),
            "too large a file",
        );
        items(&body["attachments"])
            .for_each(|attachment| self.length("alt text", &attachment["description"], 1, 1024));
    }

    fn command(&mut self, command: &Value) {
        let name = command["name"].as_str().unwrap_or_default();
        self.unless(
            name.bytes()
                .all(|byte| byte.is_ascii_lowercase() || b"-_".contains(&byte)),
            "a bad command name",
        );
        self.length("a command name", &command["name"], 1, 32);
        self.length("a command description", &command["description"], 1, 100);
        let options: Vec<&Value> = items(&command["options"]).collect();
        self.unless(
            options.len() <= 25 && items(&command["choices"]).count() <= 25,
            "too many options or choices",
        );
        self.unless(
            options.is_sorted_by_key(|option| option["required"] != true),
            "a required option after an optional one",
        );
        options.into_iter().for_each(|option| self.command(option));
    }
}

/// Discord only sends commands and options that the bot has registered, with their types.
pub fn registered(commands: &Value, payload: &Value) -> Result<(), String> {
    fn matches(known: &Value, given: &Value) -> bool {
        let same =
            |known: &&Value| known["name"] == given["name"] && known["type"] == given["type"];
        items(known).find(same).is_some_and(|known| {
            items(&given["options"]).all(|option| matches(&known["options"], option))
        })
    }
    if payload["type"] == 3 || matches(commands, &payload["data"]) {
        Ok(())
    } else {
        Err(format!("{} is not registered", payload["data"]))
    }
}
