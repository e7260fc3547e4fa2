//! Whether a role is safe to hand out, and moving it.

use std::cmp::Reverse;
use std::time::Duration;

use reqwest::Method;
use serde::Deserialize;
use serenity::all::Permissions;
use serenity::http::Route;

use crate::base::ids::ChannelId;
use crate::base::ids::{RoleId, ServerId, UserId};
use crate::discord::outbound::{Failure, Rest, code};
use crate::guild::RoleTrouble;
use serde_json::json;

const ADMINISTRATOR: u128 = Permissions::ADMINISTRATOR.bits() as u128;
const MANAGE_ROLES: u128 = Permissions::MANAGE_ROLES.bits() as u128;

/// Why a role was not moved.
pub enum RoleError {
    /// The bot's own checks found it unfit.
    Unfit(RoleTrouble),
    Discord(Failure),
}

impl RoleError {
    /// What to tell the server's managers. `None` if trying again later could work.
    pub fn trouble(&self) -> Option<RoleTrouble> {
        match self {
            Self::Unfit(trouble) => Some(*trouble),
            Self::Discord(why) if why.is_transient() => None,
            Self::Discord(why) => Some(match why.code {
                code::UNKNOWN_ROLE => RoleTrouble::Deleted,
                code::MISSING_PERMISSIONS => RoleTrouble::BotRefused,
                code::TWO_FACTOR_REQUIRED => RoleTrouble::NeedsTwoFactor,
                code::MISSING_ACCESS => RoleTrouble::NoAccess,
                _ => RoleTrouble::Unexplained,
            }),
        }
    }

    pub fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::Unfit(_) => None,
            Self::Discord(why) => why.retry_after,
        }
    }

    pub fn log(&self, server: ServerId) {
        let cause = match self {
            Self::Unfit(trouble) => format!("{trouble:?}"),
            Self::Discord(why) if why.is_paused() => return,
            Self::Discord(why) => why.to_string(),
        };
        tracing::warn!("server {server}'s champion role cannot be moved ({cause})");
    }
}

impl From<RoleTrouble> for RoleError {
    fn from(trouble: RoleTrouble) -> Self {
        Self::Unfit(trouble)
    }
}

impl From<Failure> for RoleError {
    fn from(why: Failure) -> Self {
        Self::Discord(why)
    }
}

#[derive(Deserialize)]
struct Role {
    id: serenity::all::RoleId,
    position: i64,
    managed: bool,
    #[serde(default)]
    mentionable: bool,
    /// Kept as text, because serenity drops the bits that it does not know.
    permissions: String,
}

#[derive(Deserialize)]
struct Member {
    roles: Vec<serenity::all::RoleId>,
}

#[derive(Deserialize)]
struct Guild {
    owner_id: serenity::all::UserId,
}

#[derive(Deserialize)]
struct Channel {
    id: serenity::all::ChannelId,
    #[serde(default)]
    permission_overwrites: Vec<Overwrite>,
}

#[derive(Deserialize)]
struct Overwrite {
    id: serenity::all::RoleId,
    allow: String,
}

impl Channel {
    /// Even a right that everyone has counts, because allowing it overrides a mute by another role.
    fn favours(&self, role: &Role) -> bool {
        let mut overwrites = self.permission_overwrites.iter();
        overwrites.any(|overwrite| overwrite.id == role.id && overwrite.allow != "0")
    }
}

impl Role {
    /// Of two at one position, the older is the higher.
    fn rank(&self) -> (i64, Reverse<u64>) {
        (self.position, Reverse(self.id.get()))
    }

    fn grants(&self) -> Option<u128> {
        self.permissions.parse().ok()
    }
}

/// `held` are the setter's roles, if an interaction has just given them.
pub async fn check(
    rest: &Rest,
    server: ServerId,
    role: RoleId,
    (setter, held): (UserId, Option<Vec<RoleId>>),
) -> Result<(), RoleError> {
    let guild_id = server.0.max(1).into();
    let all: Vec<Role> = rest
        .ask(Method::GET, Route::GuildRoles { guild_id }, None)
        .await?;
    let find = |id: u64| all.iter().find(|role| role.id.get() == id);
    let role = find(role.0).ok_or(RoleTrouble::Deleted)?;
    // If @everyone is missing it grants nothing, which makes the check below its strictest.
    let everyone = find(server.0).and_then(Role::grants).unwrap_or(0);
    if role.managed {
        return Err(RoleTrouble::Managed.into());
    }
    if role.grants().is_none_or(|grants| grants & !everyone != 0) {
        return Err(RoleTrouble::GrantsMore.into());
    }

    let channels: Vec<Channel> = rest
        .ask(Method::GET, Route::GuildChannels { guild_id }, None)
        .await?;
    if let Some(channel) = channels.iter().find(|channel| channel.favours(role)) {
        return Err(RoleTrouble::HasRightsIn(ChannelId(channel.id.get())).into());
    }

    let is_vouched_for = held.is_some();
    let held = match held {
        Some(held) => held,
        None => roles_of(rest, server, setter).await?,
    };
    let held = || held.iter().filter_map(|id| find(id.0));
    let granted = held()
        .filter_map(Role::grants)
        .fold(everyone, |all, more| all | more);
    let trouble = if !is_vouched_for && granted & (ADMINISTRATOR | MANAGE_ROLES) == 0 {
        RoleTrouble::SetterGone
    } else if held().all(|own| own.rank() <= role.rank()) {
        RoleTrouble::NotBelowSetter
    } else {
        return Ok(());
    };
    // The owner stands above every role.
    let guild: Guild = rest
        .ask(Method::GET, Route::Guild { guild_id }, None)
        .await?;
    if guild.owner_id.get() == setter.0 {
        Ok(())
    } else {
        Err(trouble.into())
    }
}

/// The call is never retried, because that could make two roles.
pub async fn make(rest: &Rest, server: ServerId, name: &str) -> Result<RoleId, RoleError> {
    // Without `permissions`, Discord would copy those of @everyone.
    let body = json!({ "name": name, "permissions": "0" }).to_string();
    let route = Route::GuildRoles {
        guild_id: server.0.max(1).into(),
    };
    let role: Role = rest.ask_once(Method::POST, route, body.into()).await?;
    Ok(RoleId(role.id.get()))
}

/// Whether a mention of the role would ring.
pub async fn check_ping(rest: &Rest, server: ServerId, role: RoleId) -> Result<(), RoleError> {
    let guild_id = server.0.max(1).into();
    let all: Vec<Role> = rest
        .ask(Method::GET, Route::GuildRoles { guild_id }, None)
        .await?;
    match all.iter().find(|known| known.id.get() == role.0) {
        Some(role) if role.mentionable => Ok(()),
        Some(_) => Err(RoleTrouble::NotMentionable.into()),
        None => Err(RoleTrouble::Deleted.into()),
    }
}

async fn roles_of(rest: &Rest, server: ServerId, user: UserId) -> Result<Vec<RoleId>, RoleError> {
    let route = Route::GuildMember {
        guild_id: server.0.max(1).into(),
        user_id: user.0.max(1).into(),
    };
    match rest.ask::<Member>(Method::GET, route, None).await {
        Ok(member) => Ok(member.roles.iter().map(|id| RoleId(id.get())).collect()),
        Err(why) if matches!(why.code, code::UNKNOWN_MEMBER | code::UNKNOWN_USER) => {
            Err(RoleTrouble::SetterGone.into())
        }
        Err(why) => Err(why.into()),
    }
}

/// PUT gives it and DELETE takes it. Someone who has left the server needs neither.
pub async fn change(
    rest: &Rest,
    method: Method,
    server: ServerId,
    (role, user): (RoleId, UserId),
) -> Result<(), RoleError> {
    let route = Route::GuildMemberRole {
        guild_id: server.0.max(1).into(),
        user_id: user.0.max(1).into(),
        role_id: role.0.max(1).into(),
    };
    match rest.tell(method, route, None).await {
        Err(why) if !matches!(why.code, code::UNKNOWN_MEMBER | code::UNKNOWN_USER) => {
            Err(why.into())
        }
        _ => Ok(()),
    }
}
