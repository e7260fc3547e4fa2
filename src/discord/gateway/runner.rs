//! Starts serenity's shard runners, each of which is one connection and can be dropped whole.
//!
//! serenity's `Client` is not used: it falls back to Discord's own gateway when a request fails,
//! cannot be stopped while connecting, and has no timeout there.

use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use serenity::all::{
    Context, Event, GatewayEvent, GatewayIntents, Http, HttpBuilder, RawEventHandler, ReadyEvent,
    ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use tokio::runtime::{Builder, Handle};
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;
use tracing::instrument::WithSubscriber;

use super::Listener;
use super::listener::Heard;
use super::runner_log::{LogReader, RunnerEvent, RunnerHandle};
use crate::base::shards::{Shard, Shards};
use crate::config::Token;

/// Deleted channels and removals come with this. It is not privileged.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;

/// What it takes to resume where a connection left off.
pub struct Session {
    pub ready: Box<ReadyEvent>,
    pub sequence: u64,
}

/// Runs until it is dropped.
struct Thread {
    runtime: Handle,
    _stop: oneshot::Sender<()>,
}

impl Thread {
    fn start() -> io::Result<Self> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let handle = runtime.handle().clone();
        let (_stop, stopped) = oneshot::channel();
        std::thread::Builder::new()
            .name("gateway".into())
            .spawn(move || runtime.block_on(stopped))?;
        Ok(Self {
            runtime: handle,
            _stop,
        })
    }
}

/// The runners have threads of their own, so that decoding events cannot hold up a move.
pub struct Runners {
    /// There is up to one thread for each core, because a shard that logs in keeps its thread busy with
    /// server events.
    threads: Vec<Thread>,
    manager: Arc<ShardManager>,
    /// The shards only read the token from this. No request goes through it.
    http: Arc<Http>,
    shards: Shards,
    listener: Listener,
}

/// Lives until it is dropped.
pub struct Runner {
    pub events: mpsc::UnboundedReceiver<RunnerEvent>,
    pub handle: Arc<RunnerHandle>,
    _task: JoinSet<()>,
}

struct Handler {
    listener: Listener,
    shard: Shard,
    events: mpsc::UnboundedSender<RunnerEvent>,
}

#[serenity::async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Heard::Up(ready) = self.listener.hear(self.shard, event) {
            let _ = self.events.send(RunnerEvent::Up(ready));
        }
    }
}

/// A runner needs a manager, but a live one would restart shards itself, with no back-off and no
/// count of logins. This one's task dies with the runtime it was made in.
fn powerless_manager(http: Arc<Http>) -> io::Result<Arc<ShardManager>> {
    let runtime = Builder::new_current_thread().build()?;
    let inside = runtime.enter();
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 1,
        ws_url: Arc::default(),
        http,
        intents: INTENTS,
        presence: None,
    });
    drop(inside);
    runtime.shutdown_background();
    Ok(manager)
}

impl Runners {
    pub fn new(token: &Token, shards: Shards, listener: Listener) -> io::Result<Self> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads = shards.all().take(cores).map(|_| Thread::start());
        // serenity's runners want a REST client, but never call it. Its own would load the system's roots.
        let unused = reqwest::Client::builder().tls_built_in_root_certs(false);
        let unused = unused.build().map_err(io::Error::other)?;
        let http = Arc::new(HttpBuilder::new(token.header()).client(unused).build());
        Ok(Self {
            threads: threads.collect::<io::Result<_>>()?,
            manager: powerless_manager(http.clone())?,
            http,
            shards,
            listener,
        })
    }

    pub fn note_unreadable(&self, shard: Shard) {
        self.listener.metrics.unreadable.inc();
        tracing::warn!("Discord sent shard {shard} something that could not be read at all");
    }

    /// Connects, and resumes `session` or else logs in.
    pub fn start(self: &Arc<Self>, shard: Shard, url: String, session: Option<&Session>) -> Runner {
        let (report, events) = mpsc::unbounded_channel();
        let handle = Arc::new(RunnerHandle::default());
        let replayed = session.map(|session| {
            handle.sequence.store(session.sequence, Ordering::Relaxed);
            GatewayEvent::Dispatch(session.sequence, Event::Ready(*session.ready.clone()))
        });
        let handler = Handler {
            listener: self.listener.clone(),
            shard,
            events: report.clone(),
        };
        let reader = LogReader::new(report.clone(), handle.clone());
        let (runners, own_handle) = (self.clone(), handle.clone());
        let running = async move {
            let ran = runners.run(url, replayed, handler, &own_handle).await;
            let why = ran.map_or_else(
                |why| why.to_string(),
                |()| "it was closed with no code".into(),
            );
            let _ = report.send(RunnerEvent::Ended(why));
        };
        let thread = &self.threads[shard.0 as usize % self.threads.len()];
        let mut _task = JoinSet::new();
        _task.spawn_on(running.with_subscriber(reader), &thread.runtime);
        Runner {
            events,
            handle,
            _task,
        }
    }

    async fn run(
        &self,
        url: String,
        replayed: Option<GatewayEvent>,
        handler: Handler,
        handle: &RunnerHandle,
    ) -> serenity::Result<()> {
        // `ShardInfo` has no public constructor.
        let info: ShardInfo =
            serde_json::from_value([handler.shard.0, self.shards.count()].into())?;
        let mut shard =
            serenity::all::Shard::new(Arc::new(url.into()), self.http.token(), info, INTENTS, None)
                .await?;
        // A session cannot be handed to a new shard. But one that has seen its READY answers
        // Hello by resuming.
        if let Some(ready) = replayed {
            shard.handle_event(&Ok(ready))?;
        }
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::new(handler)],
            manager: self.manager.clone(),
            shard,
            http: self.http.clone(),
        });
        let _ = handle.messenger.set(ShardMessenger::new(&runner));
        runner.run().await
    }
}
