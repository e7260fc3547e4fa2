//! Lets interactions in, in order and within bounds, and gives each a task to answer it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::sync::{Semaphore, mpsc};
use tokio::time::Instant;

use super::decode::Incoming;
use super::flood_limit::FloodLimit;
use super::inbox::Event;
use super::recent::Recent;
use super::shares::{Holder, Room, Share};
use super::threads::ThreadMaker;
use crate::app::{Action, Command, Outcome, Query, Refusal, Reply, Request, ServerEvent};
use crate::app::{App, server_events};
use crate::base::ids::{ChannelId, Place, RoleId, ServerId, UserId};
use crate::base::locale::Locale;
use crate::base::tasks::Tasks;
use crate::discord::announcing;
use crate::discord::outbound::{Messages, Presenters, ReturnAddress, Sender};

/// The fewest actions that may be in hand at once. A host with more connections allows more. Queries get
/// a quarter as many.
const FEWEST_ACTIONS: usize = 2048;
const CHARTS: usize = 256;
/// How many refusals of excess commands may wait to be sent.
const REFUSING: usize = 8192;

pub struct Dispatcher {
    messages: Arc<Messages>,
    sender: Sender,
    threads: Arc<ThreadMaker>,
    /// Each kind of work has its own room, so that looking cannot crowd out playing.
    actions: Room,
    queries: Room,
    charts: Room,
    answering: Tasks,
    refusing: Tasks,
    /// Refusals in flight at once, so that a flood cannot use up the connections.
    refusal_lanes: Semaphore,
    stopping: AtomicBool,
}

/// Drawing a chart takes about as long as this many other commands.
const CHART_COST: u32 = 10;

fn draws(request: &Request) -> bool {
    matches!(
        request.command,
        Command::Query(
            Query::Odds
                | Query::OwnOdds
                | Query::Stats(_)
                | Query::OwnStats
                | Query::OwnData
                | Query::Check
                | Query::Review { .. }
        )
    )
}

fn is_a_check(request: &Request) -> bool {
    request.command == Command::Query(Query::Check) && request.require_manager().is_ok()
}

/// Makes the answer to a pick redraw the panel that it came from, if it would not do so anyway.
async fn on_its_panel(app: &App, mut outcome: Outcome, redraw: Request) -> Outcome {
    if !matches!(outcome.answer, Reply::Refused(_) | Reply::Table(_)) {
        return outcome;
    }
    let panel = app.submit(redraw).await;
    outcome.answer = match outcome.answer {
        answer if panel.is_refused() => answer,
        Reply::Refused(refusal) => Reply::RefusedOn(Box::new((refusal, panel.answer))),
        Reply::Table(news) => {
            outcome.tables.push(news);
            panel.answer
        }
        answer => answer,
    };
    outcome
}

impl Dispatcher {
    pub fn new(presenters: Arc<Presenters>) -> Self {
        let messages = presenters.messages.clone();
        let connections = messages.rest.connections();
        let actions = connections.max(FEWEST_ACTIONS);
        Self {
            sender: Sender::new(presenters),
            threads: Arc::new(ThreadMaker::new(messages.clone())),
            actions: Room::new(actions),
            queries: Room::new(actions / 4),
            charts: Room::new(CHARTS),
            answering: Tasks::new(messages.metrics.clone()),
            refusing: Tasks::new(messages.metrics.clone()),
            refusal_lanes: Semaphore::new(connections / 4),
            stopping: false.into(),
            messages,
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
                Event::Arrived(system_channel, locale) => self.note_arrival(system_channel, locale),
                Event::Unlisted(unlisted) => self.answering.spawn(
                    "looking for deleted channels",
                    unlisted.look_into(self.messages.clone()),
                ),
                Event::Notice(notice) => self.messages.app.notify_later(notice),
                Event::ServerEvent(event) => server_events::note(&self.messages.app, event),
            }
        }
    }

    /// Refuses new work and waits for the work in hand.
    pub async fn drain(&self) {
        self.stopping.store(true, Ordering::Relaxed);
        tracing::info!("stopping once the work in hand is done");
        self.answering.tracker.wait().await;
    }

    /// Every server arrives again after each login. Only one that its shard did not list is new.
    fn note_arrival(&self, system_channel: Place, locale: Locale) {
        let (app, server) = (&self.messages.app, system_channel.server);
        let is_new = server_events::is_unlisted(app, server);
        server_events::note(app, ServerEvent::Present(server));
        if is_new {
            self.answering.spawn(
                "welcoming a server",
                announcing::welcome(self.messages.clone(), system_channel, locale),
            );
        }
    }

    fn admit(
        self: &Arc<Self>,
        Incoming {
            address,
            user,
            roles_if_manager,
            request,
            redraw,
        }: Incoming,
        flood: &mut FloodLimit,
    ) {
        self.messages.metrics.interactions.inc();
        if self.stopping.load(Ordering::Relaxed) {
            return self.turn_away(address, Refusal::Restarting);
        }
        let cost = if request.as_ref().is_ok_and(draws) {
            CHART_COST
        } else {
            1
        };
        if !flood.admits(user, cost, address.token.arrived()) {
            return self.turn_away(address, Refusal::SlowDown);
        }
        let share = match self.take_share(user, address.place.channel, request.as_ref().ok()) {
            Ok(share) => share,
            Err(refusal) => return self.turn_away(address, refusal),
        };
        let to_check = request
            .as_ref()
            .is_ok_and(is_a_check)
            .then(|| Box::new(address.clone()));
        let submitted = request.and_then(|request| self.submit(request, roles_if_manager));
        let dispatcher = self.clone();
        self.answering.spawn("answering a command", async move {
            let answer = async {
                let outcome = match submitted {
                    Ok(answer) => answer.await,
                    Err(refusal) => refusal.into(),
                };
                match redraw {
                    Some(redraw) => {
                        Box::pin(on_its_panel(&dispatcher.messages.app, outcome, *redraw)).await
                    }
                    None => outcome,
                }
            };
            dispatcher.sender.answer(address, answer).await;
            if let Some(address) = to_check {
                Box::pin(announcing::check(&dispatcher.messages, &address)).await;
            }
            drop(share);
        });
    }

    /// A command that could not be understood still takes room, as a query from no server.
    fn take_share(
        &self,
        user: UserId,
        channel: ChannelId,
        request: Option<&Request>,
    ) -> Result<Share, Refusal> {
        let room = match request {
            Some(Request {
                command: Command::Action(_),
                ..
            }) => &self.actions,
            Some(request) if draws(request) => &self.charts,
            _ => &self.queries,
        };
        let server = request.map_or(ServerId(0), |request| request.place.server);
        room.take([
            Holder::User(user),
            Holder::Channel(channel),
            Holder::Server(server),
        ])
    }

    /// Hands a request to the game, unless Discord has to be asked something first.
    fn submit(
        &self,
        request: Request,
        roles: Option<Vec<RoleId>>,
    ) -> Result<BoxFuture<'static, Outcome>, Refusal> {
        Ok(match request.command {
            Command::Action(Action::Announce(change)) => {
                announcing::set_up(self.messages.clone(), request, change, roles).boxed()
            }
            Command::Action(Action::InThread(opening)) => {
                self.threads.clone().open(request, opening).boxed()
            }
            _ => self.messages.app.submit_if_seen(request)?.boxed(),
        })
    }

    fn turn_away(self: &Arc<Self>, address: ReturnAddress, refusal: Refusal) {
        self.messages.metrics.turned_away.inc();
        if self.refusing.tracker.len() >= REFUSING {
            return self.messages.metrics.dropped.inc();
        }
        let dispatcher = self.clone();
        self.refusing.spawn("turning a command away", async move {
            let _lane = dispatcher.refusal_lanes.acquire().await;
            if Instant::now() >= address.expires() {
                return dispatcher.messages.metrics.dropped.inc();
            }
            Box::pin(dispatcher.sender.answer(address, async { refusal.into() })).await;
        });
    }
}
