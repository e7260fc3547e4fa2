//! The REST API.

use std::convert::Infallible;
use std::sync::Arc;

use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::{Request, Response};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::task::JoinSet;

use super::interaction::interaction_in;
use super::{APPLICATION, Shared, Shown, State, TOKEN, strict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Application,
    Gateway,
    Commands,
    ListEmojis,
    CreateEmoji,
    Callback,
    EditOriginal,
    FollowUp,
    Post,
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
    /// The request takes effect, but the bot hears a 502.
    LoseAnswer,
}

type Reply = (u16, Value);

fn error(status: u16, code: u32) -> Reply {
    (
        status,
        json!({ "message": "refused by the fake", "code": code }),
    )
}

/// The route, and the id of the interaction or channel in it.
fn route(method: &str, path: &str) -> Option<(Route, u64)> {
    Some(
        match (
            method,
            &path
                .strip_prefix("/api/v10/")?
                .split('/')
                .collect::<Vec<_>>()[..],
        ) {
            ("GET", ["oauth2", "applications", "@me"]) => (Route::Application, 0),
            ("GET", ["gateway", "bot"] | ["gateway"]) => (Route::Gateway, 0),
            ("PUT", ["applications", APPLICATION, "commands"]) => (Route::Commands, 0),
            ("GET", ["applications", APPLICATION, "emojis"]) => (Route::ListEmojis, 0),
            ("POST", ["applications", APPLICATION, "emojis"]) => (Route::CreateEmoji, 0),
            ("POST", ["interactions", id, token, "callback"]) => (
                Route::Callback,
                interaction_in(token).filter(|own| own.to_string() == *id)?,
            ),
            ("PATCH", ["webhooks", APPLICATION, token, "messages", "@original"]) => {
                (Route::EditOriginal, interaction_in(token)?)
            }
            ("POST", ["webhooks", APPLICATION, token]) => (Route::FollowUp, interaction_in(token)?),
            ("POST", ["channels", id, "messages"]) => (Route::Post, id.parse().ok()?),
            _ => return None,
        },
    )
}

pub(super) async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    let mut connections = JoinSet::new();
    while let Ok((stream, _)) = listener.accept().await {
        let shared = shared.clone();
        let service = hyper::service::service_fn(move |request| respond(request, shared.clone()));
        let _ = stream.set_nodelay(true);
        connections.spawn(
            hyper::server::conn::http1::Builder::new()
                .serve_connection(TokioIo::new(stream), service),
        );
        while connections.try_join_next().is_some() {}
    }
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
    let reply = shared.receive(Call {
        method: head.method.as_str(),
        path: &head.uri.to_string(),
        authorization: header("authorization"),
        json,
        file,
    });
    let Some((status, json)) = reply else {
        return std::future::pending().await;
    };
    let response = Response::builder().status(status);
    let response = if status == 204 {
        response.body(Full::default())
    } else {
        response
            .header("content-type", "application/json")
            .body(json.to_string().into())
    };
    Ok(response.unwrap())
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
        self.change(|state| state.receive(call))
    }
}

impl State {
    fn receive(&mut self, call: Call<'_>) -> Option<Reply> {
        let Call {
            method,
            path,
            authorization,
            json,
            file,
        } = call;
        let Some((route, id)) = route(method, path) else {
            self.violations
                .push(format!("unknown route {method} {path}"));
            return Some(error(404, 0));
        };
        *self.requests.entry(route).or_default() += 1;
        if !self.lax {
            self.violations
                .extend(strict::check(route, &json, file.as_deref()));
        }
        let by_token = matches!(
            route,
            Route::Callback | Route::EditOriginal | Route::FollowUp
        ) || path.ends_with("gateway");
        if !by_token && authorization.strip_prefix("Bot ") != Some(TOKEN) {
            return Some(error(401, 0));
        }
        match self.take_fault(route) {
            Some(Effect::Refuse(status, code)) => Some(error(status, code)),
            Some(Effect::Limit(seconds)) => Some((
                429,
                json!({ "message": "slow down", "retry_after": seconds, "global": false }),
            )),
            Some(Effect::RefuseFiles) if file.is_some() => Some(error(403, 50013)),
            Some(Effect::Hang) => None,
            Some(Effect::LoseAnswer) => {
                self.perform(route, id, json, file);
                self.in_doubt.insert(id);
                Some(error(502, 0))
            }
            None | Some(Effect::RefuseFiles) => Some(self.perform(route, id, json, file)),
        }
    }

    fn take_fault(&mut self, route: Route) -> Option<Effect> {
        let mut faults = self.faults.iter_mut();
        let (_, left, effect) = faults.find(|(faulty, left, _)| *faulty == route && *left > 0)?;
        *left -= 1;
        Some(*effect)
    }

    fn perform(&mut self, route: Route, id: u64, json: Value, file: Option<Vec<u8>>) -> Reply {
        match route {
            Route::Application => (200, json!({ "id": APPLICATION, "name": "sccrew" })),
            Route::Gateway => {
                let limit = json!({ "total": 1000, "remaining": self.logins_left, "reset_after": 3_600_000, "max_concurrency": 1 });
                (
                    200,
                    json!({ "url": self.gateway_url, "shards": self.shards, "session_start_limit": limit }),
                )
            }
            Route::Commands => {
                self.commands = json;
                (200, json!([]))
            }
            Route::ListEmojis => (200, json!({ "items": self.emojis })),
            Route::CreateEmoji => {
                let id = 1_400_000_000_000_000_000 + self.emojis.len() as u64;
                self.emojis.push(
                    json!({ "id": id.to_string(), "name": json["name"], "image": json["image"] }),
                );
                (201, self.emojis[self.emojis.len() - 1].clone())
            }
            Route::Post => {
                let seen = |post: &Shown| {
                    json["enforce_nonce"] == true && post.body["nonce"] == json["nonce"]
                };
                if !self.posts.iter().any(|(_, post)| seen(post)) {
                    self.posts.push((
                        id,
                        Shown {
                            route,
                            callback: None,
                            body: json,
                            file,
                            after: Default::default(),
                        },
                    ));
                }
                (200, json!({ "id": "1" }))
            }
            Route::Callback | Route::EditOriginal | Route::FollowUp => {
                self.answer(route, id, json, file)
            }
        }
    }

    fn answer(&mut self, route: Route, id: u64, mut json: Value, file: Option<Vec<u8>>) -> Reply {
        let Some(open) = self.open.get_mut(&id) else {
            return error(404, 10062);
        };
        let callback = json["type"].as_u64().filter(|_| route == Route::Callback);
        match (callback, open.acknowledged) {
            (Some(_), true) => {
                self.violations.extend(
                    (!self.in_doubt.contains(&id))
                        .then(|| format!("interaction {id} was acknowledged twice")),
                );
                return error(400, 40060);
            }
            (Some(6 | 7), _) if !open.is_button => self
                .violations
                .push("a command was answered as if it were a button".into()),
            (None, false) => return error(404, 10015),
            _ => open.acknowledged = true,
        }
        let body = if callback.is_some() {
            json["data"].take()
        } else {
            json
        };
        let _ = open.listener.send(Shown {
            route,
            callback,
            body,
            file,
            after: open.sent.elapsed(),
        });
        if self.lax && matches!(callback, Some(4 | 7)) {
            self.open.remove(&id);
        }
        if callback.is_some() {
            (204, Value::Null)
        } else {
            (200, json!({ "id": "1" }))
        }
    }
}
