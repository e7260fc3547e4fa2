//! Commands that only read. They never wait for the writer.

mod boards;
mod own_data;
mod planning;
mod player;
mod rounds;
mod shakes;
mod table;
mod tournaments;
mod void_tournaments;

use super::App;
use super::protocol::{Event, Fault, Outcome, Query, Refusal, Reply, Request};
use crate::app::protocol::Someone;
use crate::base::off_thread::OffThread;
use crate::base::zone_search;

/// As many as fit a phone without much scrolling.
const SUGGESTIONS: usize = 12;

impl App {
    /// Nobody can make the bot post in public where they could not open a table.
    pub(super) async fn query(&self, request: &Request, query: Query) -> Outcome {
        let _reading = OffThread::begin();
        let wants_privacy = query == Query::OwnOdds;
        let read = self.read(request, query).await;
        if let Err(Fault::Storage(why)) = &read {
            self.live.note_error(why);
        }
        let server = self.live.lock().server(request.place.server);
        let may_host = server.is_none_or(|server| server.settings.allows(request.place));
        Outcome {
            is_private: wants_privacy || !may_host || self.is_banned(request),
            ..read
                .unwrap_or_else(|fault| Reply::Refused(fault.into()))
                .into()
        }
    }

    fn is_banned(&self, request: &Request) -> bool {
        let server = request.place.server;
        let member = (
            server,
            self.hash_key.pseudonym(server, request.caller.who.user),
        );
        self.live
            .lock()
            .member_record(member)
            .is_some_and(|record| record.is_banned)
    }

    async fn read(&self, request: &Request, query: Query) -> Result<Reply, Fault> {
        let place = request.place;
        let server = self.live.lock().server(place.server).unwrap_or_default();
        let table = self
            .table(place.channel)
            .filter(|table| table.place.server == place.server);
        Ok(match query {
            Query::Status => match table {
                Some(table) if self.is_banned(request) => self.more(request, table, &server),
                Some(table) => {
                    let upcoming = self
                        .upcoming_at(place, &server)
                        .filter(|_| table.kind.tournament().is_none());
                    let mut news = self.status(table, server);
                    news.events.extend(upcoming.map(Event::Upcoming));
                    Reply::Table(news)
                }
                None => self.status_of_tournament(request, &server).await?,
            },
            Query::StaleButton => Reply::Refused(request.stale_button(table)),
            Query::Tournament(number) => self.more_of_tournament(request, number).await?,
            Query::PlanTournament(call) => self.plan_tournament(request, server, call)?,
            Query::Times(typed) => self.suggest_times(&server, &typed),
            Query::AskCancel(number) => self.ask_cancel(request, number)?,
            Query::More(stamp) => self.more(request, request.find_table(table, stamp)?, &server),
            Query::Rules(page, draft) => table::rules_panel(
                request,
                table.ok_or(Refusal::ClosedTable)?,
                server,
                (page, draft),
            )?,
            Query::Home => self.home(request, table.as_deref(), &server).await?,
            Query::Help => Reply::Help(table::rules_in_force(table.as_deref(), &server)),
            Query::OpenHelp => Reply::OpenHelp,
            Query::Odds | Query::OwnOdds => table::odds(table, &server).await?,
            Query::Hint(stamp) => {
                self.hint(request, request.find_table(table, stamp), &server)
                    .await?
            }
            Query::Leaderboard {
                board,
                period,
                page,
            } => {
                if board.is_some_and(|board| !server.settings.keeps(board)) {
                    return Err(Refusal::BoardOff.into());
                }
                self.leaderboard(request, server, board, period, page)
                    .await?
            }
            Query::Stats(who) => {
                let who = who.as_ref().unwrap_or(&request.caller.who);
                self.stats(place.server, server, who, false).await?
            }
            Query::OwnStats => {
                self.stats(place.server, server, &request.caller.who, true)
                    .await?
            }
            Query::OwnData => self.own_data(request).await?,
            Query::Champions(page) => self.champions(place.server, page).await?,
            Query::Result(number) => self.result(request, number).await?,
            Query::Review { round, page } => self.review(request, round, page).await?,
            Query::Verify(number) => self.record(request, number).await?,
            Query::Settings(page) => {
                request.require_manager()?;
                if server.settings_unreadable {
                    return Err(Refusal::SettingsUnreadable.into());
                }
                Reply::Settings {
                    server,
                    now: self.now(),
                    page,
                    changed: false,
                }
            }
            Query::Check => {
                request.require_manager()?;
                Reply::Checking
            }
            Query::Announcements => {
                request.require_manager()?;
                Reply::Announcements {
                    server,
                    changed: false,
                }
            }
            Query::Bans => {
                request.require_manager()?;
                let banned = self.reader.banned(request.place.server).await?;
                Reply::Bans(
                    banned
                        .into_iter()
                        .map(|(user, name)| Someone { user, name })
                        .collect(),
                )
            }
            Query::AskNewSeason => {
                request.require_manager()?;
                Reply::AskNewSeason(server.season)
            }
            Query::AskForget => Reply::AskForget,
            Query::Zones(typed) => {
                Reply::Zones(work_out(move || zone_search::suggest(&typed, SUGGESTIONS)).await?)
            }
        })
    }
}

/// On another thread, because the solver can take a second.
async fn work_out<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await.map_err(|why| {
        tracing::error!("a question could not be answered, so please report the log: {why}");
        Refusal::Restarting
    })
}
