//! Lets interactions in, in order and within bounds, and gives each a task to answer it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::{Semaphore, mpsc};
use tokio::time::Instant;

use super::decode::Incoming;
use super::flood_limit::FloodLimit;
use super::inbox::Event;
use super::recent::Recent;
use super::retyped_moves::{RetypedMoves, follows_unseen_move};
use crate::app::{Action, App, Command, Query, Refusal, Reply, Request};

use crate::base::metrics::Metrics;
use crate::discord::outbound::{ReturnAddress, Sender, UnseenMoves};

/// Interactions being worked on, and refusals of the excess waiting to be sent.
const WORKING: u32 = 2048;
const REFUSING: usize = 8192;

/// Refusals in flight at once, so that a flood cannot use up the connections.
const REFUSAL_LANES: usize = 32;

pub struct Dispatcher {
    app: App,
    sender: Arc<Sender>,
    metrics: Arc<Metrics>,
    working: Arc<Semaphore>,
    refusing: Arc<Semaphore>,
    refusal_lanes: Semaphore,
    retyped_moves: RetypedMoves,
    unseen: Arc<UnseenMoves>,
    stopping: AtomicBool,
}

/// Drawing a chart takes about as long as this many other commands.
fn cost(request: &Result<Request, Refusal>) -> u32 {
    let draws = matches!(
        request,
        Ok(Request {
            command: Command::Query(Query::Odds | Query::Stats(_)),
            ..
        })
    );
    if draws { 10 } else { 1 }
}

impl Dispatcher {
    pub fn new(
        app: App,
        sender: Arc<Sender>,
        unseen: Arc<UnseenMoves>,
        metrics: Arc<Metrics>,
    ) -> Self {
        let (working, refusing) = (
            Arc::new(Semaphore::new(WORKING as usize)),
            Arc::new(Semaphore::new(REFUSING)),
        );
        Self {
            app,
            sender,
            metrics,
            working,
            refusing,
            refusal_lanes: Semaphore::new(REFUSAL_LANES),
            retyped_moves: RetypedMoves::default(),
            unseen,
            stopping: false.into(),
        }
    }

    pub async fn run(self: Arc<Self>, mut events: mpsc::UnboundedReceiver<Event>) {
        let (mut recent, mut flood) = (Recent::default(), FloodLimit::default());
        while let Some(event) = events.recv().await {
            match event {
                Event::Interaction(incoming, _place) if recent.is_new(incoming.address.id) => {
                    self.admit(*incoming, &mut flood)
                }
                Event::Interaction(..) => {}
                Event::Notice(notice) => self.app.notify_later(notice),
                Event::Sighting(sighting) => self.app.sight(sighting),
            }
        }
    }

    /// Refuses new work and waits for the work in hand.
    pub async fn drain(&self) {
        self.stopping.store(true, Ordering::Relaxed);
        tracing::info!("stopping once the work in hand is done");
        let _ = self.working.acquire_many(WORKING).await;
    }

    fn admit(
        self: &Arc<Self>,
        Incoming {
            address,
            user,
            request,
        }: Incoming,
        flood: &mut FloodLimit,
    ) {
        self.metrics.interactions.add();
        if self.stopping.load(Ordering::Relaxed) {
            return self.turn_away(address, Refusal::Restarting);
        }
        if !flood.admits(user, cost(&request), address.token.arrived) {
            return self.turn_away(address, Refusal::SlowDown);
        }
        let Ok(permit) = self.working.clone().try_acquire_owned() else {
            return self.turn_away(address, Refusal::Busy);
        };
        let submitted = request.and_then(|request| self.submit(request));
        let sender = self.sender.clone();
        tokio::spawn(async move {
            let answer = async {
                match submitted {
                    Ok(answer) => answer.await,
                    Err(refusal) => Reply::Refused(refusal),
                }
            };
            sender.answer(address, answer).await;
            drop(permit);
        });
    }

    /// Hands a request to the game, unless it is a move typed on top of one that was never seen.
    fn submit(
        &self,
        mut request: Request,
    ) -> Result<impl Future<Output = Reply> + Send + use<>, Refusal> {
        let (id, channel, user) = (request.id, request.place.channel, request.caller.who.user);
        let is_blind = follows_unseen_move(&request, &self.unseen);
        if is_blind {
            request.command = Command::Query(Query::Status);
        }
        let is_move = matches!(
            request.command,
            Command::Action(Action::Move(..) | Action::QuickRoll(_))
        );
        let typed = self.retyped_moves.check(&request)?;
        let (answer, unseen) = (self.app.submit(request), self.unseen.clone());
        Ok(async move {
            let reply = answer.await;
            // Dropped before the answer is sent, because the player may move the instant they see it.
            drop(typed);
            match reply {
                Reply::Table(news) if is_blind => Reply::Unseen(user, news),
                Reply::Table(news) if is_move => {
                    unseen.made(channel, user, id, news.sequence);
                    Reply::Table(news)
                }
                reply => reply,
            }
        })
    }

    fn turn_away(self: &Arc<Self>, address: ReturnAddress, refusal: Refusal) {
        self.metrics.turned_away.add();
        let Ok(permit) = self.refusing.clone().try_acquire_owned() else {
            return self.metrics.dropped.add();
        };
        let dispatcher = self.clone();
        tokio::spawn(async move {
            let _held = (permit, dispatcher.refusal_lanes.acquire().await);

            if Instant::now() >= address.expires() {
                return dispatcher.metrics.dropped.add();
            }
            Box::pin(
                dispatcher
                    .sender
                    .answer(address, async { Reply::Refused(refusal) }),
            )
            .await;
        });
    }
}
