//! Editions of the rules. A round always replays under the one it began with.

use serde::{Deserialize, Serialize};

/// Stored as a number. Rounds and records that have none are of the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub enum Revision {
    #[default]
    First = 1,
    /// In a race for drinks, everyone may finish.
    Second = 2,
}

impl Revision {
    /// What a new round is played under.
    pub const LATEST: Self = Self::Second;
}

#[derive(Debug, thiserror::Error)]
#[error("its rules are of revision {0}, which this release does not know; upgrade sccrew")]
pub struct UnknownRevision(u64);

impl TryFrom<u64> for Revision {
    type Error = UnknownRevision;

    fn try_from(number: u64) -> Result<Self, UnknownRevision> {
        match number {
            1 => Ok(Self::First),
            2 => Ok(Self::Second),
            other => Err(UnknownRevision(other)),
        }
    }
}

impl From<Revision> for u64 {
    fn from(revision: Revision) -> Self {
        revision as Self
    }
}
