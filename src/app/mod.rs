//! The command layer that every front end shares: a request goes in, is committed, and a reply
//! comes out. It knows nothing of Discord, terminals or wording.

mod agenda;
mod commands;
mod engine;
mod erasing;
mod handle;
mod keeping;
mod outbox;
mod protocol;
mod queries;
mod server_events;
mod timing;

pub use crate::store::{LiveCard, OnShow};
pub use commands::check_announcements;
#[cfg(test)]
pub use engine::Chance;
pub use engine::{LONGEST_HOLD, Sources};
pub use handle::App;
pub use protocol::*;
