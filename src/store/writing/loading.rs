//! Reading, at the start, everything that the bot keeps in memory. A damaged row never stops the start.

use futures_util::TryStreamExt;
use std::sync::Arc;

use sqlx::{Decode, Sqlite, SqliteConnection, Type};

use super::{Changes, Kept, Writer};
use crate::base::ids::{
    ChannelId, MessageId, PlayerId, Pseudonym, ServerId, TableId, TournamentId,
};
use crate::base::settled_time::SettledTime;
use crate::game::Stamp;
use crate::guild::HashKey;
use crate::stats::Evening;
use crate::store::Error;
use crate::store::rows::{self, LiveCard, OnShow, StoredOpenRound, StoredTournament};

pub struct Loaded {
    /// As if it had all just been committed.
    pub everything: Changes,
    pub damaged: Vec<Damaged>,
    pub being_purged: Vec<ServerId>,
    pub clock: SettledTime,
    pub hash_key: HashKey,
    pub last_player: PlayerId,
}

/// A game whose row cannot be used, with its account in the ledger. The ledger says whom to refund.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damaged {
    Table(TableId, ServerId, ChannelId),
    Tournament(TableId, TournamentId),
}

impl Writer {
    pub async fn load(&mut self) -> Result<Loaded, Error> {
        let connection = self.connection.get().await?;
        let (mut all, mut damaged) = (Changes::default(), Vec::new());
        all.servers = rows::all_servers(connection).await?;
        for (id, _) in all
            .servers
            .iter()
            .filter(|(_, server)| server.settings_unreadable)
        {
            tracing::error!(
                "server {id}'s settings cannot be read, so it plays under the built-in ones; run `sccrew audit`"
            );
        }
        rows::each_table(connection, |row| match row.table {
            Ok(table) => _ = all.tables.insert(row.channel, Some(Arc::new(table))),
            Err(why) => {
                tracing::error!("the table in channel {} is damaged ({why}); voiding it and refunding its stakes", row.channel);
                damaged.push(Damaged::Table(row.id, row.server, row.channel));
            }
        }).await?;
        let live = "SELECT * FROM tournaments INDEXED BY tournaments_live WHERE is_live";
        for row in sqlx::query_as::<_, StoredTournament>(live)
            .fetch_all(&mut *connection)
            .await?
        {
            let TournamentId { server, number } = row.id;
            match row.tournament {
                Ok(whole) => {
                    _ = all
                        .kept
                        .tournaments
                        .insert((server, number), Some(whole.into()))
                }
                Err(why) => {
                    tracing::error!(
                        "tournament {number} of server {server} is damaged ({why}); voiding it and refunding its buy-ins"
                    );
                    damaged.push(Damaged::Tournament(row.account, row.id));
                }
            }
        }
        load_kept(connection, &mut all.kept).await?;
        load_live_cards(connection, &mut all).await?;
        let stretches = sqlx::query_as("SELECT since, until FROM uptime");
        all.uptime.0 = stretches
            .fetch_all(&mut *connection)
            .await?
            .into_iter()
            .collect();
        let last_player = sqlx::query_scalar("SELECT coalesce(max(id), 0) FROM players");
        Ok(Loaded {
            everything: all,
            damaged,
            being_purged: rows::being_purged(connection).await?,
            clock: rows::bot_row(connection).await?.clock,
            hash_key: rows::hash_key(connection).await?,
            last_player: last_player.fetch_one(connection).await?,
        })
    }
}

/// A row that cannot be read is logged and left as it is.
async fn load_kept(connection: &mut SqliteConnection, kept: &mut Kept) -> Result<(), Error> {
    let sql = "SELECT * FROM open_rounds INDEXED BY open_rounds_open WHERE closing IS NULL";
    let mut open = sqlx::query(sql).fetch(&mut *connection);
    while let Some(row) = open.try_next().await? {
        match StoredOpenRound::read(&row) {
            Ok(open) => {
                _ = kept
                    .open_rounds
                    .insert((open.server, open.round.number), Some(open))
            }
            Err(why) => tracing::error!("an open round cannot go on: {why}"),
        }
    }
    drop(open);
    let sql = "SELECT server, channel, CAST(detail AS BLOB) FROM weekly_tournaments";
    for (server, channel, detail) in details::<ChannelId>(connection, sql).await? {
        match serde_json::from_slice(&detail) {
            Ok(weekly) => _ = kept.weeklies.insert((server, channel), Some(weekly)),
            Err(why) => tracing::error!(
                "channel {channel}'s weekly tournament cannot be read ({why}); have it called again"
            ),
        }
    }
    let sql = "SELECT server, pseudonym, CAST(detail AS BLOB) FROM marks";
    for (server, member, detail) in details::<Pseudonym>(connection, sql).await? {
        match serde_json::from_slice(&detail) {
            Ok(record) => _ = kept.member_records.insert((server, member), Some(record)),
            Err(why) => tracing::error!(
                "a ban or wait in server {server} cannot be read ({why}), so it does not apply; restore a backup"
            ),
        }
    }
    let sql = "SELECT server, channel, CAST(detail AS BLOB) FROM evenings";
    for (server, channel, detail) in details::<ChannelId>(connection, sql).await? {
        // A blank evening has long lapsed, so a sweep will delete the row and the names in it.
        let evening: Evening = serde_json::from_slice(&detail).unwrap_or_else(|_| {
            tracing::error!("tonight's standings in channel {channel} cannot be read, so they start afresh; no chips are lost");
            Evening::default()
        });
        kept.evenings
            .insert((server, channel), Some(evening.into()));
    }
    Ok(())
}

/// The detail is read as bytes, since damage need not be valid text.
async fn details<K>(
    connection: &mut SqliteConnection,
    sql: &'static str,
) -> sqlx::Result<Vec<(ServerId, K, Vec<u8>)>>
where
    K: for<'r> Decode<'r, Sqlite> + Type<Sqlite> + Send + Unpin,
{
    sqlx::query_as(sql).fetch_all(connection).await
}

async fn load_live_cards(
    connection: &mut SqliteConnection,
    all: &mut Changes,
) -> Result<(), Error> {
    type Row = (ChannelId, ServerId, TableId, i64, Option<MessageId>, bool);
    let query = sqlx::query_as::<_, Row>(
        "SELECT channel, server, table_id, step, message, is_bare FROM shown",
    );
    for (channel, server, table, step, message, is_bare) in query.fetch_all(connection).await? {
        let stamp = Stamp {
            table,
            step: step.cast_unsigned(),
        };
        let card = message.map(|message| LiveCard { message, is_bare });
        all.live_cards.insert(
            channel,
            Some(OnShow {
                server,
                stamp,
                card,
            }),
        );
    }
    Ok(())
}
