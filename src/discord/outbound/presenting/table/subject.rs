//! Joins a table's planner to the game: its news, its clock, and what its players have seen.

use std::sync::atomic::Ordering::Relaxed;

use tokio::time::{Instant, timeout_at};

use super::cards::Cards;
use super::planner::Planner;
use super::stages::Goal;
use crate::app::{News, OnShow, queries, timing};
use crate::discord::outbound::presenting::backlog::{Reminder, Update, Work};
use crate::discord::outbound::presenting::driver::{EDIT_EVERY, Ending, Subject};
use crate::discord::outbound::presenting::plan::{Landing, Placement, Start, Step, Ways};
use crate::discord::outbound::presenting::speaker::Speaker;
use crate::discord::outbound::{Failure, ReturnAddress, Tapped};
use crate::game::CupStep;
use crate::view::{self, CardKind};

/// A reminder whose answer is lost can ping twice, so it is not tried for long.
const REMINDER_ATTEMPTS: u8 = 3;

pub struct TableSubject {
    speaker: Speaker,
    planner: Planner,
    /// What is being shown, or has been postponed.
    update: Option<Update>,
    reminder: Option<Reminder>,
    /// The newest state that has been shown, in case older news arrives late. It keeps any events
    /// that could not be shown for want of a token, to be told with the next tap.
    shown: Option<News>,
    /// Cards to retire once the update has been shown, unless one turns out to be live.
    stale: Vec<Tapped>,
    stored: Option<OnShow>,
    next_edit: Instant,
}

impl TableSubject {
    /// A presenter that replaces one that panicked shows the table afresh.
    pub fn new(speaker: Speaker, start: Start) -> Self {
        let (app, place) = (&speaker.messages.app, speaker.place);
        let stored = app.live_card(place.channel);
        let news = (start == Start::TakingOver)
            .then(|| queries::status_of(app, place))
            .flatten();
        Self {
            planner: Planner::new(Cards::new(place, stored.and_then(|stored| stored.card))),
            update: news.map(|news| Update::new(news, Placement::NewMessage)),
            reminder: None,
            shown: None,
            stale: Vec::new(),
            next_edit: Instant::now(),
            stored,
            speaker,
        }
    }

    fn goal(&self, update: &Update, address: Option<&ReturnAddress>, ways: &Ways) -> Goal {
        let Speaker {
            place,
            messages,
            tasks,
            ..
        } = &self.speaker;
        // In a conversation, even the table's last word is in the language of whoever opened it.
        let locale = address
            .and_then(|address| address.locale)
            .filter(|_| !place.server.is_conversation());
        let voice = messages.public_voice(*place, locale);
        let mut scene = view::scene(voice, &update.news);
        if scene.kind == CardKind::Lobby && !ways.missing.is_empty() {
            scene
                .card
                .push(view::missing_permissions(&voice, &ways.missing));
        }
        // A big bot always has hundreds of cards in flight, so heavy load is measured against the host's
        // connections.
        let is_load_heavy = tasks.tracker.len() >= messages.rest.connections() / 4;
        if !update.may_reveal || is_load_heavy {
            scene.beats.clear();
        }
        Goal {
            scene,
            stamp: update.news.table.stamp(),
            placement: update.placement,
            nonce: update.nonce,
        }
    }

    fn end_update(&mut self, mut update: Update, ending: Ending) {
        let Speaker {
            place,
            messages,
            backlog,
            ..
        } = &self.speaker;
        if ending == Ending::Postponed {
            if self.planner.has_told_story {
                update.news.keep_only_events_on_its_card();
            }
            update.may_reveal = false;
            self.update = Some(update);
            return;
        }
        let is_hidden = ending == Ending::Abandoned && messages.is_outside(*place);
        backlog.is_hidden.store(is_hidden, Relaxed);
        let table = &update.news.table;
        let is_new_final = table.kind.tournament().is_some()
            && table
                .round()
                .is_some_and(|round| round.log().plays.is_empty());
        backlog
            .is_final_unseen
            .store(is_new_final && ending == Ending::Abandoned, Relaxed);
        // Nobody may be folded on a raise that they could not see.
        if ending == Ending::Shown || table.cup_step() != Some(CupStep::Answering) {
            timing::start_clock(&messages.app, table);
        }
        self.next_edit = Instant::now() + EDIT_EVERY;
        if !is_hidden {
            update.news.events = Vec::new();
        }
        self.shown = Some(update.news);
        if self.reminder.is_some() || !self.stale.is_empty() {
            backlog.wake();
        }
    }
}

impl Subject for TableSubject {
    /// Who is ready can wait a moment, so that twenty taps at once cost one edit.
    async fn linger(&self) {
        let is_urgent = |work: &Work| work.is_pressing() || work.update.is_none();
        if self.next_edit > Instant::now() {
            let _ = timeout_at(self.next_edit, self.speaker.backlog.until(is_urgent)).await;
        }
    }

    async fn begin(
        &mut self,
        work: Work,
        address: Option<&ReturnAddress>,
        ways: &Ways,
    ) -> Result<(), Failure> {
        let (app, cards) = (&self.speaker.messages.app, &mut self.planner.cards);
        // News waits for its private answer, so readiness can arrive after the cups have lifted.
        let shown = self.shown.as_ref().map_or(0, |shown| shown.sequence);
        let is_news =
            |update: &Update| !update.news.is_only_readiness() || update.news.sequence > shown;
        if let Some(update) = work.update.filter(is_news) {
            update.add_to(&mut self.update);
        }
        self.reminder = work.reminder.or(self.reminder.take());
        self.stale.extend(work.stale);
        if let Some(tapped) = work.deferred_tap.filter(|_| cards.live.is_none()) {
            cards.mark_for_deletion(Some(tapped.message));
            self.stale.push(tapped);
        }
        let Some(mut update) = self.update.take() else {
            self.stale
                .drain(..)
                .for_each(|tapped| cards.retire_tapped(tapped));
            let stamp = app
                .table(self.speaker.place.channel)
                .map(|table| table.stamp());
            self.reminder.take_if(|reminder| {
                Some(reminder.stamp) != stamp || reminder.attempts == REMINDER_ATTEMPTS
            });
            if let Some(reminder) = &mut self.reminder {
                reminder.attempts += 1;
                self.planner
                    .remind(reminder.message.clone(), reminder.nonce, ways);
            }
            return Ok(());
        };
        if let Some(shown) = self.shown.take() {
            // A catch-up brings the last result from storage, and that is among the unshown events too.
            if update.placement == Placement::TappedCard && !shown.events.is_empty() {
                update.news.events.clear();
            }
            update.news = shown.merged_with(update.news);
        }
        update.news.deadline = timing::hold_clock(app, &update.news.table);
        self.planner.show(self.goal(&update, address, ways), ways);
        self.update = Some(update);
        Ok(())
    }

    fn next(&mut self, ways: &Ways) -> Step {
        let step = self.planner.next(ways);
        if let Some(update) = self.update.as_ref().filter(|_| self.planner.has_shown_move) {
            self.speaker
                .messages
                .app
                .seen
                .shown(self.speaker.place.channel, update.news.sequence);
        }
        step
    }

    fn learn(&mut self, landing: Landing) {
        if matches!(landing, Landing::Failed { .. }) && self.update.is_some() {
            self.speaker
                .messages
                .app
                .seen
                .lost(self.speaker.place.channel);
        }
        self.planner.learn(landing);
    }

    async fn end(&mut self, ending: Ending) {
        self.planner.stop();
        let news = self.update.as_ref().map(|update| &update.news);
        let stamp = match news {
            Some(news) if ending != Ending::Postponed && news.is_closed() => None,
            Some(news) if ending == Ending::Shown => Some(news.table.stamp()),
            _ => self.stored.map(|stored| stored.stamp),
        };
        match self.update.take() {
            Some(update) => self.end_update(update, ending),
            None => _ = self.reminder.take_if(|_| ending != Ending::Postponed),
        }
        let Speaker {
            place, messages, ..
        } = &self.speaker;
        // Where the bot is not a member, no card can be reached after a restart.
        let card = self
            .planner
            .cards
            .to_inherit()
            .filter(|_| !messages.is_outside(*place));
        let on_show = stamp.map(|stamp| OnShow {
            server: place.server,
            stamp,
            card,
        });
        if on_show != self.stored {
            messages.app.note_live_card(place.channel, on_show);
            self.stored = on_show;
        }
    }
}
