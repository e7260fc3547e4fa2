//! Connections that only read, so that boards and exports never hold up a move.

use std::sync::Arc;
use std::time::Duration;

use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions};
use sqlx::{SqliteConnection, SqlitePool};

use crate::base::ids::{PlayerId, ServerId, UserId};
use crate::guild::Account;
use crate::store::Error;
use crate::store::files::TemporaryCopy;

#[derive(Clone, Debug)]
pub struct Reader {
    pub(in crate::store) pool: SqlitePool,
    /// What is being read in place of an older file.
    _copy: Option<Arc<TemporaryCopy>>,
}

impl Reader {
    pub(in crate::store) fn new(
        options: SqliteConnectOptions,
        copy: Option<TemporaryCopy>,
    ) -> Self {
        let pool = SqlitePoolOptions::new()
            .max_connections(2)
            .test_before_acquire(false)
            .acquire_timeout(Duration::from_secs(10));
        Self {
            pool: pool.connect_lazy_with(options),
            _copy: copy.map(Arc::new),
        }
    }

    pub async fn account(&self, server: ServerId, user: UserId) -> Result<Option<Account>, Error> {
        Account::find(&mut *self.pool.acquire().await?, server, user).await
    }

    /// Where the user has an account. It reads every account.
    pub async fn servers_of(&self, user: UserId) -> Result<Vec<ServerId>, Error> {
        let query = sqlx::query_scalar("SELECT server FROM players WHERE user = ?");
        Ok(query.bind(user).fetch_all(&self.pool).await?)
    }

    pub async fn accounts(&self, ids: &[PlayerId]) -> Result<Vec<Account>, Error> {
        Account::fetch(&mut *self.pool.acquire().await?, ids).await
    }

    pub async fn check_integrity(&self) -> Result<(), Error> {
        check_integrity(&mut *self.pool.acquire().await?).await
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

/// Has SQLite check the file's own structure.
pub async fn check_integrity(connection: &mut SqliteConnection) -> Result<(), Error> {
    let query = sqlx::query_scalar("PRAGMA quick_check(1)");
    let verdict: String = query.fetch_one(connection).await?;
    if verdict == "ok" {
        Ok(())
    } else {
        Err(Error::Damaged(verdict))
    }
}
