//! Interactions on their way in: decoding them, and deciding which to admit.

mod decode;
mod dispatcher;
mod flood_limit;
mod recent;
mod retyped_moves;

pub use decode::decode;
pub use dispatcher::{Dispatcher, Event, INBOX};
