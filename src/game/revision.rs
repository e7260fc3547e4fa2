//! Editions of the rules. A round always replays under the one it began with.

use super::format::Format;
use super::rules::Rules;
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
    /// What a new round is played under: the earliest revision in which `rules` work as they do
    /// today, so that older checkers go on reading every record that they would get right.
    pub fn for_new_round(rules: &Rules) -> Self {
        if rules.format() == Format::FullRace {
            Self::Second
        } else {
            Self::First
        }
    }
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
