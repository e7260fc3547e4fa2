//! Streams a whole database as it stood at one moment, for `audit` and `export`.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use futures_util::StreamExt;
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

type Query = sqlx::query::Query<'static, Sqlite, SqliteArguments>;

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
    pub(super) async fn each<E: From<Error>>(
        &mut self,
        query: Query,
        mut visit: impl FnMut(&SqliteRow) -> Result<(), E>,
    ) -> Result<(), E> {
        // Taken one at a time, each row would wake SQLite's thread to replace it.
        let mut batches = query.fetch(&mut *self.0).ready_chunks(ROWS_AT_ONCE);
        while let Some(batch) = batches.next().await {
            for row in batch {
                visit(&row.map_err(Error::from)?)?;
            }
        }
        Ok(())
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

    pub async fn each_account_in<E: From<Error>>(
        &mut self,
        server: ServerId,
        mut visit: impl FnMut(Account) -> Result<(), E>,
    ) -> Result<(), E> {
        let query =
            sqlx::query("SELECT * FROM players WHERE server = ? ORDER BY user").bind(server);
        self.each(query, |row| {
            visit(Account::from_row(row).map_err(Error::from)?)
        })
        .await
    }

    pub async fn each_round_in<E: From<Error>>(
        &mut self,
        server: ServerId,
        mut visit: impl FnMut(StoredRound) -> Result<(), E>,
    ) -> Result<(), E> {
        let query =
            sqlx::query("SELECT * FROM rounds WHERE server = ? ORDER BY number").bind(server);
        self.each(query, |row| visit(StoredRound::read(row)?)).await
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

    /// Every round in the order it ended, or why it cannot be read.
    pub async fn each_round(
        &mut self,
        mut visit: impl FnMut(Result<StoredRound, Error>),
    ) -> Result<(), Error> {
        self.each(sqlx::query("SELECT * FROM rounds ORDER BY id"), |row| {
            visit(StoredRound::read(row));
            Ok(())
        })
        .await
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

    pub async fn each_flow(
        &mut self,
        players: &Range<u64>,
        mut visit: impl FnMut(PlayerId, Flows),
    ) -> Result<(), Error> {
        let sql = "SELECT player, sum(iif(table_id IS NULL, amount, 0)), sum(iif(table_id IS NULL, 0, amount)),
                          sum(iif(reason = 'prize', amount, 0))
            FROM transfers WHERE player >= ? AND player < ? GROUP BY player";
        self.each(among(sql, players), |row| {
            visit(
                row.try_get(0)?,
                Flows {
                    from_bank: row.try_get(1)?,
                    from_tables: row.try_get(2)?,
                    prizes: row.try_get(3)?,
                },
            );
            Ok(())
        })
        .await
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

    pub async fn each_total(
        &mut self,
        players: &Range<u64>,
        mut visit: impl FnMut(PlayerId, Span, Totals),
    ) -> Result<(), Error> {
        self.each(
            among(
                "SELECT * FROM totals WHERE player >= ? AND player < ?",
                players,
            ),
            |row| {
                visit(
                    row.try_get("player")?,
                    row.try_get("span")?,
                    Totals::from_row(row)?,
                );
                Ok(())
            },
        )
        .await
    }

    pub async fn each_account(
        &mut self,
        players: &Range<u64>,
        mut visit: impl FnMut(Account),
    ) -> Result<(), Error> {
        self.each(
            among("SELECT * FROM players WHERE id >= ? AND id < ?", players),
            |row| {
                visit(Account::from_row(row)?);
                Ok(())
            },
        )
        .await
    }
}
