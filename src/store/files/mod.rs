//! The database as a file: opening, locking, migrating, copying and restoring it.

mod backup;
mod copies;
mod journal;
pub(super) mod log;
mod lost;
mod old_rows;
pub(super) mod open;
mod options;
mod paths;
mod rebuild;
mod restore;
pub(super) mod schema;
mod upgrade;
mod watch;

pub use backup::{backup, check_room};
pub use copies::{Backups, Copies, DailyCopy, TemporaryCopy, name_of, retire};
pub use journal::{Journal, ask_for_erasure};
pub use lost::refuse_lost;
pub use open::{Location, inspect, is_outdated, open, read};
pub use paths::{Claim, holds_data, is_in_use, refuse_read_only};
pub use rebuild::{empty_log, rebuild};
pub use restore::Candidate;
pub use watch::Watch;
