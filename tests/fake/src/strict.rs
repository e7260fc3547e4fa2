//! Discord's rules for request bodies: its documented limits, and its OpenAPI file if
//! `DISCORD_OPENAPI` names a copy.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use jsonschema::Validator;
use serde_json::{Value, json};

use super::Route;
use super::shown::{
    COMPONENTS_V2, EPHEMERAL, command_id, command_mentions, components, has_flag, items, mentions,
    resolved_mentions, text_of,
};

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
            Route::TokenEdit,
            "patch",
            "/webhooks/{webhook_id}/{webhook_token}/messages/@original",
        ),
        (
            Route::FollowUp,
            "post",
            "/webhooks/{webhook_id}/{webhook_token}",
        ),
        (
            Route::ChannelEdit,
            "patch",
            "/channels/{channel_id}/messages/{message_id}",
        ),
        (Route::Post, "post", "/channels/{channel_id}/messages"),
        (
            Route::CreateThread,
            "post",
            "/channels/{channel_id}/threads",
        ),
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
        (Route::Callback, Some(5 | 6)) => broken.unless(
            !has_flag(&json["data"], COMPONENTS_V2),
            "the V2 flag on a deferral",
        ),
        (
            Route::Application
            | Route::Gateway
            | Route::ListCommands
            | Route::ListEmojis
            | Route::TokenDelete
            | Route::ChannelFetch
            | Route::ChannelDelete,
            _,
        ) => {}
        (
            Route::Channel
            | Route::Channels
            | Route::Guild
            | Route::Roles
            | Route::Member
            | Route::GiveRole
            | Route::TakeRole,
            _,
        ) => broken.unless(json.is_null(), "a body where none is taken"),
        (Route::Callback, Some(kind @ (4 | 7))) => broken.message(&json["data"], file, kind == 7),
        (Route::Callback, Some(8)) => {
            let choices = &json["data"]["choices"];
            broken.unless(items(choices).count() <= 25, "too many suggestions");
            for choice in items(choices) {
                broken.length("a suggestion's name", &choice["name"], 1, 100);
                broken.length("a suggestion's value", &choice["value"], 1, 100);
            }
        }
        (Route::Callback, _) => broken.unless(false, "an unknown callback type"),
        (Route::FollowUp | Route::Post, _) => broken.message(json, file, false),
        (Route::TokenEdit | Route::ChannelEdit, _) => broken.message(json, file, true),
        (Route::Commands, _) => items(json).for_each(|command| broken.command(command)),
        (Route::CreateThread, _) => broken.length("a thread's name", &json["name"], 1, 100),
        (Route::CreateRole, _) => broken.length("a role's name", &json["name"], 1, 100),
        (Route::CreateEmoji, _) => broken.length("an emoji image", &json["image"], 30, 256 * 1024),
    }
    broken.unless(
        route != Route::Post || !has_flag(json, EPHEMERAL),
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

/// The bot writes no lists, so such a line is text that Discord would renumber or indent.
fn is_list_item(line: &str) -> bool {
    let line = line.trim_start();
    let after_number = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let is_numbered = after_number != line && after_number.starts_with(". ");
    is_numbered || line.starts_with("- ") || line.starts_with("* ")
}

fn names_of(choice: &Value) -> impl Iterator<Item = &Value> {
    let translations = choice["name_localizations"]
        .as_object()
        .into_iter()
        .flat_map(|all| all.values());
    translations.chain([&choice["name"]])
}

/// Only the longest version of each description and choice counts.
fn command_length(command: &Value) -> usize {
    let translations = command["description_localizations"]
        .as_object()
        .into_iter()
        .flat_map(|all| all.values());
    let description = translations
        .chain([&command["description"]])
        .map(length)
        .max()
        .unwrap_or(0);
    let choices: usize = items(&command["choices"])
        .map(|choice| names_of(choice).map(length).max().unwrap_or(0) + length(&choice["value"]))
        .sum();
    length(&command["name"])
        + description
        + choices
        + items(&command["options"])
            .map(command_length)
            .sum::<usize>()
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
        let pings = items(&body["allowed_mentions"]["users"]).count();
        let has_button = |start: &str| {
            let mut ids = components(body)
                .into_iter()
                .filter_map(|component| component["custom_id"].as_str());
            ids.any(|id| id.starts_with(start))
        };
        // Under the cups a whole table moves at once. Its cards have no Quick roll, and its reminder no card.
        let is_reminder = body["content"]
            .as_str()
            .is_some_and(|text| text.starts_with('⏳'));
        let is_for_cups =
            is_reminder || has_button("call:") || has_button("roll:") && !has_button("quick:");
        // A stage calls its whole field, and a lobby calls the rest of a table of 20.
        let most = match (has_button("open:"), has_button("change")) {
            (true, _) => 100,
            (_, true) => 19,
            _ if is_for_cups => 20,
            _ => 1,
        };
        let pings = pings + items(&body["allowed_mentions"]["roles"]).count();
        self.unless(pings <= if is_edit { 100 } else { most }, "a ping too many");
        // Someone whose turn has come is watching the table. Anyone else needs the notification.
        let is_a_turn = has_button("roll:") || has_button("call:");
        self.unless(
            is_edit || pings == 0 || is_a_turn || !has_flag(body, COMPONENTS_V2),
            "a ping in a V2 message, whose push notification is blank",
        );
        self.unless(
            mentions(body) == resolved_mentions(body),
            "a mention that would show as @unknown-user",
        );
        self.unless(
            !is_edit || !has_flag(body, EPHEMERAL),
            "the private flag in an edit",
        );
        self.unless(
            !text_of(body).lines().any(is_list_item),
            "a line that is drawn as a list item",
        );
        self.unless(!body.to_string().contains("\\u00"), "a control character");
        for (command, id) in command_mentions(&text_of(body)) {
            let top = command.split(' ').next().unwrap();
            self.unless(
                id == command_id(top).to_string(),
                "a command mention without its top command's id",
            );
        }
        self.length("a nonce", &body["nonce"], 0, 25);
        if has_flag(body, COMPONENTS_V2) {
            self.v2(body, file);
        } else {
            self.plain(body, is_edit);
        }
        self.controls(body);
        self.unless(
            items(&body["attachments"]).count() == file.iter().count(),
            "attachments that do not match the files",
        );
        self.unless(
            file.is_none_or(|file| file.len() <= 10 << 20),
            "too large a file",
        );
        for attachment in items(&body["attachments"]) {
            self.length("alt text", &attachment["description"], 1, 1024);
        }
    }

    fn plain(&mut self, body: &Value, is_edit: bool) {
        let keeps_content = is_edit && body.get("content").is_none();
        let has_embeds = items(&body["embeds"]).count() > 0;
        self.length(
            "content",
            &body["content"],
            usize::from(!keeps_content && !has_embeds),
            2000,
        );
        self.unless(items(&body["components"]).count() <= 5, "too many rows");
        self.unless(
            items(&body["components"]).all(|component| component["type"] == 1),
            "a V2 component without the flag",
        );
    }

    fn v2(&mut self, body: &Value, file: Option<&[u8]>) {
        self.unless(
            body["content"].is_null() && items(&body["embeds"]).count() == 0,
            "content or embeds in a V2 message",
        );
        self.unless(file.is_none(), "an upload in a V2 message");
        let all = components(body);
        self.unless(
            (1..=40).contains(&all.len()),
            "a V2 message without 1 to 40 components",
        );
        let (mut characters, mut bytes) = (0, 0);
        for component in all {
            let mut children = items(&component["components"]).map(|child| child["type"].as_u64());
            match component["type"].as_u64() {
                Some(10) => {
                    self.length("a text display", &component["content"], 1, 4000);
                    characters += length(&component["content"]);
                    bytes += component["content"].as_str().map_or(0, str::len);
                }
                Some(17) => {
                    self.unless(component["components"][0].is_object(), "an empty container");
                    self.unless(
                        children.all(|kind| matches!(kind, Some(1 | 10 | 14))),
                        "a container holding what it may not",
                    );
                }
                Some(1 | 2 | 3 | 5 | 6 | 8 | 14) => {}
                _ => self.unless(false, "a component that this fake does not check"),
            }
        }
        self.unless(characters <= 4000, "over 4,000 characters of V2 text");
        self.unless(bytes < 10_000, "10,000 bytes of V2 text");
    }

    /// Rows, buttons and menus.
    fn controls(&mut self, body: &Value) {
        let mut ids = HashSet::new();
        for row in components(body)
            .into_iter()
            .filter(|component| component["type"] == 1)
        {
            let controls: Vec<&Value> = items(&row["components"]).collect();
            let are_buttons = (1..=5).contains(&controls.len())
                && controls.iter().all(|control| control["type"] == 2);
            let is_menu =
                controls.len() == 1 && matches!(controls[0]["type"].as_u64(), Some(3 | 5 | 6 | 8));
            self.unless(
                are_buttons || is_menu,
                "a row without 1 to 5 buttons or one menu",
            );
            for control in controls {
                self.length("a custom_id", &control["custom_id"], 1, 100);
                self.unless(
                    ids.insert(control["custom_id"].as_str()),
                    "a repeated custom_id",
                );
                if is_menu {
                    self.menu(control)
                } else {
                    self.length("a label", &control["label"], 1, 80)
                }
            }
        }
    }

    fn menu(&mut self, menu: &Value) {
        self.length("a placeholder", &menu["placeholder"], 0, 150);
        if menu["type"] != 3 {
            self.unless(
                menu["type"] == 8 || menu.get("channel_types").is_none(),
                "channel types in another kind of menu",
            );
            return self.unless(
                menu.get("options").is_none(),
                "options in a menu that Discord fills",
            );
        }
        self.unless(
            (1..=25).contains(&items(&menu["options"]).count()),
            "a menu without 1 to 25 options",
        );
        let mut values = HashSet::new();
        self.unless(
            items(&menu["options"])
                .filter(|option| option["default"] == true)
                .count()
                <= 1,
            "two defaults in a menu",
        );
        for option in items(&menu["options"]) {
            self.unless(
                values.insert(option["value"].as_str()),
                "a repeated value in a menu",
            );
            self.length("an option's label", &option["label"], 1, 100);
            self.length("an option's value", &option["value"], 1, 100);
            self.length("an option's description", &option["description"], 0, 100);
        }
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
        for translated in command["description_localizations"]
            .as_object()
            .into_iter()
            .flat_map(|all| all.values())
        {
            self.length("a translated description", translated, 1, 100);
        }
        self.unless(
            command["name_localizations"]
                .as_object()
                .is_none_or(|names| names.is_empty()),
            "a translated name",
        );
        self.unless(
            command_length(command) <= 8000,
            "a command of over 8,000 characters",
        );
        for name in items(&command["choices"]).flat_map(names_of) {
            self.length("a choice's name", name, 1, 100);
        }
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
