//! The connection that events arrive on.

mod check;
mod close_codes;
mod listener;
mod liveness;
mod sessions;

pub use check::check;
pub use close_codes::CloseCodes;
pub use listener::Listener;
pub use liveness::Liveness;
pub use sessions::supervise;
