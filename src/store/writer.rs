//! The one connection that writes, and the reads that decide what to write.

use std::collections::HashMap;
use std::time::Duration;

use futures_util::TryStreamExt;
use sqlx::sqlite::{SqliteConnectOptions, SqliteRow};
use sqlx::{ConnectOptions, Connection, FromRow, Row, SqliteConnection};

use super::account::or_default;
use super::changes::SNAPSHOT_VERSION;
use super::open::{Claim, refuse_read_only};
use super::{Changes, Error};
use crate::base::ids::{
    ChannelId, InteractionId, PlayerId, RoundNumber, Season, ServerId, TableId, UserId,
};
use crate::base::time::Moment;
use crate::game::Table;
use crate::guild::{Account, Server};
use crate::ledger::{Chips, Pot};
use crate::stats::Span;

/// Far longer than Discord goes on replaying an event.
const REMEMBER_INTERACTIONS: Duration = Duration::from_secs(60 * 60);

/// Enough for several hundred busy tables, in under two megabytes.
const RECENT_ACCOUNTS: usize = 1700;

/// A row of `tables`, whose snapshot may be damaged.
#[derive(Debug)]
pub struct StoredTable {
    pub id: TableId,
    pub channel: ChannelId,
    pub table: Result<Table, String>,
}

impl FromRow<'_, SqliteRow> for StoredTable {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let column = |name: &str| row.try_get(name).map(i64::cast_unsigned);
        let (id, server, channel) = (
            TableId(column("id")?),
            ServerId(column("server")?),
            ChannelId(column("channel")?),
        );
        // Read as bytes, since damage need not be valid text.
        let snapshot: &[u8] = row.try_get("snapshot")?;
        let table = match row.try_get("version")? {
            _ if column("checksum")? != u64::from(crc32fast::hash(snapshot)) => {
                Err("wrong checksum".into())
            }
            // Only the kind of error is told: serde would quote the snapshot, seed and all.
            SNAPSHOT_VERSION => serde_json::from_slice::<Table>(snapshot)
                .map_err(|why| format!("{:?} error", why.classify())),
            other => Err(format!("unknown version {other}")),
        };
        let fits = |table: &Table| {
            table.is_sound()
                && (table.id, table.place.server, table.place.channel) == (id, server, channel)
        };
        let table = table.and_then(|table| {
            if fits(&table) {
                Ok(table)
            } else {
                Err("impossible state".into())
            }
        });
        Ok(Self { id, channel, table })
    }
}

pub struct Writer {
    /// Dropped after a failed write: that rolls back for certain, and a fresh connection notices
    /// a file that has become writable again.
    connection: Option<SqliteConnection>,
    options: SqliteConnectOptions,
    /// The accounts written lately. Nothing else writes, so they are as the database has them.
    recent: HashMap<PlayerId, Account>,
    /// No stored interaction id is higher. Ids rise with time, so most need no looking up.
    newest: Option<i64>,
    _claim: Claim,
}

impl Writer {
    pub(super) fn new(
        connection: SqliteConnection,
        options: SqliteConnectOptions,
        claim: Claim,
    ) -> Self {
        Self {
            connection: Some(connection),
            options,
            recent: HashMap::new(),
            newest: None,
            _claim: claim,
        }
    }

    pub(super) async fn connection(&mut self) -> Result<&mut SqliteConnection, Error> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => {
                refuse_read_only(self.options.get_filename())?;
                self.options.connect().await?
            }
        };
        Ok(self.connection.insert(connection))
    }

    /// Writes all of `changes` durably, or none of them.
    pub async fn commit(&mut self, changes: &Changes, now: Moment) -> Result<(), Error> {
        if changes.is_empty() {
            return Ok(());
        }
        let written = changes.write(self.begin().await?, now).await;
        self.end(written).await?;
        if self.recent.len() + changes.accounts.len() > RECENT_ACCOUNTS {
            self.recent.clear();
        }
        self.recent.extend(
            changes
                .accounts
                .iter()
                .map(|(id, account)| (*id, account.clone())),
        );
        Ok(())
    }

    /// Rewrites a page and changes nothing, to show that the database takes writes.
    pub async fn probe(&mut self) -> Result<(), Error> {
        let written = sqlx::query("PRAGMA user_version = 0")
            .execute(self.begin().await?)
            .await;
        self.end(written.map(drop).map_err(Error::from)).await
    }

    /// Deletes what is no longer needed, and all data of the `purged` servers.
    pub async fn sweep(&mut self, purged: &[ServerId], now: Moment) -> Result<(), Error> {
        if !purged.is_empty() {
            self.recent.clear();
            // A purge's undo log is as large as the server, so it goes to a file.
            sqlx::query("PRAGMA temp_store = FILE")
                .execute(self.connection().await?)
                .await?;
        }
        let swept = sweep(self.begin().await?, purged, now).await;
        let swept = self.end(swept).await;
        if !purged.is_empty() {
            self.disconnect().await;
        }
        swept
    }

    async fn begin(&mut self) -> Result<&mut SqliteConnection, Error> {
        if let Err(why) = sqlx::query("BEGIN IMMEDIATE")
            .execute(self.connection().await?)
            .await
        {
            self.disconnect().await;
            return Err(why.into());
        }
        self.connection().await
    }

    async fn end(&mut self, mut written: Result<(), Error>) -> Result<(), Error> {
        if written.is_ok() {
            written = sqlx::query("COMMIT")
                .execute(self.connection().await?)
                .await
                .map(drop)
                .map_err(Error::from);
        }
        if written.is_err() {
            self.disconnect().await;
        }
        written
    }

    /// Closing the last connection also folds the write-ahead log into the database file.
    pub async fn disconnect(&mut self) {
        if let Some(connection) = self.connection.take() {
            let _ = connection.close().await;
        }
    }

    pub async fn servers(&mut self) -> Result<Vec<(ServerId, Server)>, Error> {
        let query =
            sqlx::query_as("SELECT id, settings, season, last_round, removed_at FROM servers");
        let rows: Vec<(i64, String, u64, u64, Option<i64>)> =
            query.fetch_all(self.connection().await?).await?;
        let servers = rows
            .into_iter()
            .map(|(id, settings, season, last_round, removed_at)| {
                let server = Server {
                    settings: or_default(&settings, "a server's settings"),
                    season: Season(season),
                    last_round: RoundNumber(last_round),
                    removed_at: removed_at.map(Moment::from_seconds),
                };
                (ServerId(id.cast_unsigned()), server)
            });
        Ok(servers.collect())
    }

    pub async fn each_table(&mut self, visit: impl FnMut(StoredTable)) -> Result<(), Error> {
        each_table(self.connection().await?, visit).await
    }

    pub async fn last_player(&mut self) -> Result<PlayerId, Error> {
        Ok(PlayerId(
            sqlx::query_scalar("SELECT coalesce(max(id), 0) FROM players")
                .fetch_one(self.connection().await?)
                .await?,
        ))
    }

    /// Which of `ids` have been handled before. Every id is asked about before it is committed.
    pub async fn seen(&mut self, ids: &[InteractionId]) -> Result<Vec<InteractionId>, Error> {
        let newest = match self.newest {
            Some(newest) => newest,
            None => {
                sqlx::query_scalar("SELECT coalesce(max(id), 0) FROM interactions")
                    .fetch_one(self.connection().await?)
                    .await?
            }
        };
        let ids = ids.iter().map(|id| id.0.cast_signed());
        self.newest = Some(ids.clone().fold(newest, i64::max));
        let ids: Vec<i64> = ids.filter(|&id| id <= newest).collect();
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let query = sqlx::query_scalar(
            "SELECT interactions.id FROM json_each(?) JOIN interactions ON interactions.id = value",
        );
        let seen: Vec<i64> = query
            .bind(serde_json::to_string(&ids)?)
            .fetch_all(self.connection().await?)
            .await?;
        Ok(seen
            .into_iter()
            .map(|id| InteractionId(id.cast_unsigned()))
            .collect())
    }

    pub async fn account(
        &mut self,
        server: ServerId,
        user: UserId,
    ) -> Result<Option<Account>, Error> {
        Account::find(self.connection().await?, server, user).await
    }

    pub async fn accounts(&mut self, ids: &[PlayerId]) -> Result<Vec<Account>, Error> {
        match ids.iter().map(|id| self.recent.get(id).cloned()).collect() {
            Some(accounts) => Ok(accounts),
            None => Account::fetch(self.connection().await?, ids).await,
        }
    }

    /// A table's pot according to the ledger: what has gone in since its account last stood at zero.
    pub async fn pot_in_ledger(&mut self, table: TableId) -> Result<Pot, Error> {
        let query =
            sqlx::query_as("SELECT player, amount FROM transfers WHERE table_id = ? ORDER BY id");
        let mut transfers = query
            .bind(table.0.cast_signed())
            .fetch(self.connection().await?);
        let mut pot = Pot::default();
        while let Some((player, amount)) = transfers.try_next().await? {
            pot.add(PlayerId(player), -Chips(amount));
            if pot.total() == Chips::ZERO {
                pot = Pot::default();
            }
        }
        Ok(pot)
    }
}

pub(super) async fn each_table(
    connection: &mut SqliteConnection,
    mut visit: impl FnMut(StoredTable),
) -> Result<(), Error> {
    let mut tables = sqlx::query_as("SELECT * FROM tables").fetch(connection);
    while let Some(table) = tables.try_next().await? {
        visit(table);
    }
    Ok(())
}

async fn sweep(
    connection: &mut SqliteConnection,
    purged: &[ServerId],
    now: Moment,
) -> Result<(), Error> {
    // Interaction ids rise with time, so the old ones are a prefix of the table.
    let forget = "DELETE FROM interactions
        WHERE id <= coalesce((SELECT id - 1 FROM interactions WHERE at >= ? ORDER BY id LIMIT 1), 9223372036854775807)";
    sqlx::query(forget)
        .bind(now.seconds() - REMEMBER_INTERACTIONS.as_secs().cast_signed())
        .execute(&mut *connection)
        .await?;

    // A little at a time, so that the turn of a week does not hold up play.
    let expire = "DELETE FROM totals WHERE (span, server, player) IN
        (SELECT span, server, player FROM totals WHERE span >= ? AND span < ? LIMIT 500)";
    for spans in Span::expired(now) {
        sqlx::query(expire)
            .bind(spans.start.0)
            .bind(spans.end.0)
            .execute(&mut *connection)
            .await?;
    }

    // The server goes first: the ledger refuses deletions while it exists.
    let purge = [
        "DELETE FROM servers WHERE id = ?",
        "DELETE FROM tables WHERE server = ?",
        "DELETE FROM players WHERE server = ?",
        "DELETE FROM transfers WHERE server = ?",
        "DELETE FROM rounds WHERE server = ?",
        "DELETE FROM totals WHERE span IN (SELECT span FROM spans) AND server = ?",
    ];
    for server in purged {
        for statement in purge {
            sqlx::query(statement)
                .bind(server.0.cast_signed())
                .execute(&mut *connection)
                .await?;
        }
    }
    Ok(())
}
