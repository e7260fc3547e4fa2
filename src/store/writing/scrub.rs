//! Clearing the traces of an erased person from the file, while the bot runs.
//!
//! SQLite overwrites a row that is deleted, but not a copy that it left behind when it once moved the
//! row within its table. So each table that holds names or Discord ids is emptied, which overwrites
//! all its pages, and filled again. Rounds and the ledger, which are most of the file, hold neither.

use sqlx::{AssertSqlSafe, SqliteConnection};

use crate::store::Error;

const NAMING_PEOPLE: [&str; 5] = ["players", "tables", "evenings", "servers", "outbox"];

pub const NOTE_ERASURE: &str = "UPDATE bot SET erasures = erasures + 1, has_traces = 1";

pub async fn scrub(connection: &mut SqliteConnection) -> Result<(), Error> {
    for table in NAMING_PEOPLE {
        // A temporary table would be held in memory, and a big bot's players do not fit there.
        let refill = format!(
            "CREATE TABLE scrubbing AS SELECT * FROM {table}; DELETE FROM {table};
             INSERT INTO {table} SELECT * FROM scrubbing; DROP TABLE scrubbing"
        );
        sqlx::raw_sql(AssertSqlSafe(refill))
            .execute(&mut *connection)
            .await?;
    }
    sqlx::query("UPDATE bot SET has_traces = 0")
        .execute(connection)
        .await?;
    Ok(())
}
