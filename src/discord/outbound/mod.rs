//! Messages on their way out: their JSON, and the REST calls that deliver them.

mod address;
mod layout;
mod limits;
mod markdown;
mod payload;
mod rest;
mod sender;
pub mod transport;

pub use address::{ReturnAddress, Source};
pub use markdown::Markdown;
pub use rest::{Failure, Rest};
pub use sender::Sender;
