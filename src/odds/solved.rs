//! The solution of every format, worked out once and kept.

use std::sync::OnceLock;

use super::{Policy, Solution};
use crate::base::choice::Choice;
use crate::game::{Cargo, Format};

/// Every format a table can have.
pub fn formats() -> impl Iterator<Item = Format> {
    let classic =
        |&cargo: &Cargo| [false, true].map(|one_shake| Format::Classic { cargo, one_shake });
    Cargo::ALL.iter().flat_map(classic).chain([Format::Race])
}

/// Perfect play for `format` at every table size, solved on first use.
pub fn perfect(format: Format) -> &'static Solution {
    const CARGO_RULES: usize = Cargo::ALL.len();
    static CLASSIC: [[OnceLock<Solution>; 2]; CARGO_RULES] =
        [const { [const { OnceLock::new() }; 2] }; CARGO_RULES];
    static RACE: OnceLock<Solution> = OnceLock::new();

    let slot = match format {
        Format::Classic { cargo, one_shake } => &CLASSIC[cargo as usize][usize::from(one_shake)],
        Format::Race => &RACE,
    };
    slot.get_or_init(|| Solution::solve(format, Policy::Perfect))
}

/// Solves every format now, so that no move ever waits for the solver.
pub fn solve_all() {
    for format in formats() {
        perfect(format);
    }
}
