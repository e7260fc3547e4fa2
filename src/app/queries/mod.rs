//! Commands that only read. They never wait for the writer.

mod boards;
mod own_data;
mod planning;
mod player;
mod rounds;
mod shakes;
mod shared;
mod table;
mod tournaments;
mod void_tournaments;

use super::App;
use super::protocol::{Event, Fault, Outcome, Query, Refusal, Reply, Request};
use crate::app::protocol::Someone;
use crate::base::off_thread::OffThread;
use crate::base::zone_search;
use shared::{is_banned, work_out};

pub use boards::{final_standings, standings};
pub use rounds::missed_news;
pub use shakes::{complete_shake, shake_result};
pub use table::status_of;
pub use tournaments::{final_of, tournament, tournament_ids, view_tournament};
pub use void_tournaments::explain_if_void;

/// As many as fit a phone without much scrolling.
const SUGGESTIONS: usize = 12;

/// Nobody can make the bot post in public where they could not open a table.
pub async fn answer(app: &App, request: &Request, query: Query) -> Outcome {
    let _reading = OffThread::begin();
    let wants_privacy = query == Query::OwnOdds;
    let read = read(app, request, query).await;
    if let Err(Fault::Storage(why)) = &read {
        app.live.note_error(why);
    }
    let server = app.live.lock().server(request.place.server);
    let may_host = server.is_none_or(|server| server.settings.allows(request.place));
    Outcome {
        is_private: wants_privacy || !may_host || is_banned(app, request),
        ..read
            .unwrap_or_else(|fault| Reply::Refused(fault.into()))
            .into()
    }
}

async fn read(app: &App, request: &Request, query: Query) -> Result<Reply, Fault> {
    let place = request.place;
    let server = app.live.lock().server(place.server).unwrap_or_default();
    let table = app
        .table(place.channel)
        .filter(|table| table.place.server == place.server);
    Ok(match query {
        Query::Status => match table {
            Some(table) if is_banned(app, request) => table::more(app, request, table, &server),
            Some(table) => {
                let upcoming = planning::upcoming_at(app, place, &server)
                    .filter(|_| table.kind.tournament().is_none());
                let mut news = table::status(app, table, server);
                news.events.extend(upcoming.map(Event::Upcoming));
                Reply::Table(news)
            }
            None => tournaments::status_of_tournament(app, request, &server).await?,
        },
        Query::Cup(stamp) => table::cup(request, request.find_table(table, Some(stamp))?)?,
        Query::StaleButton => Reply::Refused(request.stale_button(table)),
        Query::Tournament(number) => tournaments::more_of_tournament(app, request, number).await?,
        Query::PlanTournament(call) => planning::plan_tournament(app, request, server, call)?,
        Query::Times(typed) => planning::suggest_times(app, &server, &typed),
        Query::AskCancel(number) => tournaments::ask_cancel(app, request, number)?,
        Query::More(stamp) => table::more(app, request, request.find_table(table, stamp)?, &server),
        Query::Rules(page, draft) => table::rules_panel(
            request,
            table.ok_or(Refusal::ClosedTable)?,
            server,
            (page, draft),
        )?,
        Query::Home => player::home(app, request, table.as_deref(), &server).await?,
        Query::Help => Reply::Help(table::rules_in_force(table.as_deref(), &server)),
        Query::OpenHelp => Reply::OpenHelp,
        Query::Odds | Query::OwnOdds => table::odds(table, &server).await?,
        Query::Hint(stamp) => {
            table::hint(app, request, request.find_table(table, stamp), &server).await?
        }
        Query::Leaderboard {
            board,
            period,
            page,
        } => {
            if board.is_some_and(|board| !server.settings.keeps(board)) {
                return Err(Refusal::BoardOff.into());
            }
            boards::leaderboard(app, request, server, board, period, page).await?
        }
        Query::Stats(who) => {
            let who = who.as_ref().unwrap_or(&request.caller.who);
            player::stats(app, place.server, server, who, false).await?
        }
        Query::OwnStats => {
            player::stats(app, place.server, server, &request.caller.who, true).await?
        }
        Query::OwnData => own_data::own_data(app, request).await?,
        Query::Champions(page) => boards::champions(app, place.server, page).await?,
        Query::Result(number) => rounds::result(app, request, number).await?,
        Query::Review { round, page } => rounds::review(app, request, round, page).await?,
        Query::Verify(number) => rounds::record(app, request, number).await?,
        Query::Settings(page) => {
            request.require_manager()?;
            if server.settings_unreadable {
                return Err(Refusal::SettingsUnreadable.into());
            }
            Reply::Settings {
                server,
                now: app.now(),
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
            let banned = app.reader.banned(request.place.server).await?;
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
