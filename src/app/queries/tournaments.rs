//! How a tournament stands, for its cards and for anyone who asks.

use std::sync::Arc;

use super::{boards, planning, table};
use crate::app::engine::Wait;
use crate::app::handle::App;
use crate::app::protocol::{
    Event, Fault, MOST_NAMED, News, Refusal, Reply, Request, StageProgress, TournamentView,
};
use crate::base::ids::{Place, PlayerId, TournamentId, TournamentNumber};
use crate::base::off_thread::OffThread;
use crate::game::{Phase, Tournament};
use crate::guild::Server;
use crate::store::{Error, StoredOpenRound, Turns};

/// The players whom a tournament's cards can name.
fn nameable(tournament: &Tournament) -> Vec<PlayerId> {
    let mut players: Vec<PlayerId> = tournament
        .left
        .iter()
        .rev()
        .take(MOST_NAMED)
        .copied()
        .collect();
    players.extend(tournament.podium.iter().map(|&(_, player)| player));
    // The card before the latest may still have to be turned into its reveal.
    for stage in tournament.stages.iter().rev().take(2) {
        let through = stage.through.unwrap_or(0);
        for scores in [&stage.scores[..], &stage.scores[through..]] {
            players.extend(scores.iter().take(MOST_NAMED).map(|&(player, _)| player));
        }
        players.extend(stage.absent.iter().take(MOST_NAMED));
    }
    players.sort_unstable();
    players.dedup();
    players
}

/// `None` once it is over and its channel has been told.
pub fn tournament(app: &App, id: TournamentId) -> Option<Arc<Tournament>> {
    app.live.lock().tournament(id)
}

pub fn tournament_ids(app: &App) -> Vec<TournamentId> {
    app.live.lock().tournament_ids()
}

pub async fn view_tournament(
    app: &App,
    tournament: Arc<Tournament>,
) -> Result<TournamentView, Error> {
    let _reading = OffThread::begin();
    let accounts = app.reader.accounts(&nameable(&tournament)).await?;
    let people = accounts
        .into_iter()
        .filter_map(|account| account.person)
        .collect();
    let stage = stage_progress(app, &tournament).await?;
    let (place, live) = (tournament.terms.place, app.live.lock());
    let server = live.server(place.server).unwrap_or_default();
    let weekly = live
        .weeklies_in(place.server)
        .find(|weekly| weekly.terms.place.channel == place.channel);
    Ok(TournamentView {
        deadline: Wait::in_tournament(&tournament)
            .map(|wait| app.now() + live.timers.time_left(wait)),
        next_week: weekly.map(|weekly| weekly.next_start(server.settings.calendar.zone())),
        tournament,
        server,
        people,
        stage,
    })
}

/// A final as it stands, for showing after a restart. If it `is_new`, it is told from its start.
pub fn final_of(app: &App, tournament: &Tournament, is_new: bool) -> Option<News> {
    let place = tournament.terms.place;
    let table = app.table(place.channel).filter(|table| {
        table
            .kind
            .tournament()
            .is_some_and(|of| of.number == tournament.number)
    })?;
    let server = app.live.lock().server(place.server)?;
    let mut news = table::status(app, table, server);
    if news
        .table
        .round()
        .is_some_and(|round| is_new && round.log().plays.is_empty())
    {
        news.events.extend(Event::opening_of_final(&news.table));
    }
    Some(news)
}

pub async fn more_of_tournament(
    app: &App,
    request: &Request,
    number: TournamentNumber,
) -> Result<Reply, Fault> {
    let id = TournamentId::new(request.place.server, number);
    let tournament = match tournament(app, id) {
        Some(tournament) => tournament,
        None => Arc::new(
            app.reader
                .tournament(id)
                .await?
                .ok_or(Refusal::TournamentOver)?,
        ),
    };
    let reader = boards::account(app, id.server, &request.caller.who).await?;
    Ok(Reply::TournamentMore {
        view: Box::new(view_tournament(app, tournament).await?),
        reader: reader.map(|account| account.id()),
        may_run: request.caller.may_run_tournaments(),
    })
}

/// What `/sccrew status` says where there is no table.
pub async fn status_of_tournament(
    app: &App,
    request: &Request,
    server: &Server,
) -> Result<Reply, Fault> {
    match tournament_at(app, request.place) {
        Some(number) => more_of_tournament(app, request, number).await,
        None => Err(planning::upcoming_at(app, request.place, server)
            .map_or(Refusal::NoTable, Refusal::NoTableUntil)
            .into()),
    }
}

/// The channel's tournament, unless it is over.
pub fn tournament_at(app: &App, place: Place) -> Option<TournamentNumber> {
    let is_here = |tournament: &&Arc<Tournament>| {
        tournament.terms.place.channel == place.channel && !tournament.is_over()
    };
    let live = app.live.lock();
    live.tournaments_in(place.server)
        .find(is_here)
        .map(|tournament| tournament.number)
}

pub fn ask_cancel(
    app: &App,
    request: &Request,
    number: TournamentNumber,
) -> Result<Reply, Refusal> {
    request.require_moderator()?;
    let tournament = tournament(app, TournamentId::new(request.place.server, number));
    tournament
        .filter(|tournament| !tournament.is_over())
        .map(Reply::AskCancel)
        .ok_or(Refusal::TournamentOver)
}

async fn stage_progress(
    app: &App,
    tournament: &Tournament,
) -> Result<Option<StageProgress>, Error> {
    let (Phase::Stage(number), server) = (tournament.phase, tournament.id().server) else {
        return Ok(None);
    };
    let Some(StoredOpenRound { round, .. }) = app.reader.open_round(server, number).await? else {
        return Ok(None);
    };
    let mut awaited = Vec::new();
    if tournament.left.len() <= MOST_NAMED {
        let turns = app.reader.open_turns((server, number), Turns::All).await?;
        let has_finished = |player: &PlayerId| {
            turns
                .iter()
                .any(|(whose, turn)| whose == player && turn.score().is_some())
        };
        awaited.extend(
            tournament
                .left
                .iter()
                .filter(|player| !has_finished(player)),
        );
    }
    Ok(Some(StageProgress {
        commitment: round.seed.commitment(),
        rolled: round.entrants(),
        awaited,
    }))
}
