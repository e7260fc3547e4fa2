//! Commands that only read. They never wait for the writer.

use std::sync::Arc;

use super::App;
use super::commands::require_manager;
use super::engine::Answer;
use super::protocol::{
    Fault, Leaderboard, News, Notice, Query, Refusal, Reply, Request, Someone, Status,
};
use crate::base::ids::{PlayerId, RoundNumber, Season, ServerId};
use crate::base::off_thread::OffThread;
use crate::game::{Occupant, Rules, Table};
use crate::guild::{Account, Server};
use crate::odds::{self, Advice, Figures};
use crate::record::Record;
use crate::stats::{Board, Period, Ranking, Span};
use crate::store::{Error, Which};

const PAGE: u32 = 10;

/// The table size that odds are given for until two people have sat down.
const TYPICAL_TABLE: usize = 4;

impl App {
    pub(super) async fn query(&self, request: &Request, query: Query) -> Answer {
        let _reading = OffThread::begin();
        let mut answer = Answer::from(self.read(request, query).await.unwrap_or_else(Reply::from));
        if matches!(answer.reply, Reply::Table(_)) {
            answer.ticket = self.live.lock().message_order.ticket(request.place.channel);
        }
        answer
    }

    async fn read(&self, request: &Request, query: Query) -> Result<Reply, Fault> {
        let server = self
            .live
            .lock()
            .server(request.place.server)
            .unwrap_or_default();
        let table = self
            .table(request.place.channel)
            .filter(|table| table.place.server == request.place.server);
        Ok(match query {
            Query::Status => {
                let table = table.ok_or(Refusal::NoTable)?;
                let deadline = self.live.lock().deadline(&table);
                Reply::Table(News {
                    table,
                    status: Status::Open,
                    server,
                    events: Vec::new(),
                    deadline,
                    in_place: false,
                })
            }
            Query::Help => Reply::Help(rules_in_force(table.as_deref(), &server)),
            Query::Odds => {
                let rules = rules_in_force(table.as_deref(), &server);
                let live = table
                    .as_deref()
                    .filter(|_| server.settings.hints)
                    .map(live_chances)
                    .unwrap_or_default();
                let seats = table.map(|table| {
                    table
                        .round()
                        .map_or(table.seats().len(), |round| round.log().seats.len())
                });
                let seats = seats.filter(|&seats| seats > 1).unwrap_or(TYPICAL_TABLE);
                let figures = tokio::task::spawn_blocking(move || {
                    Figures::new(odds::perfect(rules.format()), seats)
                });
                Reply::Odds {
                    rules,
                    figures: figures.await.map_err(|_| Refusal::Restarting)?,
                    live,
                }
            }
            Query::Hint => hint(request, table, &server)?,
            Query::Leaderboard {
                board,
                period,
                page,
            } => {
                let reader = self
                    .account(request.place.server, &request.caller.who)
                    .await?
                    .map(|account| account.id());
                let span = Span::new(period, server.season, self.now());
                let mut rankings = self
                    .rankings(request.place.server, span, board, page.unwrap_or(0), reader)
                    .await?;
                // Their new name may not have been stored yet.
                for ranking in &mut rankings {
                    ranking.rename_own(&request.caller.who.name);
                }
                Reply::Leaderboard(Leaderboard {
                    period,
                    season: server.season,
                    page,
                    rankings,
                })
            }
            Query::Stats(who) => {
                let who = who.as_ref().unwrap_or(&request.caller.who);
                Reply::Stats {
                    name: who.name.clone(),
                    account: self.account(request.place.server, who).await?.map(Box::new),
                }
            }
            Query::Verify(number) => self.record(request, number, table.as_deref()).await?,
            Query::Settings => {
                require_manager(request)?;
                if server.settings_unreadable {
                    return Err(Refusal::SettingsUnreadable.into());
                }
                Reply::Settings {
                    server,
                    changed: false,
                }
            }
            Query::AskNewSeason => {
                require_manager(request).map(|()| Reply::AskNewSeason(server.season))?
            }
            Query::AskForget => Reply::AskForget,
        })
    }

    /// Someone's account. If their name has changed, the new one is stored in the background.
    async fn account(&self, server: ServerId, who: &Someone) -> Result<Option<Account>, Error> {
        let account = self.reader.account(server, who.user).await?;
        if account
            .as_ref()
            .and_then(|account| account.person.as_ref())
            .is_some_and(|person| person.name != who.name)
        {
            self.notify_later(Notice::Renamed(server, who.clone()));
        }
        Ok(account)
    }

    async fn rankings(
        &self,
        server: ServerId,
        span: Span,
        board: Option<Board>,
        page: u16,
        reader: Option<PlayerId>,
    ) -> Result<Vec<Ranking>, Error> {
        let first = u32::from(page) * PAGE;
        let ranking = |board: Board| {
            self.reader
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

    /// The season has ended whether or not these can be read.
    pub(super) async fn final_standings(&self, server: ServerId, season: Season) -> Vec<Ranking> {
        let _reading = OffThread::begin();
        let standings = self
            .rankings(
                server,
                Span::new(Period::Season, season, self.now()),
                None,
                0,
                None,
            )
            .await;
        standings
            .inspect_err(|why| tracing::error!("could not read a season's standings: {why}"))
            .unwrap_or_default()
    }

    fn why_no_record(
        &self,
        server: ServerId,
        number: Option<RoundNumber>,
        here: Option<&Table>,
    ) -> Refusal {
        let being_played = |table: &Table| {
            let round = table.round().filter(|_| table.place.server == server)?;
            Some(round.log().number)
        };
        let sealed = match number {
            None => here.and_then(being_played),
            Some(number) => {
                let live = self.live.lock();
                let is_live = live
                    .tables()
                    .any(|table| being_played(table) == Some(number));
                is_live.then_some(number)
            }
        };
        sealed.map_or(Refusal::NoSuchRound(number), Refusal::RoundStillSealed)
    }

    /// Only rounds that have ended are in the store, so no live seed can come from here.
    async fn record(
        &self,
        request: &Request,
        number: Option<RoundNumber>,
        table: Option<&Table>,
    ) -> Result<Reply, Fault> {
        let server = request.place.server;
        let which = number.map_or(Which::LastIn(request.place.channel), Which::Number);
        let Some(round) = self.reader.round(server, which).await? else {
            return Err(self.why_no_record(server, number, table).into());
        };
        let seated = round
            .ended
            .log
            .seats
            .iter()
            .filter_map(|seat| seat.person());
        let ids: Vec<PlayerId> = seated
            .chain(round.ended.stakes.shares().map(|(id, _)| id))
            .collect();
        let accounts = self.reader.accounts(&ids).await?;
        let user_of = |id: PlayerId| accounts.iter().find(|account| account.id() == id)?.user();
        Ok(Reply::Record(Box::new(
            Record::new(&round.ended, round.at, user_of).map_err(Error::Damaged)?,
        )))
    }
}

fn rules_in_force(table: Option<&Table>, server: &Server) -> Rules {
    match table {
        Some(table) => server.settings.rules_at(table),
        None => server.settings.limit(server.settings.rules),
    }
}

fn live_chances(table: &Table) -> Vec<(Occupant, f64)> {
    let chances = table
        .round()
        .filter(|round| odds::is_solved_exactly(round.rules()))
        .map(odds::chances)
        .unwrap_or_default();
    chances
        .into_iter()
        .filter_map(|(player, chance)| Some((table.seat(player)?.occupant.clone(), chance)))
        .collect()
}

fn hint(request: &Request, table: Option<Arc<Table>>, server: &Server) -> Result<Reply, Refusal> {
    if !server.settings.hints {
        return Err(Refusal::HintsOff);
    }
    let table = table.ok_or(Refusal::NoTable)?;
    let Some(((seat, _), advice)) = table.up().zip(table.round().and_then(Advice::for_round))
    else {
        return Err(Refusal::NoRoundYet(table));
    };
    if table.seat_of(request.caller.who.user) != Some(seat) {
        return Err(Refusal::NotYourTurn(table));
    }
    Ok(Reply::Hint { table, advice })
}
