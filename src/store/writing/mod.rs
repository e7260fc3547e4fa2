//! Everything that changes the database.

mod account_cache;
mod changes;
mod connection;
mod duplicates;
mod insert;
mod open_rounds;
mod purge;
mod retention;
mod scheduled;
mod tournaments;
mod writer;

pub use changes::Changes;
pub use writer::Writer;
