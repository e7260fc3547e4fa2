//! What a server has asked the bot to post and hand out by itself.

use serde::{Deserialize, Serialize};

use crate::base::choice::choice;
use crate::base::ids::{ChannelId, RoleId, RoundNumber, Season, UserId};
use crate::base::time::{Moment, Week};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Announcements {
    pub channel: Option<ChannelId>,
    /// Called when a tournament opens.
    pub ping_role: Option<RoleId>,
    pub champion_role: Option<Box<ChampionRole>>,
    /// Set from when the channel is deleted or a post is refused, until a post gets through.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failed_post: Option<FailedPost>,
    /// These outlast the champion's role, and turning announcements off.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub kept_roles: Vec<KeptRole>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FailedPost {
    /// `None` if the channel was deleted, and no post has been tried since.
    pub kind: Option<PostKind>,
    pub at: Moment,
    pub trouble: PostTrouble,
}

choice! {
    PostKind { Shake = "shake", Week = "week", Season = "season", Warning = "warning" }
}

choice! {
    PostTrouble { ChannelGone = "channel-gone", NotAllowed = "not-allowed", Unexplained = "unexplained" }
}

/// A role that Discord has refused to take back from someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptRole {
    pub role: RoleId,
    pub user: UserId,
    pub since: Moment,
    pub trouble: RoleTrouble,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChampionRole {
    pub role: RoleId,
    /// The manager on whose authority the role is given. `None` once they have been forgotten.
    pub set_by: Option<UserId>,
    /// The members who have the role. They are stored because the bot cannot list a role's members.
    pub wearers: Vec<UserId>,
    /// Why the role could not be moved last time.
    pub trouble: Option<RoleTrouble>,
}

/// Why a role cannot be handed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RoleTrouble {
    Everyone,
    Deleted,
    Managed,
    GrantsMore,
    /// An overwrite in this channel gives it rights there.
    HasRightsIn(ChannelId),
    NotBelowSetter,
    /// The manager who set the role has left, been forgotten or lost Manage Roles.
    SetterGone,
    /// The bot lacks Manage Roles, or its own role is too low.
    BotRefused,
    /// The server requires two-factor authentication, and the application's owner has it off.
    NeedsTwoFactor,
    NoAccess,
    /// This one is about the role that is called for tournaments.
    NotMentionable,
    /// Discord refused for a reason that no manager can mend.
    Unexplained,
}

impl Announcements {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Everyone whose id is stored here.
    pub fn users(&self) -> impl Iterator<Item = UserId> {
        let champion = self.champion_role.iter();
        champion
            .flat_map(|champion| champion.wearers.iter().copied().chain(champion.set_by))
            .chain(self.kept_roles.iter().map(|kept| kept.user))
    }

    pub fn is_kept(&self, role: RoleId, user: UserId) -> bool {
        self.kept_roles
            .iter()
            .any(|kept| (kept.role, kept.user) == (role, user))
    }

    /// Whether there is anything for a manager to mend.
    pub fn has_trouble(&self) -> bool {
        let role_trouble = self
            .champion_role
            .as_ref()
            .and_then(|champion| champion.trouble);
        self.failed_post.is_some() || !self.kept_roles.is_empty() || role_trouble.is_some()
    }
}

/// Something to tell Discord. It names what to say, and the words are found when it is sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Errand {
    PostShake(RoundNumber),
    PostWeek(Week),
    PostSeason(Season),
    PostRoleTrouble,
    GiveRole(RoleId, UserId),
    TakeRole(RoleId, UserId),
}

impl Errand {
    /// Whose role it moves. `None` for a post.
    pub fn member(self) -> Option<UserId> {
        match self {
            Self::GiveRole(_, user) | Self::TakeRole(_, user) => Some(user),
            _ => None,
        }
    }

    /// When several errands have the same topic, only the latest is carried out.
    pub fn topic(self) -> String {
        match self {
            Self::PostShake(_) => "shake".into(),
            Self::PostWeek(_) => "week".into(),
            Self::PostSeason(_) => "season".into(),
            Self::PostRoleTrouble => "role-trouble".into(),
            Self::GiveRole(role, user) | Self::TakeRole(role, user) => {
                format!("role:{role}:{user}")
            }
        }
    }
}
