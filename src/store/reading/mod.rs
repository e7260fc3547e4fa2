//! Reads that go through their own connections, and so never wait for the writer.

mod agenda;
mod bans;
mod boards;
mod keeping;
mod open_rounds;
mod own_rows;
mod reader;
mod rounds;
mod scan;
mod scan_open;
mod titles;

pub use agenda::StoredErrand;
pub use own_rows::MOST_ROWS_LISTED;
pub use reader::{Reader, check_integrity};
pub use rounds::Which;
pub use scan::{Flows, Scan};
