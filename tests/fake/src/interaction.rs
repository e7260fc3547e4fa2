//! Interactions in the shape Discord sends them.

use serde_json::{Value, json};

use super::{APPLICATION, Shown, bot_user};

pub mod permission {
    pub const MANAGE_SERVER: u64 = 1 << 5;
    pub const VIEW: u64 = 1 << 10;
    pub const SEND: u64 = 1 << 11;
    pub const MANAGE_MESSAGES: u64 = 1 << 13;
    pub const CONNECT: u64 = 1 << 20;
    pub const MANAGE_ROLES: u64 = 1 << 28;
    pub const EXTERNAL_APPS: u64 = 1 << 50;
    pub const SEND_IN_THREADS: u64 = 1 << 38;
    pub const CREATE_PUBLIC_THREADS: u64 = 1 << 35;
    pub const INVITED: u64 = VIEW | SEND | SEND_IN_THREADS | CREATE_PUBLIC_THREADS;
}

const TOKEN_PREFIX: &str = "aW50ZXJhY3Rpb24-s3cret-";

pub fn interaction_in(token: &str) -> Option<u64> {
    token.strip_prefix(TOKEN_PREFIX)?.parse().ok()
}

#[derive(Clone, Debug)]
pub struct User {
    pub id: u64,
    pub name: String,
    pub permissions: u64,
    pub locale: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub struct Channel {
    pub id: u64,
    /// `None` for a direct message.
    pub server: Option<u64>,
    /// Makes it a thread.
    pub parent: Option<u64>,
    /// It is a voice channel's chat.
    pub is_voice: bool,
    pub bot_permissions: u64,
    /// Otherwise the app is only on someone's account.
    pub has_bot: bool,
    /// The server's.
    pub locale: &'static str,
}

impl Channel {
    pub const SERVER: u64 = 1_200_000_000_000_000_000;

    pub const fn new(number: u64) -> Self {
        Self {
            id: 1_300_000_000_000_000_000 + number,
            server: Some(Self::SERVER),
            parent: None,
            is_voice: false,
            bot_permissions: permission::INVITED,
            has_bot: true,
            locale: "en-US",
        }
    }

    pub const fn group_dm(number: u64) -> Self {
        Self {
            server: None,
            has_bot: false,
            ..Self::new(number)
        }
    }

    /// A channel in a server that `shard` carries, of 2, 3 or 4 shards. Each shard has one server.
    pub const fn on_shard(shard: u64, number: u64) -> Self {
        Self {
            server: Some((1200 + shard) << 22),
            ..Self::new(number)
        }
    }
}

#[derive(Clone, Debug)]
pub struct Interaction {
    pub channel: Channel,
    pub user: User,
    data: Value,
    /// The message a button was on.
    message: Option<Value>,
}

impl User {
    pub fn new(number: u64, name: &str) -> Self {
        Self {
            id: 1_100_000_000_000_000_000 + number,
            name: name.into(),
            permissions: permission::INVITED | permission::EXTERNAL_APPS,
            locale: "en-GB",
        }
    }

    fn json(&self) -> Value {
        json!({ "id": self.id.to_string(), "username": format!("user{}", self.id), "global_name": "Global", "discriminator": "0", "avatar": null })
    }

    /// Types a command such as `/sccrew start amount:5`. `@id` is a user, `#id` a channel and `&id` a role.
    pub fn types(&self, channel: Channel, line: &str) -> Interaction {
        let (options, names): (Vec<&str>, Vec<&str>) = line
            .trim_start_matches('/')
            .split_whitespace()
            .partition(|word| word.contains(':'));
        let mut data = json!({ "id": "1", "type": 1, "name": names[0] });
        let mut option = |(name, value): (&str, &str)| match (
            value.split_at(1),
            value.parse::<i64>(),
            value.parse::<bool>(),
        ) {
            (("@", id), ..) => {
                let user = if id == APPLICATION {
                    bot_user()
                } else {
                    json!({ "id": id, "username": "Target", "discriminator": "0" })
                };
                data["resolved"] = json!({ "users": { id: user } });
                json!({ "name": name, "type": 6, "value": id })
            }
            (("&", id), ..) => json!({ "name": name, "type": 8, "value": id }),
            (("#", id), ..) => json!({ "name": name, "type": 7, "value": id }),
            (_, Ok(number), _) => json!({ "name": name, "type": 4, "value": number }),
            (_, _, Ok(flag)) => json!({ "name": name, "type": 5, "value": flag }),
            _ => json!({ "name": name, "type": 3, "value": value }),
        };
        let options: Vec<Value> = options
            .iter()
            .filter_map(|word| word.split_once(':'))
            .map(&mut option)
            .collect();
        data["options"] = names.get(1).map_or(
            json!(options),
            |name| json!([{ "name": name, "type": 1, "options": options }]),
        );
        Interaction {
            channel,
            user: self.clone(),
            data,
            message: None,
        }
    }

    /// Like [`User::types`] for a subcommand, with a last option whose text may be anything.
    pub fn types_with(
        &self,
        channel: Channel,
        line: &str,
        option: &str,
        text: &str,
    ) -> Interaction {
        let mut typed = self.types(channel, line);
        let options = typed.data["options"][0]["options"].as_array_mut().unwrap();
        options.push(json!({ "name": option, "type": 3, "value": text }));
        typed
    }

    #[track_caller]
    pub fn taps(&self, channel: Channel, on: &Shown, label: &str) -> Interaction {
        let id = on
            .button(label)
            .unwrap_or_else(|| panic!("no {label} button on:\n{}", on.text()));
        self.presses(channel, id, on)
    }

    /// Taps the button whose id begins this way, whatever language its label is in.
    #[track_caller]
    pub fn taps_id(&self, channel: Channel, on: &Shown, start: &str) -> Interaction {
        let id = on
            .button_id(start)
            .unwrap_or_else(|| panic!("no {start} button on:\n{}", on.text()));
        self.presses(channel, id, on)
    }

    #[track_caller]
    pub fn picks(&self, channel: Channel, on: &Shown, label: &str) -> Interaction {
        let (id, value) = on
            .menu_option(label)
            .unwrap_or_else(|| panic!("no {label} to pick on:\n{}", on.text()));
        let mut interaction = self.presses(channel, id, on);
        interaction.data = json!({ "custom_id": id, "component_type": 3, "values": [value] });
        interaction
    }

    /// Picks someone from the message's menu of users. With nobody given, it picks the bot.
    #[track_caller]
    pub fn picks_user(&self, channel: Channel, on: &Shown, picked: Option<&User>) -> Interaction {
        let id = on
            .user_menu()
            .unwrap_or_else(|| panic!("no menu of users on:\n{}", on.text()));
        let user = picked.map_or_else(bot_user, User::json);
        let user_id = user["id"].as_str().unwrap();
        let member = json!({ "nick": picked.map(|user| &user.name), "roles": [], "flags": 0, "permissions": "0", "joined_at": "2026-01-01T00:00:00Z" });
        let mut interaction = self.presses(channel, id, on);
        interaction.data = json!({
            "custom_id": id, "component_type": 5, "values": [user_id],
            "resolved": { "users": { user_id: user }, "members": { user_id: member } },
        });
        interaction
    }

    /// Picks a value from any menu. For a menu of channels or roles, the value is an id.
    pub fn picks_value(
        &self,
        channel: Channel,
        on: &Shown,
        menu: &Value,
        value: &str,
    ) -> Interaction {
        let mut interaction = self.presses(channel, "", on);
        interaction.data = json!({ "custom_id": menu["custom_id"], "component_type": menu["type"], "values": [value] });
        interaction
    }

    pub fn presses(&self, channel: Channel, custom_id: &str, on: &Shown) -> Interaction {
        let body = &on.body;
        let list = |key: &str| body.get(key).cloned().unwrap_or(json!([]));
        let message = json!({
            "id": on.id.to_string(), "channel_id": channel.id.to_string(), "author": bot_user(), "type": 20,
            "flags": body["flags"].as_u64().unwrap_or(0), "content": body["content"].as_str().unwrap_or(""),
            "embeds": list("embeds"), "components": list("components"),
            "timestamp": "2026-01-01T00:00:00Z", "edited_timestamp": null, "tts": false, "pinned": false,
            "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [],
        });
        Interaction {
            channel,
            user: self.clone(),
            data: json!({ "custom_id": custom_id, "component_type": 2 }),
            message: Some(message),
        }
    }
}

impl Interaction {
    pub(super) fn tapped(&self) -> Option<u64> {
        self.message.as_ref()?["id"].as_str()?.parse().ok()
    }

    /// The line that Discord shows above an answer.
    pub(super) fn via(&self) -> String {
        let subcommand = &self.data["options"][0];
        match (self.data["name"].as_str(), subcommand["name"].as_str()) {
            (Some(name), Some(sub)) if subcommand["type"] == 1 => {
                format!("{} used /{name} {sub}", self.user.name)
            }
            (Some(name), _) => format!("{} used /{name}", self.user.name),
            (None, _) => format!("{} tapped a button", self.user.name),
        }
    }

    pub(super) fn payload(&self, id: u64, roles: Vec<String>) -> Value {
        let (channel, user) = (self.channel, &self.user);
        // An ordinary channel has a parent too: its category.
        let (kind, parent) = channel
            .parent
            .map_or((if channel.is_voice { 2 } else { 0 }, 5), |parent| {
                (11, parent)
            });
        let owners = match channel.has_bot {
            true => json!({ "0": channel.server.unwrap_or(0).to_string() }),
            false => json!({ "1": User::new(1, "").id.to_string() }),
        };
        let mut payload = json!({
            "id": id.to_string(), "application_id": APPLICATION, "token": format!("{TOKEN_PREFIX}{id}"), "version": 1,
            "type": if self.message.is_some() { 3 } else { 2 }, "data": self.data,
            "channel_id": channel.id.to_string(), "app_permissions": channel.bot_permissions.to_string(),
            "channel": { "id": channel.id.to_string(), "type": kind, "name": "bar", "parent_id": parent.to_string() },
            "locale": user.locale, "entitlements": [], "attachment_size_limit": 10_485_760, "authorizing_integration_owners": owners,
        });
        if let Some(message) = &self.message {
            payload["message"] = message.clone();
        }
        match channel.server {
            None => {
                payload["user"] = user.json();
                payload["user"]["global_name"] = json!(user.name);
            }
            Some(server) => {
                payload["guild_id"] = server.to_string().into();
                payload["guild_locale"] = channel.locale.into();
                payload["member"] = json!({
                    "user": user.json(), "nick": user.name, "permissions": user.permissions.to_string(), "roles": roles,
                    "joined_at": "2026-01-01T00:00:00Z", "deaf": false, "mute": false, "flags": 0,
                });
            }
        }
        payload
    }
}
