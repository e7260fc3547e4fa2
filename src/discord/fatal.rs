//! Reasons to stop rather than retry, each with its remedy.

use std::fmt;
use std::sync::OnceLock;

use reqwest::StatusCode;
use serenity::gateway::GatewayError;
use tokio::sync::Notify;
use tracing::field::Field;
use tracing::{Event, Level, Metadata, Subscriber};
use tracing_subscriber::layer::{Context, Layer};

use super::rest::Failure;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fatal {
    #[error(
        "Discord rejected the token; reset it under Bot in the Developer Portal and put the new one in DISCORD_TOKEN"
    )]
    Token,
    #[error(
        "Discord closed the gateway with 4010, invalid shard; start the bot again so that it asks for a fresh shard count"
    )]
    Shard,
    #[error(
        "Discord closed the gateway with 4011, more shards needed; start the bot again so that it asks for a fresh shard count"
    )]
    Sharding,
    #[error("Discord closed the gateway with 4012, API version no longer served; upgrade sccrew")]
    Version,
    #[error("Discord closed the gateway with 4013, invalid intents; upgrade sccrew")]
    InvalidIntents,
    #[error(
        "Discord closed the gateway with 4014, intents not allowed; check the Bot page in the Developer Portal, then upgrade sccrew"
    )]
    DisallowedIntents,
    #[error("cannot reach Discord ({0}); check the network, and DISCORD_API_URL if it is set")]
    Unreachable(String),
}

impl From<Failure> for Fatal {
    fn from(failure: Failure) -> Self {
        if failure.status == Some(StatusCode::UNAUTHORIZED) {
            Self::Token
        } else {
            Self::Unreachable(failure.to_string())
        }
    }
}

impl From<GatewayError> for Fatal {
    fn from(error: GatewayError) -> Self {
        match error {
            GatewayError::InvalidAuthentication => Self::Token,
            GatewayError::InvalidGatewayIntents => Self::InvalidIntents,
            GatewayError::DisallowedGatewayIntents => Self::DisallowedIntents,
            other => Self::Unreachable(other.to_string()),
        }
    }
}

static CLOSED: OnceLock<Fatal> = OnceLock::new();
static CLOSING: Notify = Notify::const_new();

/// Catches close codes 4010 to 4012. serenity only logs those and identifies again, so its log is
/// the one place they can be seen. The end-to-end tests fail if an upgrade rewords them.
pub struct CloseCodes;

impl CloseCodes {
    pub fn wants(metadata: &Metadata<'_>) -> bool {
        metadata.is_event()
            && *metadata.level() <= Level::WARN
            && metadata.target() == "serenity::gateway::shard"
    }

    pub(super) async fn fatal() -> Fatal {
        loop {
            match CLOSED.get() {
                Some(fatal) => return fatal.clone(),
                None => CLOSING.notified().await,
            }
        }
    }
}

impl<S: Subscriber> Layer<S> for CloseCodes {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        let signs = [
            ("] Sent invalid shard data", Fatal::Shard),
            ("] Shard has too many guilds", Fatal::Sharding),
            ("] Unknown unclean close 4012", Fatal::Version),
        ];
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| {
            let message = format!("{value:?}");
            if let Some((_, fatal)) = signs.iter().find(|(sign, _)| message.contains(sign)) {
                let _ = CLOSED.set(fatal.clone());
                CLOSING.notify_one();
            }
        });
    }
}
