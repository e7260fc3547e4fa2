//! A round's public record: what `/sccrew verify` attaches and `sccrew verify` checks.

mod check;
mod naming;
mod open;
mod parse;
mod table;
#[cfg(test)]
mod tests;

pub use check::check;
pub use naming::{FORMAT, label};
pub use open::{OpenKind, OpenRecord};
pub use parse::{AnyRecord, MAX_BYTES, parse};
pub use table::Record;
