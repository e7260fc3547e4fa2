//! Leaderboards and accounts.

use std::sync::Arc;

use super::shakes;
use crate::app::App;
use crate::app::protocol::{Champions, Leaderboard, Notice, Reply, Request, Someone};
use crate::base::choice::Choice;
use crate::base::ids::{PlayerId, Season, ServerId};
use crate::base::off_thread::OffThread;
use crate::guild::{Account, Server};
use crate::stats::{Board, Contest, Period, Ranking, Span};
use crate::store::Error;

const PAGE: u32 = 10;
/// How many past winners of each contest fit on a page.
const CROWNINGS: u32 = 4;

pub async fn leaderboard(
    app: &App,
    request: &Request,
    server: Arc<Server>,
    board: Option<Board>,
    period: Period,
    page: Option<u16>,
) -> Result<Reply, Error> {
    let (id, who) = (request.place.server, &request.caller.who);
    let reader = account(app, id, who).await?.map(|account| account.id());
    let span = Span::new(period, server.season, server.today(app.now()));
    let mut rankings = rankings(app, id, span, board, page.unwrap_or(0), reader).await?;
    // Their new name may not have been stored yet.
    for ranking in &mut rankings {
        ranking.rename_own(&who.name);
    }
    let streak =
        shakes::running_streak(app, &server, reader.filter(|_| board == Some(Board::Daily)))
            .await?;
    Ok(Reply::Leaderboard(Leaderboard {
        streak: streak.map_or(0, |streak| streak.length),
        period,
        server,
        page,
        rankings,
    }))
}

pub async fn champions(app: &App, server: ServerId, page: Option<u16>) -> Result<Reply, Error> {
    let first = u32::from(page.unwrap_or(0)) * CROWNINGS;
    let mut champions = Champions {
        page,
        has_more: false,
        lists: Vec::new(),
    };
    for &contest in Contest::ALL {
        let mut list = app
            .reader
            .crownings(server, contest, first..first + CROWNINGS + 1)
            .await?;
        champions.has_more |= list.len() > CROWNINGS as usize;
        list.truncate(CROWNINGS as usize);
        champions.lists.push((contest, list));
    }
    Ok(Reply::Champions(champions))
}

/// Someone's account. If their name has changed, the new one is stored in the background.
pub async fn account(app: &App, server: ServerId, who: &Someone) -> Result<Option<Account>, Error> {
    let account = app.reader.account(server, who.user).await?;
    if account
        .as_ref()
        .and_then(|account| account.person.as_ref())
        .is_some_and(|person| person.name != who.name)
    {
        app.notify_later(Notice::Renamed(server, who.clone()));
    }
    Ok(account)
}

async fn rankings(
    app: &App,
    server: ServerId,
    span: Span,
    board: Option<Board>,
    page: u16,
    reader: Option<PlayerId>,
) -> Result<Vec<Ranking>, Error> {
    let first = u32::from(page) * PAGE;
    let ranking = |board: Board| {
        app.reader
            .ranking((server, span, board), first..first + PAGE, reader)
    };
    match board {
        Some(board) => Ok(vec![ranking(board).await?]),
        None => Ok(<[Ranking; 2]>::from(tokio::try_join!(
            ranking(Board::Wins),
            ranking(Board::Stakes)
        )?)
        .into()),
    }
}

/// The boards of wins and of stakes. `None` if nobody played.
pub async fn standings(
    app: &App,
    server: ServerId,
    span: Span,
) -> Result<Option<Vec<Ranking>>, Error> {
    let rankings = rankings(app, server, span, None, 0, None).await?;
    Ok(rankings
        .iter()
        .any(|ranking| !ranking.rows.is_empty())
        .then_some(rankings))
}

/// The season has already ended, so a failure to read its standings is only logged.
pub async fn final_standings(app: &App, server: ServerId, season: Season) -> Vec<Ranking> {
    let _reading = OffThread::begin();
    let standings = rankings(app, server, Span::season(season), None, 0, None).await;
    standings
        .inspect_err(|why| tracing::error!("could not read a season's standings: {why}"))
        .unwrap_or_default()
}
