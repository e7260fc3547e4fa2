//! What must outlast a restore: erasures, bans and unbans. People appear only as keyed hashes.

use serde::{Deserialize, Serialize};

use super::HashKey;
use crate::base::ids::{Pseudonym, ServerId, UserId};

/// Stands for every server, in the hash of someone whom the host has erased. No real server has it.
const EVERYWHERE: ServerId = ServerId(0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JournalEntry {
    /// Random, so that two copies of a database never give the same id to different entries.
    pub id: i64,
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    Erased(Pseudonym),
    Banned(ServerId, Pseudonym),
    Unbanned(ServerId, Pseudonym),
}

impl JournalEntry {
    pub fn new(deed: Deed) -> Self {
        let id = rand::random();
        Self { id, deed }
    }
}

impl Deed {
    pub fn erased_everywhere(key: &HashKey, user: UserId) -> Self {
        Self::Erased(key.pseudonym(EVERYWHERE, user))
    }

    /// The hashes under which a deed can name this member.
    pub fn names_for(key: &HashKey, server: ServerId, user: UserId) -> [Pseudonym; 2] {
        [server, EVERYWHERE].map(|place| key.pseudonym(place, user))
    }

    pub fn whom(self) -> Pseudonym {
        let (Self::Erased(whom) | Self::Banned(_, whom) | Self::Unbanned(_, whom)) = self;
        whom
    }

    /// `None` for an erasure, which says nothing of where someone played.
    pub fn server(self) -> Option<ServerId> {
        match self {
            Self::Erased(_) => None,
            Self::Banned(server, _) | Self::Unbanned(server, _) => Some(server),
        }
    }
}
