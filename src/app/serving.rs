//! Starting the game, and taking each request to the writer or to a query.

use super::engine::{
    Chore, Committer, Housekeeper, Job, SeenMoves, SharedState, Sources, Task, Verdict,
};
use super::protocol::{Action, Card, Command, Notice, Outcome, Query, Refusal, Reply, Request};
use super::{App, erasing, queries, server_events, timing};
use crate::base::off_thread::OffThread;
use crate::odds;
use crate::store::{self, Backups, Error, Location};
use futures_util::future::Either;
use std::sync::Arc;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};

/// Commands that may wait for the writer. Any more are told that the bot is busy.
const QUEUE: usize = 1024;

enum Submitted {
    Query(Box<Request>, Query),
    Queued(oneshot::Receiver<Outcome>),
    Refused(Refusal),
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
            seen: Default::default(),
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
        erasing::follow_journal(&app).await?;
        timing::follow_clock(&app).await;
        Ok(app)
    }

    /// An action joins the queue now, not when the future is first polled, so order is kept.
    pub fn submit(&self, request: Request) -> impl Future<Output = Outcome> + Send + use<> {
        self.note_arrival(&request);
        self.pass_on(request)
    }

    /// A command that gets through shows that its server's outage is over. That must be noted as it arrives,
    /// because an outage can begin while a move is waiting for the one before it.
    fn note_arrival(&self, request: &Request) {
        self.live.lock().end_outage(request.place.server);
    }

    fn pass_on(&self, request: Request) -> impl Future<Output = Outcome> + Send + use<> {
        let (server, card) = (request.place.server, Card::of(&request.command));
        let submitted = match request.command.clone() {
            Command::Query(query) => Submitted::Query(Box::new(request), query),
            Command::Action(action) => self.try_enqueue(Task::Action(Box::new(request), action)),
        };
        let app = self.clone();
        async move {
            let mut outcome = match submitted {
                // Boxed so that every move does not carry the weight of a leaderboard query.
                Submitted::Query(request, query) => {
                    Box::pin(queries::answer(&app, &request, query)).await
                }
                Submitted::Queued(answered) => app.await_commit(answered).await,
                Submitted::Refused(refusal) => refusal.into(),
            };
            if let Some(card) = card.filter(|_| outcome.is_refused()) {
                Box::pin(queries::explain_if_void(&app, server, card, &mut outcome)).await;
            }
            outcome
        }
    }

    /// Like [`App::submit`], for a front end whose answers can be lost. A move that is typed on top of
    /// one that its player has not seen waits for that one, or is answered with the table instead.
    pub fn submit_if_seen(
        &self,
        request: Request,
    ) -> Result<impl Future<Output = Outcome> + Send + use<>, Refusal> {
        let app = self.clone();
        self.note_arrival(&request);
        Ok(match self.seen.judge(&request) {
            Verdict::Skip => return Err(Refusal::StillAnswering),
            Verdict::Wait(waiting) => Either::Left(Box::pin(async move {
                app.submit_judged(request, waiting.verdict().await).await
            })),
            verdict => Either::Right(self.submit_judged(request, verdict)),
        })
    }

    fn submit_judged(
        &self,
        mut request: Request,
        verdict: Verdict,
    ) -> impl Future<Output = Outcome> + Send + use<> {
        let user = request.caller.who.user;
        if let Verdict::ShowTable = verdict {
            request.command = Command::Query(Query::Status);
        }
        let (answer, app) = (self.pass_on(request), self.clone());
        async move {
            let mut outcome = answer.await;
            // The move stops counting as in hand before its answer is sent, because the player may move
            // again as soon as they see it.
            outcome.answer = match (outcome.answer, verdict) {
                (Reply::Table(mut news), Verdict::ShowTable) => {
                    app.add_own_cup(&mut news, user);
                    Reply::Unseen(user, news)
                }
                (cup @ Reply::Cup(_), Verdict::Play(mut in_hand)) => {
                    in_hand.sequence = Some(SeenMoves::ONLY_IN_PRIVATE);
                    cup
                }
                (Reply::Table(news), Verdict::Play(mut in_hand)) => {
                    in_hand.sequence = Some(news.sequence);
                    Reply::Table(news)
                }
                (answer, _) => answer,
            };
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
            *standings = Box::pin(queries::final_standings(self, *server, *season)).await;
        }
        if let Reply::Shake(shake) = &mut outcome.answer {
            Box::pin(queries::complete_shake(self, shake)).await;
        }
        outcome
    }

    pub async fn sweep(&self) {
        server_events::catch_up_with_roster(self);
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
}
