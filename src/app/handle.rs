//! The handle through which front ends reach the game.

use std::collections::HashSet;
use std::sync::Arc;

use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};

use super::engine::{Answer, Clock, Committer, Job, SharedState, Sources, Task};
use super::protocol::{Command, Notice, Refusal, Reply, Request};
use crate::base::ids::{ChannelId, ServerId};
use crate::base::time::Moment;
use crate::game::Table;
use crate::odds;
use crate::store::{self, Changes, Error, Location, Reader};

/// Commands that may wait for the writer. Any more are told that the bot is busy.
const QUEUE: usize = 1024;

#[derive(Clone)]
pub struct App {
    queue: mpsc::Sender<Job>,
    pub(super) live: Arc<SharedState>,
    pub(super) reader: Reader,
    clock: Clock,
}

impl App {
    /// Opens the database and picks up every table where it stood, with a fresh timer.
    pub async fn open(location: &Location, sources: Sources) -> Result<Self, Error> {
        let solving = tokio::task::spawn_blocking(odds::solve_all);
        let (mut writer, reader) = store::open(location).await?;
        let mut stored = Changes::default();
        let mut damaged = Vec::new();
        stored.servers.extend(
            writer
                .servers()
                .await?
                .into_iter()
                .map(|(id, server)| (id, Arc::new(server))),
        );
        writer
            .each_table(|row| match row.table {
                Ok(table) => _ = stored.tables.insert(row.channel, Some(Arc::new(table))),
                Err(why) => damaged.push((row.id, row.channel, why)),
            })
            .await?;
        let last_player = writer.last_player().await?;
        let _ = solving.await;

        let clock = sources.clock.clone();
        let live = Arc::new(SharedState::new(clock()));
        live.lock().publish(stored);
        let (queue, jobs) = mpsc::channel(QUEUE);
        tokio::spawn(
            Committer {
                writer,
                live: live.clone(),
                sources,
                last_player,
            }
            .run(jobs),
        );
        let app = Self {
            queue,
            live,
            reader,
            clock,
        };

        for (table, channel, why) in damaged {
            tracing::error!(
                "the table in channel {channel} is damaged ({why}); voiding it and refunding its stakes"
            );
            // A new table in that channel would overwrite the only trace of these stakes.
            if !app.notify(Notice::Damaged(table, channel)).await {
                return Err(Error::Damaged(format!(
                    "the table in channel {channel} could not be refunded"
                )));
            }
        }
        Ok(app)
    }

    /// A change joins the queue now, not when the future is first polled, so order is kept.
    pub fn submit(&self, request: Request) -> impl Future<Output = Answer> + Send + use<> {
        let queued = match request.command.clone() {
            Command::Query(query) => Err((request, query)),
            Command::Action(action) => {
                let (answer, answered) = oneshot::channel();
                let sent = self.queue.try_send(Job {
                    task: Task::Action(Box::new(request), action),
                    answer,
                });
                Ok(sent.map(|()| answered).map_err(|why| match why {
                    TrySendError::Full(_) => Refusal::Busy,
                    TrySendError::Closed(_) => Refusal::Restarting,
                }))
            }
        };
        let app = self.clone();
        async move {
            match queued {
                // Boxed so that every move does not carry the weight of a leaderboard query.
                Err((request, query)) => Box::pin(app.query(&request, query)).await,
                Ok(Err(refusal)) => Reply::Refused(refusal).into(),
                Ok(Ok(answered)) => {
                    let mut answer = answered
                        .await
                        .unwrap_or_else(|_| Reply::Refused(Refusal::Restarting).into());
                    if let Reply::SeasonEnded {
                        server,
                        season,
                        standings,
                    } = &mut answer.reply
                    {
                        *standings = Box::pin(app.final_standings(*server, *season)).await;
                    }
                    answer
                }
            }
        }
    }

    /// Tells the game of something that happened outside it. False if that could not be saved.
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

    /// Reconciles stored servers with the `present` ones, among those that `covered` picks out.
    pub fn reconcile_servers(
        &self,
        covered: impl Fn(ServerId) -> bool,
        present: &HashSet<ServerId>,
    ) {
        let notices: Vec<Notice> = {
            let live = self.live.lock();
            let wrong = live.servers().filter(|(id, server)| {
                covered(*id) && server.removed_at.is_some() == present.contains(id)
            });
            wrong
                .map(|(id, _)| {
                    if present.contains(&id) {
                        Notice::Present(id)
                    } else {
                        Notice::Missing(id)
                    }
                })
                .collect()
        };
        for notice in notices {
            self.notify_later(notice);
        }
    }

    /// Returns once some table's deadline has passed. Until then it takes no CPU.
    pub async fn wait_for_deadline(&self) {
        let moved_earlier = self.live.lock().deadlines().moved_earlier();
        loop {
            let next = self.live.lock().deadlines().next();
            match next.map(|deadline| self.now().until(deadline)) {
                Some(wait) if wait.is_zero() => return,
                Some(wait) => _ = tokio::time::timeout(wait, moved_earlier.notified()).await,
                None => moved_earlier.notified().await,
            }
        }
    }

    /// Times out up to `limit` tables whose deadline is no later than `by`.
    pub async fn time_out(&self, by: Moment, limit: usize) -> Vec<Answer> {
        let due: Vec<ChannelId> = self.live.lock().deadlines().due(by).take(limit).collect();
        let mut waiting = Vec::new();
        for channel in due {
            waiting.push(self.enqueue(Task::TimeOut(channel)).await);
        }
        let mut answers = Vec::new();
        for answered in waiting {
            answers.extend(answered.await);
        }
        answers
    }

    /// Restarts every timer, so that nobody is timed out for an outage.
    pub fn back_online(&self) {
        self.live.lock().back_online(self.now());
    }

    pub async fn sweep(&self) {
        self.succeeds(Task::Sweep).await;
    }

    pub async fn is_writable(&self) -> bool {
        self.succeeds(Task::Probe).await
    }

    /// Finishes the commands already queued and closes the database.
    pub async fn close(&self) {
        self.reader.close().await;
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

    pub fn open_tables(&self) -> usize {
        self.live.lock().tables().len()
    }

    async fn succeeds(&self, task: Task) -> bool {
        matches!(
            self.enqueue(task).await.await,
            Ok(Answer {
                reply: Reply::Nothing,
                ..
            })
        )
    }

    async fn enqueue(&self, task: Task) -> oneshot::Receiver<Answer> {
        let (answer, answered) = oneshot::channel();
        let _ = self.queue.send(Job { task, answer }).await;
        answered
    }
}
