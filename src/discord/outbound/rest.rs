//! Discord's REST API, with timeouts, bounded retries and its rate limits.
//!
//! serenity supplies the routes but does not send: its limiter ignores a proxy, retries without
//! end and keeps a bucket per interaction for ever, and without it a 429 loses its `retry_after`.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use reqwest::{Method, StatusCode};
use serde::de::DeserializeOwned;
use serenity::http::Route;

use tokio::sync::Semaphore;
use tokio::time::timeout_at;
use tokio::time::{Instant, sleep, sleep_until};

use super::error_body::ErrorBody;
use super::rate_limits::{self, Bucket, RateLimits};
use super::transport::{File, Request, Response, Transport};
use super::{Failure, RestHealth};
use crate::config::Token;

/// What serenity's routes begin with. The transport decides where they really go.
const SERENITY_BASE: &str = "https://discord.com";

const ATTEMPTS: u32 = 4;

const TIMEOUT: Duration = Duration::from_secs(5);
/// An acknowledgement that arrives at the last moment still needs time for its answer.
const ANSWER_TIME: Duration = Duration::from_secs(1);
/// How long before an interaction expires a second acknowledgement is sent.
const BACKUP_LEAD: Duration = Duration::from_secs(1);
/// If more than these are late at once, Discord is slow and more calls would not help.
const BACKUPS: usize = 4;

const CROWDED: Duration = Duration::from_millis(500);

/// For calls that nothing else is waiting on.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// What may be done when a request fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An interaction's acknowledgement. It is never sent once the interaction has expired.
    Callback,
    /// An edit or deletion through an interaction's token, harmless to repeat.
    Edit,
    /// A follow-up has no nonce, so it is not repeated here once it may have arrived.
    FollowUp,
    /// Uses the bot's token and counts against the global limit. Must be harmless to repeat.
    Bot,
}

pub struct Call<'a> {
    pub kind: Kind,
    pub method: Method,
    pub path: String,
    pub json: Option<Vec<u8>>,
    pub file: Option<&'a File>,
    /// No retry begins after this.
    pub until: Instant,
}

impl Call<'_> {
    fn as_bot(method: Method, route: Route<'_>, json: Option<Vec<u8>>) -> Self {
        Self {
            kind: Kind::Bot,
            method,
            path: path(route),
            json,
            file: None,
            until: Instant::now() + PATIENCE,
        }
    }

    /// An interaction is acknowledged only once, so no other call shares that one's limit.
    fn bucket(&self) -> Option<Bucket> {
        (self.kind != Kind::Callback).then(|| Bucket::of(&self.method, &self.path))
    }

    /// Paths that hold one go `/api/v10/webhooks/ID/TOKEN`, or the same with `interactions`.
    fn interaction_token(&self) -> Option<&str> {
        let token = self.path.split(['/', '?']).nth(5);
        token.filter(|token| self.kind != Kind::Bot && !token.is_empty())
    }
}

pub fn path(route: Route<'_>) -> String {
    route.path().trim_start_matches(SERENITY_BASE).into()
}

pub struct Rest {
    transport: Box<dyn Transport>,
    token: Token,
    connections: Semaphore,
    most_connections: usize,
    backups: Semaphore,
    limits: Mutex<RateLimits>,
    health: Arc<RestHealth>,
}

impl Rest {
    pub fn new(token: Token, transport: impl Transport + 'static, most_connections: usize) -> Self {
        Self {
            transport: Box::new(transport),
            token,
            connections: Semaphore::new(most_connections),
            most_connections,
            backups: Semaphore::new(BACKUPS),
            limits: Mutex::new(RateLimits::new()),
            health: Arc::default(),
        }
    }

    pub fn token(&self) -> &Token {
        &self.token
    }

    pub fn connections(&self) -> usize {
        self.most_connections
    }

    pub fn health(&self) -> Arc<RestHealth> {
        self.health.clone()
    }

    /// Whether a call with the bot's token would queue for long behind others.
    pub fn is_crowded(&self) -> bool {
        self.limits.lock().queue() > CROWDED
    }

    /// A call with the bot's token that shows no message.
    pub async fn tell(
        &self,
        method: Method,
        route: Route<'_>,
        json: Option<Vec<u8>>,
    ) -> Result<Vec<u8>, Failure> {
        self.send(&Call::as_bot(method, route, json)).await
    }

    /// For a call that makes something, and so must never be repeated. It waits out no limit either.
    pub async fn ask_once<T: DeserializeOwned>(
        &self,
        method: Method,
        route: Route<'_>,
        json: Vec<u8>,
    ) -> Result<T, Failure> {
        let call = Call {
            until: Instant::now(),
            ..Call::as_bot(method, route, Some(json))
        };
        serde_json::from_slice(&self.attempt(&call).await?).map_err(Failure::unexpected)
    }

    /// Like [`Rest::tell`], but decodes the answer.
    pub async fn ask<T: DeserializeOwned>(
        &self,
        method: Method,
        route: Route<'_>,
        json: Option<Vec<u8>>,
    ) -> Result<T, Failure> {
        let body = self.tell(method, route, json).await?;
        serde_json::from_slice(&body).map_err(Failure::unexpected)
    }

    /// Returns once every call has been paused, because Discord is limiting this address or soon would.
    pub async fn paused(&self) {
        self.health.breaker.tripped().await;
    }

    /// Ends a pause, by making one call after each wait until Discord takes it.
    pub async fn probe_until_resumed(&self) {
        let breaker = &self.health.breaker;
        while let Some(due) = breaker.next_probe() {
            if due > Instant::now() {
                sleep_until(due).await;
                continue;
            }
            match self
                .exchange(&Call::as_bot(Method::GET, Route::GatewayBot, None), TIMEOUT)
                .await
            {
                Err(why) if why.is_paused() || why.status.is_none() => breaker.note_failed_probe(),
                _ => breaker.resume(),
            }
        }
    }

    pub async fn send(&self, call: &Call<'_>) -> Result<Vec<u8>, Failure> {
        let mut in_doubt = false;
        let mut attempts = 0;
        loop {
            let failure = match self.attempt_with_backup(call).await {
                Ok(body) => return Ok(body),
                Err(failure) => failure,
            };
            attempts += 1;
            in_doubt |= failure.in_doubt;
            let could_double = in_doubt && call.kind == Kind::FollowUp;
            let wait = failure
                .retry_after
                .unwrap_or(Duration::from_millis(100 << attempts));
            let has_time = wait < call.until.saturating_duration_since(Instant::now());
            if !failure.is_transient() || could_double || attempts == ATTEMPTS || !has_time {
                return Err(Failure {
                    in_doubt,
                    ..failure
                });
            }
            sleep(wait).await;
        }
    }

    /// A slow acknowledgement may still land, so it is never cancelled. It may also be stuck on a dead
    /// connection, so a second is sent while there is still time.
    async fn attempt_with_backup(&self, call: &Call<'_>) -> Result<Vec<u8>, Failure> {
        let mut first = pin!(self.attempt(call));
        let backup_at = call.until - BACKUP_LEAD;
        if call.kind != Kind::Callback || call.file.is_some() || Instant::now() >= backup_at {
            return first.await;
        }
        if let Ok(answer) = timeout_at(backup_at, &mut first).await {
            return answer;
        }
        let Ok(_backup) = self.backups.try_acquire() else {
            return first.await;
        };
        let answer = tokio::select! {
            answer = &mut first => answer,
            Ok(body) = Box::pin(self.attempt(call)) => Ok(body),
        };
        answer.map_err(|why| Failure {
            in_doubt: true,
            ..why
        })
    }

    async fn attempt(&self, call: &Call<'_>) -> Result<Vec<u8>, Failure> {
        self.check_breaker(call)?;
        self.wait_for_limits(call).await?;
        let is_callback = call.kind == Kind::Callback;
        let _connection = self.connections.acquire().await;
        if is_callback && Instant::now() >= call.until {
            return Err(Failure::not_sent(
                "the interaction expired before it could be answered".into(),
            ));
        }

        let timeout = if is_callback && call.file.is_none() {
            call.until + ANSWER_TIME - Instant::now()
        } else {
            TIMEOUT
        };
        // The pause may have begun while this call waited its turn.
        self.check_breaker(call)?;
        self.exchange(call, timeout).await
    }

    fn check_breaker(&self, call: &Call<'_>) -> Result<(), Failure> {
        match self.health.breaker.wait_for_call(call.kind == Kind::Bot) {
            Some(wait) => Err(Failure::paused(wait)),
            None => Ok(()),
        }
    }

    async fn exchange(&self, call: &Call<'_>, timeout: Duration) -> Result<Vec<u8>, Failure> {
        let request = Request {
            method: call.method.clone(),
            path: &call.path,
            authorization: self.token.header(),
            json: call.json.as_deref(),
            file: call.file,
            timeout,
        };
        let response = self.transport.exchange(request).await;
        self.health.record(
            response
                .as_ref()
                .is_ok_and(|response| !response.status.is_server_error()),
        );
        let response = response.map_err(|lost| Failure {
            in_doubt: lost.may_have_arrived,
            ..Failure::not_sent(lost.reason)
        })?;
        if let Some(wait) = rate_limits::emptied_for(&response.headers) {
            self.pause_bucket(call, wait);
        }
        if response.status.is_success() {
            Ok(response.body)
        } else {
            Err(self.refusal(call, &response))
        }
    }

    /// Fails at once, as a 429 would, if the wait that Discord asked for ends after the call's deadline.
    async fn wait_for_limits(&self, call: &Call<'_>) -> Result<(), Failure> {
        let Some(bucket) = call.bucket() else {
            return Ok(());
        };
        let uses_bot_token = call.kind == Kind::Bot;
        let reset = self.limits.lock().reset(&bucket, uses_bot_token);
        if let Some(reset) = reset {
            if reset >= call.until {
                return Err(Failure::limited(
                    reset.saturating_duration_since(Instant::now()),
                ));
            }
            sleep_until(reset).await;
        }
        if uses_bot_token {
            let slot = self.limits.lock().book_slot();
            sleep_until(slot).await;
        }
        Ok(())
    }

    fn refusal(&self, call: &Call<'_>, response: &Response) -> Failure {
        let Response {
            status,
            headers,
            body,
        } = response;
        let body = ErrorBody::read(body);
        let code = body.code;
        let is_limited = *status == StatusCode::TOO_MANY_REQUESTS;
        let breaker = &self.health.breaker;
        if is_limited || matches!(*status, StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN) {
            breaker.count_rejection();
        }
        // An ordinary limit always gives its wait in the body. A ban on the address never does.
        if is_limited && body.retry_after.is_none() {
            breaker.note_ban(rate_limits::wait_in_header(headers));
            if let Err(paused) = self.check_breaker(call) {
                return paused;
            }
        }
        let retry_after = body
            .retry_after
            .filter(|_| is_limited)
            .map(rate_limits::wait_in_body);
        match retry_after {
            Some(wait) if body.global => self.limits.lock().pause_all(wait),
            Some(wait) => self.pause_bucket(call, wait),
            None => {}
        }
        let bot_token = self.token.header().trim_start_matches("Bot ");
        let explanation = body.explanation(call.interaction_token().into_iter().chain([bot_token]));
        let mut reason = format!("HTTP {status}, code {code}");
        if !explanation.is_empty() {
            reason = format!("{reason}: {explanation}");
        }
        Failure {
            status: Some(*status),
            code,
            in_doubt: status.is_server_error(),
            retry_after,
            reason,
        }
    }

    fn pause_bucket(&self, call: &Call<'_>, wait: Duration) {
        if let Some(bucket) = call.bucket() {
            self.limits.lock().pause(bucket, wait);
        }
    }
}
