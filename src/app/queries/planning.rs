//! Tournaments that are still to come: choosing when one starts, and saying when the next does.

use std::sync::Arc;

use crate::app::handle::App;
use crate::app::protocol::{Refusal, Reply, Request, TournamentCall, TournamentPlan, Upcoming};
use crate::base::ids::{Place, ServerId};
use crate::base::time_of_day::{TWENTY_FOUR_HOURS, TimeOfDay};
use crate::game::Phase;
use crate::guild::Server;

/// Suggested before anything has been typed.
const EXAMPLES: [&str; 3] = ["20:00", "tomorrow 20:00", "friday 20:00"];

pub fn plan_tournament(
    app: &App,
    request: &Request,
    server: Arc<Server>,
    call: TournamentCall,
) -> Result<Reply, Refusal> {
    request.require_moderator()?;
    let zone = server.settings.calendar.zone();
    Ok(Reply::TournamentPlan(Box::new(TournamentPlan {
        call,
        starts: call.starts(zone, app.now()),
        today: zone.day(app.now()),
        may_repeat: request.require_manager().is_ok(),
        server,
    })))
}

/// Each moment that `typed` could mean.
pub fn suggest_times(app: &App, server: &Server, typed: &str) -> Reply {
    let zone = server.settings.calendar.zone();
    let texts = if typed
        .trim_start_matches(TWENTY_FOUR_HOURS)
        .trim()
        .is_empty()
    {
        &EXAMPLES[..]
    } else {
        &[typed]
    };
    let readings = texts
        .iter()
        .copied()
        .filter_map(TimeOfDay::parse)
        .flat_map(TimeOfDay::readings);
    let mut moments: Vec<_> = readings
        .filter_map(|time| time.resolve(zone, app.now()).ok())
        .collect();
    moments.sort_unstable();
    moments.dedup();
    Reply::Times(moments, zone.clone())
}

/// The server's tournaments that have yet to start, the soonest first.
pub fn upcoming_in(app: &App, id: ServerId, server: &Server) -> Vec<Upcoming> {
    let live = app.live.lock();
    let signing_up = live
        .tournaments_in(id)
        .filter(|tournament| tournament.phase == Phase::SignUp);
    let called = signing_up.map(|tournament| Upcoming {
        starts: tournament.starts,
        channel: tournament.terms.place.channel,
        number: Some(tournament.number),
    });
    // A series calls nothing until the bot is added back.
    let weeklies = live.weeklies_in(id).filter(|_| !server.membership.is_out());
    let weekly = weeklies.map(|weekly| Upcoming {
        starts: weekly.next_start(server.settings.calendar.zone()),
        channel: weekly.terms.place.channel,
        number: None,
    });
    let mut all: Vec<Upcoming> = called.chain(weekly).collect();
    all.sort_by_key(|upcoming| upcoming.starts);
    all
}

pub fn upcoming_at(app: &App, place: Place, server: &Server) -> Option<Upcoming> {
    let mut all = upcoming_in(app, place.server, server).into_iter();
    all.find(|upcoming| upcoming.channel == place.channel)
}
