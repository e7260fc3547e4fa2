//! A player's row: who they are, their chips and their career.

use serde::de::DeserializeOwned;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, SqliteConnection};

use crate::base::ids::{PlayerId, ServerId, UserId};
use crate::base::time::Day;
use crate::game::{Name, Person};
use crate::guild::Account;
use crate::ledger::{Chips, Purse};
use crate::store::Error;

impl Account {
    pub(in crate::store) async fn find(
        connection: &mut SqliteConnection,
        server: ServerId,
        user: UserId,
    ) -> Result<Option<Self>, Error> {
        let query = sqlx::query_as("SELECT * FROM players WHERE server = ? AND user = ?");
        Ok(query
            .bind(server.0.cast_signed())
            .bind(user.0.cast_signed())
            .fetch_optional(connection)
            .await?)
    }

    pub(in crate::store) async fn fetch(
        connection: &mut SqliteConnection,
        ids: &[PlayerId],
    ) -> Result<Vec<Self>, Error> {
        let query =
            sqlx::query_as("SELECT players.* FROM json_each(?) JOIN players ON players.id = value");
        Ok(query
            .bind(serde_json::to_string(ids)?)
            .fetch_all(connection)
            .await?)
    }
}

impl FromRow<'_, SqliteRow> for Account {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let id = PlayerId(row.try_get::<i64, _>("id")?.cast_unsigned());
        let identity = row
            .try_get::<Option<i64>, _>("user")?
            .zip(row.try_get::<Option<&str>, _>("name")?);
        Ok(Self {
            server: ServerId(row.try_get::<i64, _>("server")?.cast_unsigned()),
            person: identity.map(|(user, name)| Person {
                id,
                user: UserId(user.cast_unsigned()),
                name: Name::new(name),
            }),
            purse: Purse {
                player: id,
                chips: Chips(row.try_get("chips")?),
                staked: Chips(row.try_get("staked")?),
                topped_up: Day(row.try_get("topped_up")?),
            },
            career: or_default(row.try_get("career")?, "a player's figures"),
            trail: or_default(row.try_get("trail")?, "a player's chart"),
        })
    }
}

/// For JSON that play can go on without: damage to it must not leave a table stuck.
pub(in crate::store) fn or_default<T: DeserializeOwned + Default>(json: &str, what: &str) -> T {
    serde_json::from_str(json).unwrap_or_else(|why| {
        tracing::error!(
            "{what} could not be read ({why}) and will start afresh; run `sccrew audit`"
        );
        T::default()
    })
}
