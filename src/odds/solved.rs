//! The solution of every format, worked out once and kept.

use std::sync::OnceLock;

use super::{Policy, Solution};
use crate::game::{Cargo, Format, Mode};

/// Every format a table can have.
pub const FORMATS: [Format; 7] = [
    classic(Cargo::Both, false),
    classic(Cargo::Both, true),
    classic(Cargo::Either, false),
    classic(Cargo::Either, true),
    classic(Cargo::None, false),
    classic(Cargo::None, true),
    Format {
        mode: Mode::Race,
        cargo: Cargo::Both,
        one_shake: false,
    },
];

const fn classic(cargo: Cargo, one_shake: bool) -> Format {
    Format {
        mode: Mode::Classic,
        cargo,
        one_shake,
    }
}

/// Perfect play for `format` at every table size, solved on first use.
pub fn perfect(format: Format) -> &'static Solution {
    static SOLVED: [OnceLock<Solution>; FORMATS.len()] = [const { OnceLock::new() }; FORMATS.len()];
    // The race has no cargo, so any cargo rule is the same game.
    let index = FORMATS
        .iter()
        .position(|&known| known == format)
        .unwrap_or(FORMATS.len() - 1);
    SOLVED[index].get_or_init(|| Solution::solve(FORMATS[index], Policy::Perfect))
}

/// Solves every format now, so that no move ever waits for the solver.
pub fn solve_all() {
    for format in FORMATS {
        perfect(format);
    }
}
