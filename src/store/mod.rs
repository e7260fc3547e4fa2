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
    Backups, Candidate, Copies, DailyCopy, Journal, Location, ask_for_erasure, backup, check_room,
    empty_log, holds_data, inspect, is_in_use, is_outdated, name_of, open, read, rebuild,
    refuse_lost, refuse_read_only, retire,
};
pub use reading::{Flows, MOST_ROWS_LISTED, Reader, Scan, StoredErrand, Which};
pub use rows::{
    Award, BotRow, CopyNotes, LiveCard, OnShow, StoredOpenRound, StoredRound, StoredTable, Turns,
};
pub use writing::{ByServer, Changes, Damaged, Kept, Writer, in_server};
