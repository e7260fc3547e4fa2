//! Questions about one player: their stats, and their home card.

use std::sync::Arc;

use super::shared::is_banned;
use super::table::rules_in_force;
use super::{boards, planning, shakes, tournaments};
use crate::app::App;
use crate::app::protocol::{Home, Refusal, Reply, Request, Someone};
use crate::base::ids::ServerId;
use crate::game::Table;
use crate::guild::{Account, Server};
use crate::ledger::Chips;
use crate::stats::Honours;
use crate::store::Error;

pub async fn stats(
    app: &App,
    id: ServerId,
    server: Arc<Server>,
    who: &Someone,
    is_private: bool,
) -> Result<Reply, Error> {
    let account = boards::account(app, id, who).await?;
    Ok(Reply::Stats {
        name: who.name.clone(),
        honours: honours(app, account.as_ref()).await?,
        account: account.map(Box::new),
        server,
        is_private,
    })
}

pub async fn home(
    app: &App,
    request: &Request,
    table: Option<&Table>,
    server: &Server,
) -> Result<Reply, Error> {
    let settings = &server.settings;
    let account = boards::account(app, request.place.server, &request.caller.who).await?;
    let streak = shakes::running_streak(app, server, account.as_ref().map(Account::id)).await?;
    let obstacle = if is_banned(app, request) {
        Some(Refusal::Banned)
    } else if table.is_none() && !settings.allows(request.place) {
        Some(Refusal::WrongChannel(settings.channels.clone()))
    } else {
        None
    };
    let place = request.place;
    let elsewhere = || {
        planning::upcoming_in(app, place.server, server)
            .first()
            .copied()
    };
    Ok(Reply::Home(Box::new(Home {
        upcoming: planning::upcoming_at(app, place, server).or_else(elsewhere),
        tournament: tournaments::tournament_at(app, place),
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
        has_played_today: streak.is_some_and(|streak| streak.day == server.today(app.now())),
        obstacle,
        has_trouble: settings.announcements.has_trouble(),
        is_manager: request.require_manager().is_ok(),
    })))
}

async fn honours(app: &App, account: Option<&Account>) -> Result<Honours, Error> {
    match account {
        Some(account) => app.reader.honours(account.id()).await,
        None => Ok(Honours::default()),
    }
}
