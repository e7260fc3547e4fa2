//! What the bot posts and does in a server by itself.

use super::shake::ShakeResult;
use crate::base::choice::choice;
use crate::base::ids::{ChannelId, RoleId, Season, UserId};
use crate::base::time::Week;
use crate::game::Name;
use crate::guild::{PostKind, RoleTrouble};
use crate::stats::Ranking;

/// The options of `/sccrew-admin announcements`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AnnouncementsChange {
    pub channel: Option<ChannelId>,
    pub champion_role: Option<RoleId>,
    pub ping_role: Option<RoleId>,
    /// Clears the channel and both roles. Any that are given with it are then set.
    pub off: bool,
    /// Clears one of them alone.
    pub clear: Option<AnnouncementPart>,
    /// Asks the front end to make a role with no rights, and to set that as the champion's.
    pub makes_role: bool,
}

choice! {
    AnnouncementPart { Channel = "channel", ChampionRole = "champion-role", PingRole = "ping-role" }
}

impl AnnouncementsChange {
    pub fn clears(self, part: AnnouncementPart) -> bool {
        self.off || self.clear == Some(part)
    }
}

#[derive(Debug)]
pub enum Announcement {
    /// Shows at once whether the bot can post there.
    Test,
    Shake(Box<ShakeResult>),
    Week {
        week: Week,
        /// Empty if nobody played at a table or in a tournament.
        standings: Vec<Ranking>,
        /// The best sums of the week's daily scores.
        daily: Vec<(Name, u32)>,
    },
    Season(Season, Vec<Ranking>),
    RoleTrouble(RoleId, RoleTrouble),
}

impl Announcement {
    /// `None` for the test, whose failure is told at once.
    pub fn kind(&self) -> Option<PostKind> {
        match self {
            Self::Test => None,
            Self::Shake(_) => Some(PostKind::Shake),
            Self::Week { .. } => Some(PostKind::Week),
            Self::Season(..) => Some(PostKind::Season),
            Self::RoleTrouble(..) => Some(PostKind::Warning),
        }
    }
}

/// An errand from the outbox, ready to be carried out.
#[derive(Debug)]
pub enum Delivery {
    Post(ChannelId, Announcement),
    GiveRole {
        role: RoleId,
        user: UserId,
        set_by: Option<UserId>,
    },
    TakeRole {
        role: RoleId,
        user: UserId,
    },
}
