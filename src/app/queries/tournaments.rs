//! How a tournament stands, for its cards and for anyone who asks.

use std::sync::Arc;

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

impl App {
    /// `None` once it is over and its channel has been told.
    pub fn tournament(&self, id: TournamentId) -> Option<Arc<Tournament>> {
        self.live.lock().tournament(id)
    }

    pub fn tournament_ids(&self) -> Vec<TournamentId> {
        self.live.lock().tournament_ids()
    }

    pub async fn view_tournament(
        &self,
        tournament: Arc<Tournament>,
    ) -> Result<TournamentView, Error> {
        let _reading = OffThread::begin();
        let accounts = self.reader.accounts(&nameable(&tournament)).await?;
        let people = accounts
            .into_iter()
            .filter_map(|account| account.person)
            .collect();
        let stage = self.stage_progress(&tournament).await?;
        let (place, live) = (tournament.terms.place, self.live.lock());
        let server = live.server(place.server).unwrap_or_default();
        let weekly = live
            .weeklies_in(place.server)
            .find(|weekly| weekly.terms.place.channel == place.channel);
        Ok(TournamentView {
            deadline: Wait::in_tournament(&tournament)
                .map(|wait| self.now() + live.timers.time_left(wait)),
            next_week: weekly.map(|weekly| weekly.next_start(server.settings.calendar.zone())),
            tournament,
            server,
            people,
            stage,
        })
    }

    /// A final as it stands, for showing after a restart. If it `is_new`, it is told from its start.
    pub fn final_of(&self, tournament: &Tournament, is_new: bool) -> Option<News> {
        let place = tournament.terms.place;
        let table = self.table(place.channel).filter(|table| {
            table
                .kind
                .tournament()
                .is_some_and(|of| of.number == tournament.number)
        })?;
        let server = self.live.lock().server(place.server)?;
        let mut news = self.status(table, server);
        if news
            .table
            .round()
            .is_some_and(|round| is_new && round.log().plays.is_empty())
        {
            news.events.extend(Event::opening_of_final(&news.table));
        }
        Some(news)
    }

    pub(super) async fn more_of_tournament(
        &self,
        request: &Request,
        number: TournamentNumber,
    ) -> Result<Reply, Fault> {
        let id = TournamentId {
            server: request.place.server,
            number,
        };
        let tournament = match self.tournament(id) {
            Some(tournament) => tournament,
            None => Arc::new(
                self.reader
                    .tournament(id)
                    .await?
                    .ok_or(Refusal::TournamentOver)?,
            ),
        };
        let reader = self.account(id.server, &request.caller.who).await?;
        Ok(Reply::TournamentMore {
            view: Box::new(self.view_tournament(tournament).await?),
            reader: reader.map(|account| account.id()),
            may_run: request.caller.may_run_tournaments(),
        })
    }

    /// What `/sccrew status` says where there is no table.
    pub(super) async fn status_of_tournament(
        &self,
        request: &Request,
        server: &Server,
    ) -> Result<Reply, Fault> {
        match self.tournament_at(request.place) {
            Some(number) => self.more_of_tournament(request, number).await,
            None => Err(self
                .upcoming_at(request.place, server)
                .map_or(Refusal::NoTable, Refusal::NoTableUntil)
                .into()),
        }
    }

    /// The channel's tournament, unless it is over.
    pub(super) fn tournament_at(&self, place: Place) -> Option<TournamentNumber> {
        let is_here = |tournament: &&Arc<Tournament>| {
            tournament.terms.place.channel == place.channel && !tournament.is_over()
        };
        let live = self.live.lock();
        live.tournaments_in(place.server)
            .find(is_here)
            .map(|tournament| tournament.number)
    }

    pub(super) fn ask_cancel(
        &self,
        request: &Request,
        number: TournamentNumber,
    ) -> Result<Reply, Refusal> {
        request.require_moderator()?;
        let tournament = self.tournament(TournamentId {
            server: request.place.server,
            number,
        });
        tournament
            .filter(|tournament| !tournament.is_over())
            .map(Reply::AskCancel)
            .ok_or(Refusal::TournamentOver)
    }

    async fn stage_progress(
        &self,
        tournament: &Tournament,
    ) -> Result<Option<StageProgress>, Error> {
        let (Phase::Stage(number), server) = (tournament.phase, tournament.id().server) else {
            return Ok(None);
        };
        let Some(StoredOpenRound { round, .. }) = self.reader.open_round(server, number).await?
        else {
            return Ok(None);
        };
        let mut awaited = Vec::new();
        if tournament.left.len() <= MOST_NAMED {
            let turns = self.reader.open_turns((server, number), Turns::All).await?;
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
}
