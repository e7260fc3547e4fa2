//! SQLite storage. The only user of sqlx; it knows nothing of commands or messages.

mod error;
mod files;
mod reading;
mod rows;
#[cfg(test)]
pub mod tests;
mod writing;

pub use error::Error;
pub use files::{
    Candidate, Location, backup, inspect, is_in_use, is_outdated, open, rebuild, refuse_read_only,
    refuse_stale_log,
};
pub use reading::{Flows, Reader, Scan, StoredErrand, Which};
pub use rows::{Award, Evenings, LiveCard, StoredOpenRound, StoredRound, StoredTable, Turns};
pub use writing::{Changes, Writer};
