//! What each channel was last shown of its table.

use std::collections::BTreeMap;

use sqlx::SqliteConnection;

use crate::base::ids::{ChannelId, MessageId, ServerId, TableId};
use crate::game::Stamp;
use crate::store::error::Error;

/// The message that holds a table's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LiveCard {
    pub message: MessageId,
    /// It holds nothing but a turn in progress.
    pub is_bare: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OnShow {
    pub server: ServerId,
    /// The latest move whose card has landed.
    pub stamp: Stamp,
    pub card: Option<LiveCard>,
}

pub async fn live_cards(
    connection: &mut SqliteConnection,
) -> Result<BTreeMap<ChannelId, Option<OnShow>>, Error> {
    type Row = (i64, i64, i64, i64, Option<i64>, bool);
    let query =
        sqlx::query_as("SELECT channel, server, table_id, step, message, is_bare FROM shown");
    let rows: Vec<Row> = query.fetch_all(connection).await?;
    let on_show = |(channel, server, table, step, message, is_bare): Row| {
        let on_show = OnShow {
            server: ServerId(server.cast_unsigned()),
            stamp: Stamp {
                table: TableId(table.cast_unsigned()),
                step: step.cast_unsigned(),
            },
            card: message.map(|id| LiveCard {
                message: MessageId(id.cast_unsigned()),
                is_bare,
            }),
        };
        (ChannelId(channel.cast_unsigned()), Some(on_show))
    };
    Ok(rows.into_iter().map(on_show).collect())
}
