//! A REST call that did not succeed.

use std::time::Duration;

use reqwest::StatusCode;

const SHORTEST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(15);

/// Discord's own error codes.
pub mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const UNKNOWN_MEMBER: u32 = 10007;
    pub const UNKNOWN_ROLE: u32 = 10011;
    pub const UNKNOWN_USER: u32 = 10013;
    pub const UNKNOWN_WEBHOOK: u32 = 10015;
    pub const UNKNOWN_INTERACTION: u32 = 10062;
    pub const ALREADY_ACKNOWLEDGED: u32 = 40060;
    pub const MISSING_ACCESS: u32 = 50001;
    pub const MISSING_PERMISSIONS: u32 = 50013;
    pub const INVALID_WEBHOOK_TOKEN: u32 = 50027;
    pub const ARCHIVED_THREAD: u32 = 50083;
    pub const TWO_FACTOR_REQUIRED: u32 = 60003;
    pub const BLOCKED_BY_AUTOMOD: u32 = 200_000;
    /// This code is our own. It marks a call that was never made.
    pub const OUT_OF_REACH: u32 = u32::MAX;
    /// This code is our own. It marks a call that the breaker stopped.
    pub const PAUSED: u32 = u32::MAX - 1;
}

/// Never holds a URL, because interaction tokens are part of those.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{reason}")]
pub struct Failure {
    /// `None` if there was no answer.
    pub status: Option<StatusCode>,
    /// Discord's own error code, or 0.
    pub code: u32,
    /// Some attempt may have taken effect.
    pub in_doubt: bool,
    /// How long Discord asked us to wait.
    pub retry_after: Option<Duration>,
    pub(super) reason: String,
}

impl Failure {
    pub(super) fn not_sent(reason: String) -> Self {
        Self {
            status: None,
            code: 0,
            in_doubt: false,
            retry_after: None,
            reason,
        }
    }

    /// For an answer that is not what Discord documents.
    pub(super) fn unexpected(why: serde_json::Error) -> Self {
        Self {
            in_doubt: true,
            ..Self::not_sent(format!("an unexpected answer: {why}"))
        }
    }

    /// For a call that is not made, because the bot has no way to speak there until the next tap.
    pub(super) fn out_of_reach(reason: &str) -> Self {
        Self {
            status: Some(StatusCode::FORBIDDEN),
            code: code::OUT_OF_REACH,
            ..Self::not_sent(reason.into())
        }
    }

    /// For a call that is not made, because the wait that Discord asked for ends after its deadline.
    pub(super) fn limited(wait: Duration) -> Self {
        Self {
            status: Some(StatusCode::TOO_MANY_REQUESTS),
            retry_after: Some(wait),
            ..Self::not_sent("Discord has asked for a wait".into())
        }
    }

    pub(super) fn paused(wait: Duration) -> Self {
        Self {
            code: code::PAUSED,
            reason: "HTTP 429 for every call".into(),
            ..Self::limited(wait)
        }
    }

    /// Whether the breaker has stopped the call. The breaker logs that once, so callers need not.
    pub fn is_paused(&self) -> bool {
        self.code == code::PAUSED
    }

    /// Whether the same call could succeed later.
    pub fn is_transient(&self) -> bool {
        self.status.is_none_or(|status| {
            status.is_server_error() || status == StatusCode::TOO_MANY_REQUESTS
        })
    }

    /// How long to wait before trying again. The wait equals `failing_for`, so it doubles each time.
    pub fn pause_after(&self, failing_for: Duration) -> Duration {
        self.retry_after
            .unwrap_or(failing_for.clamp(SHORTEST_PAUSE, LONGEST_PAUSE))
    }

    /// Whether Discord objected to the body, and did nothing.
    pub fn is_about_the_body(&self) -> bool {
        let is_about_state = matches!(
            self.code,
            code::ALREADY_ACKNOWLEDGED | code::ARCHIVED_THREAD
        );
        self.status == Some(StatusCode::BAD_REQUEST) && !is_about_state && !self.in_doubt
    }
}
