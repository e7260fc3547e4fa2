//! What is needed to answer an interaction.

use tokio::time::Instant;

use crate::base::ids::{ChannelId, InteractionId};
use crate::view::Permission;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Command,
    Button { on_private_message: bool },
}

/// Not `Debug`, so that its token cannot reach a log.
pub struct ReturnAddress {
    pub id: InteractionId,
    pub token: String,
    pub channel: ChannelId,
    pub source: Source,
    /// Permissions that timer posts need and the bot lacks here.
    pub missing: Vec<Permission>,
    pub arrived: Instant,
}
