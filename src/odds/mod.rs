//! Exact odds and perfect play, found by walking the real rules. No I/O, clock or randomness.
//!
//! `graph` solves one turn for any payoff. `winning` builds a plain round from it, `solved_pass` a
//! pass under any of the `goals`, `solved_buying` one with rolls for sale, and `solved_legs` a small
//! match. `forecast` estimates the rest.

mod advice;
mod answer;
mod bluffing;
mod figures;
mod forecast;
mod goals;
mod graph;
mod lone_turn;
mod method;
mod policy;
mod problem;
mod rivals;
mod shelf;
pub mod simulate;
mod solved;
mod solved_buying;
mod solved_legs;
mod solved_pass;
mod standings;
mod steady_play;
#[cfg(test)]
mod tests;
mod winning;

pub use advice::{Advice, Prospects};
pub use bluffing::move_under_the_cup;
pub use figures::Figures;
pub use goals::Goal;
pub use lone_turn::{clear_move_alone, move_alone};
pub use policy::Policy;
pub use problem::Problem;
pub use shelf::tidy;
pub use solved::{formats, perfect, solve_all};
pub use winning::Solution;
