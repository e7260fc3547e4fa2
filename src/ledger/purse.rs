//! One player's balance. Every change to it yields the transfer that explains it.

use super::{Chips, Counterparty, Reason, Transfer};
use crate::base::ids::{PlayerId, TableId};
use crate::base::time::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Purse {
    pub player: PlayerId,
    /// What the player can spend now.
    pub chips: Chips,
    /// What tables are holding for them.
    pub staked: Chips,
    pub topped_up: Day,
}

impl Purse {
    pub fn open(player: PlayerId, chips: Chips, topped_up: Day) -> (Self, Transfer) {
        let mut purse = Self {
            player,
            chips: Chips::ZERO,
            staked: Chips::ZERO,
            topped_up,
        };
        let welcome = purse.transfer(Counterparty::Bank, chips, Reason::Welcome);
        (purse, welcome)
    }

    /// The daily top-up, if one is due.
    pub fn top_up(&mut self, today: Day) -> Option<Transfer> {
        let missing = Chips::FLOOR - self.chips - self.staked;
        // A top-up that was taken while the clock was far ahead does not hold up the next.
        let has_had_one = (today..=today.plus(1)).contains(&self.topped_up);
        (missing > Chips::ZERO && !has_had_one).then(|| {
            self.topped_up = today;
            self.transfer(Counterparty::Bank, missing, Reason::TopUp)
        })
    }

    /// Gives or takes chips, unless that would leave the balance below zero or past the ceiling.
    pub fn grant(&mut self, amount: Chips) -> Option<Transfer> {
        let after = self.chips + amount;
        let fits = after >= Chips::ZERO && (amount < Chips::ZERO || after <= Chips::CEILING);
        fits.then(|| self.transfer(Counterparty::Bank, amount, Reason::Grant))
    }

    /// The bank's prize for winning a day.
    pub fn award(&mut self, amount: Chips) -> Option<Transfer> {
        (amount > Chips::ZERO).then(|| self.transfer(Counterparty::Bank, amount, Reason::Prize))
    }

    /// Puts chips on a table, if the player has them.
    pub fn stake(&mut self, table: TableId, amount: Chips) -> Option<Transfer> {
        (amount <= self.chips).then(|| {
            self.staked += amount;
            self.transfer(Counterparty::Table(table), -amount, Reason::Stake)
        })
    }

    /// Ends a stake of `held` chips, for which the table pays back `paid`.
    pub fn release(
        &mut self,
        table: TableId,
        held: Chips,
        paid: Chips,
        reason: Reason,
    ) -> Option<Transfer> {
        self.staked += -held;
        (paid > Chips::ZERO).then(|| self.transfer(Counterparty::Table(table), paid, reason))
    }

    fn transfer(&mut self, other: Counterparty, amount: Chips, reason: Reason) -> Transfer {
        self.chips += amount;
        Transfer {
            player: self.player,
            other,
            amount,
            reason,
        }
    }
}
