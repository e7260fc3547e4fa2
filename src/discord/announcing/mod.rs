//! What the bot posts and hands out by itself, and checking that it may.

mod check;
mod courier;
mod deletions;
mod roles;
mod welcome;

pub use check::check;
pub use courier::{run as run_courier, set_up};
pub use deletions::Unlisted;
pub use welcome::welcome;
