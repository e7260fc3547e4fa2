//! The handle through which front ends reach the game.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{Mutex, mpsc, oneshot};
use tokio::time::timeout;

use super::engine::{Chore, Clock, Job, SeenMoves, SharedState, Task};
use super::protocol::{News, Notice, Outcome};
use crate::base::ids::{ApplicationId, TableId, UserId};
use crate::base::ids::{ChannelId, Place, ServerId};
use crate::base::locale::Locale;
use crate::base::off_thread::OffThread;
use crate::base::time::Moment;
use crate::game::{Table, TableView, Viewer};
use crate::guild::Settings;
use crate::guild::{Announcements, HashKey};
use crate::odds;
use crate::stats::Evening;
use crate::store::{BotRow, CopyNotes, Error, OnShow, Reader};

const CLOSE_READERS: Duration = Duration::from_millis(500);

#[derive(Clone)]
pub struct App {
    /// A front end tells this which moves have reached their players.
    pub seen: SeenMoves,
    pub(super) queue: mpsc::Sender<Job>,
    pub(super) live: Arc<SharedState>,
    pub(super) reader: Reader,
    pub(super) slow_reads: Arc<Mutex<()>>,
    pub(super) hash_key: Arc<HashKey>,
    pub(super) clock: Clock,
    pub(super) solve: fn(&odds::Problem),
}

impl App {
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

    /// The channel's table, as `user` may see it.
    pub fn view_for(&self, channel: ChannelId, user: UserId) -> Option<TableView> {
        Some(self.table(channel)?.view(Viewer::Person(user)))
    }

    /// Lets `user` see their own cup in news that is for their eyes only.
    pub fn add_own_cup(&self, news: &mut News, user: UserId) {
        let own = self.view_for(news.table.place.channel, user);
        if let Some(own) = own.filter(|own| own.own_cup().is_some()) {
            news.table = Arc::new(own);
        }
    }

    /// The people whose last move was private, and who could now throw a cargo away.
    pub fn choosing_in_private(&self) -> Vec<(ChannelId, UserId)> {
        let (live, mut choosing) = (self.live.lock(), Vec::new());
        for table in live.tables().filter(|table| table.cup_step().is_some()) {
            let people = table.people_choosing();
            choosing.extend(people.map(|person| (table.place.channel, person.user)));
        }
        choosing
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
            Some((Place::new(server, channel), stamp.table))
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
        let settings = self.settings(server).unwrap_or_default();
        settings.announcements.clone()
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

    /// The first sign that the database is damaged or gone, if there has been one.
    pub fn damage(&self) -> Option<&str> {
        self.live.damage.get().map(String::as_str)
    }

    /// Tells of an error that was met in the database, in case it is damage.
    pub fn note_error(&self, error: &Error) {
        self.live.note_error(error);
    }

    pub async fn bot_row(&self) -> Result<BotRow, Error> {
        let _reading = OffThread::begin();
        self.reader.bot_row().await
    }

    /// Returns false if the change was not saved.
    pub async fn hand_to(&self, application: ApplicationId) -> bool {
        self.succeeds(Chore::HandTo(application).into()).await
    }

    /// Notes that the daily copy with this number is about to be made. If the note is not saved, the
    /// only cost is a copy tomorrow that could have been skipped.
    pub async fn mark_copied(&self, number: u32) {
        self.succeeds(Chore::MarkCopied(number).into()).await;
    }

    pub async fn save_copy_notes(&self, notes: CopyNotes) {
        self.succeeds(Chore::SaveCopyNotes(Box::new(notes)).into())
            .await;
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
