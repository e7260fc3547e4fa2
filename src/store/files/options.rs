//! How connections are opened.

use std::path::Path;
use std::time::Duration;

use sqlx::ConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};

/// An answer is deferred at two seconds, so a short lock is waited out rather than refused.
pub const BUSY_TIMEOUT: Duration = Duration::from_secs(4);

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(BUSY_TIMEOUT)
        .disable_statement_logging()
}

pub fn read_options(path: &Path) -> SqliteConnectOptions {
    options(path).read_only(true)
}

pub fn write_options(path: &Path) -> SqliteConnectOptions {
    options(path)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // On macOS a plain sync leaves the commit in the drive's cache. Other systems ignore this.
        .pragma("fullfsync", "ON")
        // Overwrites what is deleted, so a forgotten name does not linger in free pages.
        .pragma("secure_delete", "ON")
        // A many-row statement keeps an undo log, which would otherwise be a new file each time.
        .pragma("temp_store", "MEMORY")
        // Busy tables rewrite the same pages, so a longer log copies fewer of them back.
        .pragma("wal_autocheckpoint", "4000")
        .pragma("journal_size_limit", "33554432")
}
