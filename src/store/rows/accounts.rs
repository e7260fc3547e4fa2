//! A player's row: who they are, their chips and their career.

use futures_util::TryStreamExt;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, SqliteConnection};

use super::StoredRound;
use super::awards::each_award;
use crate::base::ids::{PlayerId, ServerId, UserId};
use crate::game::{Name, Person};
use crate::guild::Account;
use crate::ledger::Purse;
use crate::stats::Career;
use crate::store::Error;

impl Account {
    pub(in crate::store) async fn find(
        connection: &mut SqliteConnection,
        server: ServerId,
        user: UserId,
    ) -> Result<Option<Self>, Error> {
        let query = sqlx::query_as("SELECT * FROM players WHERE server = ? AND user = ?")
            .bind(server)
            .bind(user);
        let mut account: Option<Self> = query.fetch_optional(&mut *connection).await?;
        if let Some(account) = &mut account {
            account.mend(connection).await?;
        }
        Ok(account)
    }

    pub(in crate::store) async fn fetch(
        connection: &mut SqliteConnection,
        ids: &[PlayerId],
    ) -> Result<Vec<Self>, Error> {
        let query =
            sqlx::query_as("SELECT players.* FROM json_each(?) JOIN players ON players.id = value")
                .bind(serde_json::to_string(ids)?);
        let mut accounts: Vec<Self> = query.fetch_all(&mut *connection).await?;
        for account in &mut accounts {
            account.mend(connection).await?;
        }
        Ok(accounts)
    }

    /// Rebuilds a career that could not be read, and reports whatever stays unreadable. Play goes
    /// on either way, so that such damage never leaves a table stuck.
    pub(in crate::store) async fn mend(
        &mut self,
        connection: &mut SqliteConnection,
    ) -> Result<(), Error> {
        let id = self.id();
        if self.career.is_none() {
            match career_from_rounds(connection, self.server, id).await {
                Ok(career) => {
                    tracing::warn!(
                        "player {id}'s figures could not be read, so they were rebuilt from the rounds"
                    );
                    self.career = Some(career);
                }
                Err(Error::Damaged(why)) => {
                    tracing::error!(
                        "player {id}'s figures can be neither read nor rebuilt ({why}); run `sccrew audit`"
                    );
                }
                Err(why) => return Err(why),
            }
        }
        if self.trail.is_none() {
            tracing::error!(
                "player {id}'s chart of chips cannot be read and is left as it is; run `sccrew audit`"
            );
        }
        Ok(())
    }
}

async fn career_from_rounds(
    connection: &mut SqliteConnection,
    server: ServerId,
    player: PlayerId,
) -> Result<Career, Error> {
    // Decoding is slow, so rounds that cannot be this player's are left out first. A damaged one
    // might be theirs.
    let sql = "SELECT * FROM rounds WHERE server = ?1 AND CASE WHEN json_valid(detail) THEN
            EXISTS (SELECT 1 FROM json_each(detail, '$.log.seats') WHERE value = ?2)
            OR EXISTS (SELECT 1 FROM json_each(detail, '$.stakes') WHERE value ->> 0 = ?2)
        ELSE 1 END ORDER BY id";
    let mut rows = sqlx::query(sql)
        .bind(server)
        .bind(player)
        .fetch(&mut *connection);
    let mut career = Career::default();
    while let Some(row) = rows.try_next().await? {
        let tallies = StoredRound::read(&row)?.tallies;
        if let Some((_, tally)) = tallies.iter().find(|(id, _)| *id == player) {
            career.add(tally);
        }
    }
    drop(rows);
    let mut damage = None;
    each_award(connection, Some(server), |award| match award {
        Ok(award) if award.player == player => career.totals += award.totals,
        Ok(_) => {}
        Err(why) => damage = Some(why),
    })
    .await?;
    damage.map_or(Ok(career), Err)
}

impl FromRow<'_, SqliteRow> for Account {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        let id = row.try_get("id")?;
        let identity = row
            .try_get::<Option<UserId>, _>("user")?
            .zip(row.try_get::<Option<&str>, _>("name")?);
        let username: Option<&str> = row.try_get("username")?;
        Ok(Self {
            server: row.try_get("server")?,
            person: identity.map(|(user, name)| Person {
                id,
                user,
                name: Name::with_username(name, username.unwrap_or_default()),
            }),
            is_banned: row.try_get("banned")?,
            purse: Purse {
                player: id,
                chips: row.try_get("chips")?,
                staked: row.try_get("staked")?,
                topped_up: row.try_get("topped_up")?,
            },
            // Read as bytes, since damage need not be valid text.
            career: serde_json::from_slice(row.try_get("career")?).ok(),
            trail: serde_json::from_slice(row.try_get("trail")?).ok(),
        })
    }
}
