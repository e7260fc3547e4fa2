//! The terminal front end: the same commands as in Discord, typed as lines or pressed as keys.

mod keymap;
mod keys;
mod lines;
mod paint;
mod plain;
mod session;
mod typed;

pub use keys::play_by_keys;
pub use lines::play_by_lines;
pub use plain::reply_text;
#[cfg(test)]
pub use plain::{Plain, block_text};
pub use session::{Session, someone};
#[cfg(test)]
pub use typed::parse;
