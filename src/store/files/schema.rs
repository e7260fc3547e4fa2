//! The migrations, and how a database file compares with them.

use std::path::Path;

use super::options::read_options;
use crate::store::Error;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{ConnectOptions, Connection, SqlSafeStr, SqliteConnection};

/// Each migration's name and text, from its file's number and name.
macro_rules! migrations {
    ($($file:literal),+ $(,)?) => {
        &[$(($file, include_str!(concat!("../../../migrations/", $file, ".sql")))),+]
    };
}

/// In order. Listed by hand because sqlx's macros can read `.env` while compiling.
pub const MIGRATIONS: &[(&str, &str)] = migrations![
    "0001_initial",
    "0002_round_tallies",
    "0003_membership",
    "0004_public_servers",
    "0005_open_rounds",
    "0006_locales",
    "0007_purges",
    "0008_live_cards",
    "0009_evenings",
    "0010_uptime",
    "0011_keeping",
    "0012_shown",
    "0013_old_rows",
];

pub fn migrator(migrations: &[(&'static str, &'static str)]) -> Migrator {
    let numbered = migrations.iter().zip(1..).map(|(&(name, sql), version)| {
        Migration::new(
            version,
            name.into(),
            MigrationType::Simple,
            sql.into_sql_str(),
            false,
        )
    });
    Migrator::with_migrations(numbered.collect())
}

/// How many of the `known` migrations the database has had. It only reads.
pub async fn version(path: &Path, known: usize) -> Result<usize, Error> {
    if !path.is_file() {
        // In full, since the usual cause is running from another folder.
        let full = std::path::absolute(path).unwrap_or_else(|_| path.into());
        return Err(Error::Missing(full));
    }
    let mut connection = read_options(path).connect().await?;
    let version = applied(&mut connection, path, known).await;
    connection.close().await?;
    version
}

async fn applied(
    connection: &mut SqliteConnection,
    path: &Path,
    known: usize,
) -> Result<usize, Error> {
    let tables: Vec<String> =
        sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'")
            .fetch_all(&mut *connection)
            .await?;
    if !tables.iter().any(|table| table == "_sqlx_migrations") {
        return if tables.is_empty() {
            Ok(0)
        } else {
            Err(Error::Foreign(path.into()))
        };
    }
    let latest: i64 = sqlx::query_scalar("SELECT coalesce(max(version), 0) FROM _sqlx_migrations")
        .fetch_one(connection)
        .await?;
    usize::try_from(latest)
        .ok()
        .filter(|&latest| latest <= known)
        .ok_or_else(|| Error::Newer(path.into()))
}
