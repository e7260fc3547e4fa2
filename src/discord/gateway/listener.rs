//! Decodes gateway events on the gateway's thread, and passes them to the dispatcher in order.

use std::sync::Arc;

use serde_json::Value;
use serenity::all::{Event, GuildId, Interaction, ReadyEvent, UnknownEvent};

use crate::app::{App, Notice, ServerEvent, timing};
use crate::base::ids::RoleId;
use crate::base::ids::{ChannelId, Place, ServerId};
use crate::base::locale::Locale;
use crate::base::metrics::Metrics;
use crate::base::shards::Shard;
use crate::discord::announcing::Unlisted;
use crate::discord::inbound::{self, Inbox};

#[derive(Clone)]
pub struct Listener {
    pub app: App,
    pub inbox: Inbox,
    pub metrics: Arc<Metrics>,
}

pub enum Heard {
    /// The shard is connected. READY also gives what is needed to resume it.
    Up(Option<Box<ReadyEvent>>),
    Other,
}

fn id_in(json: &Value, key: &str) -> Option<u64> {
    json[key].as_str()?.parse().ok()
}

impl Listener {
    /// serenity spawns a task per event without limit, so this must never wait.
    pub fn hear(&self, shard: Shard, event: Event) -> Heard {
        match event {
            Event::InteractionCreate(event) => self.receive(event.interaction),
            Event::Ready(mut event) => {
                let servers = std::mem::take(&mut event.ready.guilds).into_iter();
                self.list(
                    shard,
                    servers.map(|server| ServerId(server.id.get())).collect(),
                );
                return Heard::Up(Some(Box::new(event)));
            }
            Event::Resumed(_) => {
                timing::back_online(&self.app, shard);
                return Heard::Up(None);
            }
            Event::GuildCreate(event) => {
                let guild = event.guild;
                let system_channel = guild.system_channel_id.map(|channel| channel.get());
                self.server_created(
                    ServerId(guild.id.get()),
                    guild.unavailable,
                    system_channel,
                    Some(&guild.preferred_locale),
                );
                if !guild.unavailable {
                    self.compare_settings(ServerId(guild.id.get()), |id| {
                        let id = id.max(1);
                        guild.channels.contains_key(&id.into())
                            || guild.roles.contains_key(&id.into())
                    });
                }
            }
            Event::GuildDelete(event) => {
                let server = ServerId(event.guild.id.get());
                self.server_event(server, event.guild.unavailable, ServerEvent::Removed);
            }
            Event::ChannelDelete(event) => {
                self.channel_gone(event.channel.guild_id, event.channel.id)
            }
            Event::GuildRoleDelete(event) => self.inbox.notice(Notice::RoleGone(
                ServerId(event.guild_id.get()),
                RoleId(event.role_id.get()),
            )),
            Event::ThreadDelete(event) => self.channel_gone(event.thread.guild_id, event.thread.id),
            Event::Unknown(event) => {
                return self.hear_undecoded(shard, &event).unwrap_or_else(|why| {
                    self.metrics.unreadable.inc();
                    let kind = &event.kind;
                    tracing::warn!("Discord's {kind} event could not be read ({why}); upgrade sccrew, or report this line");
                    Heard::Other
                });
            }
            _ => {}
        }
        Heard::Other
    }

    /// serenity gives up on a whole event for the sake of any one field, so the few that we use are
    /// read here. The error never quotes the event, which can hold a token.
    fn hear_undecoded(&self, shard: Shard, event: &UnknownEvent) -> Result<Heard, String> {
        let json = &event.value;
        let id = |key: &str| id_in(json, key).ok_or_else(|| format!("it has no `{key}`"));
        let is_unavailable = json["unavailable"] == true;
        match event.kind.as_str() {
            "INTERACTION_CREATE" => self.receive(inbound::salvage(json)?),
            "READY" => {
                let servers = json["guilds"]
                    .as_array()
                    .ok_or("it has no `guilds`")?
                    .iter();
                self.list(
                    shard,
                    servers
                        .filter_map(|server| id_in(server, "id"))
                        .map(ServerId)
                        .collect(),
                );
                return Ok(Heard::Up(None));
            }
            "RESUMED" => {
                timing::back_online(&self.app, shard);
                return Ok(Heard::Up(None));
            }
            "GUILD_CREATE" => {
                let server = ServerId(id("id")?);
                self.server_created(
                    server,
                    is_unavailable,
                    id_in(json, "system_channel_id"),
                    json["preferred_locale"].as_str(),
                );
                if let Some((channels, roles)) =
                    json["channels"].as_array().zip(json["roles"].as_array())
                {
                    self.compare_settings(server, |id| {
                        channels
                            .iter()
                            .chain(roles)
                            .any(|listed| id_in(listed, "id") == Some(id))
                    });
                }
            }
            "GUILD_DELETE" => {
                self.server_event(ServerId(id("id")?), is_unavailable, ServerEvent::Removed)
            }
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                let gone = Notice::ChannelGone(ServerId(id("guild_id")?), ChannelId(id("id")?));
                self.inbox.notice(gone);
            }
            _ => {}
        }
        Ok(Heard::Other)
    }

    fn receive(&self, interaction: Interaction) {
        if let Some(incoming) = inbound::decode(interaction)
            && !self.inbox.interaction(incoming)
        {
            self.metrics.dropped.inc();
        }
    }

    fn list(&self, shard: Shard, servers: Vec<ServerId>) {
        timing::back_online(&self.app, shard);
        self.inbox.server_event(ServerEvent::Listed(shard, servers));
    }

    fn server_created(
        &self,
        server: ServerId,
        is_unavailable: bool,
        system_channel: Option<u64>,
        locale: Option<&str>,
    ) {
        match system_channel.filter(|_| !is_unavailable).map(ChannelId) {
            Some(channel) => {
                let place = Place::new(server, channel);
                self.inbox
                    .arrived(place, locale.and_then(Locale::nearest).unwrap_or_default());
            }
            None => self.server_event(server, is_unavailable, ServerEvent::Present),
        }
    }

    /// `is_listed` says whether the server has arrived with a channel or role of that id.
    fn compare_settings(&self, server: ServerId, is_listed: impl Fn(u64) -> bool) {
        let settings = self.app.settings(server);
        if let Some(unlisted) =
            settings.and_then(|settings| Unlisted::find(server, &settings, is_listed))
        {
            self.inbox.unlisted(unlisted);
        }
    }

    fn server_event(
        &self,
        server: ServerId,
        is_unavailable: bool,
        otherwise: fn(ServerId) -> ServerEvent,
    ) {
        self.inbox.server_event(if is_unavailable {
            ServerEvent::Outage(server)
        } else {
            otherwise(server)
        });
    }

    fn channel_gone(&self, server: GuildId, channel: serenity::all::ChannelId) {
        let gone = Notice::ChannelGone(ServerId(server.get()), ChannelId(channel.get()));
        self.inbox.notice(gone);
    }
}
