//! What the game is told by something other than a player.

use super::Someone;
use crate::base::ids::{ChannelId, ErrandId, RoleId, ServerId, TournamentId, UserId};
use crate::base::shards::Shard;
use crate::base::time::Moment;
use crate::game::{Phase, PostedCard};
use crate::guild::{AgendaItem, FailedPost, RoleTrouble};
use crate::store::Damaged;

/// Something that changes what is stored.
#[derive(Clone, Debug)]
pub enum Notice {
    /// Players can reach the bot just now.
    Up,
    /// A channel was deleted, and its threads with it.
    ChannelGone(ServerId, ChannelId),
    RoleGone(ServerId, RoleId),
    /// The bot was removed from a server.
    Removed(ServerId),
    /// What is stored about the bot's membership of these servers is out of date.
    Membership(Vec<(ServerId, bool)>),
    Renamed(ServerId, Someone),
    Damaged(Damaged),
    CardPosted(TournamentId, PostedCard),
    /// The first card of this stage or final cannot be shown.
    CardUnseen(TournamentId, Phase),
    /// An errand was tried. The moment is when to try again, or `None` if it is finished.
    ErrandTried(ErrandId, Option<Moment>),
    /// How moving a server's champion role went.
    RoleMoved(ServerId, RoleId, Option<RoleTrouble>),
    /// How taking a role back from this user went.
    RoleTaken(ServerId, (RoleId, UserId), Option<RoleTrouble>),
    /// How posting in this channel went.
    Posted(ServerId, ChannelId, Option<FailedPost>),
    /// This agenda item failed. It is put off so that it does not hold up the rest.
    PutOff(ServerId, AgendaItem),
}

impl Notice {
    /// Whether nothing would ever tell the game again, so that it must be retried until it is saved.
    pub fn comes_only_once(&self) -> bool {
        matches!(
            self,
            Self::ChannelGone(..) | Self::RoleGone(..) | Self::CardUnseen(..)
        )
    }
}

/// Says which servers the bot is in and can reach. These arrive in floods and rarely change anything.
#[derive(Clone, Debug)]
pub enum ServerEvent {
    /// All of a shard's servers. Each is in an outage until it is present.
    Listed(Shard, Vec<ServerId>),
    Present(ServerId),
    /// A server cannot be reached for now, so its timers wait.
    Outage(ServerId),
    Removed(ServerId),
}
