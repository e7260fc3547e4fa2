//! A table or a duel that has yet to find a channel.

use crate::base::ids::UserId;
use crate::game::{Mode, Rules};
use crate::ledger::Chips;

/// What someone wanted to open in a channel that had no room for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// A table under the server's own rules.
    Usual,
    Table(Rules),
    /// A duel, and its amount and its game if they chose them.
    Duel(UserId, Option<Chips>, Option<Mode>),
}
