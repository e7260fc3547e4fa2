//! Chips and the transfers that move them. No I/O, clock or randomness.
//!
//! Every transfer is between a player and the bank or a table. No transfer can therefore unbalance
//! the books, and a damaged pot can be rebuilt.

mod chips;
mod pot;
mod purse;

pub use chips::Chips;
pub use pot::Pot;
pub use purse::Purse;

use crate::base::choice::choice;
use crate::base::ids::{PlayerId, TableId};

choice! {
    /// Why chips moved.
    Reason { Welcome = "welcome", TopUp = "top-up", Grant = "grant", Stake = "stake", Payout = "payout", Refund = "refund", Prize = "prize" }
}

/// The account across from the player. Players never pay each other directly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counterparty {
    Bank,
    Table(TableId),
}

/// One line of the ledger: `amount` moves to the player, or from them when negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use = "a purse has changed, so the transfer must be written"]
pub struct Transfer {
    pub player: PlayerId,
    pub other: Counterparty,
    pub amount: Chips,
    pub reason: Reason,
}
