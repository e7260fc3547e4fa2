//! The one connection that writes, and its transactions.

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use std::time::Duration;

use super::script::Script;
use crate::store::Error;
use crate::store::files::{log, refuse_read_only};

pub struct WriteConnection {
    /// Dropped after a failed write: that rolls back for certain, and a fresh connection notices
    /// a file that has become writable again.
    open: Option<SqliteConnection>,
    options: SqliteConnectOptions,
}

impl WriteConnection {
    pub fn new(connection: SqliteConnection, options: SqliteConnectOptions) -> Self {
        Self {
            open: Some(connection),
            options,
        }
    }

    /// The connection, opened again if it was dropped.
    pub async fn get(&mut self) -> Result<&mut SqliteConnection, Error> {
        let connection = match self.open.take() {
            Some(connection) => connection,
            None => {
                refuse_read_only(self.options.get_filename())?;
                self.options.connect().await?
            }
        };
        Ok(self.open.insert(connection))
    }

    /// Begins a transaction, which [`WriteConnection::end`] must finish.
    pub async fn begin(&mut self) -> Result<&mut SqliteConnection, Error> {
        if let Err(why) = self.execute("BEGIN IMMEDIATE").await {
            self.close().await;
            return Err(why);
        }
        self.get().await
    }

    /// Commits if everything was `written`, and otherwise rolls back.
    pub async fn end(&mut self, written: Result<(), Error>) -> Result<(), Error> {
        let committed = match written {
            Ok(()) => self.execute("COMMIT").await,
            Err(why) => Err(why),
        };
        if committed.is_err() {
            self.close().await;
        }
        committed
    }

    pub async fn commit_in_one_piece(&mut self, script: Script) -> Result<(), Error> {
        let committed = script.commit_in_one_piece(self.get().await?).await;
        if committed.is_err() {
            self.close().await;
        }
        committed
    }

    pub async fn execute(&mut self, statement: &'static str) -> Result<(), Error> {
        sqlx::query(statement).execute(self.get().await?).await?;
        Ok(())
    }

    /// See [`log::checkpoint`].
    pub async fn checkpoint(&mut self, patience: Duration) -> Result<bool, Error> {
        log::checkpoint(self.get().await?, patience).await
    }

    pub async fn close(&mut self) {
        if let Some(connection) = self.open.take() {
            let _ = connection.close().await;
        }
    }
}
