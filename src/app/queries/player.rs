//! Questions about one player: their stats, and their home card.

use std::sync::Arc;

use super::table::rules_in_force;
use crate::app::App;
use crate::app::protocol::{Home, Refusal, Reply, Request, Someone};
use crate::base::ids::ServerId;
use crate::game::Table;
use crate::guild::{Account, Server};
use crate::ledger::Chips;
use crate::stats::Honours;
use crate::store::Error;

impl App {
    pub(super) async fn stats(
        &self,
        id: ServerId,
        server: Arc<Server>,
        who: &Someone,
        is_private: bool,
    ) -> Result<Reply, Error> {
        let account = self.account(id, who).await?;
        Ok(Reply::Stats {
            name: who.name.clone(),
            honours: self.honours(account.as_ref()).await?,
            account: account.map(Box::new),
            server,
            is_private,
        })
    }

    pub(super) async fn home(
        &self,
        request: &Request,
        table: Option<&Table>,
        server: &Server,
    ) -> Result<Reply, Error> {
        let settings = &server.settings;
        let account = self
            .account(request.place.server, &request.caller.who)
            .await?;
        let streak = self
            .running_streak(server, account.as_ref().map(Account::id))
            .await?;
        let obstacle = if self.is_banned(request) {
            Some(Refusal::Banned)
        } else if table.is_none() && !settings.allows(request.place) {
            Some(Refusal::WrongChannel(settings.channels.clone()))
        } else {
            None
        };
        let place = request.place;
        let elsewhere = || self.upcoming_in(place.server, server).first().copied();
        Ok(Reply::Home(Box::new(Home {
            upcoming: self.upcoming_at(place, server).or_else(elsewhere),
            tournament: self.tournament_at(place),
            may_call_tournament: obstacle.is_none() && request.require_moderator().is_ok(),
            rules: table.map_or_else(
                || rules_in_force(None, server),
                |table| settings.next_rules(table),
            ),
            chips: settings
                .chips
                .then(|| account.map_or(Chips::WELCOME, |account| account.purse.chips)),
            streak: streak.map_or(0, |streak| streak.length),
            table: table.map(|table| {
                let is_seated = table
                    .people()
                    .any(|person| person.user == request.caller.who.user);
                (table.stamp().table_only(), is_seated)
            }),
            has_played_today: streak.is_some_and(|streak| streak.day == server.today(self.now())),
            obstacle,
            has_trouble: settings.announcements.has_trouble(),
            is_manager: request.require_manager().is_ok(),
        })))
    }

    async fn honours(&self, account: Option<&Account>) -> Result<Honours, Error> {
        match account {
            Some(account) => self.reader.honours(account.id()).await,
            None => Ok(Honours::default()),
        }
    }
}
