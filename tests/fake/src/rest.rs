//! The REST API.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::{Request, Response};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use super::distance::{Allowance, Distance};
use super::interaction::interaction_in;
use super::shown::{COMPONENTS_V2, EPHEMERAL, command_id, has_flag, items, text_of};
use super::{APPLICATION, Shared, State, TOKEN, strict, tls};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Application,
    Gateway,
    ListCommands,
    Commands,
    ListEmojis,
    CreateEmoji,
    Callback,
    FollowUp,
    TokenEdit,
    TokenDelete,
    Post,
    ChannelFetch,
    ChannelEdit,
    ChannelDelete,
    CreateThread,
    Channel,
    Channels,
    Guild,
    Roles,
    CreateRole,
    Member,
    GiveRole,
    TakeRole,
}

impl Route {
    pub const BY_TOKEN: [Self; 4] = [
        Self::Callback,
        Self::FollowUp,
        Self::TokenEdit,
        Self::TokenDelete,
    ];
    pub const BY_CHANNEL: [Self; 4] = [
        Self::Post,
        Self::ChannelFetch,
        Self::ChannelEdit,
        Self::ChannelDelete,
    ];
}

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    /// An HTTP status with one of Discord's error codes.
    Refuse(u16, u32),
    /// A 429 asking for a wait of so many seconds.
    Limit(f64),
    Hang,
    /// A 403, for a request with a file only.
    RefuseFiles,
    /// A 400, for a Components V2 body only.
    RefuseV2,
    /// The request takes effect, but the bot hears a 502.
    LoseAnswer,
    /// A second copy of the bot has acknowledged the interaction first. Its token then works.
    AnsweredByAnotherCopy,
}

/// How every route answers an address that Discord has banned. Neither form says how long to wait.
#[derive(Clone, Copy, Debug)]
pub enum Ban {
    Json,
    /// Cloudflare's own page.
    Html,
}

/// A server's filter on what apps say in public.
#[derive(Clone, Copy)]
pub struct AutoMod {
    pub word: &'static str,
    /// A new answer that holds the word is made private. Otherwise it is refused, as any edit is.
    pub hides_answers: bool,
}

/// Discord bans an address that gets this many 401, 403 and 429 answers in ten minutes.
const REJECTIONS_BEFORE_A_BAN: usize = 10_000;
const REJECTIONS_COUNT_FOR: Duration = Duration::from_secs(10 * 60);

/// A reply's body as it is sent. A string stands for a page that is not JSON.
pub fn body_of(reply: &Value) -> String {
    reply
        .as_str()
        .map_or_else(|| reply.to_string(), String::from)
}

pub(super) type Reply = (u16, Value);

pub(super) fn error(status: u16, code: u32) -> Reply {
    (
        status,
        json!({ "message": "refused by the fake", "code": code }),
    )
}

fn slow_down(seconds: f64, is_global: bool) -> Reply {
    (
        429,
        json!({ "message": "slow down", "retry_after": seconds, "global": is_global }),
    )
}

/// What a route's path names.
#[derive(Clone, Copy, Default)]
pub(super) struct Target {
    /// An interaction, a channel or a member.
    pub owner: u64,
    /// `None` is an interaction's original message, or no message at all. For a member, a role.
    pub message: Option<u64>,
    pub with_response: bool,
}

fn route(method: &str, path: &str) -> Option<(Route, Target)> {
    let (path, query) = path.split_once('?').unwrap_or((path, ""));
    let segments: Vec<&str> = path.strip_prefix("/api/v10/")?.split('/').collect();
    let mut target = Target {
        with_response: query.split('&').any(|pair| pair == "with_response=true"),
        ..Target::default()
    };
    let route = match (method, &segments[..]) {
        ("GET", ["oauth2", "applications", "@me"]) => Route::Application,
        ("GET", ["gateway", "bot"] | ["gateway"]) => Route::Gateway,
        ("GET", ["applications", APPLICATION, "commands"]) => Route::ListCommands,
        ("PUT", ["applications", APPLICATION, "commands"]) => Route::Commands,
        ("GET", ["applications", APPLICATION, "emojis"]) => Route::ListEmojis,
        ("POST", ["applications", APPLICATION, "emojis"]) => Route::CreateEmoji,
        ("POST", ["interactions", id, token, "callback"]) => {
            target.owner = interaction_in(token).filter(|own| own.to_string() == *id)?;
            Route::Callback
        }
        ("POST", ["webhooks", APPLICATION, token]) => {
            target.owner = interaction_in(token)?;
            Route::FollowUp
        }
        ("PATCH" | "DELETE", ["webhooks", APPLICATION, token, "messages", message]) => {
            target.owner = interaction_in(token)?;
            if *message != "@original" {
                target.message = Some(message.parse().ok()?);
            }
            if method == "PATCH" {
                Route::TokenEdit
            } else {
                Route::TokenDelete
            }
        }
        ("GET", ["guilds", _]) => Route::Guild,
        ("GET", ["guilds", _, "roles"]) => Route::Roles,
        ("POST", ["guilds", _, "roles"]) => Route::CreateRole,
        ("GET", ["guilds", _, "channels"]) => Route::Channels,
        ("GET", ["channels", channel]) => {
            target.owner = channel.parse().ok()?;
            Route::Channel
        }
        ("GET", ["guilds", _, "members", user]) => {
            target.owner = user.parse().ok()?;
            Route::Member
        }
        ("PUT" | "DELETE", ["guilds", _, "members", user, "roles", role]) => {
            (target.owner, target.message) = (user.parse().ok()?, Some(role.parse().ok()?));
            if method == "PUT" {
                Route::GiveRole
            } else {
                Route::TakeRole
            }
        }
        ("POST", ["channels", channel, "messages"]) => {
            target.owner = channel.parse().ok()?;
            Route::Post
        }
        ("POST", ["channels", channel, "threads"]) => {
            target.owner = channel.parse().ok()?;
            Route::CreateThread
        }
        (_, ["channels", channel, "messages", message]) => {
            target.owner = channel.parse().ok()?;
            target.message = Some(message.parse().ok()?);
            match method {
                "GET" => Route::ChannelFetch,
                "PATCH" => Route::ChannelEdit,
                "DELETE" => Route::ChannelDelete,
                _ => return None,
            }
        }
        _ => return None,
    };
    Some((route, target))
}

pub(super) async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    let mut connections = JoinSet::new();
    while let Ok((stream, _)) = listener.accept().await {
        shared.lock().connections += 1;
        connections.spawn(talk(stream, shared.clone()));
        while connections.try_join_next().is_some() {}
    }
}

async fn talk(stream: TcpStream, shared: Arc<Shared>) -> Option<()> {
    let stream = TokioIo::new(tls::accept(stream, shared.tls.as_ref()).await?);
    let service = hyper::service::service_fn(move |request| respond(request, shared.clone()));
    let connection = hyper::server::conn::http1::Builder::new().serve_connection(stream, service);
    connection.await.ok()
}

async fn respond(
    request: Request<Incoming>,
    shared: Arc<Shared>,
) -> Result<Response<Full<Bytes>>, Infallible> {
    let (head, body) = request.into_parts();
    // A bot that is killed may leave half a request.
    let Ok(body) = body.collect().await else {
        return Ok(Response::default());
    };
    let header = |name: &str| {
        head.headers
            .get(name)
            .and_then(|value| value.to_str().ok())
            .unwrap_or_default()
    };
    let (json, file) = decode(header("content-type"), &body.to_bytes());

    let agent = header("user-agent");
    if !agent.starts_with("DiscordBot (") {
        shared
            .lock()
            .violations
            .push(format!("the User-Agent {agent:?}"));
    }
    let (method, path) = (head.method.as_str(), head.uri.to_string());
    let has_length =
        !header("content-length").is_empty() || !header("transfer-encoding").is_empty();
    if matches!(method, "PUT" | "POST" | "PATCH") && !has_length {
        let fault = format!("a {method} with no Content-Length");
        shared.change(|state| state.violations.push(fault));
        return Ok(Response::builder()
            .status(411)
            .body("Length Required".into())
            .unwrap());
    }
    let one_way = shared.lock().distance.as_mut().map(Distance::one_way);
    let mut allowance = None;
    if let Some(delay) = one_way {
        sleep(delay).await;
        allowance = route(method, &path)
            .and_then(|(route, target)| shared.lock().distance.as_mut()?.count(route, target));
    }
    let reply = match allowance {
        Some(Allowance {
            left: None,
            resets_in,
            is_global,
        }) => Some(slow_down(resets_in.as_secs_f64(), is_global)),
        _ => shared.receive(Call {
            method,
            path: &path,
            authorization: header("authorization"),
            json,
            file,
        }),
    };
    let Some((status, json)) = reply else {
        return std::future::pending().await;
    };
    if let Some(delay) = one_way {
        sleep(delay).await;
    }
    let mut response = Response::builder().status(status);
    if let Some(Allowance {
        left, resets_in, ..
    }) = allowance
    {
        response = response
            .header("x-ratelimit-remaining", left.unwrap_or(0))
            .header(
                "x-ratelimit-reset-after",
                resets_in.as_secs_f64().to_string(),
            );
    }
    let response = if status == 204 {
        response.body(Full::default())
    } else {
        response
            .header("content-type", "application/json")
            .body(body_of(&json).into())
    };
    Ok(response.unwrap())
}

/// A command or an option as Discord lists it: without its translations, or any field that is
/// false or empty.
fn as_listed(command: &Value) -> Value {
    let mut listed = command.as_object().unwrap().clone();
    listed.retain(|key, value| {
        !key.ends_with("_localizations") && ![json!(null), json!(false), json!([])].contains(value)
    });
    if let Some(options) = listed.get_mut("options") {
        *options = items(options).map(as_listed).collect();
    }
    listed.into()
}

fn with_id(command: &Value) -> Value {
    let mut listed = as_listed(command);
    listed["id"] = command_id(command["name"].as_str().unwrap())
        .to_string()
        .into();
    listed
}

/// The JSON of a plain or multipart body, and its file.
fn decode(content_type: &str, body: &[u8]) -> (Value, Option<Vec<u8>>) {
    let Some((_, boundary)) = content_type.split_once("boundary=") else {
        return (serde_json::from_slice(body).unwrap_or_default(), None);
    };
    let find = |bytes: &[u8], wanted: &str| {
        bytes
            .windows(wanted.len())
            .position(|window| window == wanted.as_bytes())
    };
    let part = |name: &str| {
        let rest = &body[find(body, &format!("form-data; name=\"{name}\""))?..];
        let rest = &rest[find(rest, "\r\n\r\n")? + 4..];
        Some(rest[..find(rest, &format!("\r\n--{boundary}"))?].to_vec())
    };
    (
        serde_json::from_slice(&part("payload_json").unwrap_or_default()).unwrap_or_default(),
        part("files[0]"),
    )
}

/// A request, however it arrived.
pub struct Call<'a> {
    pub method: &'a str,
    pub path: &'a str,
    pub authorization: &'a str,
    pub json: Value,
    pub file: Option<Vec<u8>>,
}

impl Shared {
    /// `None` when the request is left hanging.
    pub fn receive(&self, call: Call<'_>) -> Option<Reply> {
        self.change(|state| {
            let reply = state.receive(call);
            if let Some((401 | 403 | 429, _)) = reply {
                state.count_rejection();
            }
            reply
        })
    }
}

impl State {
    fn receive(&mut self, call: Call<'_>) -> Option<Reply> {
        let Call {
            method,
            path,
            authorization,
            mut json,
            file,
        } = call;
        let Some((route, target)) = route(method, path) else {
            self.violations
                .push(format!("unknown route {method} {path}"));
            return Some(error(404, 0));
        };
        *self.requests.entry(route).or_default() += 1;
        if !self.lax && !self.skips_rules {
            self.violations
                .extend(strict::check(route, &json, file.as_deref()));
        }
        match self.ban {
            Some(Ban::Json) => return Some(error(429, 0)),
            Some(Ban::Html) => return Some((429, "<html>Error 1015</html>".into())),
            None => {}
        }
        let by_token = Route::BY_TOKEN.contains(&route) || path.ends_with("gateway");
        if !by_token && authorization.strip_prefix("Bot ") != Some(TOKEN) {
            return Some(error(401, 0));
        }
        let is_answer = route == Route::FollowUp || (route == Route::Callback && json["type"] == 4);
        if let Some(automod) = self.automod {
            let body = if route == Route::Callback {
                &mut json["data"]
            } else {
                &mut json
            };
            if text_of(body).contains(automod.word) && !has_flag(body, EPHEMERAL) {
                if !(automod.hides_answers && is_answer) {
                    return Some(error(400, 200_000));
                }
                body["flags"] = (body["flags"].as_u64().unwrap_or(0) | EPHEMERAL).into();
            }
        }
        let is_v2 = has_flag(&json, COMPONENTS_V2) || has_flag(&json["data"], COMPONENTS_V2);
        match self.take_fault(route) {
            Some(Effect::Refuse(status, code)) => Some(error(status, code)),
            Some(Effect::Limit(seconds)) => Some(slow_down(seconds, false)),
            Some(Effect::RefuseFiles) if file.is_some() => Some(error(403, 50013)),
            Some(Effect::RefuseV2) if is_v2 => {
                let fault = json!({ "_errors": [{ "code": "UNKNOWN", "message": format!("Not at {path}") }] });
                let errors = json!({ "components": { "0": fault } });
                Some((
                    400,
                    json!({ "message": "Invalid Form Body", "code": 50035, "errors": errors }),
                ))
            }
            Some(Effect::Hang) => None,
            Some(Effect::AnsweredByAnotherCopy) => {
                self.perform(route, target, json, file);
                Some(error(400, 40060))
            }
            Some(Effect::LoseAnswer) => {
                self.perform(route, target, json, file);
                self.in_doubt.insert(target.owner);
                Some(error(502, 0))
            }
            None | Some(Effect::RefuseFiles | Effect::RefuseV2) => {
                Some(self.perform(route, target, json, file))
            }
        }
    }

    fn count_rejection(&mut self) {
        self.rejections.push(Instant::now());
        let is_old = |at: &Instant| at.elapsed() > REJECTIONS_COUNT_FOR;
        let recent = self.rejections.len() - self.rejections.partition_point(is_old);
        self.most_rejections = self.most_rejections.max(recent);
        if recent == REJECTIONS_BEFORE_A_BAN {
            self.violations
                .push("enough rejected requests to get the address banned".into());
        }
    }

    fn take_fault(&mut self, route: Route) -> Option<Effect> {
        let mut faults = self.faults.iter_mut();
        let (_, left, effect) = faults.find(|(faulty, left, _)| *faulty == route && *left > 0)?;
        *left -= 1;
        Some(*effect)
    }

    fn perform(
        &mut self,
        route: Route,
        target: Target,
        json: Value,
        file: Option<Vec<u8>>,
    ) -> Reply {
        match route {
            Route::Application => {
                let mut application = self.portal.clone();
                application["id"] = APPLICATION.into();
                application["name"] = "sccrew".into();
                (200, application)
            }
            Route::Gateway => {
                let limit = json!({ "total": 1000, "remaining": self.logins_left, "reset_after": 3_600_000, "max_concurrency": self.max_concurrency });
                (
                    200,
                    json!({ "url": self.gateway_url, "shards": self.shards, "session_start_limit": limit }),
                )
            }
            Route::ListCommands => (200, items(&self.commands).map(as_listed).collect()),
            Route::Commands => {
                let has_entry_point =
                    |list: &Value| items(list).any(|command| command["type"] == 4);
                if has_entry_point(&self.commands) && !has_entry_point(&json) {
                    return error(400, 50240);
                }
                self.commands = json;
                (200, items(&self.commands).map(with_id).collect())
            }
            Route::ListEmojis => (200, json!({ "items": self.emojis })),
            Route::CreateEmoji => {
                let id = 1_400_000_000_000_000_000 + self.emojis.len() as u64;
                let emoji =
                    json!({ "id": id.to_string(), "name": json["name"], "image": json["image"] });
                self.emojis.push(emoji.clone());
                (201, emoji)
            }
            Route::Guild | Route::Roles | Route::Member | Route::GiveRole | Route::TakeRole => {
                self.roles.perform(route, target)
            }
            Route::Channel if self.deleted_channels.contains(&target.owner) => error(404, 10003),
            Route::Channel if self.hidden_channels.contains(&target.owner) => error(403, 50001),
            Route::Channel => (200, json!({ "id": target.owner.to_string(), "type": 0 })),
            Route::Channels => (200, self.roles.channels(&self.hidden_channels)),
            Route::CreateRole => self.roles.create(&json),
            Route::CreateThread => {
                self.last_id += 1 << 22;
                // A thread is private unless its type says otherwise.
                let kind = json["type"].as_u64().unwrap_or(12);
                let thread = json!({ "id": self.last_id.to_string(), "type": kind, "name": json["name"], "parent_id": target.owner.to_string() });
                self.threads.push(thread.clone());
                (201, thread)
            }
            Route::Callback => self.callback(target, json, file),
            Route::FollowUp | Route::TokenEdit | Route::TokenDelete => {
                self.through_token(route, target, json, file)
            }
            Route::Post | Route::ChannelFetch | Route::ChannelEdit | Route::ChannelDelete => {
                self.through_channel(route, target, json)
            }
        }
    }
}
