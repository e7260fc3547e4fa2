//! A message as a player would see it.

use std::time::Duration;

use serde_json::Value;

use super::Route;

#[derive(Clone, Debug)]
pub struct Shown {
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

impl Shown {
    pub fn is_deferral(&self) -> bool {
        matches!(self.callback, Some(5 | 6))
    }

    pub fn is_private(&self) -> bool {
        self.body["flags"] == 64
    }

    pub fn text(&self) -> String {
        let embeds = items(&self.body["embeds"]).flat_map(|embed| {
            [
                &embed["title"],
                &embed["description"],
                &embed["footer"]["text"],
            ]
        });
        [&self.body["content"]]
            .into_iter()
            .chain(embeds)
            .filter_map(Value::as_str)
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn pings(&self) -> Vec<u64> {
        items(&self.body["allowed_mentions"]["users"])
            .filter_map(|id| id.as_str()?.parse().ok())
            .collect()
    }

    /// The id of the first button whose label begins this way.
    pub fn button(&self, label: &str) -> Option<&str> {
        let mut buttons = items(&self.body["components"]).flat_map(|row| items(&row["components"]));
        buttons.find(|button| {
            button["label"]
                .as_str()
                .is_some_and(|text| text.starts_with(label))
        })?["custom_id"]
            .as_str()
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
        assert_eq!(items(&self.body["embeds"]).count(), 0, "{}", self.text());
        self.says_privately(words)
    }
}
