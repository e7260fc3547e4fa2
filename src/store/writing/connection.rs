//! The one connection that writes, and its transactions.

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use std::time::Duration;

use crate::store::Error;
use crate::store::files::{Copies, Watch, log, refuse_read_only};

pub struct WriteConnection {
    /// Dropped after a failed write: that rolls back for certain, and a fresh connection notices
    /// a file that has become writable again.
    open: Option<SqliteConnection>,
    options: SqliteConnectOptions,
    /// `None` for a database in memory.
    watch: Option<Watch>,
    /// Once the file has vanished, this says what became of its data, and nothing more is written.
    vanished: Option<String>,
}

impl WriteConnection {
    pub fn new(
        connection: SqliteConnection,
        options: SqliteConnectOptions,
        copies: Option<Copies>,
    ) -> Self {
        Self {
            open: Some(connection),
            options,
            watch: copies.map(Watch::begin),
            vanished: None,
        }
    }

    /// The connection, opened again if it was dropped.
    pub async fn get(&mut self) -> Result<&mut SqliteConnection, Error> {
        let connection = match self.open.take() {
            Some(connection) => connection,
            None => {
                self.check_in_place().await?;
                refuse_read_only(self.options.get_filename())?;
                self.options.connect().await?
            }
        };
        Ok(self.open.insert(connection))
    }

    /// Fails if the file has been deleted or moved, after saving what the connection still has open.
    pub async fn check_in_place(&mut self) -> Result<(), Error> {
        if let Some(watch) = self.watch.as_mut().filter(|_| self.vanished.is_none())
            && !watch.is_in_place()
        {
            let mut fate = "Stop the bot, and put the file back or run `sccrew restore`".to_owned();
            if let Some(connection) = &mut self.open {
                // A file that was only moved is then whole too.
                let _ = log::checkpoint(connection, Duration::from_secs(1)).await;
                fate = match watch.rescue(connection).await {
                    Ok(copy) => format!(
                        "Nothing is lost: stop the bot, and run `sccrew restore {}`",
                        copy.display()
                    ),
                    Err(why) => format!("What it held could not be saved ({why}). {fate}"),
                };
            }
            self.vanished = Some(fate);
        }
        match &self.vanished {
            Some(fate) => Err(Error::Vanished(
                self.options.get_filename().into(),
                fate.clone(),
            )),
            None => Ok(()),
        }
    }

    /// Begins a transaction, which [`WriteConnection::end`] must finish.
    pub async fn begin(&mut self) -> Result<&mut SqliteConnection, Error> {
        self.check_in_place().await?;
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
        self.watch.iter_mut().for_each(Watch::forget_log);
    }
}
