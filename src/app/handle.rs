//! The handle through which front ends reach the game.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{Mutex, mpsc, oneshot};
use tokio::time::timeout;

use super::engine::{Chore, Clock, Committer, Housekeeper, Job, SharedState, Sources, Task};
use super::protocol::{Action, Card, Command, Notice, Outcome, Query, Refusal, Reply, Request};
use crate::base::ids::TableId;
use crate::base::ids::{ChannelId, Place, ServerId};
use crate::base::locale::Locale;
use crate::base::off_thread::OffThread;
use crate::base::time::Moment;
use crate::game::{Table, TableView, Viewer};
use crate::guild::Settings;
use crate::guild::{Announcements, HashKey};
use crate::odds;
use crate::stats::Evening;
use crate::store::{self, Backups, Error, Location, OnShow, Reader};

/// Commands that may wait for the writer. Any more are told that the bot is busy.
const QUEUE: usize = 1024;

const CLOSE_READERS: Duration = Duration::from_millis(500);

enum Submitted {
    Query(Box<Request>, Query),
    Queued(oneshot::Receiver<Outcome>),
    Refused(Refusal),
}

#[derive(Clone)]
pub struct App {
    queue: mpsc::Sender<Job>,
    pub(super) live: Arc<SharedState>,
    pub(super) reader: Reader,
    pub(super) slow_reads: Arc<Mutex<()>>,
    pub(super) hash_key: Arc<HashKey>,
    pub(super) clock: Clock,
    pub(super) solve: fn(&odds::Problem),
}

impl App {
    /// Opens the database and picks up every table where it stood, with a fresh timer.
    pub async fn open(
        location: &Location,
        backups: &Backups,
        sources: Sources,
    ) -> Result<Self, Error> {
        let _opening = OffThread::begin();
        let solving = tokio::task::spawn_blocking(odds::solve_all);
        let (mut writer, reader) = store::open(location, backups).await?;
        let loaded = writer.load().await?;
        solving.await.expect("the built-in rules can be solved");

        let (clock, solve) = (sources.clock.clone(), sources.solve);
        let live = Arc::new(SharedState::new(sources.ticker.clone()));
        live.publish(loaded.everything);
        live.lock().purging = loaded.being_purged;
        live.lock().clock = loaded.clock;
        let housekeeper = Housekeeper::new((sources.ticker)());
        let (queue, jobs) = mpsc::channel(QUEUE);
        tokio::spawn(
            Committer {
                writer,
                live: live.clone(),
                sources,
                hash_key: loaded.hash_key.clone(),
                last_player: loaded.last_player,
                waiting: Default::default(),
                housekeeper,
            }
            .run(jobs),
        );
        let app = Self {
            queue,
            live,
            reader,
            slow_reads: Arc::default(),
            hash_key: Arc::new(loaded.hash_key),
            clock,
            solve,
        };

        for game in loaded.damaged {
            // Do not start unless this is saved: a new table in the channel would replace the damaged
            // row, and nothing would then lead to its stakes.
            if !app.notify(Notice::Damaged(game)).await {
                return Err(Error::Damaged("a game could not be refunded".into()));
            }
        }
        // Nobody may play in a restored copy until it has caught up with the erasures and bans.
        app.follow_journal().await?;
        app.follow_clock().await;
        Ok(app)
    }

    /// An action joins the queue now, not when the future is first polled, so order is kept.
    pub fn submit(&self, request: Request) -> impl Future<Output = Outcome> + Send + use<> {
        // A command that gets through shows that its server's outage is over.
        self.live.lock().end_outage(request.place.server);
        let (server, card) = (request.place.server, Card::of(&request.command));
        let submitted = match request.command.clone() {
            Command::Query(query) => Submitted::Query(Box::new(request), query),
            Command::Action(action) => self.try_enqueue(Task::Action(Box::new(request), action)),
        };
        let app = self.clone();
        async move {
            let mut outcome = match submitted {
                // Boxed so that every move does not carry the weight of a leaderboard query.
                Submitted::Query(request, query) => Box::pin(app.query(&request, query)).await,
                Submitted::Queued(answered) => app.await_commit(answered).await,
                Submitted::Refused(refusal) => refusal.into(),
            };
            if let Some(card) = card.filter(|_| outcome.is_refused()) {
                Box::pin(app.explain_if_void(server, card, &mut outcome)).await;
            }
            outcome
        }
    }

    /// Says why `action` would be refused, without taking it.
    pub async fn rehearse(&self, request: Request, action: Action) -> Result<(), Refusal> {
        let answered = self
            .enqueue(Task::Rehearsal(Box::new(request), action))
            .await;
        match self.await_commit(answered).await.answer {
            Reply::Refused(refusal) => Err(refusal),
            _ => Ok(()),
        }
    }

    fn try_enqueue(&self, task: Task) -> Submitted {
        let (answer, answered) = oneshot::channel();
        match self.queue.try_send(Job { task, answer }) {
            Ok(()) => Submitted::Queued(answered),
            Err(TrySendError::Full(_)) => Submitted::Refused(Refusal::Busy),
            Err(TrySendError::Closed(_)) => Submitted::Refused(Refusal::Restarting),
        }
    }

    async fn await_commit(&self, answered: oneshot::Receiver<Outcome>) -> Outcome {
        let Ok(mut outcome) = answered.await else {
            return Refusal::Restarting.into();
        };
        // The standings are read after the commit, when no more rounds can count towards the season.
        if let Reply::SeasonEnded {
            server,
            season,
            standings,
            ..
        } = &mut outcome.answer
        {
            *standings = Box::pin(self.final_standings(*server, *season)).await;
        }
        if let Reply::Shake(shake) = &mut outcome.answer {
            Box::pin(self.complete_shake(shake)).await;
        }
        outcome
    }

    /// Tells the game of something that happened outside it. Returns false if the change was not saved.
    pub async fn notify(&self, notice: Notice) -> bool {
        self.succeeds(Task::Notice(notice)).await
    }

    /// Like [`App::notify`], but never waits, so a full queue cannot hold up the caller.
    pub fn notify_later(&self, notice: Notice) {
        let job = Job {
            task: Task::Notice(notice),
            answer: oneshot::channel().0,
        };
        if let Err(TrySendError::Full(job)) = self.queue.try_send(job) {
            let queue = self.queue.clone();
            tokio::spawn(async move { queue.send(job).await.is_ok() });
        }
    }

    pub async fn sweep(&self) {
        self.catch_up_with_roster();
        let unsaved = std::mem::take(&mut self.live.lock().unsaved);
        unsaved
            .into_iter()
            .for_each(|notice| self.notify_later(notice));
        self.succeeds(Chore::Sweep.into()).await;
        self.live.lock().next_sweep();
        // Each step takes its turn in the queue, so play goes on between them.
        while self.is_purging() && self.succeeds(Chore::Purge.into()).await {}
    }

    fn is_purging(&self) -> bool {
        !self.live.lock().purging.is_empty()
    }

    pub async fn is_writable(&self) -> bool {
        self.succeeds(Chore::Probe.into()).await
    }

    /// Finishes the commands already queued and closes the database.
    pub async fn close(&self) {
        let _closing = OffThread::begin();
        // A slow query must not keep the writer from making the file whole.
        let _ = timeout(CLOSE_READERS, self.reader.close()).await;
        self.succeeds(Task::Stop).await;
    }

    /// Returns once the writer has stopped, after which no command can succeed.
    pub async fn closed(&self) {
        self.queue.closed().await;
    }

    pub fn now(&self) -> Moment {
        (self.clock)()
    }

    pub fn table(&self, channel: ChannelId) -> Option<Arc<Table>> {
        self.live.lock().table(channel)
    }

    /// The channel's table, as the channel may see it.
    pub fn view_of(&self, channel: ChannelId) -> Option<TableView> {
        Some(self.table(channel)?.view(Viewer::Channel))
    }

    /// `None` if no round has been played there lately.
    pub fn evening(&self, place: Place) -> Option<Arc<Evening>> {
        let key = (place.server, place.channel);
        let evening = self.live.lock().kept.evenings.get(&key)?.clone();
        evening.filter(|evening| evening.is_going_on(self.now()))
    }

    /// What the channel shows of its table, as last noted.
    pub fn live_card(&self, channel: ChannelId) -> Option<OnShow> {
        self.live.lock().cards.get(channel)
    }

    /// Each table that an earlier run of the bot changed or closed without showing it.
    pub fn unshown_tables(&self) -> Vec<(Place, TableId)> {
        let live = self.live.lock();
        let is_unshown = |table: &&Arc<Table>| {
            let shown = live.cards.get(table.place.channel);
            shown.is_none_or(|shown| shown.stamp != table.stamp())
        };
        let open = live
            .tables()
            .filter(is_unshown)
            .map(|table| (table.place, table.id));
        let closed = live.cards.channels().filter_map(|channel| {
            let OnShow { server, stamp, .. } = live
                .cards
                .get(channel)
                .filter(|_| live.table(channel).is_none())?;
            Some((
                Place {
                    server,
                    channel,
                    parent: None,
                },
                stamp.table,
            ))
        });
        open.chain(closed).collect()
    }

    /// Costs no commit: the card is written with the next one.
    pub fn note_live_card(&self, channel: ChannelId, card: Option<OnShow>) {
        self.live.lock().cards.unwritten.insert(channel, card);
    }

    /// `None` if nothing is stored about the server.
    pub fn settings(&self, server: ServerId) -> Option<Arc<Settings>> {
        Some(self.live.lock().server(server)?.settings.clone())
    }

    pub fn announcements(&self, server: ServerId) -> Announcements {
        let server = self.live.lock().server(server);
        server.map_or_else(Announcements::default, |server| {
            server.settings.announcements.clone()
        })
    }

    pub fn open_tables(&self) -> usize {
        self.live.lock().open_tables()
    }

    /// The locale of public messages in `place`. `seen` is the locale of the request being answered.
    pub fn public_locale(&self, place: Place, seen: Option<Locale>) -> Locale {
        let live = self.live.lock();
        let server = live.server(place.server);
        let (chosen, stored) = server.map_or((None, None), |server| {
            (server.settings.language, server.locale)
        });
        let has_opener = place.server.is_conversation() && live.table(place.channel).is_some();
        let own = if has_opener {
            stored.or(seen)
        } else {
            seen.or(stored)
        };
        chosen.or(own).unwrap_or_default()
    }

    pub(super) async fn succeeds(&self, task: Task) -> bool {
        let answered = self.enqueue(task).await;
        answered.await.is_ok_and(|outcome| !outcome.is_refused())
    }

    pub(super) async fn enqueue(&self, task: Task) -> oneshot::Receiver<Outcome> {
        let (answer, answered) = oneshot::channel();
        let _ = self.queue.send(Job { task, answer }).await;
        answered
    }
}
