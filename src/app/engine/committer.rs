//! The one writer. It takes whatever jobs are waiting, commits them together, then answers.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, timeout_at};

use super::housekeeper::Housekeeper;
use super::solving::{self, Waiting};
use super::wait::Timed;
use super::{Job, SharedState, Sources, Task, Transaction};
use crate::app::commands;
use crate::app::protocol::{Fault, News, Outcome, Refusal, Reply};
use crate::base::ids::{ChannelId, InteractionId, PlayerId};
use crate::base::off_thread::OffThread;
use crate::guild::HashKey;
use crate::store::{Changes, Error, Writer};

/// A batch takes half of a long queue, within these bounds, so that its answers are being sent
/// while the other half is being written.
const SMALLEST_BATCH: usize = 40;
const LARGEST_BATCH: usize = 256;

/// A sync to disk costs more CPU than a move does. So while several channels are playing at once,
/// commits are this far apart, and the moves in between share one.
const BETWEEN_COMMITS: Duration = Duration::from_millis(10);

pub struct Committer {
    pub writer: Writer,
    pub live: Arc<SharedState>,
    pub sources: Sources,
    pub hash_key: HashKey,
    pub last_player: PlayerId,
    pub waiting: Waiting,
    pub housekeeper: Housekeeper,
}

/// A job changed nothing, and is to be tried again once this channel's pass is solved.
struct Unsolved(ChannelId);

impl Committer {
    pub async fn run(mut self, mut queue: mpsc::Receiver<Job>) {
        // A caller who asked to stop waits until their job is dropped, so these jobs are kept until the
        // end.
        let mut stop_requests = Vec::new();
        let mut last_commit: Option<(Instant, ChannelId)> = None;
        loop {
            let mut jobs = Vec::new();
            let batch_size = (queue.len() / 2).clamp(SMALLEST_BATCH, LARGEST_BATCH);
            tokio::select! {
                biased;
                () = self.housekeeper.until_due() => self.tidy().await,
                Some(released) = self.waiting.released() => jobs = released,
                count = queue.recv_many(&mut jobs, batch_size) => if count == 0 { break; },
            }
            if let Some(channel) = jobs.first().and_then(|job| job.task.channel()) {
                if let Some((began, _)) = last_commit.filter(|&(_, other)| other != channel) {
                    gather(&mut queue, &mut jobs, began + BETWEEN_COMMITS).await;
                }
                last_commit = Some((Instant::now(), channel));
            }
            let _writing = OffThread::begin();
            stop_requests.extend(jobs.extract_if(.., |job| matches!(job.task, Task::Stop)));
            let is_chore = |job: &mut Job| matches!(job.task, Task::Chore(_));
            let chores: Vec<Job> = jobs.extract_if(.., is_chore).collect();
            let has_commands = !jobs.is_empty();
            self.serve(jobs).await;
            if has_commands {
                self.housekeeper.note_commands(&self.writer);
            }
            for job in chores {
                self.do_chore(job).await;
            }
            if !stop_requests.is_empty() {
                queue.close();
            }
        }
        if !stop_requests.is_empty() {
            self.tidy().await;
            self.writer.disconnect().await;
        }
        // Release the database's lock first, so that it can be opened again at once.
        drop(self);
        drop(stop_requests);
    }

    async fn tidy(&mut self) {
        let _writing = OffThread::begin();
        if let Err(why) = self.housekeeper.tidy(&mut self.writer).await {
            self.failed(&why);
        }
    }

    async fn do_chore(&mut self, job: Job) {
        let Task::Chore(chore) = &job.task else {
            return;
        };
        let now = (self.sources.clock)();
        let done = self
            .housekeeper
            .do_chore(chore, &mut self.writer, &self.live, now)
            .await;
        match done {
            Ok(()) => self.answer(job, Reply::Nothing),
            Err(why) => {
                self.failed(&why);
                self.answer(job, Refusal::from(&why));
            }
        }
    }

    async fn serve(&mut self, jobs: Vec<Job>) {
        match self.commit(&jobs).await {
            Ok(outcomes) => {
                for (job, outcome) in jobs.into_iter().zip(outcomes) {
                    match outcome {
                        Ok(outcome) => self.answer(job, outcome),
                        Err(Unsolved(channel)) => self.set_aside(channel, job),
                    }
                }
            }
            Err(why) if why.affects_everyone() || jobs.len() == 1 => {
                self.failed(&why);
                jobs.into_iter()
                    .for_each(|job| self.answer(job, Refusal::from(&why)));
            }
            // One job spoiled the batch. Try each alone, so that the others still succeed.
            Err(_) => {
                for job in jobs {
                    Box::pin(self.serve(vec![job])).await;
                }
            }
        }
    }

    /// Keeps a job until its pass is solved. A timeout is snoozed instead, because timeouts are answered
    /// in batches and one that waited would delay the others.
    fn set_aside(&mut self, channel: ChannelId, job: Job) {
        if let Task::TimeOut(_) = job.task {
            self.live.lock().timers.snooze(Timed::Table(channel));
            self.answer(job, Reply::Nothing);
        } else {
            self.waiting.add(channel, job);
        }
    }

    fn failed(&self, why: &Error) {
        if self.live.note_error(why) {
            tracing::error!("could not write to the database, so nothing was changed: {why}");
        }
        if why.affects_everyone() {
            // Nobody can move, so nobody should be timed out for not moving.
            self.live.lock().timers.restart_all();
        }
    }

    fn answer(&self, job: Job, outcome: impl Into<Outcome>) {
        let mut outcome = outcome.into();
        if let Task::Notice(notice) = job.task
            && notice.comes_only_once()
            && outcome.is_refused()
        {
            self.live.lock().unsaved.push(notice);
        }
        if let Reply::Table(news) = &mut outcome.answer {
            self.number_and_prepare(news);
        }
        for news in &mut outcome.tables {
            self.number_and_prepare(news);
            // This table is shown only after the answer, which may be slow.
            self.live
                .lock()
                .timers
                .hold_clock(Timed::Table(news.table.place.channel));
        }
        let _ = job.answer.send(outcome);
    }

    fn number_and_prepare(&self, news: &mut News) {
        news.sequence = self.live.lock().next_in_sequence();
        solving::prepare(&news.table, &news.server, self.sources.solve);
    }

    async fn commit(&mut self, jobs: &[Job]) -> Result<Vec<Result<Outcome, Unsolved>>, Error> {
        let ids: Vec<InteractionId> = jobs
            .iter()
            .filter_map(|job| job.task.interaction())
            .collect();
        let seen = self.writer.seen(&ids).await?;
        let now = (self.sources.clock)();
        let (mut batch, mut outcomes) = (Changes::default(), Vec::with_capacity(jobs.len()));

        for Job { task, .. } in jobs {
            if task
                .interaction()
                .is_some_and(|id| seen.contains(&id) || batch.interactions.contains(&id))
            {
                outcomes.push(Ok(Reply::Nothing.into()));
                continue;
            }
            if let Some(channel) = task.channel().filter(|&channel| self.waiting.has(channel)) {
                outcomes.push(Err(Unsolved(channel)));
                continue;
            }
            let mut transaction = Transaction {
                writer: &mut self.writer,
                live: &self.live,
                hash_key: &self.hash_key,
                chance: &mut *self.sources.chance,
                last_player: &mut self.last_player,
                batch: &batch,
                unsolvable: &self.waiting.unsolvable,
                now,
                changes: Changes::default(),
                events: Vec::new(),
                news: Vec::new(),
                reports: Default::default(),
                tournaments_to_show: Vec::new(),
            };
            let result = commands::perform(&mut transaction, task).await;
            if let (Err(Fault::Unsolved(problem)), Some(channel)) = (&result, task.channel()) {
                self.waiting
                    .begin(channel, problem.clone(), self.sources.solve);
                outcomes.push(Err(Unsolved(channel)));
                continue;
            }
            match &result {
                Ok(_) => {
                    let changes = transaction.changes;
                    batch.absorb(changes);
                }
                Err(Fault::Storage(why)) => _ = self.live.note_error(why),
                Err(_) => {}
            }
            // Remember refused interactions too, or a repeat of one could be accepted later.
            batch.interactions.extend(task.interaction());
            outcomes.push(Ok(
                result.unwrap_or_else(|fault| Refusal::from(fault).into())
            ));
        }

        {
            let mut live = self.live.lock();
            batch.live_cards = live.cards.unwritten.clone();
            live.latest_commit = live.latest_commit.max(now);
        }
        self.writer.commit(&batch, now).await?;
        self.live.publish(batch);
        Ok(outcomes)
    }
}

/// Adds the jobs that arrive `until` then, unless there are enough for a batch sooner.
async fn gather(queue: &mut mpsc::Receiver<Job>, jobs: &mut Vec<Job>, until: Instant) {
    while jobs.len() < SMALLEST_BATCH && Instant::now() < until {
        match timeout_at(until, queue.recv()).await {
            Ok(Some(job)) => jobs.push(job),
            Ok(None) | Err(_) => break,
        }
    }
}
