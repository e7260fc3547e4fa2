//! The migrations, and how a database file compares with them.

use std::path::Path;

use super::options::read_options;
use crate::store::Error;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{ConnectOptions, Connection, SqlSafeStr, SqliteConnection};

/// In order. Listed by hand because sqlx's macros can read `.env` while compiling.
pub const MIGRATIONS: &[(&str, &str)] = &[
    (
        "initial",
        include_str!("../../../migrations/0001_initial.sql"),
    ),
    (
        "round tallies",
        include_str!("../../../migrations/0002_round_tallies.sql"),
    ),
    (
        "membership",
        include_str!("../../../migrations/0003_membership.sql"),
    ),
    (
        "public servers",
        include_str!("../../../migrations/0004_public_servers.sql"),
    ),
    (
        "open rounds",
        include_str!("../../../migrations/0005_open_rounds.sql"),
    ),
    (
        "locales",
        include_str!("../../../migrations/0006_locales.sql"),
    ),
    (
        "purges",
        include_str!("../../../migrations/0007_purges.sql"),
    ),
    (
        "live cards",
        include_str!("../../../migrations/0008_live_cards.sql"),
    ),
    (
        "evenings",
        include_str!("../../../migrations/0009_evenings.sql"),
    ),
    (
        "uptime",
        include_str!("../../../migrations/0010_uptime.sql"),
    ),
    (
        "keeping",
        include_str!("../../../migrations/0011_keeping.sql"),
    ),
    ("shown", include_str!("../../../migrations/0012_shown.sql")),
];

/// The oldest version that the readers understand as it is, so that an old backup can be audited
/// and exported without being upgraded. Raise it with any migration that they cannot do without.
pub const OLDEST_READABLE: usize = 1;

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
