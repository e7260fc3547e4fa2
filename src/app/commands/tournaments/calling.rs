//! Calling a tournament, once or each week, and starting it.

use std::sync::Arc;
use std::time::Duration;

use super::ending::conclude;
use super::series::{note_turnout, save_weekly};
use super::stages::advance;
use crate::app::commands::accounts;
use crate::app::commands::tables;
use crate::app::engine::Transaction;
use crate::app::protocol::{Fault, Refusal, Reply, Request, TournamentCall, TournamentStep};
use crate::base::ids::{ChannelId, ServerId, TableId, TournamentId};
use crate::base::time::Moment;
use crate::game::{Phase, Terms, Tournament, VoidReason, Weekly};
use crate::guild::{AgendaItem, DOWNTIME, Membership, Settings};
use crate::ledger::Chips;
use crate::ledger::Pot;
use crate::store::Error;

const STAGE_SECONDS: u16 = 90;
/// In minutes. Where the bot is not a member it can speak only through a token, and a token lasts a
/// little longer than this.
const LONGEST_SIGN_UP_FROM_OUTSIDE: u32 = 10;
/// A weekly tournament that is later than this, through downtime or a busy channel, skips a week.
const LATEST_CALL: Duration = Duration::from_secs(60 * 60);
/// A tournament can be called for any time on the seventh day from now.
const LONGEST_SIGN_UP: Duration = Duration::from_secs(9 * 24 * 60 * 60);

/// A start within this long of the advertised time does not count as early.
const NEARLY_DUE: Duration = Duration::from_secs(5 * 60);

fn minutes(count: u32) -> Duration {
    Duration::from_secs(60 * u64::from(count))
}

/// The server's maximum timer is for one move. A stage takes about five, so its usual length is always allowed.
fn longest_stage(settings: &Settings) -> u16 {
    settings.max_timer.max(STAGE_SECONDS)
}

fn terms_of(
    request: &Request,
    settings: &Settings,
    call: TournamentCall,
) -> Result<Terms, Refusal> {
    match (call.buy_in, call.timer) {
        (Some(buy_in), _) if buy_in > Chips::ZERO && !settings.chips => Err(Refusal::ChipsOff),
        (Some(buy_in), _) if buy_in > settings.max_stake => {
            Err(Refusal::OverMaxStake(settings.max_stake))
        }
        (_, Some(timer)) if timer > longest_stage(settings) => {
            Err(Refusal::OverMaxTimer(longest_stage(settings)))
        }
        (buy_in, timer) => Ok(Terms {
            place: request.place,
            account: TableId(request.id.0),
            buy_in: buy_in.unwrap_or(settings.rules.amount),
            timer: timer.unwrap_or(STAGE_SECONDS),
            is_weekly: call.is_weekly,
        }),
    }
}

fn within_limits(terms: Terms, settings: &Settings) -> Terms {
    Terms {
        buy_in: if settings.chips {
            terms.buy_in.min(settings.max_stake)
        } else {
            Chips::ZERO
        },
        timer: terms.timer.min(longest_stage(settings)),
        ..terms
    }
}

/// Brings the buy-in of each sign-up within the server's limits, and returns what its entrants have
/// paid above that.
pub async fn apply_limits(tx: &mut Transaction<'_>, server: ServerId) -> Result<(), Error> {
    for tournament in tx.tournaments_in(server) {
        let terms = within_limits(tournament.terms, &tx.server(server).settings);
        if tournament.phase == Phase::SignUp && terms != tournament.terms {
            let excess = tournament.terms.buy_in - terms.buy_in;
            let overpaid = Pot::from_iter(tournament.entrants.iter().map(|&id| (id, excess)));
            accounts::refund(tx, terms.account, &overpaid).await?;
            tx.save_tournament(Tournament {
                terms,
                ..Arc::unwrap_or_clone(tournament)
            });
        }
    }
    Ok(())
}

pub fn call_tournament(
    tx: &mut Transaction<'_>,
    request: &Request,
    call: TournamentCall,
) -> Result<Reply, Fault> {
    request.require_moderator()?;
    if call.is_weekly {
        request.require_manager()?;
    }
    tables::check_channel(tx, request)?;
    if tx.tournament_at(request.place).is_some() {
        return Err(Refusal::TournamentInChannel.into());
    }
    let server = tx.server(request.place.server);
    let starts = call.starts(server.settings.calendar.zone(), tx.now)?;
    let sign_up = starts.0.abs_diff(tx.now.0).div_ceil(60_000) as u32;
    if server.membership == Membership::Outside
        && (call.is_weekly || sign_up > LONGEST_SIGN_UP_FROM_OUTSIDE)
    {
        return Err(Refusal::TournamentNeedsBot.into());
    }
    let terms = terms_of(request, &server.settings, call)?;
    if call.is_weekly {
        save_weekly(tx, Weekly::new(terms, starts, sign_up));
    }
    Ok(Reply::Tournament(
        open_sign_up(tx, terms, starts),
        TournamentStep::Called,
    ))
}

pub fn call_weekly(tx: &mut Transaction<'_>, server: ServerId, channel: ChannelId) {
    let Some(mut weekly) = tx.weekly(server, channel) else {
        return;
    };
    let (settings, place) = (&tx.server(server).settings, weekly.terms.place);
    let zone = settings.calendar.zone();
    while weekly.next_start(zone) + LATEST_CALL < tx.now {
        weekly.move_on_a_week();
    }
    save_weekly(tx, weekly);
    if weekly.next_call(zone) > tx.now {
        return;
    }
    // The series waits for the bot to be added back, so these weeks do not count as empty.
    if tx.server(server).membership.is_out() {
        weekly.move_on_a_week();
        save_weekly(tx, weekly);
        return;
    }
    if !settings.allows(place) {
        weekly.move_on_a_week();
        note_turnout(tx, weekly, 0);
        return;
    }
    if tx.tournament_at(place).is_some() {
        tx.schedule(server, AgendaItem::CallWeekly(channel), tx.now + minutes(1));
        return;
    }
    let mut starts = weekly.next_start(zone);
    if weekly.next_call(zone) + minutes(1) < tx.now {
        starts = starts.max(tx.now + minutes(TournamentCall::USUAL_MINUTES));
    }
    weekly.move_on_a_week();
    save_weekly(tx, weekly);
    open_sign_up(tx, weekly.terms, starts);
}

/// Calls off the sign-ups, and brings back the series, that a wrong clock has dated too late.
pub async fn rewind_tournaments(tx: &mut Transaction<'_>, server: ServerId) -> Result<(), Error> {
    for tournament in tx.tournaments_in(server) {
        if tournament.phase == Phase::SignUp && tournament.starts > tx.now + LONGEST_SIGN_UP {
            let ending = Phase::Void(VoidReason::WrongClock);
            conclude(tx, Arc::unwrap_or_clone(tournament), ending).await?;
        }
    }
    let zone = tx.server(server).settings.calendar.zone().clone();
    for mut weekly in tx.weeklies_in(server) {
        let called = tx.tournament_at(weekly.terms.place);
        let is_called = called.is_some_and(|tournament| tournament.terms.is_weekly);
        if !is_called && weekly.rewind(&zone, tx.now) {
            save_weekly(tx, weekly);
        }
    }
    Ok(())
}

/// False if the start would be early and has not been confirmed, so nothing was done.
pub async fn start_now(
    tx: &mut Transaction<'_>,
    request: &Request,
    mut tournament: Tournament,
    is_confirmed: bool,
) -> Result<bool, Fault> {
    request.require_moderator()?;
    if tournament.phase != Phase::SignUp {
        return Err(Refusal::SignUpClosed.into());
    }
    tournament.started_early = tournament.starts > tx.now + NEARLY_DUE;
    if tournament.started_early && !is_confirmed {
        return Ok(false);
    }
    start_tournament(tx, tournament).await?;
    Ok(true)
}

pub async fn start_when_due(tx: &mut Transaction<'_>, id: TournamentId) -> Result<(), Error> {
    match tx
        .tournament(id)
        .filter(|tournament| tournament.phase == Phase::SignUp)
    {
        Some(tournament) => start_tournament(tx, tournament).await,
        None => Ok(()),
    }
}

async fn start_tournament(tx: &mut Transaction<'_>, tournament: Tournament) -> Result<(), Error> {
    let Terms {
        place, is_weekly, ..
    } = tournament.terms;
    tx.unschedule(place.server, AgendaItem::StartTournament(tournament.number));
    if let Some(weekly) = tx.weekly(place.server, place.channel).filter(|_| is_weekly) {
        note_turnout(tx, weekly, tournament.entrants.len());
    }
    if tournament.starts + DOWNTIME < tx.now {
        return conclude(tx, tournament, Phase::Void(VoidReason::Late)).await;
    }
    if tournament.entrants.len() < 2 {
        return conclude(tx, tournament, Phase::Void(VoidReason::TooFew)).await;
    }
    advance(tx, tournament).await
}

fn open_sign_up(tx: &mut Transaction<'_>, terms: Terms, starts: Moment) -> Arc<Tournament> {
    let server = tx.server_mut(terms.place.server);
    server.last_tournament.0 += 1;
    let tournament = Tournament::new(
        server.last_tournament,
        within_limits(terms, &server.settings),
        starts,
    );
    let id = tournament.id();
    tx.schedule(id.server, AgendaItem::StartTournament(id.number), starts);
    tx.save_tournament(tournament)
}
