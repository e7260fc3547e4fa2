//! Questions about the channel's table, answered from memory.

use std::sync::Arc;

use super::shared::{require_advice, work_out};
use crate::app::App;
use crate::app::engine::{Wait, solving};
use crate::app::protocol::{
    LiveOdds, News, Refusal, Reply, Request, RulesPage, RulesPanel, Status,
};
use crate::base::ids::Place;
use crate::game::{Part, Rules, Table, TableView, Viewer};
use crate::guild::Server;
use crate::odds::{Advice, Figures, Policy, Prospects};

/// The table size that odds are given for until two people have sat down.
const TYPICAL_TABLE: usize = 4;

/// The table in that place as it stands, with nothing new to tell.
pub fn status_of(app: &App, place: Place) -> Option<News> {
    let server = app.live.lock().server(place.server)?;
    Some(status(app, app.table(place.channel)?, server))
}

pub fn status(app: &App, table: Arc<Table>, server: Arc<Server>) -> News {
    let table = Arc::new(table.view(Viewer::Channel));
    solving::prepare(&table, &server, app.solve);
    let evening = app.evening(table.place);
    let mut live = app.live.lock();
    let deadline = app.now() + live.timers.time_left(Wait::at(&table));
    let sequence = live.next_in_sequence();
    News {
        table,
        status: Status::Open,
        server,
        evening,
        events: Vec::new(),
        deadline,
        sequence,
    }
}

pub fn more(app: &App, request: &Request, table: Arc<Table>, server: &Server) -> Reply {
    Reply::More {
        rules: server.settings.rules_at(&table),
        evening: app.evening(table.place),

        runs_it: (request.caller.may_run(&table) && table.kind.has_a_host())
            .then_some(request.caller.who.user),
        table: request.view(&table),
    }
}

pub fn cup(request: &Request, table: Arc<Table>) -> Result<Reply, Refusal> {
    let table = request.view(&table);
    match table.own_cup() {
        Some(_) => Ok(Reply::Cup(table)),
        None if table.cup_step().is_some() => Err(Refusal::NotYourTurn(table)),
        None => Err(Refusal::OldButton(table)),
    }
}

pub fn rules_panel(
    request: &Request,
    table: Arc<Table>,
    server: Arc<Server>,
    (page, draft): (RulesPage, Option<Rules>),
) -> Result<Reply, Refusal> {
    if !table.kind.has_a_host() {
        return Err(Refusal::TournamentFinal);
    }
    if table.kind.is_duel() {
        return Err(Refusal::DuelRulesFixed);
    }
    let is_host = table
        .host()
        .is_some_and(|host| host.user == request.caller.who.user);
    let draft = is_host.then(|| server.settings.limit(draft.unwrap_or(table.rules)));
    Ok(Reply::RulesPanel(Box::new(RulesPanel {
        table: request.view(&table),
        server,
        page,
        draft,
        is_applied: false,
    })))
}

pub fn rules_in_force(table: Option<&Table>, server: &Server) -> Rules {
    match table {
        Some(table) => server.settings.rules_at(table),
        None => server.settings.limit(server.settings.rules),
    }
}

pub async fn odds(table: Option<Arc<Table>>, server: &Server) -> Result<Reply, Refusal> {
    let rules = rules_in_force(table.as_deref(), server);
    require_advice(&rules)?;
    let seats = table.as_ref().map(|table| match table.round() {
        Some(round) => round.log().seats.len(),
        None => table.seats().len(),
    });
    let seats = seats.filter(|&seats| seats > 1).unwrap_or(TYPICAL_TABLE);
    let table = table
        .filter(|_| server.settings.hints)
        .map(|table| table.view(Viewer::Channel));
    work_out(move || Reply::Odds {
        rules,
        figures: Figures::new(&rules, Policy::Perfect, seats),
        live: table.as_ref().and_then(live_odds),
    })
    .await
}

fn live_odds(table: &TableView) -> Option<LiveOdds> {
    let round = table.round()?;
    let Prospects { is_exact, values } = Prospects::of(round);
    let seats = round
        .log()
        .seats
        .iter()
        .filter_map(|&player| table.seat(player));
    let values = seats
        .map(|seat| seat.occupant.clone())
        .zip(values)
        .collect();
    Some(LiveOdds { is_exact, values })
}

pub async fn hint(
    app: &App,
    request: &Request,
    table: Result<Arc<Table>, Refusal>,
    server: &Server,
) -> Result<Reply, Refusal> {
    if !server.settings.hints {
        return Err(Refusal::HintsOff);
    }
    let table = request.view(&*table?);
    let Some(round) = table.round().cloned() else {
        return Err(Refusal::NoRoundYet(table));
    };
    require_advice(round.rules())?;
    if table.part() != Part::Up {
        return Err(Refusal::NotYourTurn(table));
    }
    app.live.lock().note_hint(&table);
    match work_out(move || Advice::for_round(&round)).await? {
        Some(advice) => Ok(Reply::Hint { table, advice }),
        None => Err(Refusal::NoRoundYet(table)),
    }
}
