//! A message as a player would see it.

use std::time::Duration;

use serde_json::Value;

use super::Route;

pub const EPHEMERAL: u64 = 1 << 6;
pub const COMPONENTS_V2: u64 = 1 << 15;

#[derive(Clone, Debug)]
pub struct Shown {
    /// The message's id, or 0 for an acknowledgement with no message.
    pub id: u64,
    pub route: Route,
    /// The callback's type, if it came as one.
    pub callback: Option<u64>,
    pub body: Value,
    pub file: Option<Vec<u8>>,
    /// Since the interaction was sent.
    pub after: Duration,
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

pub fn has_flag(body: &Value, flag: u64) -> bool {
    body["flags"]
        .as_u64()
        .is_some_and(|flags| flags & flag != 0)
}

/// Every component of a body, however deep, in reading order.
pub fn components(body: &Value) -> Vec<&Value> {
    let mut all = Vec::new();
    for component in items(&body["components"]) {
        all.push(component);
        all.extend(components(component));
    }
    all
}

pub fn text_of(body: &Value) -> String {
    let mut texts = vec![&body["content"]];
    for embed in items(&body["embeds"]) {
        texts.extend([
            &embed["title"],
            &embed["description"],
            &embed["footer"]["text"],
        ]);
    }
    texts.extend(
        components(body)
            .into_iter()
            .map(|component| &component["content"]),
    );
    let texts: Vec<&str> = texts.into_iter().filter_map(Value::as_str).collect();
    texts.join("\n")
}

pub fn command_id(name: &str) -> u64 {
    1_500_000_000_000_000_000 + name.bytes().map(u64::from).sum::<u64>()
}

/// Each command that a text mentions, without its slash, and the id that it is given.
pub fn command_mentions(text: &str) -> Vec<(&str, &str)> {
    let mentions = text.split("</").skip(1);
    mentions
        .filter_map(|rest| rest.split_once('>')?.0.split_once(':'))
        .filter(|(command, _)| command.starts_with(|letter: char| letter.is_ascii_lowercase()))
        .collect()
}

/// The users whom a body's text mentions.
pub fn mentions(body: &Value) -> Vec<u64> {
    let text = text_of(body);
    let ids = text.split("<@").skip(1);
    ids.filter_map(|rest| rest.split_once('>')?.0.parse().ok())
        .collect()
}

/// Those of them whom its `allowed_mentions` lists. Any other shows as @unknown-user.
pub fn resolved_mentions(body: &Value) -> Vec<u64> {
    let allowed = &body["allowed_mentions"]["users"];
    let mut mentioned = mentions(body);
    mentioned.retain(|user| items(allowed).any(|id| id.as_str() == Some(&user.to_string())));
    mentioned
}

impl Shown {
    pub fn is_deferral(&self) -> bool {
        matches!(self.callback, Some(5 | 6))
    }

    /// A deferral, or what fills its placeholder when the real answer is public.
    pub fn is_interim(&self) -> bool {
        self.is_deferral() || (self.route == Route::TokenEdit && self.text().starts_with("Done."))
    }

    pub fn is_private(&self) -> bool {
        has_flag(&self.body, EPHEMERAL)
    }

    pub fn is_v2(&self) -> bool {
        has_flag(&self.body, COMPONENTS_V2)
    }

    /// A command's mention reads as the command, in backticks.
    pub fn text(&self) -> String {
        let sent = text_of(&self.body);
        command_mentions(&sent)
            .into_iter()
            .fold(sent.clone(), |text, (command, id)| {
                text.replace(&format!("</{command}:{id}>"), &format!("`/{command}`"))
            })
    }

    /// The commands in its text that can be tapped.
    pub fn tappable_commands(&self) -> Vec<String> {
        command_mentions(&text_of(&self.body))
            .into_iter()
            .map(|(command, _)| format!("/{command}"))
            .collect()
    }

    /// Those whom it notifies. An edit notifies nobody.
    pub fn pings(&self) -> Vec<u64> {
        let is_edit =
            matches!(self.route, Route::TokenEdit | Route::ChannelEdit) || self.callback == Some(7);
        if is_edit {
            Vec::new()
        } else {
            resolved_mentions(&self.body)
        }
    }

    pub fn buttons(&self) -> Vec<&Value> {
        let all = components(&self.body).into_iter();
        all.filter(|component| component["type"] == 2).collect()
    }

    pub fn labels(&self) -> Vec<&str> {
        self.buttons()
            .into_iter()
            .filter_map(|button| button["label"].as_str())
            .collect()
    }

    /// The id of the first button whose label begins this way.
    pub fn button(&self, label: &str) -> Option<&str> {
        let begins = |button: &&Value| {
            button["label"]
                .as_str()
                .is_some_and(|text| text.starts_with(label))
        };
        self.buttons().into_iter().find(begins)?["custom_id"].as_str()
    }

    pub fn button_id(&self, start: &str) -> Option<&str> {
        let mut ids = self
            .buttons()
            .into_iter()
            .filter_map(|button| button["custom_id"].as_str());
        ids.find(|id| id.starts_with(start))
    }

    /// The id of the menu with an option whose label begins this way, and that option's value.
    pub fn menu_option(&self, label: &str) -> Option<(&str, &str)> {
        components(&self.body).into_iter().find_map(|menu| {
            let begins = |option: &&Value| {
                option["label"]
                    .as_str()
                    .is_some_and(|text| text.starts_with(label))
            };
            let option = items(&menu["options"]).find(begins)?;
            menu["custom_id"].as_str().zip(option["value"].as_str())
        })
    }

    pub fn menus(&self) -> Vec<&Value> {
        let all = components(&self.body).into_iter();
        all.filter(|component| matches!(component["type"].as_u64(), Some(3 | 5..=8)))
            .collect()
    }

    /// The id of its menu of users.
    pub fn user_menu(&self) -> Option<&str> {
        components(&self.body)
            .into_iter()
            .find(|menu| menu["type"] == 5)?["custom_id"]
            .as_str()
    }

    /// Whether it has a button that moves the table on.
    pub fn is_live(&self) -> bool {
        ["Roll", "Keep", "Deal"]
            .iter()
            .any(|label| self.button(label).is_some())
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(
            self.text().contains(words),
            "expected {words:?} in:\n{}",
            self.text()
        );
        self
    }

    #[track_caller]
    pub fn says_privately(&self, words: &str) -> &Self {
        assert!(
            self.is_private(),
            "expected a private message:\n{}",
            self.text()
        );
        self.says(words)
    }

    /// A refusal is private, and unlike help or settings it is never a card.
    #[track_caller]
    pub fn refuses(&self, words: &str) -> &Self {
        assert!(!self.is_v2(), "expected a refusal:\n{}", self.text());
        self.says_privately(words)
    }
}
