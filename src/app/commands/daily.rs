//! The daily shake.

use super::{accounts, announcements, open_rounds, tables};
use crate::app::engine::Transaction;
use crate::app::protocol::{Fault, OpenMove, Refusal, Reply, Request, Shake};
use crate::base::ids::{PlayerId, RoundNumber, ServerId};
use crate::base::time::Day;
use crate::game::{Legs, Occasion, OpenRound, OpenTurn, Streak, share_of_prize};
use crate::guild::{AgendaItem, Errand};
use crate::ledger::Chips;
use crate::stats::Totals;
use crate::store::{Error, Turns};

pub async fn show_shake(tx: &mut Transaction<'_>, request: &Request) -> Result<Reply, Fault> {
    let server = request.place.server;

    close_day(tx, server).await?;
    close_if_ahead(tx, server).await?;
    let (round, day) = match shake(tx, server) {
        Some(open) => open,
        None => {
            // No day has two shakes, even if the wall clock has been put back over midnight.
            let today = tx.today(server);
            let last = tx.writer.last_shake_day(server, today).await?;
            let day = if last == Some(today) {
                today.plus(1)
            } else {
                today
            };
            (open_shake(tx, server, day).await?, day)
        }
    };
    schedule_day(tx, server);
    check_may_shake(tx, request, round.number)?;
    let player = tx.find(server, request.caller.who.user).await?;
    let turn = match player {
        Some(player) => own_turn(tx, server, &round, player).await?,
        None => round.fresh_turn(),
    };
    Ok(report_shake(tx, server, round, day, player, turn))
}

async fn open_shake(
    tx: &mut Transaction<'_>,
    server: ServerId,
    day: Day,
) -> Result<OpenRound, Error> {
    let mut round = open_rounds::begin_open_round(tx, server, Occasion::Daily(day), Legs::Three);
    let yesterday = tx.last_chance_before(server, day);
    round.streak_before = Some(tx.writer.days_running(server, yesterday).await?);
    tx.save_open_round(server, round, None);
    Ok(round)
}

pub async fn move_in_shake(
    tx: &mut Transaction<'_>,
    request: &Request,
    mut round: OpenRound,
    day: Day,
    tap: OpenMove,
) -> Result<Reply, Fault> {
    let server = request.place.server;
    if day < tx.today(server) {
        return Err(Refusal::ShakeClosed.into());
    }
    check_may_shake(tx, request, round.number)?;
    let player = accounts::enrol(tx, server, &request.caller.who).await?.id;
    let before = own_turn(tx, server, &round, player).await?;
    let turn = open_rounds::tapped(tx, &mut round, &before, tap, request.id);
    if turn != before {
        tx.save_open_turn(server, &mut round, player, (&before, &turn));
        tx.server_mut(server).last_claim = Some(tx.now);
        accounts::note_week_played(tx, server, day.week());
    }
    Ok(report_shake(tx, server, round, day, Some(player), turn))
}

pub async fn share_shake(
    tx: &mut Transaction<'_>,
    request: &Request,
    number: RoundNumber,
) -> Result<Reply, Fault> {
    let (server, who) = (request.place.server, &request.caller.who);
    let shake =
        shake(tx, server).filter(|&(round, day)| round.number == number && day >= tx.today(server));
    let (mut round, _) = shake.ok_or(Refusal::ShakeClosed)?;
    check_may_shake(tx, request, number)?;
    tables::check_channel(tx, request)?;
    let player = tx
        .find(server, who.user)
        .await?
        .ok_or(Refusal::NothingToShare)?;
    let before = tx.open_turn(server, &round, player).await?;
    if before.score().is_none() {
        return Err(Refusal::NothingToShare.into());
    }
    if before.is_shared {
        return Err(Refusal::AlreadyShared.into());
    }
    let mut turn = before.clone();
    turn.is_shared = true;
    tx.save_open_turn(server, &mut round, player, (&before, &turn));
    Ok(Reply::Shared {
        who: who.name.clone(),
        round: Box::new(round),
        turn,
    })
}

/// Closes the shake if its day is over, and pays its winners.
pub async fn close_day(tx: &mut Transaction<'_>, server: ServerId) -> Result<(), Error> {
    match shake(tx, server) {
        Some((round, day)) if day < tx.today(server) => close(tx, server, round, day).await,
        _ => Ok(()),
    }
}

/// Closes a shake that was opened while the clock was ahead, so that today's can open.
pub async fn close_if_ahead(tx: &mut Transaction<'_>, server: ServerId) -> Result<(), Error> {
    match shake(tx, server) {
        Some((round, day)) if day > tx.today(server).plus(1) && !tx.is_clock_behind() => {
            tx.unschedule(server, AgendaItem::CloseDay);
            close(tx, server, round, day).await
        }
        _ => Ok(()),
    }
}

async fn close(
    tx: &mut Transaction<'_>,
    server: ServerId,
    mut round: OpenRound,
    day: Day,
) -> Result<(), Error> {
    // A lone turn is played for the point, as its rule was. Three are played for the best average.
    let point = round.point().filter(|_| round.legs.is_one());
    open_rounds::play_out(tx, server, &mut round, point).await?;
    let winners: Vec<PlayerId> = match round.point() {
        Some(point) => tx
            .open_turns(server, round.number, Turns::Scoring(point))
            .await?
            .into_keys()
            .collect(),
        None => Vec::new(),
    };
    let pays = tx.server(server).settings.chips && !winners.is_empty();
    let prize = if pays {
        share_of_prize(round.entrants(), winners.len())
    } else {
        Chips::ZERO
    };
    tx.load(winners.clone()).await?;
    for &winner in &winners {
        tx.transfer(winner, |purse| purse.award(prize))?;
        tx.account(winner)?.count(Totals::of_day_won());
        accounts::count(tx, server, day, winner, Totals::of_day_won());
    }
    open_rounds::close_open_round(tx, server, round, Some(winners), prize);
    if round.entrants() > 0 {
        let ended = day.min(tx.today(server));
        announcements::post_morning_after(tx, server, Errand::PostShake(round.number), ended);
    }
    Ok(())
}

/// Puts the close of any open shake on the agenda.
pub fn schedule_day(tx: &mut Transaction<'_>, server: ServerId) {
    if let Some((_, day)) = shake(tx, server) {
        let end = tx.server(server).settings.calendar.end_of(day);
        tx.schedule(server, AgendaItem::CloseDay, end);
    }
}

/// Withdraws the turn of someone who is banned or forgotten, or restores it when a ban is lifted.
/// Returns the shake if they had a turn in it.
pub async fn set_withdrawn_from_shake(
    tx: &mut Transaction<'_>,
    server: ServerId,
    player: PlayerId,
    entry: open_rounds::Entry,
) -> Result<Option<RoundNumber>, Error> {
    let Some((mut round, _)) = shake(tx, server) else {
        return Ok(None);
    };
    let had_turn = open_rounds::set_withdrawn(tx, server, &mut round, player, entry).await?;
    Ok(had_turn.then_some(round.number))
}

fn shake(tx: &Transaction<'_>, server: ServerId) -> Option<(OpenRound, Day)> {
    tx.open_rounds_in(server)
        .into_iter()
        .find_map(|round| Some((round, round.day()?)))
}

fn check_may_shake(
    tx: &Transaction<'_>,
    request: &Request,
    shake: RoundNumber,
) -> Result<(), Refusal> {
    let server = tx.server(request.place.server);
    let record = tx.member_record(request.place.server, request.caller.who.user);
    if record.is_banned {
        Err(Refusal::Banned)
    } else if record.has_had_turn_in(shake) {
        Err(Refusal::TurnTakenToday(
            server.settings.calendar.end_of(server.today(tx.now)),
        ))
    } else {
        Ok(())
    }
}

/// The player's turn. If they have not begun it, it holds the streak that playing would give them.
async fn own_turn(
    tx: &mut Transaction<'_>,
    server: ServerId,
    round: &OpenRound,
    player: PlayerId,
) -> Result<OpenTurn, Error> {
    let mut turn = tx.open_turn(server, round, player).await?;
    if let Some(day) = round.day().filter(|_| turn.streak.is_none()) {
        let yesterday = tx.last_chance_before(server, day);
        turn.streak = Some(Streak::after(
            tx.writer.last_streak(player).await?,
            yesterday,
            day,
        ));
    }
    Ok(turn)
}

/// The names and the week are read once this is committed, so that the writer does not wait for them.
fn report_shake(
    tx: &Transaction<'_>,
    id: ServerId,
    round: OpenRound,
    day: Day,
    player: Option<PlayerId>,
    turn: OpenTurn,
) -> Reply {
    let server = tx.server(id);
    Reply::Shake(Box::new(Shake {
        server: id,
        round,
        closes: server.settings.calendar.end_of(day),
        has_prize: server.settings.chips,
        player,
        turn,
        holders: Vec::new(),
        standings: Vec::new(),
        week: 0,
        last: None,
    }))
}
