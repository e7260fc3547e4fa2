//! A server's row: its settings and counters.

use std::collections::BTreeMap;
use std::sync::Arc;

use futures_util::TryStreamExt;
use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row, SqliteConnection};

use crate::base::ids::{RoundNumber, Season, ServerId, TournamentNumber};
use crate::base::locale::Locale;
use crate::base::time::Moment;
use crate::guild::{Membership, Server, Settings};
use crate::store::Error;

impl FromRow<'_, SqliteRow> for Server {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        // Read as bytes, since damage need not be valid text.
        let settings = serde_json::from_slice::<Settings>(row.try_get("settings")?).ok();
        let settings = settings.filter(|settings| settings.rules.is_playable());
        let removed_at: Option<i64> = row.try_get("removed_at")?;
        let membership = match (row.try_get("member")?, removed_at) {
            (None, _) => Membership::Unknown,
            (Some(_), Some(at)) => Membership::Removed(Moment::from_seconds(at)),
            (Some(true), None) => Membership::Member,
            (Some(false), None) => Membership::Outside,
        };
        Ok(Self {
            settings_unreadable: settings.is_none(),
            settings: settings.unwrap_or_default().shared(),
            season: Season(row.try_get("season")?),
            last_round: RoundNumber(row.try_get("last_round")?),
            last_tournament: TournamentNumber(row.try_get("last_tournament")?),
            membership,
            last_played: row.try_get("last_played")?,
            last_claim: row.try_get("last_claim")?,
            counted_week: row.try_get("counted_week")?,
            locale: row
                .try_get::<Option<&str>, _>("locale")?
                .and_then(Locale::nearest),
        })
    }
}

/// Row by row, since a row that is not yet decoded takes several times the room.
pub async fn all_servers(
    connection: &mut SqliteConnection,
) -> Result<BTreeMap<ServerId, Arc<Server>>, Error> {
    let mut servers = BTreeMap::new();
    let mut rows = sqlx::query("SELECT * FROM servers").fetch(connection);
    while let Some(row) = rows.try_next().await? {
        let id = row.try_get("id")?;
        servers.insert(id, Arc::new(Server::from_row(&row)?));
    }
    Ok(servers)
}

pub async fn being_purged(connection: &mut SqliteConnection) -> Result<Vec<ServerId>, Error> {
    Ok(sqlx::query_scalar("SELECT server FROM purges")
        .fetch_all(connection)
        .await?)
}
