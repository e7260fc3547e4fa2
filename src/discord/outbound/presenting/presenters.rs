//! Owns the presenters: starts one where there is none, hands each its work, and replaces one that panics.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::sleep;
use tokio_util::task::AbortOnDropHandle;

use super::backlog::{Backlog, Reminder};
use super::driver::{Driver, Subject};
use super::plan::Start;
use super::speaker::Speaker;
use super::table::TableSubject;
use super::tournament::TournamentSubject;
use crate::app::{Event, News, Outcome, Reply, queries, timing};
use crate::base::ids::{ChannelId, InteractionId, Place, TournamentId, UserId};
use crate::base::tasks::Tasks;
use crate::discord::outbound::address::Posted;
use crate::discord::outbound::{Messages, ReturnAddress, Token};
use crate::game::Tournament;
use crate::view::{self, Permission};

const MOST_STALE_CARDS: usize = 4;
/// The wait before a presenter is replaced doubles up to this, in case each one panics in turn.
const LONGEST_REPLACEMENT_WAIT: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Table(ChannelId),
    Tournament(TournamentId),
}

struct Running {
    backlog: Arc<Backlog>,
    _task: AbortOnDropHandle<()>,
    /// The last sweep found it with nothing left to show.
    was_spare: bool,
}

pub struct Presenters {
    pub messages: Arc<Messages>,
    /// The showing and tidying that is under way, over all channels.
    pub(super) tasks: Tasks,
    running: Arc<Mutex<HashMap<Key, Running>>>,
    /// Each player's newest private message under the cup, and the interaction that it answered.
    pub(super) own_cups: Mutex<HashMap<(ChannelId, UserId), (InteractionId, Posted)>>,
}

impl Presenters {
    pub fn new(messages: Arc<Messages>) -> Self {
        Self {
            tasks: Tasks::new(messages.metrics.clone()),
            messages,
            running: Arc::default(),
            own_cups: Mutex::default(),
        }
    }

    pub fn table(&self, place: Place) -> Arc<Backlog> {
        self.find_or_start(
            Key::Table(place.channel),
            place,
            Start::Fresh,
            TableSubject::new,
        )
    }

    pub fn tournament(&self, tournament: &Tournament) -> Arc<Backlog> {
        self.tournament_presenter(tournament, Start::Fresh)
    }

    /// Shows all that an outcome has changed, apart from an answer. `asked` is the channel and token
    /// of the interaction behind it, once that has been acknowledged.
    pub fn show(&self, outcome: Outcome, asked: Option<(ChannelId, &Token)>) {
        let token_for = |place: Place| {
            asked
                .filter(|&(channel, _)| channel == place.channel)
                .map(|(_, token)| token.clone())
        };
        if let reply @ Reply::Reminder { table, .. } = &outcome.answer {
            let message = view::render(self.messages.public_voice(table.place, None), reply);
            let reminder = message.map(|message| Reminder {
                stamp: table.stamp(),
                message,
                nonce: rand::random(),
                attempts: 0,
            });
            self.table(table.place)
                .give(|work| work.reminder = reminder);
        }
        for news in outcome.tables {
            let table = self.table(news.table.place);
            if let Some(token) =
                token_for(news.table.place).or_else(|| self.token_for_new_final(&news))
            {
                table.lend(token);
            }
            table.announce(news);
        }
        for tournament in outcome
            .tournaments
            .into_iter()
            .filter_map(|id| queries::tournament(&self.messages.app, id))
        {
            match token_for(tournament.terms.place) {
                Some(token) => self.tournament(&tournament).lend(token),
                None => self.tournament(&tournament).wake(),
            }
        }
    }

    /// Picks up every tournament after a restart. Their clocks wait until they have been shown.
    pub fn resume_tournaments(&self) {
        let app = &self.messages.app;
        for tournament in queries::tournament_ids(app)
            .into_iter()
            .filter_map(|id| queries::tournament(app, id))
        {
            let is_shown = tournament
                .posted
                .is_some_and(|card| card.phase == tournament.phase);
            // A final that was shown before is shown again, to find out whether its channel is still there.
            if let Some(news) = queries::final_of(app, &tournament, !is_shown) {
                self.table(news.table.place).announce(news);
            }
            if !is_shown || tournament.time_allowed().is_some() {
                self.tournament_presenter(&tournament, Start::TakingOver)
                    .wake();
            }
        }
    }

    /// For when Discord's trouble has kept an entrant from seeing their turn in a stage.
    pub fn stall(&self, id: TournamentId) {
        if let Some(tournament) = queries::tournament(&self.messages.app, id) {
            timing::stall_tournament_clock(&self.messages.app, id);
            self.tournament(&tournament)
                .give(|work| work.is_stalled = true);
        }
    }

    /// Whether the table may have moved on without the channel seeing it, as after a restart.
    pub fn may_be_hidden(&self, place: Place) -> bool {
        let is_hidden =
            |backlog: Arc<Backlog>| backlog.is_hidden.load(Relaxed) && backlog.is_idle();
        self.messages.is_outside(place)
            && self.find(Key::Table(place.channel)).is_none_or(is_hidden)
    }

    /// Retires the card that a refused tap was on, unless it is the live one.
    pub fn retire_tapped(&self, address: &ReturnAddress) {
        let can_reach = !address.token.missing().contains(&Permission::View)
            && !self.messages.is_outside(address.place);
        if let Some(tapped) = address.tapped_in_public().filter(|_| can_reach) {
            self.table(address.place).give(|work| {
                work.stale.push(tapped);
                work.stale.truncate(MOST_STALE_CARDS);
            });
        }
    }

    /// Stops the presenters that have nothing left to show.
    pub fn sweep(&self) {
        self.forget_expired_cups();
        let app = &self.messages.app;
        self.running.lock().retain(|key, running| {
            let is_gone = match *key {
                Key::Table(channel) => app.table(channel).is_none(),
                Key::Tournament(id) => queries::tournament(app, id).is_none(),
            };
            let is_spare = is_gone && running.backlog.is_idle();
            // A presenter is kept for one more sweep, because its last news may still be on its way.
            !(std::mem::replace(&mut running.was_spare, is_spare) && is_spare)
        });
        self.messages
            .app
            .seen
            .sweep(|channel| app.table(channel).is_some());
    }

    pub async fn finish(&self) {
        self.tasks.tracker.wait().await;
    }

    pub fn stop(&self) {
        self.running.lock().clear();
    }

    /// A final that a timer has dealt has had no tap of its own, so it borrows its tournament's token.
    fn token_for_new_final(&self, news: &News) -> Option<Token> {
        news.events
            .iter()
            .find(|event| matches!(event, Event::FinalBegan(_)))?;
        let id = TournamentId::new(
            news.table.place.server,
            news.table.kind.tournament()?.number,
        );
        self.find(Key::Tournament(id))?.token.lock().clone()
    }

    fn tournament_presenter(&self, tournament: &Tournament, first: Start) -> Arc<Backlog> {
        let (id, place, running) = (
            tournament.id(),
            tournament.terms.place,
            Arc::downgrade(&self.running),
        );
        self.find_or_start(Key::Tournament(id), place, first, move |speaker, start| {
            let running = running.clone();
            let find_table = move || {
                Some(
                    running
                        .upgrade()?
                        .lock()
                        .get(&Key::Table(place.channel))?
                        .backlog
                        .clone(),
                )
            };
            TournamentSubject::new(id, speaker, Box::new(find_table), start)
        })
    }

    fn find(&self, key: Key) -> Option<Arc<Backlog>> {
        Some(self.running.lock().get(&key)?.backlog.clone())
    }

    fn find_or_start<S: Subject + 'static>(
        &self,
        key: Key,
        place: Place,
        first: Start,
        subject: impl Fn(Speaker, Start) -> S + Send + 'static,
    ) -> Arc<Backlog> {
        let start = || {
            let backlog = Arc::new(Backlog::new(self.tasks.tracker.clone()));
            let speaker = Speaker {
                place,
                messages: self.messages.clone(),
                backlog: backlog.clone(),
                tasks: self.tasks.clone(),
            };
            let task = tokio::spawn(keep_presenting(speaker, first, subject));
            Running {
                backlog,
                _task: AbortOnDropHandle::new(task),
                was_spare: false,
            }
        };
        self.running
            .lock()
            .entry(key)
            .or_insert_with(start)
            .backlog
            .clone()
    }
}

/// A driver ends only by panicking.
async fn keep_presenting<S: Subject>(
    speaker: Speaker,
    mut start: Start,
    subject: impl Fn(Speaker, Start) -> S,
) {
    let mut wait = Duration::ZERO;
    loop {
        let driver = Driver::new(subject(speaker.clone(), start), speaker.clone());
        speaker
            .tasks
            .catching_panics("showing a card", driver.run())
            .await;
        wait = (wait * 2).clamp(Duration::from_secs(1), LONGEST_REPLACEMENT_WAIT);
        start = Start::TakingOver;
        sleep(wait).await;
        speaker.backlog.wake();
    }
}
