//! What an audit has found.

use crate::base::quote::one_line;

const MOST_LISTED: usize = 50;

#[derive(Debug, Default)]
pub struct Report {
    pub players: u64,
    pub rounds: u64,
    pub mismatches: u64,
    /// The first few, in words.
    pub listed: Vec<String>,
}

impl Report {
    pub(super) fn check(&mut self, holds: bool, otherwise: impl FnOnce() -> String) {
        if !holds {
            self.add(otherwise());
        }
    }

    pub(super) fn add(&mut self, mismatch: String) {
        self.mismatches += 1;
        if self.listed.len() < MOST_LISTED {
            self.listed.push(one_line(mismatch));
        }
    }
}
