//! Finding the channels and roles in a server's settings that were deleted while the bot was away.

use std::sync::Arc;

use reqwest::Method;
use serenity::http::Route;

use super::roles;
use crate::app::Notice;
use crate::base::ids::{ChannelId, RoleId, ServerId};
use crate::discord::outbound::{Messages, code};
use crate::guild::{RoleTrouble, Settings};

/// What a server's settings name, but Discord did not list when the server arrived.
pub struct Unlisted {
    server: ServerId,
    channels: Vec<ChannelId>,
    ping_role: Option<RoleId>,
}

impl Unlisted {
    /// `None` if everything was listed.
    pub fn find(
        server: ServerId,
        settings: &Settings,
        is_listed: impl Fn(u64) -> bool,
    ) -> Option<Self> {
        let named = settings
            .channels
            .iter()
            .chain(&settings.announcements.channel);
        let channels = Vec::from_iter(named.copied().filter(|channel| !is_listed(channel.0)));
        let ping_role = settings
            .announcements
            .ping_role
            .filter(|role| !is_listed(role.0));
        (!channels.is_empty() || ping_role.is_some()).then_some(Self {
            server,
            channels,
            ping_role,
        })
    }

    /// Discord may also leave out a channel that is only hidden from the bot, so each is asked for.
    pub async fn look_into(self, messages: Arc<Messages>) {
        let (rest, app) = (&messages.rest, &messages.app);
        for channel in self.channels {
            let route = Route::Channel {
                channel_id: channel.0.max(1).into(),
            };
            let found = rest.tell(Method::GET, route, None).await;
            if found.is_err_and(|why| why.code == code::UNKNOWN_CHANNEL) {
                app.notify_later(Notice::ChannelGone(self.server, channel));
            }
        }
        if let Some(role) = self.ping_role
            && let Err(error) = roles::check_ping(rest, self.server, role).await
            && error.trouble() == Some(RoleTrouble::Deleted)
        {
            app.notify_later(Notice::RoleGone(self.server, role));
        }
    }
}
