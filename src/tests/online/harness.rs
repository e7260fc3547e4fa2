//! Runs the bot inside the test, so that it can be given dice and a clock.

use std::cell::Cell;
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;
use tokio::time::{Instant, sleep};
use tracing::subscriber::DefaultGuard;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::prelude::*;

use super::fake::{Channel, Fake, Route, Shown, TOKEN, User};
use super::fixtures::fixture;
use super::network::Network;
use super::party::{By, Party};
use super::shards::FakeShards;
use crate::app::{App, Sources};
use crate::base::ids::ChannelId;
use crate::base::metrics::Metrics;
use crate::base::off_thread::OffThread;
use crate::base::time::Moment;
use crate::base::zone;
use crate::config::Token;
use crate::discord::transport::{Http, Transport};
use crate::discord::{Bot, Liveness, Rest};
use crate::ops::copier::Copier;
use crate::ops::{audit, export};
use crate::store::{self, Backups, Candidate, Copies, Location};
use crate::tests::bar::BUST;
use crate::tests::bar::quick_folder;
use crate::tests::dice::LoadedDice;

/// What the wall clock reads as each test begins: noon on a Wednesday, far from any day's end.
const OPENING_TIME: &str = "2027-01-06T12:00Z";

#[derive(Clone, Default)]
struct Log(Arc<Mutex<Vec<u8>>>);

impl Write for Log {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

struct Running {
    bot: Bot,
    app: App,
    shards: Option<FakeShards>,
}

pub struct Online {
    pub fake: Fake,
    pub network: Network,
    /// The limit that the bot will find when it next starts.
    pub connections: usize,
    pub dice: Arc<LoadedDice>,
    pub metrics: Arc<Metrics>,
    pub liveness: Arc<Liveness>,
    running: Option<Running>,
    /// What the wall clock read at one instant of tokio's.
    epoch: (Moment, Instant),
    /// How far the wall clock has since been stepped, in milliseconds.
    stepped: Arc<AtomicI64>,
    has_clock_jumped: Cell<bool>,
    folder: TempDir,
    log: Log,
    _logging: DefaultGuard,
}

impl Online {
    /// A bot that has not been started.
    pub async fn new() -> Self {
        let log = Log::default();
        let writer = log.clone();
        let ours = filter_fn(|metadata| metadata.target().starts_with("sccrew"));
        let layer = tracing_subscriber::fmt::layer().with_writer(move || writer.clone());
        let fake = Fake::start().await;
        Self {
            network: Network::to(&fake),
            connections: 768,
            fake,
            dice: Arc::default(),
            metrics: Arc::default(),
            liveness: Arc::default(),
            running: None,
            epoch: (zone::moment(OPENING_TIME), Instant::now()),
            stepped: Arc::default(),
            has_clock_jumped: Cell::default(),
            folder: quick_folder(),
            log,
            _logging: tracing::subscriber::set_default(
                tracing_subscriber::registry().with(layer.with_filter(ours)),
            ),
        }
    }

    /// A bot that has not been started, with a saved database and its clock just after `at`.
    pub async fn with_fixture(database: &str, at: Moment) -> Self {
        let online = Self::new().await;
        std::fs::copy(fixture(database), online.path()).unwrap();
        online.step_wall_clock(at.seconds() + 1 - online.now().seconds());
        online.fake.outdate_saved_ids();
        online
    }

    /// A bot with no sockets, for a test whose clock is paused.
    pub async fn start() -> Self {
        let mut online = Self::new().await;
        online.restart().await;
        online
    }

    pub async fn restart(&mut self) {
        self.stop().await;
        let (mut bot, app) = self.prepare(self.network.clone()).await;
        let shards = Some(FakeShards::connect(&mut bot, &self.fake));
        self.running = Some(Running { bot, app, shards });
    }

    /// As a crash would, with no time to finish anything.
    pub async fn stop(&mut self) {
        if let Some(Running { bot, app, shards }) = self.running.take() {
            drop(shards);
            bot.stop(Duration::ZERO).await;
            app.close().await;
        }
    }

    /// Why the process would exit, if it would within a minute.
    pub async fn failure(&mut self) -> Option<String> {
        let failure = self.running.as_mut().unwrap().bot.failure();
        let fatal = tokio::time::timeout(Duration::from_secs(60), failure).await;
        fatal.ok().map(|fatal| fatal.to_string())
    }

    pub fn shards(&self) -> &FakeShards {
        self.running.as_ref().unwrap().shards.as_ref().unwrap()
    }

    /// Starts the bot on real sockets, for a test whose clock runs.
    pub async fn connect(&mut self) {
        let (mut bot, app) = self.prepare(Http::new(Some(&self.fake.url)).unwrap()).await;
        bot.connect().await.unwrap();
        self.running = Some(Running {
            bot,
            app,
            shards: None,
        });
    }

    async fn prepare(&self, transport: impl Transport + 'static) -> (Bot, App) {
        let ((moment, instant), stepped) = (self.epoch, self.stepped.clone());
        let runtime = tokio::runtime::Handle::current();
        let sources = Sources {
            clock: Arc::new(move || Moment(moment.0 + stepped.load(Relaxed)) + instant.elapsed()),
            // The gateway's thread has a runtime of its own, whose clock no test can hurry.
            ticker: Arc::new(move || {
                let _inside = runtime.enter();
                Instant::now()
            }),
            chance: Box::new(self.dice.clone()),
            ..Sources::real()
        };
        let app = App::open(&Location::File(self.path()), &Backups::Beside, sources)
            .await
            .unwrap();
        let rest = Rest::new(Token::new(TOKEN), transport, self.connections);
        let prepared = Bot::prepare(
            app.clone(),
            rest,
            self.liveness.clone(),
            self.metrics.clone(),
        );
        (prepared.await.unwrap().0, app)
    }

    /// Lets everything in flight land, tidying and reveals included.
    pub async fn settle(&self) {
        pass(4).await;
    }

    /// The channel once it has settled, in which exactly one message must have move buttons.
    pub async fn settled(&self, channel: Channel) -> Vec<Shown> {
        self.settle().await;
        let messages = self.fake.channel(channel);
        let live: Vec<bool> = messages.iter().map(Shown::is_live).collect();
        let texts: Vec<String> = messages.iter().map(Shown::text).collect();
        assert_eq!(
            live.iter().filter(|&&is_live| is_live).count(),
            1,
            "{texts:#?}"
        );
        messages
    }

    /// Has whoever is up play a script of throws, `k` to keep and `q` before a quick roll's throws.
    pub async fn play(&self, party: &mut Party, by: By, script: &str) {
        for word in script.split_whitespace() {
            let (label, line) = match word.chars().next() {
                Some('k') => ("Keep", "/keep"),
                Some('q') => ("Quick", "/roll dice:quick"),
                Some('l') => ("Roll lower", "/roll dice:lower"),
                _ => ("Roll", "/roll"),
            };
            self.dice
                .load(&word.trim_start_matches(['k', 'q', 'l']).replace(',', " "));
            let interaction = match by {
                By::Tapping => party.up().taps(party.channel, &party.last, label),
                By::Typing => party.up().types(party.channel, line),
            };
            party.see(self.fake.send(&interaction).card().await);
        }
    }

    /// Whether anyone in `party` has lost their seat or their turn to the clock.
    pub fn has_timed_out(&self, party: &Party) -> bool {
        self.app()
            .table(ChannelId(party.channel.id))
            .is_none_or(|table| {
                table.people().count() < party.users.len()
                    || table.seats().iter().any(|seat| seat.absent)
            })
    }

    pub fn step_wall_clock(&self, seconds: i64) {
        self.stepped.fetch_add(1000 * seconds, Relaxed);
        self.has_clock_jumped.set(true);
    }

    pub fn has_clock_jumped(&self) -> bool {
        self.has_clock_jumped.get()
    }

    pub fn now(&self) -> Moment {
        Moment(self.epoch.0.0 + self.stepped.load(Relaxed)) + self.epoch.1.elapsed()
    }

    /// Steps the wall clock to a time such as `2027-01-14T00:00Z`, and lets the bot notice.
    pub async fn skip_to(&self, moment: &str) {
        self.step_wall_clock(zone::moment(moment).seconds() - self.now().seconds());
        pass(15).await;
    }

    /// Has `user` take today's turn by a script of throws and `k`, and returns their last message.
    /// If the script is exactly the first turn, the other two score 0.
    pub async fn shake(&self, user: &User, channel: Channel, script: &str) -> Shown {
        let mut own = self.fake.ask(&user.types(channel, "/sccrew daily")).await;
        let tap = async |own: &Shown, label: &str, throws: &str| {
            self.dice.load(throws);
            self.fake.ask(&user.taps(channel, own, label)).await;
            self.fake.state().messages.get(own.id).unwrap().clone()
        };
        for word in script.split_whitespace() {
            own = match word {
                "k" => tap(&own, "Keep", "").await,
                throw => tap(&own, "Roll", throw).await,
            };
        }
        let text = own.text();
        if !script.is_empty() && text.contains("Turn 2 of 3") && text.contains("3 rolls left") {
            for _ in 0..2 {
                own = tap(&own, "Quick", BUST).await;
            }
        }
        own
    }

    pub fn calls(&self, routes: &[Route]) -> u64 {
        routes.iter().map(|&route| self.fake.requests(route)).sum()
    }

    pub fn app(&self) -> &App {
        &self.running.as_ref().unwrap().app
    }

    pub fn path(&self) -> PathBuf {
        self.folder.path().join("online.db")
    }

    pub fn copies(&self) -> Copies {
        Copies::new(&self.path(), &Backups::Beside)
    }

    /// Makes the daily copy, if one is due.
    pub async fn copy(&self) {
        let (app, copies) = (self.app().clone(), self.copies());
        Copier { app, copies }.look().await.unwrap();
    }

    /// Stops the bot, and starts it on its newest daily copy.
    pub async fn restore(&mut self) {
        self.stop().await;
        let (restoring, copies) = (OffThread::begin(), self.copies());
        let newest = copies.daily().remove(0);
        assert!(!newest.fails_audit);
        let candidate = Candidate::prepare(&newest.path, &copies).await.unwrap();
        candidate.put_in_place().unwrap();
        drop(restoring);
        self.restart().await;
    }

    pub fn log(&self) -> String {
        String::from_utf8(self.log.0.lock().unwrap().clone()).unwrap()
    }

    #[track_caller]
    pub fn logged(&self, words: &str) {
        assert!(
            self.log().contains(words),
            "expected {words:?} in:\n{}",
            self.log()
        );
    }

    /// The test server's export, once the audit has passed.
    pub async fn books(&self) -> Value {
        self.books_of(Channel::SERVER).await
    }

    pub async fn books_of(&self, server: u64) -> Value {
        let _reading = OffThread::begin();
        let reader = store::inspect(&self.path()).await.unwrap();
        let now = self.now();
        assert_eq!(
            audit::audit(&reader, now, |_, _| {}).await.unwrap().listed,
            [""; 0]
        );
        let mut json = Vec::new();
        export::export(&reader, server, &mut json, |_, _| {})
            .await
            .unwrap();
        reader.close().await;
        serde_json::from_slice(&json).unwrap()
    }

    /// Everyone's chips, fewest first.
    pub async fn chips(&self) -> Vec<i64> {
        let books = self.books().await;
        let players = books["players"].as_array().unwrap().iter();
        let mut chips: Vec<i64> = players
            .map(|player| player["chips"].as_i64().unwrap())
            .collect();
        chips.sort_unstable();
        chips
    }
}

impl Drop for Online {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("the bot's log:\n{}", self.log());
        } else {
            assert!(!self.log().contains("s3cret"), "{}", self.log());
        }
    }
}

pub async fn pass(seconds: u64) {
    sleep(Duration::from_secs(seconds)).await;
}
