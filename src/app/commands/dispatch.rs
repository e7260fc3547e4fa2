//! Hands each task to its family of commands, and each report to whoever follows it.

use super::subject::Subject;
use super::{
    announcements, champions, daily, members, rewinding, settings, subject, tables, tournaments,
    upkeep,
};
use crate::app::engine::{Report, Task, Transaction};
use crate::app::protocol::{Action, Fault, OpenMove, Outcome, Refusal, Reply, Request};
use crate::base::ids::{ServerId, TournamentId};
use crate::game::{Occasion, Stamp};
use crate::guild::AgendaItem;
use crate::store::Changes;

pub async fn perform(tx: &mut Transaction<'_>, task: &Task) -> Result<Outcome, Fault> {
    let mut answer = None;
    match task {
        Task::Action(request, action) => answer = serve(tx, request, action).await?,
        Task::Rehearsal(request, action) => {
            serve(tx, request, action).await?;
            tx.changes = Changes::default();
            return Ok(Reply::Nothing.into());
        }
        Task::MoveOn(id) => tournaments::move_on(tx, *id).await?,
        Task::Replay(entry, named) => members::replay(tx, *entry, named).await?,
        Task::TimeOut(channel) => tables::time_out(tx, *channel).await?,
        Task::Notice(notice) => upkeep::take_notice(tx, notice).await?,
        Task::Agenda(server, item) => run_agenda_item(tx, *server, *item).await?,
        Task::Rewind => rewinding::rewind(tx).await?,
        Task::Chore(_) | Task::Stop => {}
    }
    follow_reports(tx).await?;
    if let (Task::Action(request, _), None) = (task, &answer) {
        answer = tx.take_news(request.place.channel).map(Reply::Table);
    }
    Ok(Outcome {
        answer: answer.unwrap_or(Reply::Nothing),
        is_private: false,
        tables: std::mem::take(&mut tx.news),
        tournaments: std::mem::take(&mut tx.tournaments_to_show),
    })
}

/// Hands each report to whoever follows it. Following one can make more.
async fn follow_reports(tx: &mut Transaction<'_>) -> Result<(), Fault> {
    while let Some(report) = tx.reports.pop_front() {
        match report {
            Report::RoundSettled {
                place,
                placings,
                last_move,
            } => tournaments::after_round(tx, place, &placings, last_move).await?,
            Report::TableClosed(place) => tournaments::after_table_closed(tx, place).await?,
            Report::FinalistMoved(place) => tournaments::after_finalist_moved(tx, place).await?,
            Report::FinalistLeft(place, player) => {
                tournaments::after_finalist_left(tx, place, player).await?
            }
        }
    }
    Ok(())
}

async fn run_agenda_item(
    tx: &mut Transaction<'_>,
    server: ServerId,
    item: AgendaItem,
) -> Result<(), Fault> {
    tx.unschedule(server, item);
    // The server has been purged since this item was read.
    if tx.known_server(server).is_none() {
        return Ok(());
    }
    match item {
        AgendaItem::CloseDay => {
            daily::close_day(tx, server).await?;
            daily::schedule_day(tx, server);
        }
        AgendaItem::StartTournament(number) => {
            tournaments::start_when_due(tx, TournamentId { server, number }).await?
        }
        AgendaItem::CallWeekly(channel) => tournaments::call_weekly(tx, server, channel),
        AgendaItem::CloseWeek(week) => champions::close_week(tx, server, week).await?,
        AgendaItem::CrownSeason(season) => champions::crown_season(tx, server, season).await?,
    }
    Ok(())
}

async fn serve(
    tx: &mut Transaction<'_>,
    request: &Request,
    action: &Action,
) -> Result<Option<Reply>, Fault> {
    let place = request.place;
    if tx.is_being_purged(place.server) {
        return Err(Refusal::Busy.into());
    }
    let had_table = tx.table(place.channel).is_some();
    // Asking to be forgotten must not put off the day when everything is deleted.
    if !matches!(action, Action::Forget) {
        upkeep::mark_played(tx, place.server);
    }
    let answer = match subject::subject_of(tx, request, action).await? {
        Subject::AsGiven => act(tx, request, action).await?,
        Subject::Tournament(tournament) => {
            Box::pin(tournaments::take_typed_command(
                tx, request, action, tournament,
            ))
            .await?
        }
        Subject::Weekly => {
            request.require_moderator()?;
            Some(Reply::AskStopWeekly)
        }
    };
    // A conversation speaks the language of whoever opened its table.
    let has_opened = !had_table && tx.table(place.channel).is_some();
    let locale = request
        .locale
        .filter(|_| !place.server.is_conversation() || has_opened);
    if locale.is_some()
        && tx
            .known_server(place.server)
            .is_some_and(|server| server.locale != locale)
    {
        tx.server_mut(place.server).locale = locale;
    }
    Ok(answer)
}

/// `None` if the answer is the channel's table.
async fn act(
    tx: &mut Transaction<'_>,
    request: &Request,
    action: &Action,
) -> Result<Option<Reply>, Fault> {
    let mut answer = None;
    match *action {
        Action::Start(ref chosen) => tables::start(tx, request, chosen).await?,
        Action::Open(rules) => tables::open_under(tx, request, rules).await?,
        Action::ChangeRules(rules) => answer = Some(tables::apply_rules(tx, request, rules).await?),
        Action::Duel(ref rival, ref chosen) => tables::duel(tx, request, rival, chosen).await?,
        Action::InThread(_) => return Err(Refusal::OnlyInDiscord.into()),
        Action::Decline(stamp) => tables::decline(tx, request, Some(stamp)).await?,
        Action::Join(stamp, shown) => tables::join(tx, request, stamp, shown).await?,
        Action::Leave(stamp) => answer = tables::leave_or_ask(tx, request, stamp, None).await?,
        Action::LeaveRound(table, round) => {
            let stamp = Some(Stamp { table, step: 0 });
            answer = tables::leave_or_ask(tx, request, stamp, Some(round)).await?;
        }
        Action::Deal(stamp) => tables::deal(tx, request, stamp).await?,
        Action::Move(chosen, stamp) => {
            answer = tables::make_move(tx, request, chosen, stamp).await?
        }
        Action::QuickRoll(stamp) => answer = tables::quick_roll(tx, request, stamp).await?,
        Action::Lock(locks, stamp) => tables::set_lock(tx, request, locks, stamp)?,
        Action::Kick(target, stamp) => tables::kick(tx, request, target, stamp).await?,
        Action::End(stamp) => tables::end(tx, request, stamp).await?,
        Action::Daily => answer = Some(daily::show_shake(tx, request).await?),
        Action::OpenMove(tap) => answer = Some(move_in_open_round(tx, request, tap).await?),
        Action::Share(round) => answer = Some(daily::share_shake(tx, request, round).await?),
        Action::CallTournament(call) => {
            answer = Some(tournaments::call_tournament(tx, request, call)?)
        }
        Action::Tournament(number, action) => {
            answer = tournaments::act_on_tournament(tx, request, number, action).await?
        }
        Action::StopWeekly => answer = Some(tournaments::stop_weekly(tx, request)?),
        Action::Announce(change) => {
            answer = Some(announcements::set_announcements(tx, request, change)?)
        }
        Action::Configure(ref change) => {
            answer = Some(settings::configure(tx, request, change).await?)
        }
        Action::Reset(spared) => answer = Some(settings::reset(tx, request, spared).await?),
        Action::Grant(ref to, amount) => {
            answer = Some(members::grant(tx, request, to, amount).await?)
        }
        Action::Ban(ref who, bans) => {
            answer = Some(members::set_ban(tx, request, who, bans).await?)
        }
        Action::Unban(user) => answer = Some(members::unban(tx, request, user).await?),
        Action::EndSeason(season) => answer = Some(champions::end_season(tx, request, season)?),
        Action::Forget => {
            members::forget_caller(tx, request).await?;
            answer = Some(Reply::Forgotten);
        }
    }
    Ok(answer)
}

async fn move_in_open_round(
    tx: &mut Transaction<'_>,
    request: &Request,
    tap: OpenMove,
) -> Result<Reply, Fault> {
    let server = request.place.server;
    let Some(round) = tx.open_round(server, tap.round) else {
        let closed = tx.writer.open_round(server, tap.round).await?;
        let is_stage = closed.is_some_and(|closed| closed.round.day().is_none());
        return Err(if is_stage {
            Refusal::StageClosed
        } else {
            Refusal::ShakeClosed
        }
        .into());
    };
    match round.occasion {
        Occasion::Daily(day) => daily::move_in_shake(tx, request, round, day, tap).await,
        Occasion::Stage(number) => {
            tournaments::move_in_stage(tx, request, round, number, tap).await
        }
    }
}
