//! The one writer. It takes whatever jobs are waiting, commits them together, then answers.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;

use super::{Answer, Job, SharedState, Sources, Task, Ticket, Transaction};
use crate::app::protocol::{Refusal, Reply};
use crate::base::ids::{InteractionId, PlayerId, ServerId};
use crate::store::{Changes, Error, Writer};

/// A batch takes half of a long queue, within these bounds, so that its answers are being sent
/// while the other half is being written.
const BATCH: (usize, usize) = (40, 256);

/// How long a server's data is kept after the bot is removed from it.
const KEEP_AFTER_REMOVAL: Duration = Duration::from_secs(30 * 24 * 60 * 60);

pub struct Committer {
    pub writer: Writer,
    pub live: Arc<SharedState>,
    pub sources: Sources,
    pub last_player: PlayerId,
}

impl Committer {
    pub async fn run(mut self, mut queue: mpsc::Receiver<Job>) {
        let (mut jobs, mut stoppers) = (Vec::new(), Vec::new());
        while queue
            .recv_many(&mut jobs, (queue.len() / 2).clamp(BATCH.0, BATCH.1))
            .await
            > 0
        {
            let chores: Vec<Job> = jobs
                .extract_if(.., |job| matches!(job.task, Task::Sweep | Task::Probe))
                .collect();
            stoppers.extend(jobs.extract_if(.., |job| matches!(job.task, Task::Stop)));
            self.serve(std::mem::take(&mut jobs)).await;
            for job in chores {
                let done = if matches!(job.task, Task::Sweep) {
                    self.sweep().await
                } else {
                    self.writer.probe().await
                };
                let done = done.inspect_err(|why| self.failed(why));
                self.answer(
                    job,
                    done.map_or(Reply::Refused(Refusal::StorageFailed), |()| Reply::Nothing),
                );
            }
            if !stoppers.is_empty() {
                queue.close();
            }
        }
        self.writer.disconnect().await;
        // The database's lock goes before anyone hears that it has.
        drop(self);
    }

    async fn serve(&mut self, jobs: Vec<Job>) {
        match self.commit(&jobs).await {
            Ok(replies) => jobs
                .into_iter()
                .zip(replies)
                .for_each(|(job, reply)| self.answer(job, reply)),
            Err(why) if why.affects_everyone() || jobs.len() == 1 => {
                self.failed(&why);
                jobs.into_iter()
                    .for_each(|job| self.answer(job, Reply::Refused(Refusal::StorageFailed)));
            }
            // One of them is at fault, and must not fail its neighbours.
            Err(_) => {
                for job in jobs {
                    Box::pin(self.serve(vec![job])).await;
                }
            }
        }
    }

    fn failed(&self, why: &Error) {
        tracing::error!("could not write to the database, so nothing was changed: {why}");
        if why.affects_everyone() {
            // Nobody can move, so nobody should be timed out for not moving.
            self.live.lock().back_online((self.sources.clock)());
        }
    }

    fn answer(&self, job: Job, reply: Reply) {
        let ticket = match &reply {
            Reply::Table(news) => self
                .live
                .lock()
                .message_order
                .ticket(news.table.place.channel),
            _ => Ticket::default(),
        };
        let _ = job.answer.send(Answer { reply, ticket });
    }

    async fn commit(&mut self, jobs: &[Job]) -> Result<Vec<Reply>, Error> {
        let ids: Vec<InteractionId> = jobs
            .iter()
            .filter_map(|job| job.task.interaction())
            .collect();
        let seen = self.writer.seen(&ids).await?;
        let now = (self.sources.clock)();
        let (mut batch, mut replies) = (Changes::default(), Vec::with_capacity(jobs.len()));

        for Job { task, .. } in jobs {
            if task
                .interaction()
                .is_some_and(|id| seen.contains(&id) || batch.interactions.contains(&id))
            {
                replies.push(Reply::Nothing);
                continue;
            }
            let mut transaction = Transaction {
                writer: &mut self.writer,
                live: &self.live,
                chance: &mut *self.sources.chance,
                last_player: &mut self.last_player,
                batch: &batch,
                now,
                changes: Changes::default(),
                events: Vec::new(),
            };
            let result = transaction.perform(task).await;
            if result.is_ok() {
                let changes = transaction.changes;
                batch.absorb(changes);
            }
            // A refusal is remembered too: replayed later, it might have been allowed.
            batch.interactions.extend(task.interaction());
            replies.push(result.unwrap_or_else(Reply::from));
        }

        self.writer.commit(&batch, now).await?;
        self.live.lock().publish(batch);
        Ok(replies)
    }

    async fn sweep(&mut self) -> Result<(), Error> {
        let now = (self.sources.clock)();
        let purged: Vec<ServerId> = {
            let live = self.live.lock();
            let expired = live.servers().filter(|(_, server)| {
                server
                    .removed_at
                    .is_some_and(|at| at + KEEP_AFTER_REMOVAL <= now)
            });
            // One at a time, since a purge holds up play. An open table would outlive its players.
            expired
                .map(|(id, _)| id)
                .filter(|&id| live.tables().all(|table| table.place.server != id))
                .take(1)
                .collect()
        };
        self.writer.sweep(&purged, now).await?;
        self.live.lock().sweep(&purged);
        purged.iter().for_each(|server| {
            tracing::info!("purged server {server}, 30 days after the bot was removed")
        });
        Ok(())
    }
}
