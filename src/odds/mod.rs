//! Exact odds and perfect play, found by walking the real rules. No I/O, clock or randomness.

mod advice;
mod figures;
mod graph;
pub mod simulate;
mod solution;
mod solved;
#[cfg(test)]
mod tests;

pub use advice::{Advice, Goal, chances, is_solved_exactly};
pub use figures::Figures;
pub use solution::{Policy, Position, Solution};

pub use solved::{formats, perfect, solve_all};
