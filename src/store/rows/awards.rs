//! What daily shakes and tournaments have added to players' figures, read back from their rows.

use futures_util::TryStreamExt;
use sqlx::SqliteConnection;

use super::open_rounds::StoredOpenRound;
use super::tournaments::StoredTournament;
use crate::base::ids::{PlayerId, Season, ServerId};
use crate::base::time::Day;
use crate::game::{Closing, Ended, Tournament};
use crate::ledger::Chips;
use crate::stats::{Totals, tournament_scoring};
use crate::store::error::Error;

#[derive(Clone, Copy, Debug)]
pub struct Award {
    pub player: PlayerId,
    pub season: Season,
    pub day: Day,
    pub totals: Totals,
    /// From the bank.
    pub prize: Chips,
}

/// The bounds of a search for one server's rows, or with `None` for everyone's.
pub fn servers_between(server: Option<ServerId>) -> (i64, i64) {
    server.map_or((i64::MIN, i64::MAX), |server| {
        (server.0.cast_signed(), server.0.cast_signed())
    })
}

/// An error is a row that cannot be read.
pub async fn each_award(
    connection: &mut SqliteConnection,
    server: Option<ServerId>,
    mut visit: impl FnMut(Result<Award, Error>),
) -> Result<(), Error> {
    let (first, last) = servers_between(server);
    let shakes =
        sqlx::query("SELECT * FROM open_rounds WHERE server BETWEEN ? AND ? AND day IS NOT NULL");
    let mut rows = shakes.bind(first).bind(last).fetch(&mut *connection);
    while let Some(row) = rows.try_next().await? {
        match StoredOpenRound::read(&row) {
            Ok(shake) => of_shake(shake)
                .into_iter()
                .for_each(|award| visit(Ok(award))),
            Err(why) => visit(Err(why)),
        }
    }
    drop(rows);
    let tournaments = sqlx::query_as("SELECT * FROM tournaments WHERE server BETWEEN ? AND ?");
    let mut rows = tournaments.bind(first).bind(last).fetch(connection);
    while let Some(row) = rows.try_next().await? {
        match StoredTournament::whole(row) {
            Ok(tournament) => of_tournament(&tournament)
                .into_iter()
                .for_each(|award| visit(Ok(award))),
            Err(why) => visit(Err(why)),
        }
    }
    Ok(())
}

fn of_shake(shake: StoredOpenRound) -> Vec<Award> {
    let Some((
        day,
        Closing {
            season,
            winners,
            prize,
            ..
        },
    )) = shake.round.day().zip(shake.closing)
    else {
        return Vec::new();
    };
    let award = |player: PlayerId| Award {
        player,
        season,
        day,
        totals: Totals::of_day_won(),
        prize,
    };
    winners.into_iter().map(award).collect()
}

fn of_tournament(tournament: &Tournament) -> Vec<Award> {
    let Some(Ended { season, day, .. }) = tournament.ended else {
        return Vec::new();
    };
    let award = |(player, totals): (PlayerId, Totals)| Award {
        player,
        season,
        day,
        totals,
        prize: Chips::ZERO,
    };
    tournament_scoring(tournament)
        .into_iter()
        .map(award)
        .collect()
}
