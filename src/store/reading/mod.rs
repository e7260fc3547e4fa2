//! Reads that go through their own connections, and so never wait for the writer.

mod boards;
mod reader;
mod rounds;
mod scan;

pub use reader::Reader;
pub use rounds::Which;
pub use scan::{Flows, Scan};
