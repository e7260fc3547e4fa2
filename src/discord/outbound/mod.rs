//! Messages on their way out: their JSON, the REST calls that deliver them, and showing tables.

mod address;
mod breaker;
mod command_mentions;
mod connections;
mod delivery;
mod destination;
mod error_body;
mod failure;
mod layout;
mod limits;
mod markdown;
mod messages;
mod obstacles;
mod payload;
mod presenting;
mod rate_limits;
mod rest;
mod rest_health;
mod sender;
#[cfg(test)]
mod tests;
pub mod transport;
mod wording;

pub use address::{FirstAnswer, Posted, ReturnAddress, Tapped, Token};
pub use command_mentions::CommandMentions;
pub use connections::most_connections;
pub use destination::Destination;
pub use failure::{Failure, code};
pub use layout::Form;
pub use limits::{NEWS_CHANNELS, TABLE_CHANNELS};
pub use markdown::Markdown;
pub use messages::{Messages, Outgoing};
pub use presenting::Presenters;
pub use rest::Rest;
pub use rest_health::RestHealth;
pub use sender::Sender;
