//! Who is kept from a table.

use serde::{Deserialize, Serialize};

use super::name::Name;
use crate::base::ids::{Pseudonym, TournamentNumber, UserId};
use crate::ledger::Chips;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Door {
    /// Closed to newcomers.
    pub is_locked: bool,
    /// By pseudonym, so that being forgotten does not let them back in.
    pub kicked: Vec<Pseudonym>,
    /// Makes it a duel: the challenger, then whom they challenged.
    pub duel: Option<[Duellist; 2]>,
    /// Makes it a tournament's final, which is closed to everyone else.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<Final>,
}

/// Named by Discord id, because someone who has not accepted has no account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duellist {
    pub user: UserId,
    pub name: Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Final {
    pub number: TournamentNumber,
    pub prize: Chips,
}

impl Door {
    pub fn is_duellist(&self, user: UserId) -> bool {
        self.duel
            .iter()
            .flatten()
            .any(|duellist| duellist.user == user)
    }

    pub fn is_wide_open(&self) -> bool {
        *self == Self::default()
    }
}
