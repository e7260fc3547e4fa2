//! When Discord will next take a call: our own pace, and the waits that it has asked for.

use std::collections::HashMap;
use std::time::Duration;

use reqwest::Method;
use reqwest::header::HeaderMap;
use tokio::time::Instant;

/// 40 a second, leaving a margin under Discord's global 50.
const PACE: Duration = Duration::from_millis(25);

/// A cap on waits, so that an absurd figure cannot overflow the clock.
const LONGEST_WAIT: Duration = Duration::from_secs(7 * 24 * 60 * 60);

/// Calls that share a limit: one method on one channel, application or interaction token.
/// Not `Debug`, since it can hold that token.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Bucket(Method, String);

impl Bucket {
    /// Paths go `/api/v10/channels/ID/messages` or `/api/v10/webhooks/ID/TOKEN`, and then name a message.
    pub fn of(method: &Method, path: &str) -> Self {
        let end = path
            .match_indices('/')
            .nth(5)
            .map_or(path.len(), |(at, _)| at);
        Self(method.clone(), path[..end].into())
    }
}

pub struct RateLimits {
    next_slot: Instant,
    global_reset: Instant,
    /// When each empty bucket refills. Other buckets are not stored.
    resets: HashMap<Bucket, Instant>,
}

impl RateLimits {
    pub fn new() -> Self {
        Self {
            next_slot: Instant::now(),
            global_reset: Instant::now(),
            resets: HashMap::new(),
        }
    }

    /// Books the next free moment for a call with the bot's token.
    pub fn book_slot(&mut self) -> Instant {
        let slot = self.next_slot.max(Instant::now());
        self.next_slot = slot + PACE;
        slot
    }

    /// How long it is until the next free moment.
    pub fn queue(&self) -> Duration {
        self.next_slot.saturating_duration_since(Instant::now())
    }

    /// When a call may next go. Only those with the bot's token are bound by the global limit.
    pub fn reset(&self, bucket: &Bucket, uses_bot_token: bool) -> Option<Instant> {
        let global = uses_bot_token.then_some(self.global_reset);
        let reset = self.resets.get(bucket).copied().max(global);
        reset.filter(|&reset| reset > Instant::now())
    }

    pub fn pause_all(&mut self, wait: Duration) {
        self.global_reset = self.global_reset.max(Instant::now() + wait);
    }

    pub fn pause(&mut self, bucket: Bucket, wait: Duration) {
        let now = Instant::now();
        // Old entries are dropped only when the map would have to grow, which keeps it small at little
        // cost.
        if self.resets.len() == self.resets.capacity() {
            self.resets.retain(|_, reset| *reset > now);
        }
        self.resets.insert(bucket, now + wait);
    }
}

/// How long until the bucket refills, if the call that got these headers emptied it.
pub fn emptied_for(headers: &HeaderMap) -> Option<Duration> {
    number_in(headers, "x-ratelimit-remaining").filter(|&left| left < 1.0)?;
    wait_of(number_in(headers, "x-ratelimit-reset-after")?)
}

/// The wait that a 429's body asks for, or a second if the figure makes no sense.
pub fn wait_in_body(seconds: f64) -> Duration {
    wait_of(seconds).unwrap_or(Duration::from_secs(1))
}

pub fn wait_in_header(headers: &HeaderMap) -> Option<Duration> {
    wait_of(number_in(headers, "retry-after")?)
}

fn number_in(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn wait_of(seconds: f64) -> Option<Duration> {
    Some(Duration::try_from_secs_f64(seconds).ok()?.min(LONGEST_WAIT))
}
