//! What the bot asks of Discord before it connects: its application, commands and emojis.

mod application;
mod commands;
mod emojis;
mod portal;
mod registration;

pub use application::{application, invite_link};
pub use emojis::dice;
pub use portal::PortalProblem;
pub use registration::register;
