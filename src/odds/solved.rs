//! Each format's plain solution, worked out once and kept.

use std::sync::OnceLock;

use super::graph::buying_graph;
use super::policy::Policy;
use super::winning::Solution;
use crate::base::choice::Choice;
use crate::game::{Cargo, Format};

pub(super) const FORMATS: usize = 2 * Cargo::ALL.len() + 2;

/// Every format a table can have.
pub fn formats() -> impl Iterator<Item = Format> {
    let classic =
        |&cargo: &Cargo| [false, true].map(|one_shake| Format::Classic { cargo, one_shake });
    Cargo::ALL
        .iter()
        .flat_map(classic)
        .chain([Format::Race, Format::FullRace])
}

/// A format's place in [`formats`].
pub(super) fn index_of(format: Format) -> usize {
    match format {
        Format::Classic { cargo, one_shake } => 2 * cargo as usize + usize::from(one_shake),
        Format::Race => FORMATS - 2,
        Format::FullRace => FORMATS - 1,
    }
}

/// Perfect play to win a plain round of `format`, at every table size.
pub fn perfect(format: Format) -> &'static Solution {
    plain(format, Policy::Perfect)
}

pub(super) fn plain(format: Format, policy: Policy) -> &'static Solution {
    static SOLUTIONS: [[OnceLock<Solution>; FORMATS]; 2] =
        [const { [const { OnceLock::new() }; FORMATS] }; 2];
    SOLUTIONS[policy as usize][index_of(format)].get_or_init(|| Solution::solve(format, policy))
}

/// Solves every format now, so that no plain round ever waits for the solver.
pub fn solve_all() {
    for format in formats() {
        perfect(format);
    }
    buying_graph();
}
