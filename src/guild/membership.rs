//! Whether the bot is in a server, which decides how long the server's data is kept.

use crate::base::time::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Membership {
    /// Nothing has shown it yet, as for a server stored by the first release.
    Unknown,
    Member,
    /// The server has only the commands, which is what Discord's default install link gives.
    Outside,
    /// It was a member until then.
    Removed(Moment),
}

impl Membership {
    pub fn agrees_with(self, is_member: bool) -> bool {
        match self {
            Self::Unknown => false,
            Self::Member => is_member,
            Self::Outside | Self::Removed(_) => !is_member,
        }
    }

    /// What it becomes when Discord's list of the bot's servers says so. Being left off the list is
    /// a removal only for a server that the bot was known to be in.
    pub fn after_listing(self, is_member: bool, now: Moment) -> Self {
        match self {
            _ if is_member => Self::Member,
            Self::Member => Self::Removed(now),
            Self::Removed(_) => self,
            Self::Unknown | Self::Outside => Self::Outside,
        }
    }

    /// What it becomes when someone plays there, which shows that its data is still wanted.
    pub fn after_command(self, is_member: Option<bool>) -> Self {
        match (is_member, self) {
            (Some(true), _) => Self::Member,
            (Some(false), _) => Self::Outside,
            (None, Self::Removed(_)) => Self::Unknown,
            (None, _) => self,
        }
    }
}
