//! Commands that only read. They never wait for the writer.

mod boards;
mod rounds;
mod table;

use super::App;
use super::commands::require_manager;

use super::protocol::{Fault, Query, Refusal, Reply, Request};
use crate::base::off_thread::OffThread;

impl App {
    pub(super) async fn query(&self, request: &Request, query: Query) -> Reply {
        let _reading = OffThread::begin();
        self.read(request, query).await.unwrap_or_else(Reply::from)
    }

    async fn read(&self, request: &Request, query: Query) -> Result<Reply, Fault> {
        let place = request.place;
        let server = self.live.lock().server(place.server).unwrap_or_default();
        let table = self
            .table(place.channel)
            .filter(|table| table.place.server == place.server);
        Ok(match query {
            Query::Status => self.status(table.ok_or(Refusal::NoTable)?, server),
            Query::More => table::more(request, table.ok_or(Refusal::NoTable)?, &server),
            Query::Help => Reply::Help(table::rules_in_force(table.as_deref(), &server)),
            Query::Odds => table::odds(table.as_deref(), &server).await?,
            Query::Hint => table::hint(request, table, &server)?,
            Query::Leaderboard {
                board,
                period,
                page,
            } => {
                self.leaderboard(request, server.season, board, period, page)
                    .await?
            }
            Query::Stats(who) => {
                let who = who.as_ref().unwrap_or(&request.caller.who);
                let account = self.account(place.server, who).await?.map(Box::new);
                Reply::Stats {
                    name: who.name.clone(),
                    account,
                }
            }
            Query::Result(number) => self.result(place, number).await?,
            Query::Verify(number) => self.record(place, number).await?,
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
                require_manager(request)?;
                Reply::AskNewSeason(server.season)
            }
            Query::AskForget => Reply::AskForget,
        })
    }
}
