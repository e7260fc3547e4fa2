//! The command layer that every front end shares: a request goes in, is committed, and a reply
//! comes out. It knows nothing of Discord, terminals or wording.

pub mod agenda;
mod commands;
mod engine;
pub mod erasing;
mod handle;
pub mod outbox;
mod protocol;
pub mod queries;
pub mod server_events;
mod serving;
pub mod timing;

pub use crate::store::{LiveCard, OnShow};
pub use commands::check_announcements;
#[cfg(test)]
pub use engine::Chance;
pub use engine::{LONGEST_HOLD, SeenMoves, Sources};
pub use handle::App;
pub use protocol::*;
