//! Everything that changes the database.

mod account_cache;
mod changes;
mod connection;
mod duplicates;
mod evenings;
mod journal;
mod open_rounds;
mod purge;
mod retention;
mod scheduled;
mod script;
mod scrub;
mod tournaments;
mod writer;

pub use changes::Changes;
pub use writer::Writer;
