//! A strict fake Discord on loopback: a gateway, the REST routes the bot uses, and faults on demand.

mod channels;
pub mod cups;
mod distance;
pub mod fixtures;
mod gateway;
mod interaction;
mod messaging;
pub mod party;
mod rest;
mod roles;
mod shown;
pub mod strict;
mod tls;

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::{Notify, mpsc};
use tokio::task::JoinSet;
use tokio_tungstenite::tungstenite::Message;

pub use channels::Landing;
pub use distance::Distance;
pub use gateway::Gateway;
pub use interaction::{Channel, Interaction, User, permission};
pub use rest::{AutoMod, Ban, Call, Effect, Route, body_of};
pub use roles::Role;
pub use shown::Shown;
use tls::Tls;

pub const TOKEN: &str = "MTAw.fake-bot-token.s3cret";
pub const APPLICATION: &str = "100";

/// Only ever reached by a test that is about to fail.
pub const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct State {
    /// For the benchmark: nothing is checked or kept.
    pub lax: bool,
    /// For tests that send thousands of bodies like those that other tests check.
    pub skips_rules: bool,
    /// Over sockets only: calls are delayed and rate-limited.
    pub distance: Option<Distance>,
    /// Over sockets only: the members of a JSON object, sent after the id of each server that arrives.
    pub server_details: Option<String>,
    pub shards: u64,
    pub gateway: Gateway,
    /// Those that the bot is in, and those of them that READY lists but that never arrive.
    pub servers: Vec<u64>,
    pub unavailable: Vec<u64>,
    pub max_concurrency: u64,
    /// A shard whose logins and resumes are all closed with 4000.
    pub refused_shard: Option<u64>,
    /// Which shard tried to log in, and when.
    pub logins: Vec<(u64, tokio::time::Instant)>,
    pub refused_resumes: u64,
    pub logins_left: u64,
    pub identifies: u64,
    pub resumes: u64,
    pub heartbeats: u64,
    /// The application's settings in the Developer Portal.
    pub portal: Value,
    pub commands: Value,
    pub emojis: Vec<Value>,
    /// Those that the bot has made.
    pub threads: Vec<Value>,
    pub roles: roles::Roles,
    pub deleted_channels: Vec<u64>,
    /// Those that the bot may not view. Discord leaves them out of a server's list of channels.
    pub hidden_channels: Vec<u64>,
    pub messages: channels::Messages,
    pub last_message: u64,
    /// The message that each nonce has made.
    nonces: HashMap<String, Value>,
    /// How many connections the REST port has accepted.
    pub connections: u64,
    pub late_callbacks: u64,
    pub slowest_callback: Duration,
    pub deferrals: u64,
    pub requests: HashMap<Route, u64>,
    pub ban: Option<Ban>,
    pub automod: Option<AutoMod>,
    /// When each 401, 403 or 429 was given, and the most of them in any ten minutes.
    pub rejections: Vec<tokio::time::Instant>,
    pub most_rejections: usize,
    pub violations: Vec<String>,
    faults: Vec<(Route, u32, Effect)>,
    sessions: HashMap<u64, gateway::Session>,
    open: HashMap<u64, messaging::Open>,
    /// Each channel's latest deferred interaction, whose answer may come as a post there.
    last_deferred: HashMap<u64, u64>,
    has_had_faults: bool,
    /// Interactions whose answer the fake lost, which the bot may therefore repeat.
    in_doubt: HashSet<u64>,
    /// The channels where the app is only on someone's account.
    without_bot: HashSet<u64>,
    pub last_id: u64,
    /// Takes each shard's events instead of the gateway, for a bot in the same process.
    pub direct: Option<mpsc::UnboundedSender<(u64, Value)>>,
    pub gateway_url: String,
}

#[derive(Default)]
pub struct Shared {
    state: Mutex<State>,
    changed: Notify,
    tls: Option<Tls>,
}

impl Shared {
    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.state
            .lock()
            .unwrap_or_else(std::sync::PoisonError::into_inner)
    }

    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.lock());
        self.changed.notify_waiters();
        result
    }
}

/// Fails the test when dropped if the bot broke any of Discord's rules.
pub struct Fake {
    pub url: String,
    pub shared: Arc<Shared>,
    _servers: JoinSet<()>,
}

/// An interaction on its way, and everything the bot shows in answer to it.
pub struct Pending {
    pub payload: Value,
    shown: mpsc::UnboundedReceiver<Shown>,
}

impl Pending {
    pub async fn next(&mut self) -> Shown {
        tokio::time::timeout(PATIENCE, self.shown.recv())
            .await
            .expect("the bot never answered")
            .unwrap()
    }

    /// The real answer, past any deferral and its placeholder.
    pub async fn answer(mut self) -> Shown {
        loop {
            let shown = self.next().await;
            if !shown.is_interim() {
                return shown;
            }
        }
    }

    /// The table's next card, past any finished turn or reveal; or else a refusal.
    pub async fn card(&mut self) -> Shown {
        loop {
            let shown = self.next().await;
            if !shown.is_interim() && (shown.is_private() || !shown.buttons().is_empty()) {
                return shown;
            }
        }
    }

    pub fn so_far(&mut self) -> Option<Shown> {
        self.shown.try_recv().ok()
    }
}

impl Fake {
    pub async fn start() -> Self {
        Self::serve(None)
    }

    /// Both ports speak only TLS, as Discord's do.
    pub async fn start_with_tls() -> Self {
        Self::serve(Some(Tls::for_loopback()))
    }

    /// What a bot must trust to reach a fake that speaks TLS, in PEM form.
    pub fn certificate(&self) -> Option<&str> {
        Some(&self.shared.tls.as_ref()?.certificate)
    }

    fn serve(tls: Option<Tls>) -> Self {
        let (http, socket) = (listen(), listen());
        let secure = if tls.is_some() { "s" } else { "" };
        let (url, gateway_url) = (
            format!("http{secure}://{}", http.local_addr().unwrap()),
            format!("ws{secure}://{}", socket.local_addr().unwrap()),
        );
        let state = State {
            shards: 1,
            max_concurrency: 1,
            servers: vec![Channel::SERVER],
            logins_left: 1000,
            last_id: 1_450_000_000_000_000_000,
            last_message: 1_460_000_000_000_000_000,
            gateway_url,
            ..State::default()
        };
        let shared = Arc::new(Shared {
            state: Mutex::new(state),
            changed: Notify::new(),
            tls,
        });
        strict::load_spec();
        let mut servers = JoinSet::new();
        servers.spawn(rest::serve(http, shared.clone()));
        servers.spawn(gateway::serve(socket, shared.clone()));
        Self {
            url,
            shared,
            _servers: servers,
        }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.shared.lock()
    }

    pub async fn until(&self, what: &str, done: impl Fn(&State) -> bool) {
        let waiting = async {
            loop {
                let changed = self.shared.changed.notified();
                if done(&self.state()) {
                    return;
                }
                changed.await;
            }
        };
        tokio::time::timeout(PATIENCE, waiting)
            .await
            .unwrap_or_else(|_| panic!("gave up waiting for {what}"));
    }

    /// The next `times` requests on `route` meet `effect`.
    pub fn fault(&self, route: Route, times: u32, effect: Effect) {
        let mut state = self.state();
        state.faults.push((route, times, effect));
        state.has_had_faults = true;
    }

    /// Every request that shows a message meets `effect`, until [`Fake::recover`].
    pub fn outage(&self, effect: Effect) {
        for route in Route::BY_TOKEN.into_iter().chain(Route::BY_CHANNEL) {
            self.fault(route, u32::MAX, effect);
        }
    }

    pub fn recover(&self) {
        self.state().faults.clear();
    }

    pub fn requests(&self, route: Route) -> u64 {
        self.state().requests.get(&route).copied().unwrap_or(0)
    }

    pub fn send(&self, interaction: &Interaction) -> Pending {
        self.send_altered(interaction, |_| {})
    }

    /// For a payload that Discord could send, but that [`Interaction`] does not make.
    pub fn send_altered(
        &self,
        interaction: &Interaction,
        alter: impl FnOnce(&mut Value),
    ) -> Pending {
        let mut state = self.state();
        state.last_id += 1 << 22;
        let (id, (listener, shown)) = (state.last_id, mpsc::unbounded_channel());
        let mut payload = interaction.payload(id, state.roles.of(interaction.user.id));
        if !state.lax
            && let Err(why) = strict::registered(&state.commands, &payload)
        {
            state.violations.push(why);
        }
        alter(&mut payload);
        let (channel, tapped) = (interaction.channel.id, interaction.tapped());
        match interaction.channel.has_bot {
            true => state.without_bot.remove(&channel),
            false => state.without_bot.insert(channel),
        };
        state.open.insert(
            id,
            messaging::Open::new(channel, interaction.via(), tapped, listener),
        );
        if let Some(old) = state.open.get_mut(&(id - (20_000 << 22))) {
            old.drop_deaf_listener();
        }
        state.dispatch(
            interaction.channel.server.unwrap_or(0),
            "INTERACTION_CREATE",
            &payload,
        );
        Pending { payload, shown }
    }

    pub async fn ask(&self, interaction: &Interaction) -> Shown {
        self.send(interaction).answer().await
    }

    /// What the bot suggests while the last option of `interaction` is being typed.
    pub async fn suggestions(&self, interaction: &Interaction) -> Vec<String> {
        let typing = self.send_altered(interaction, |payload| {
            payload["type"] = 4.into();
            let options = payload["data"]["options"][0]["options"]
                .as_array_mut()
                .unwrap();
            options.last_mut().unwrap()["focused"] = true.into();
        });
        let answer = typing.answer().await;
        assert_eq!(answer.callback, Some(8));
        let choices = shown::items(&answer.body["choices"]);
        choices
            .map(|choice| choice["name"].as_str().unwrap().into())
            .collect()
    }

    /// Any gateway event, to the shard that `server` is on.
    pub fn dispatch(&self, server: u64, event: &str, data: &Value) {
        self.state().dispatch(server, event, data);
    }

    /// Ends every connection, with a close code or by just cutting it.
    pub fn disconnect(&self, code: Option<u16>) {
        for session in self.state().sessions.values_mut() {
            session.disconnect(code.map(gateway::close));
        }
    }

    /// Closes one shard's connection with a close frame that holds no code.
    pub fn close_without_code(&self, shard: u64) {
        let mut state = self.state();
        let session = state.sessions.get_mut(&shard).unwrap();
        session.disconnect(Some(Message::Close(None)));
    }

    /// What everyone sees in `channel`, oldest first.
    pub fn channel(&self, channel: Channel) -> Vec<Shown> {
        self.state().messages.public(channel.id)
    }

    /// Waits for a message with these words to stand in `channel`.
    pub async fn shows(&self, channel: Channel, words: &str) -> Shown {
        let find = |state: &State| {
            let messages = state.messages.public(channel.id);
            messages
                .into_iter()
                .rfind(|message| message.text().contains(words))
        };
        self.until(words, |state| find(state).is_some()).await;
        find(&self.state()).unwrap()
    }

    /// Moves on past the ids in any fixture. The bot ignores an interaction whose id it has stored.
    pub fn outdate_saved_ids(&self) {
        let mut state = self.state();
        state.last_id += 1 << 40;
        state.last_message += 1 << 20;
    }

    /// Puts a message in a channel as if an earlier run of the bot had sent it.
    pub fn plant(&self, channel: Channel, body: &Value) -> Shown {
        let mut state = self.state();
        state.last_message += 1;
        let shown = Shown {
            id: state.last_message,
            route: Route::Post,
            callback: None,
            body: body.clone(),
            file: None,
            after: Duration::ZERO,
        };
        state.messages.add(channel.id, None, shown.clone());
        shown
    }
}

impl Drop for Fake {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            let state = self.state();
            assert_eq!(state.violations, [""; 0], "the bot broke Discord's rules");
            // A fault can leave the bot no better way to speak.
            let mut orphans = state.messages.orphans();
            orphans.retain(|&(_, is_deleted)| is_deleted && !state.has_had_faults);
            assert_eq!(
                orphans,
                [],
                "the bot deleted a message that others reply to"
            );
        }
    }
}

/// With a long queue, since a busy bot opens a thousand connections at once.
fn listen() -> TcpListener {
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    socket.listen(4096).unwrap()
}

fn bot_user() -> Value {
    json!({ "id": APPLICATION, "username": "sccrew", "discriminator": "0000", "bot": true, "mfa_enabled": false })
}
