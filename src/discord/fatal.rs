//! Reasons to stop rather than retry, each with its remedy.

use reqwest::StatusCode;

use super::outbound::Failure;
use crate::base::ids::ApplicationId;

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
    #[error(
        "Discord answered, but refused ({0}); check that DISCORD_TOKEN is the token from the Bot page, and DISCORD_API_URL if it is set"
    )]
    Refused(String),
    #[error(
        "Discord's gateway answered, but {0}; try again in a minute, and upgrade sccrew if it keeps happening"
    )]
    GatewayRefused(String),
    #[error(
        "Discord is having trouble ({0}); nothing here needs fixing, so try again in a few minutes"
    )]
    Outage(String),
    #[error(
        "Discord is limiting this address ({0}); wait, and do not keep restarting. On shared hosting a neighbour can be the cause"
    )]
    Limited(String),
    #[error(
        "this database belongs to application {owner}, but the token is for application {running}. Put the usual token back, or give this bot its own DATABASE_URL. To hand the database over for good, run `sccrew adopt`"
    )]
    OtherApplication {
        owner: ApplicationId,
        running: ApplicationId,
    },
    #[error("the database cannot be read or written; run `sccrew doctor`")]
    Database,
    #[error("cannot start a thread for the gateway ({0}); raise the limit on processes or memory")]
    NoThread(String),
    #[error("{0} stopped unexpectedly; start the bot again, and report the log")]
    Stopped(&'static str),
}

impl From<Failure> for Fatal {
    fn from(failure: Failure) -> Self {
        let reason = failure.to_string();
        match failure.status {
            None => Self::Unreachable(reason),
            Some(StatusCode::UNAUTHORIZED) => Self::Token,
            Some(StatusCode::TOO_MANY_REQUESTS) => Self::Limited(reason),
            Some(status) if status.is_server_error() => Self::Outage(reason),
            Some(_) => Self::Refused(reason),
        }
    }
}

impl Fatal {
    /// `None` for a close that connecting again may cure.
    pub(super) fn from_close_code(code: u16) -> Option<Self> {
        match code {
            4004 => Some(Self::Token),
            4010 => Some(Self::Shard),
            4011 => Some(Self::Sharding),
            4012 => Some(Self::Version),
            4013 => Some(Self::InvalidIntents),
            4014 => Some(Self::DisallowedIntents),
            _ => None,
        }
    }
}
