//! Rescues an interaction that serenity could not decode, by rebuilding it from only the fields
//! that we use. A null in someone's avatar decoration is enough to need this.

use serde_json::{Map, Value, json};
use serenity::all::Interaction;

/// The error names the field at fault, and never quotes a value, which could be the token.
pub fn salvage(raw: &Value) -> Result<Interaction, String> {
    let channel_id = match &raw["channel_id"] {
        Value::Null => &raw["channel"]["id"],
        id => id,
    };
    let mut lean = json!({
        "id": raw["id"], "type": raw["type"], "token": raw["token"], "channel_id": channel_id,
        "data": data(&raw["data"]),
        "application_id": "1", "version": 1, "locale": "", "entitlements": [], "attachment_size_limit": 0,
    });
    let required = ["id", "type", "token", "channel_id"];
    if let Some(key) = required.into_iter().find(|&key| lean[key].is_null()) {
        return Err(format!("it has no `{key}`"));
    }
    copy(
        raw,
        &mut lean,
        &[
            "guild_id",
            "app_permissions",
            "locale",
            "guild_locale",
            "authorizing_integration_owners",
        ],
    );
    if raw["channel"]["type"].is_u64() {
        lean["channel"] = json!({ "id": channel_id });
        copy(
            &raw["channel"],
            &mut lean["channel"],
            &["type", "parent_id"],
        );
    }
    if raw["member"].is_object() {
        lean["member"] = member(&raw["member"]);
        lean["member"]["user"] = user(&raw["member"]["user"]);
    } else {
        lean["user"] = user(&raw["user"]);
    }
    if raw["message"].is_object() {
        lean["message"] = message(&raw["message"], channel_id);
    }
    serde_json::from_value(lean).map_err(|why| {
        let why = why.to_string();
        if why.starts_with("missing field") {
            why
        } else {
            "a field that the bot needs has the wrong type".into()
        }
    })
}

fn copy(from: &Value, to: &mut Value, keys: &[&str]) {
    for &key in keys {
        if !from[key].is_null() {
            to[key] = from[key].clone();
        }
    }
}

fn user(raw: &Value) -> Value {
    let mut user = json!({ "username": "" });
    copy(raw, &mut user, &["id", "username", "global_name", "bot"]);
    user
}

fn member(raw: &Value) -> Value {
    let mut member = json!({ "roles": [], "deaf": false, "mute": false, "flags": 0 });
    copy(raw, &mut member, &["nick", "permissions", "roles"]);
    member
}

fn data(raw: &Value) -> Value {
    let each = |by_id: &Value, lean: fn(&Value) -> Value| -> Map<String, Value> {
        let entries = by_id.as_object().into_iter().flatten();
        entries.map(|(id, raw)| (id.clone(), lean(raw))).collect()
    };
    let resolved = &raw["resolved"];
    let mut data = json!({
        "id": "1", "type": 1,
        "resolved": { "users": each(&resolved["users"], user), "members": each(&resolved["members"], member) },
    });
    copy(
        raw,
        &mut data,
        &["name", "options", "custom_id", "component_type", "values"],
    );
    data
}

fn message(raw: &Value, channel_id: &Value) -> Value {
    let mut message = json!({
        "channel_id": channel_id, "content": "", "embeds": [],
        "author": { "id": "1", "username": "" }, "timestamp": "1970-01-01T00:00:00Z", "type": 0,
        "tts": false, "pinned": false, "mention_everyone": false,
        "mentions": [], "mention_roles": [], "attachments": [],
    });
    copy(raw, &mut message, &["id", "content", "flags"]);
    message
}
