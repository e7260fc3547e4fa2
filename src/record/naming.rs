//! How records and exports name their version, and people.

use crate::base::ids::{PlayerId, UserId};

/// The version of the record and of the export.
pub const FORMAT: u64 = 1;

/// How a person appears in records and exports. Someone forgotten has no Discord id.
pub fn label(player: PlayerId, user: Option<UserId>) -> String {
    user.map_or_else(|| format!("forgotten-{player}"), |user| user.to_string())
}
