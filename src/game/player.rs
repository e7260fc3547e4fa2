//! Who plays: people and computer players.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::base::ids::{PlayerId, UserId};

/// Stored as one number: a person's id, or a computer's number below zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "i64", into = "i64")]
pub enum Player {
    Person(PlayerId),
    Computer(u8),
}

impl Player {
    pub fn person(self) -> Option<PlayerId> {
        match self {
            Self::Person(id) => Some(id),
            Self::Computer(_) => None,
        }
    }
}

impl From<i64> for Player {
    fn from(number: i64) -> Self {
        match u64::try_from(number) {
            Ok(id) => Self::Person(PlayerId(id)),
            Err(_) => Self::Computer(number.unsigned_abs().try_into().unwrap_or(u8::MAX)),
        }
    }
}

impl From<Player> for i64 {
    fn from(player: Player) -> Self {
        match player {
            Player::Person(id) => id.0.cast_signed(),
            Player::Computer(number) => -Self::from(number),
        }
    }
}

/// A display name: one line of at most 32 characters, with nothing that steers the text around it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct Name(Arc<str>);

impl Name {
    const LIMIT: usize = 32;

    pub fn new(raw: &str) -> Self {
        let steers = |c: char| matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        let plain: String = raw
            .chars()
            .map(|c| if c.is_whitespace() { ' ' } else { c })
            .filter(|&c| !c.is_control() && !steers(c))
            .collect();
        let mut name = plain.trim();
        if let Some((limit, _)) = name.char_indices().nth(Self::LIMIT) {
            let cut = name
                .grapheme_indices(true)
                .map(|(at, _)| at)
                .take_while(|&at| at <= limit)
                .last();
            name = name[..cut.unwrap_or(0)].trim_end();
        }
        Self(if name.is_empty() { "Sailor" } else { name }.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for Name {
    fn from(raw: String) -> Self {
        Self::new(&raw)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: PlayerId,
    pub user: UserId,
    pub name: Name,
}

/// A player with what is needed to address them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Occupant {
    Person(Person),
    Computer(u8),
}

impl Occupant {
    pub fn player(&self) -> Player {
        match self {
            Self::Person(person) => Player::Person(person.id),
            Self::Computer(number) => Player::Computer(*number),
        }
    }

    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Computer(_) => None,
        }
    }
}
