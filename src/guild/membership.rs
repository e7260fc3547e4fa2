//! Whether the bot is in a server, which decides how long the server's data is kept.

use crate::base::time::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Membership {
    /// Discord has not said yet. A server that was stored by the first release starts like this.
    Unknown,
    Member,
    /// The server has only the commands, which is what Discord's default install link gives.
    Outside,
    /// The bot was a member until this moment.
    Removed(Moment),
}

impl Membership {
    /// Whether the bot is known not to be a member.
    pub fn is_out(self) -> bool {
        matches!(self, Self::Outside | Self::Removed(_))
    }

    pub fn agrees_with(self, is_member: bool) -> bool {
        match self {
            Self::Unknown => false,
            Self::Member => is_member,
            Self::Outside | Self::Removed(_) => !is_member,
        }
    }

    /// The membership after Discord has listed the bot's servers. A server that is left off the list
    /// counts as a removal only if the bot was known to be in it.
    pub fn after_listing(self, is_member: bool, now: Moment) -> Self {
        match self {
            _ if is_member => Self::Member,
            Self::Member => Self::Removed(now),
            Self::Removed(_) => self,
            Self::Unknown | Self::Outside => Self::Outside,
        }
    }

    /// The membership after someone has played in the server, which shows that its data is still wanted.
    pub fn after_command(self, is_member: Option<bool>) -> Self {
        match (is_member, self) {
            (Some(true), _) => Self::Member,
            (Some(false), _) => Self::Outside,
            (None, Self::Removed(_)) => Self::Unknown,
            (None, _) => self,
        }
    }
}
