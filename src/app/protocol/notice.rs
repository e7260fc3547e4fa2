//! What the game is told by something other than a player.

use super::Someone;
use crate::base::ids::{ChannelId, ServerId, TableId};

#[derive(Clone, Debug)]
pub enum Notice {
    /// A channel was deleted, and its threads with it.
    ChannelGone(ServerId, ChannelId),
    /// The bot was removed from a server.
    Removed(ServerId),
    /// A server is not among those the bot is in, so it was removed while offline.
    Missing(ServerId),
    /// A server cannot be reached for now. Its timers wait until it is present again.
    Outage(ServerId),
    Present(ServerId),
    Renamed(ServerId, Someone),
    /// This table's snapshot cannot be used.
    Damaged(TableId, ChannelId),
}
