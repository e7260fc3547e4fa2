//! The database as a file: opening, locking, migrating and copying it.

mod backup;
pub(super) mod open;
mod options;
mod paths;
pub(super) mod schema;

pub use backup::backup;
pub use open::{Location, inspect, is_outdated, open};
pub use paths::{Claim, refuse_read_only};
