//! Who plays: people and computer players.

use super::name::Name;
use serde::{Deserialize, Serialize};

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
