//! What each kind of row holds, and how it is decoded. The writer and the readers share these.

mod accounts;
mod rounds;
mod servers;
mod snapshots;
mod totals;
mod transfers;

pub use rounds::StoredRound;
pub use servers::all_servers;
pub use snapshots::{SNAPSHOT_VERSION, StoredTable, checksum, each_table};
pub use transfers::pot_in_ledger;
