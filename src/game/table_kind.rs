//! The kinds of table, and how they differ.

use serde::{Deserialize, Serialize};

use super::Name;
use crate::base::ids::{TournamentNumber, UserId};
use crate::ledger::Chips;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TableKind {
    #[default]
    Open,
    /// The challenger, then whom they challenged.
    Duel([Duellist; 2]),
    /// The last round of a tournament.
    Final(Final),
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

impl TableKind {
    /// Whether people come and go. Any other table is for fixed players, and closes when one has left.
    pub fn has_open_seats(&self) -> bool {
        *self == Self::Open
    }

    /// Whether its first seat may lock it, kick from it and close it.
    pub fn has_a_host(&self) -> bool {
        self.tournament().is_none()
    }

    /// Whether its rounds count on the boards and in the evening. A final counts with its tournament.
    pub fn counts_its_rounds(&self) -> bool {
        self.tournament().is_none()
    }

    /// Whether it closes after one round.
    pub fn is_dealt_once(&self) -> bool {
        self.tournament().is_some()
    }

    /// Whether someone who leaves is out for good. Otherwise the bot plays their turns for them.
    pub fn leaving_forfeits(&self) -> bool {
        self.tournament().is_some()
    }

    /// Set for a final.
    pub fn tournament(&self) -> Option<Final> {
        match *self {
            Self::Final(of) => Some(of),
            Self::Open | Self::Duel(_) => None,
        }
    }

    /// Empty unless it is a duel.
    pub fn duellists(&self) -> &[Duellist] {
        match self {
            Self::Duel(pair) => pair,
            Self::Open | Self::Final(_) => &[],
        }
    }

    pub fn is_duel(&self) -> bool {
        matches!(self, Self::Duel(_))
    }

    pub fn is_duellist(&self, user: UserId) -> bool {
        self.duellists().iter().any(|one| one.user == user)
    }
}
