//! What each kind of row holds, and how it is decoded. The writer and the readers share these.

mod accounts;
mod marks;
mod rounds;
mod servers;
mod snapshots;
mod totals;
mod transfers;

pub use marks::{all_marks, hash_key};
pub use rounds::StoredRound;
pub use servers::all_servers;
pub use snapshots::{SNAPSHOT_VERSION, StoredTable, checksum, each_table};
pub use transfers::pot_in_ledger;

/// A column that version 1 of the database lacks, since that is read as it is.
fn added_column<'r, T>(row: &'r sqlx::sqlite::SqliteRow, name: &str) -> sqlx::Result<Option<T>>
where
    T: sqlx::Decode<'r, sqlx::Sqlite> + sqlx::Type<sqlx::Sqlite>,
{
    match sqlx::Row::try_get(row, name) {
        Err(sqlx::Error::ColumnNotFound(_)) => Ok(None),
        value => value,
    }
}
