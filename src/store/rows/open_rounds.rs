//! Open rounds, and the turns taken in them.

use serde::de::DeserializeOwned;
use sqlx::sqlite::SqliteRow;
use sqlx::{Row, SqliteConnection};

use crate::base::ids::{PlayerId, RoundNumber, ServerId};
use crate::game::{Closing, OpenRound, OpenTurn, Score, Streak};
use crate::store::error::Error;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredOpenRound {
    pub server: ServerId,
    pub round: OpenRound,
    /// `None` while it is open.
    pub closing: Option<Closing>,
}

/// Some of an open round's turns.
#[derive(Clone, Copy, Debug)]
pub enum Turns {
    All,
    Of(PlayerId),
    Unfinished,
    /// Leaves out the withdrawn.
    Scoring(Score),
}

impl Turns {
    pub fn include(self, player: PlayerId, turn: &OpenTurn) -> bool {
        match self {
            Self::All => true,
            Self::Of(wanted) => player == wanted,
            Self::Unfinished => turn.score().is_none(),
            Self::Scoring(score) => turn.score() == Some(score) && !turn.is_withdrawn,
        }
    }
}

/// Only the kind of error is told: serde would quote the row, seed and all.
fn decode<T: DeserializeOwned>(
    json: &[u8],
    server: ServerId,
    number: RoundNumber,
) -> Result<T, Error> {
    serde_json::from_slice(json).map_err(|why| {
        Error::Damaged(format!(
            "round {number} of server {server}: {:?} error",
            why.classify()
        ))
    })
}

impl StoredOpenRound {
    pub(in crate::store) fn read(row: &SqliteRow) -> Result<Self, Error> {
        let server = row.try_get("server")?;
        let number = RoundNumber(row.try_get("number")?);
        let closing: Option<&[u8]> = row.try_get("closing")?;
        Ok(Self {
            server,
            round: decode(row.try_get("detail")?, server, number)?,
            closing: closing
                .map(|json| decode(json, server, number))
                .transpose()?,
        })
    }

    pub(in crate::store) async fn find(
        connection: &mut SqliteConnection,
        server: ServerId,
        number: RoundNumber,
    ) -> Result<Option<Self>, Error> {
        let query = sqlx::query("SELECT * FROM open_rounds WHERE server = ? AND number = ?");
        let query = query.bind(server).bind(number);
        query
            .fetch_optional(connection)
            .await?
            .as_ref()
            .map(Self::read)
            .transpose()
    }
}

/// In the order of their players' rows, each with why it cannot be read if it cannot.
pub async fn open_turns(
    connection: &mut SqliteConnection,
    (server, number): (ServerId, RoundNumber),
    which: Turns,
) -> Result<Vec<Result<(PlayerId, OpenTurn), Error>>, Error> {
    const BY_SCORE: &str =
        "SELECT player, CAST(detail AS BLOB) FROM open_turns INDEXED BY open_turns_score
                            WHERE server = ? AND round = ? AND score IS ? ORDER BY player";
    const BY_PLAYER: &str = "SELECT player, CAST(detail AS BLOB) FROM open_turns
                             WHERE server = ? AND round = ? AND player BETWEEN ? AND ? ORDER BY player";
    let query = |sql: &'static str| sqlx::query_as(sql).bind(server).bind(number);
    let query = match which {
        Turns::All => query(BY_PLAYER).bind(0).bind(i64::MAX),
        Turns::Of(player) => query(BY_PLAYER).bind(player).bind(player),
        Turns::Unfinished => query(BY_SCORE).bind(None::<u8>),
        Turns::Scoring(score) => query(BY_SCORE).bind(score.0),
    };
    let rows: Vec<(PlayerId, Vec<u8>)> = query.fetch_all(connection).await?;
    let turn = |(player, json): (PlayerId, Vec<u8>)| Ok((player, decode(&json, server, number)?));
    Ok(rows.into_iter().map(turn).collect())
}

/// As their latest daily turn left it.
pub async fn last_streak(
    connection: &mut SqliteConnection,
    player: PlayerId,
) -> Result<Option<Streak>, Error> {
    let sql = "SELECT CAST(detail AS BLOB) FROM open_turns INDEXED BY open_turns_daily WHERE player = ? AND is_daily ORDER BY round DESC LIMIT 1";
    let query = sqlx::query_scalar(sql).bind(player);
    let json: Option<Vec<u8>> = query.fetch_optional(connection).await?;
    // The audit reports a damaged turn, which must not keep its player from today's.
    Ok(json.and_then(|json| serde_json::from_slice::<OpenTurn>(&json).ok()?.streak))
}
