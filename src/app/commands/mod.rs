//! Everything that changes the game, one file for each family of commands.

mod admin;
mod admission;
mod announcing;
mod banning;
mod crowning;
mod daily;
mod duelling;
mod moderating;
mod open_rounds;
mod opening;
mod playing;
mod seating;
mod settling;
mod throwing;
mod tournaments;
mod upkeep;

use super::engine::{Task, Transaction};
use super::protocol::{Action, Fault, Refusal, Reply, Request};
use crate::base::ids::{ServerId, TournamentId};
use crate::game::Stamp;
use crate::guild::AgendaItem;

pub use admin::{require_manager, require_moderator};
pub use announcing::check_announcements;

impl Transaction<'_> {
    pub async fn perform(&mut self, task: &Task) -> Result<Reply, Fault> {
        let answer = match task {
            Task::Action(request, action) => self.serve(request, action).await?,
            Task::MoveOn(id) => self.move_on(*id).await.map(|()| Reply::Nothing)?,
            Task::TimeOut(channel) => self
                .time_out(*channel)
                .await?
                .map_or(Reply::Nothing, Reply::Table),
            Task::Notice(notice) => self.take_notice(notice).await.map(|()| Reply::Nothing)?,
            Task::Agenda(server, item) => self.attend(*server, *item).await?,
            Task::Sweep | Task::Purge | Task::Probe | Task::Stop => Reply::Nothing,
        };
        if self.side_news.is_empty() {
            return Ok(answer);
        }
        Ok(Reply::WithSideNews(
            Box::new(answer),
            std::mem::take(&mut self.side_news),
        ))
    }

    async fn attend(&mut self, server: ServerId, item: AgendaItem) -> Result<Reply, Fault> {
        self.unschedule(server, item);
        // It has been purged since this was read.
        if self.known_server(server).is_none() {
            return Ok(Reply::Nothing);
        }
        match item {
            AgendaItem::CloseDay => {
                self.close_day(server).await?;
                self.schedule_day(server);
            }
            AgendaItem::StartTournament(number) => {
                self.start_when_due(TournamentId { server, number }).await?
            }
            AgendaItem::CallWeekly(channel) => return Ok(self.call_weekly(server, channel)),
            AgendaItem::CloseWeek(week) => self.close_week(server, week).await?,
            AgendaItem::CrownSeason(season) => self.crown_season(server, season).await?,
        }
        Ok(Reply::Nothing)
    }

    async fn serve(&mut self, request: &Request, action: &Action) -> Result<Reply, Fault> {
        let place = request.place;
        if self.live.lock().purging.contains(&place.server) {
            return Err(Refusal::Busy.into());
        }
        let had_table = self.table(place.channel).is_some();
        // Asking to be forgotten must not put off the day when everything is deleted.
        if !matches!(action, Action::Forget) {
            self.mark_played(place.server);
        }
        let answer = match self.act(request, action).await {
            Err(Fault::Refused(refusal @ (Refusal::NoTable | Refusal::NotSeated(_)))) => {
                Box::pin(self.try_on_tournament(request, action, refusal)).await?
            }
            answer => answer?,
        };
        // A conversation speaks the language of whoever opened its table.
        let has_opened = !had_table && self.table(place.channel).is_some();
        let locale = request
            .locale
            .filter(|_| !place.server.is_conversation() || has_opened);
        if locale.is_some()
            && self
                .known_server(place.server)
                .is_some_and(|server| server.locale != locale)
        {
            self.server_mut(place.server).locale = locale;
        }
        Ok(answer)
    }

    async fn act(&mut self, request: &Request, action: &Action) -> Result<Reply, Fault> {
        let news = match *action {
            Action::Start(ref chosen) => self.start(request, chosen).await?,
            Action::Preset(preset, stamp) => self.choose_preset(request, preset, stamp).await?,
            Action::Duel(ref rival, ref chosen) => self.duel(request, rival, chosen).await?,
            Action::Decline(stamp) => self.decline(request, Some(stamp)).await?,
            Action::Join(stamp) => self.join(request, stamp).await?,
            Action::Leave(None) => self.leave(request, None).await?,
            Action::Leave(Some(stamp)) => return self.tap_leave(request, stamp, None).await,
            Action::LeaveRound(table, round) => {
                let stamp = Stamp { table, step: 0 };
                return self.tap_leave(request, stamp, Some(round)).await;
            }
            Action::Deal(stamp) => self.deal(request, stamp).await?,
            Action::Move(chosen, stamp) => self.make_move(request, chosen, stamp).await?,
            Action::QuickRoll(stamp) => self.quick_roll(request, stamp).await?,
            Action::Lock(locks, stamp) => self.set_lock(request, locks, stamp)?,
            Action::Kick(target, stamp) => self.kick(request, target, stamp).await?,
            Action::End => self.end(request).await?,
            Action::Daily => return self.show_shake(request).await,
            Action::OpenMove(tap) => return self.move_in_open_round(request, tap).await,
            Action::Share(round) => return self.share_shake(request, round).await,
            Action::CallTournament(call) => return self.call_tournament(request, call),
            Action::Tournament(number, action) => {
                return self.act_on_tournament(request, number, action).await;
            }
            Action::Announce(change) => return self.set_announcements(request, change),
            Action::Configure(ref change) => return self.configure(request, change),
            Action::Grant(ref to, amount) => return self.grant(request, to, amount).await,
            Action::Ban(ref who, bans) => return self.set_ban(request, who, bans).await,
            Action::EndSeason(season) => return self.end_season(request, season),
            Action::Forget => return self.forget(request).await,
        };
        Ok(Reply::Table(news))
    }
}
