//! Questions about the channel's table, answered from memory.

use std::sync::Arc;

use crate::app::App;
use crate::app::protocol::{News, Refusal, Reply, Request, Status};
use crate::game::{Occupant, Part, Rules, Table};
use crate::guild::Server;
use crate::odds::{self, Advice, Figures};

/// The table size that odds are given for until two people have sat down.
const TYPICAL_TABLE: usize = 4;

impl App {
    pub(super) fn status(&self, table: Arc<Table>, server: Arc<Server>) -> Reply {
        let mut live = self.live.lock();
        let deadline = self.now() + live.timers.time_left(&table);
        let sequence = live.next_in_sequence();
        Reply::Table(News {
            table,
            status: Status::Open,
            server,
            events: Vec::new(),
            deadline,
            sequence,
        })
    }
}

pub fn more(request: &Request, table: Arc<Table>, server: &Server) -> Reply {
    Reply::More {
        rules: server.settings.rules_at(&table),
        part: table.part_of(request.caller.who.user),
        table,
    }
}

pub fn rules_in_force(table: Option<&Table>, server: &Server) -> Rules {
    match table {
        Some(table) => server.settings.rules_at(table),
        None => server.settings.limit(server.settings.rules),
    }
}

pub async fn odds(table: Option<&Table>, server: &Server) -> Result<Reply, Refusal> {
    let rules = rules_in_force(table, server);
    let live = table
        .filter(|_| server.settings.hints)
        .map(live_chances)
        .unwrap_or_default();
    let seats = table.map(|table| match table.round() {
        Some(round) => round.log().seats.len(),
        None => table.seats().len(),
    });
    let seats = seats.filter(|&seats| seats > 1).unwrap_or(TYPICAL_TABLE);
    let figures =
        tokio::task::spawn_blocking(move || Figures::new(odds::perfect(rules.format()), seats));
    let figures = figures.await.map_err(|_| Refusal::Restarting)?;
    Ok(Reply::Odds {
        rules,
        figures,
        live,
    })
}

fn live_chances(table: &Table) -> Vec<(Occupant, f64)> {
    let Some(round) = table
        .round()
        .filter(|round| odds::is_solved_exactly(round.rules()))
    else {
        return Vec::new();
    };
    let chances = odds::chances(round).into_iter();
    chances
        .filter_map(|(player, chance)| Some((table.seat(player)?.occupant.clone(), chance)))
        .collect()
}

pub fn hint(
    request: &Request,
    table: Option<Arc<Table>>,
    server: &Server,
) -> Result<Reply, Refusal> {
    if !server.settings.hints {
        return Err(Refusal::HintsOff);
    }
    let table = table.ok_or(Refusal::NoTable)?;
    let Some(advice) = table.round().and_then(Advice::for_round) else {
        return Err(Refusal::NoRoundYet(table));
    };
    match table.part_of(request.caller.who.user) {
        Part::Up => Ok(Reply::Hint { table, advice }),
        part => Err(Refusal::NotYourTurn(table, part)),
    }
}
