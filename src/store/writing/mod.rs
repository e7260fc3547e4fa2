//! Everything that changes the database.

mod books;
mod changes;
mod commit;
mod connection;
mod games;
mod journal;
mod loading;
mod lookups;
mod purge;
mod retention;
mod scheduled;
mod script;
mod scrub;
mod writer;

pub use changes::{ByServer, Changes, Kept, in_server};
pub use loading::Damaged;
pub use writer::Writer;
