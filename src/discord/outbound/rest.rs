//! Discord's REST API, with timeouts, bounded retries and the global rate limit.
//!
//! serenity supplies the routes but does not send: its limiter ignores a proxy, retries without
//! end and keeps a bucket per interaction for ever, and without it a 429 loses its `retry_after`.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use reqwest::{Method, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::http::Route;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, sleep_until};

use super::transport::{File, Lost, Request, Response, Transport};
use crate::config::Token;

/// What serenity's routes begin with. The transport decides where they really go.
const SERENITY_BASE: &str = "https://discord.com";
const ATTEMPTS: u32 = 4;

/// Each request in flight holds a socket, and many systems allow only 1,024 open files.
const CONNECTIONS: usize = 256;

/// 40 a second, leaving a margin under Discord's global 50.
const PACE: Duration = Duration::from_millis(25);

/// What may be done when a request fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An interaction's acknowledgement. It is worthless after three seconds, and Discord refuses a second.
    Callback,
    /// An edit through an interaction's token, harmless to repeat.
    Edit,
    /// A follow-up has no nonce, so it is never repeated once it may have arrived.
    FollowUp,
    /// Uses the bot's token and counts against the global limit. Must be harmless to repeat.
    Bot,
}

pub struct Call<'a> {
    pub kind: Kind,
    pub method: Method,
    pub route: Route<'a>,
    pub json: Option<Vec<u8>>,
    pub file: Option<&'a File>,
}

/// Never holds a URL, because interaction tokens are part of those.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{reason}")]
pub struct Failure {
    pub status: Option<StatusCode>,
    /// Discord's own error code, or 0.
    pub code: u32,
    /// Some attempt may have taken effect.
    pub in_doubt: bool,
    reason: String,
}

impl Failure {
    /// For a failure on the way to sending something, which therefore cannot have arrived.
    pub fn harmless(self) -> Self {
        Self {
            in_doubt: false,
            ..self
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    retry_after: Option<f64>,
    global: bool,
}

pub struct Rest {
    transport: Box<dyn Transport>,
    token: Token,
    connections: Semaphore,
    next_slot: Mutex<Instant>,
}

impl Rest {
    pub fn new(token: Token, transport: impl Transport + 'static) -> Self {
        Self {
            transport: Box::new(transport),
            token,
            connections: Semaphore::new(CONNECTIONS),
            next_slot: Mutex::new(Instant::now()),
        }
    }

    pub fn token(&self) -> &Token {
        &self.token
    }

    /// A start-up call, with its answer decoded.
    pub async fn ask<T: DeserializeOwned>(
        &self,
        method: Method,
        route: Route<'_>,
        json: Option<Vec<u8>>,
    ) -> Result<T, Failure> {
        let body = self
            .send(&Call {
                kind: Kind::Bot,
                method,
                route,
                json,
                file: None,
            })
            .await?;
        serde_json::from_slice(&body).map_err(|why| Failure {
            status: None,
            code: 0,
            in_doubt: true,
            reason: format!("an unexpected answer: {why}"),
        })
    }

    pub async fn send(&self, call: &Call<'_>) -> Result<Vec<u8>, Failure> {
        let longest_wait = Duration::from_secs(if call.kind == Kind::Callback { 2 } else { 30 });
        let mut in_doubt = false;
        let mut attempt = 0;
        loop {
            attempt += 1;
            let (failure, retry_after) = match self.attempt(call).await {
                Ok(body) => return Ok(body),
                Err(failed) => failed,
            };
            in_doubt |= failure.in_doubt;
            let may_pass = failure.status.is_none_or(|status| status.is_server_error());
            let could_double = in_doubt && call.kind == Kind::FollowUp;
            let backoff =
                (may_pass && !could_double).then(|| Duration::from_millis(100 << attempt));
            match retry_after.or(backoff) {
                Some(wait) if attempt < ATTEMPTS && wait <= longest_wait => sleep(wait).await,
                _ => {
                    return Err(Failure {
                        in_doubt,
                        ..failure
                    });
                }
            }
        }
    }

    /// A failure comes with how long Discord asked us to wait, if it did.
    async fn attempt(&self, call: &Call<'_>) -> Result<Vec<u8>, (Failure, Option<Duration>)> {
        if call.kind == Kind::Bot {
            sleep_until(self.book_slot()).await;
        }
        let Response {
            status,
            headers,
            body,
        } = self.exchange(call).await.map_err(|lost| {
            (
                Failure {
                    status: None,
                    code: 0,
                    in_doubt: lost.may_have_arrived,
                    reason: lost.reason,
                },
                None,
            )
        })?;
        let header = headers
            .get("retry-after")
            .and_then(|value| value.to_str().ok()?.parse().ok());
        if status.is_success() {
            return Ok(body);
        }

        let ErrorBody {
            code,
            retry_after,
            global,
        } = serde_json::from_slice(&body).unwrap_or_default();
        let asked = retry_after
            .or(header)
            .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let wait = (status == StatusCode::TOO_MANY_REQUESTS)
            .then(|| asked.unwrap_or(Duration::from_secs(1)));
        if let Some(wait) = wait.filter(|_| global) {
            self.pause_all(wait.min(Duration::from_secs(60)));
        }
        Err((
            Failure {
                status: Some(status),
                code,
                in_doubt: status.is_server_error(),
                reason: format!("HTTP {status}, code {code}"),
            },
            wait,
        ))
    }

    /// Books the next free moment for a call with the bot's token.
    fn book_slot(&self) -> Instant {
        let mut next_slot = self
            .next_slot
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let slot = (*next_slot).max(Instant::now());
        *next_slot = slot + PACE;
        slot
    }

    /// Lets no call with the bot's token start for `wait`.
    fn pause_all(&self, wait: Duration) {
        let mut next_slot = self
            .next_slot
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        *next_slot = (*next_slot).max(Instant::now() + wait);
    }

    async fn exchange(&self, call: &Call<'_>) -> Result<Response, Lost> {
        let is_quick = call.kind == Kind::Callback && call.file.is_none();
        let url = call.route.path();
        let request = Request {
            method: call.method.clone(),
            path: url.trim_start_matches(SERENITY_BASE),
            authorization: self.token.header(),
            json: call.json.as_deref(),
            file: call.file,
            timeout: Duration::from_secs(if is_quick { 2 } else { 5 }),
        };
        let _connection = self.connections.acquire().await;
        self.transport.exchange(request).await
    }
}
