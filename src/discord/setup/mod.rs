//! What the bot asks of Discord before it connects: its application, commands and emojis.

mod application;
mod commands;
mod emojis;

pub use application::{application, invite_link, register};
pub use emojis::dice;
