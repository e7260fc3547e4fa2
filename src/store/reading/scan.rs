//! Streams a whole database as it stood at one moment, for `audit` and `export`.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use futures_util::StreamExt;
use futures_util::stream::{self, BoxStream};
use sqlx::sqlite::SqliteArguments;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, Sqlite, Transaction};

use super::Reader;
use crate::base::ids::{PlayerId, ServerId, TableId};
use crate::guild::{Account, Server};
use crate::ledger::Chips;
use crate::stats::{Span, Totals};
use crate::store::rows::{BotRow, being_purged, bot_row};
use crate::store::rows::{all_servers, each_table, servers_between};
use crate::store::{Error, StoredRound, StoredTable};

const ROWS_AT_ONCE: usize = 256;

/// A player's transfers added up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flows {
    pub from_bank: Chips,
    pub from_tables: Chips,
    /// The part from the bank that was for winning days.
    pub prizes: Chips,
}

pub struct Scan(pub(super) Transaction<'static, Sqlite>);

pub type Rows<'a, T> = BoxStream<'a, Result<T, Error>>;

pub type Query = sqlx::query::Query<'static, Sqlite, SqliteArguments>;

impl Reader {
    pub async fn scan(&self) -> Result<Scan, Error> {
        Ok(Scan(self.pool.begin().await?))
    }
}

fn among(sql: &'static str, players: &Range<u64>) -> Query {
    sqlx::query(sql)
        .bind(players.start.cast_signed())
        .bind(players.end.cast_signed())
}

impl Scan {
    /// Each of the query's rows, as `read` decodes it.
    pub(super) fn rows<T: 'static>(
        &mut self,
        query: Query,
        read: fn(&SqliteRow) -> Result<T, Error>,
    ) -> Rows<'_, T> {
        // Taken one at a time, each row would wake SQLite's thread to replace it.
        let batches = query.fetch(&mut *self.0).ready_chunks(ROWS_AT_ONCE);
        let rows = batches.flat_map(stream::iter);
        rows.map(move |row| read(&row?)).boxed()
    }

    pub fn accounts_in(&mut self, server: ServerId) -> Rows<'_, Account> {
        let query = sqlx::query("SELECT * FROM players WHERE server = ? ORDER BY user");
        self.rows(query.bind(server), |row| Ok(Account::from_row(row)?))
    }

    pub fn rounds_in(&mut self, server: ServerId) -> Rows<'_, StoredRound> {
        let query = sqlx::query("SELECT * FROM rounds WHERE server = ? ORDER BY number");
        self.rows(query.bind(server), StoredRound::read)
    }

    /// Every round in the order it ended, or why it cannot be read.
    pub fn rounds(&mut self) -> Rows<'_, Result<StoredRound, Error>> {
        let query = sqlx::query("SELECT * FROM rounds ORDER BY id");
        self.rows(query, |row| Ok(StoredRound::read(row)))
    }

    pub fn flows(&mut self, players: &Range<u64>) -> Rows<'_, (PlayerId, Flows)> {
        let sql = "SELECT player, sum(iif(table_id IS NULL, amount, 0)), sum(iif(table_id IS NULL, 0, amount)),
            sum(iif(reason = 'prize', amount, 0))
            FROM transfers WHERE player >= ? AND player < ? GROUP BY player";
        self.rows(among(sql, players), |row| {
            let (player, from_bank, from_tables, prizes) = FromRow::from_row(row)?;
            Ok((
                player,
                Flows {
                    from_bank,
                    from_tables,
                    prizes,
                },
            ))
        })
    }

    pub fn totals(&mut self, players: &Range<u64>) -> Rows<'_, (PlayerId, Span, Totals)> {
        let sql = "SELECT * FROM totals WHERE player >= ? AND player < ?";
        self.rows(among(sql, players), |row| {
            let totals = Totals::from_row(row)?;
            Ok((row.try_get("player")?, row.try_get("span")?, totals))
        })
    }

    pub fn accounts(&mut self, players: &Range<u64>) -> Rows<'_, Account> {
        let query = among("SELECT * FROM players WHERE id >= ? AND id < ?", players);
        self.rows(query, |row| Ok(Account::from_row(row)?))
    }

    pub async fn bot_row(&mut self) -> Result<BotRow, Error> {
        bot_row(&mut self.0).await
    }

    /// How many rounds a server has, or `None` if the bot holds nothing for it.
    pub async fn count_rounds_in(&mut self, server: ServerId) -> Result<Option<u64>, Error> {
        let query = sqlx::query_scalar(
            "SELECT (SELECT count(*) FROM rounds WHERE server = ?1) FROM servers WHERE id = ?1",
        );
        Ok(query.bind(server).fetch_optional(&mut *self.0).await?)
    }

    pub async fn count_rounds(&mut self) -> Result<u64, Error> {
        Ok(sqlx::query_scalar("SELECT count(*) FROM rounds")
            .fetch_one(&mut *self.0)
            .await?)
    }

    /// The first player id from `start` on that an account, transfer or total uses.
    pub async fn next_player(&mut self, start: u64) -> Result<Option<u64>, Error> {
        let sql = "SELECT min(id) FROM (SELECT min(id) AS id FROM players WHERE id >= ?1
            UNION ALL SELECT min(player) FROM transfers WHERE player >= ?1
            UNION ALL SELECT min(player) FROM totals WHERE player >= ?1)";
        Ok(sqlx::query_scalar(sql)
            .bind(start.cast_signed())
            .fetch_one(&mut *self.0)
            .await?)
    }

    pub async fn count_players(&mut self) -> Result<u64, Error> {
        Ok(sqlx::query_scalar("SELECT count(*) FROM players")
            .fetch_one(&mut *self.0)
            .await?)
    }

    pub async fn servers(&mut self) -> Result<BTreeMap<ServerId, Arc<Server>>, Error> {
        all_servers(&mut self.0).await
    }

    /// Their rows are on their way out, and no longer add up.
    pub async fn being_purged(&mut self) -> Result<Vec<ServerId>, Error> {
        being_purged(&mut self.0).await
    }

    /// Rebuilds the account's career if it could not be read.
    pub async fn mend(&mut self, account: &mut Account) -> Result<(), Error> {
        account.mend(&mut self.0).await
    }

    pub async fn each_table(&mut self, visit: impl FnMut(StoredTable)) -> Result<(), Error> {
        each_table(&mut self.0, visit).await
    }

    /// The tables whose accounts are not empty, and what each holds.
    pub async fn table_balances(
        &mut self,
        except_in: &[ServerId],
    ) -> Result<Vec<(TableId, Chips)>, Error> {
        let sql = "SELECT table_id, -sum(amount) AS held FROM transfers WHERE table_id IS NOT NULL
                   GROUP BY table_id HAVING held != 0 AND server NOT IN (SELECT value FROM json_each(?))";
        let except_in = serde_json::to_string(&Vec::from_iter(
            except_in.iter().map(|id| id.0.cast_signed()),
        ))?;
        Ok(sqlx::query_as(sql)
            .bind(except_in)
            .fetch_all(&mut *self.0)
            .await?)
    }

    /// Each winner and loser of duels, with how many rounds were won, in one server or in all.
    pub async fn duel_records(
        &mut self,
        server: Option<ServerId>,
    ) -> Result<Vec<(PlayerId, PlayerId, u64)>, Error> {
        let (first, last) = servers_between(server);
        let query =
            sqlx::query_as("SELECT winner, loser, wins FROM duels WHERE server BETWEEN ? AND ?");
        Ok(query.bind(first).bind(last).fetch_all(&mut *self.0).await?)
    }
}
