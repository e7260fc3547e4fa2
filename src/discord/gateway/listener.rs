//! Gateway events, boiled down on the gateway's thread and passed to the dispatcher in order.

use std::sync::Arc;

use serenity::all::{
    ConnectionStage, Context, EventHandler, Guild, GuildChannel, Interaction, Message,
    PartialGuildChannel, Ready, ResumedEvent, ShardStageUpdateEvent, UnavailableGuild,
};
use tokio::sync::mpsc;

use super::Liveness;
use crate::app::{App, Notice};
use crate::base::ids::{ChannelId, ServerId};
use crate::base::metrics::Metrics;
use crate::base::shards::Shard;
use crate::discord::inbound::{self, Event};

#[derive(Clone)]
pub struct Listener {
    pub app: App,
    pub liveness: Arc<Liveness>,
    pub inbox: mpsc::Sender<Event>,
    pub metrics: Arc<Metrics>,
}

impl Listener {
    /// serenity spawns a task per event without limit, so this must never wait.
    pub fn receive(&self, interaction: Interaction) {
        let Some(incoming) = inbound::decode(interaction) else {
            return;
        };
        if self
            .inbox
            .try_send(Event::Interaction(Box::new(incoming)))
            .is_err()
        {
            self.metrics.dropped.add();
        }
    }

    async fn notice(&self, notice: Notice) {
        let _ = self.inbox.send(Event::Notice(notice)).await;
    }
}

#[serenity::async_trait]
impl EventHandler for Listener {
    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        self.receive(interaction);
    }

    async fn ready(&self, _: Context, ready: Ready) {
        self.app.back_online(Shard(0));
        let (shard, shards) = ready.shard.map_or((0, 1), |info| (info.id.0, info.total));
        let present = ready
            .guilds
            .iter()
            .map(|guild| ServerId(guild.id.get()))
            .collect();
        let _ = self
            .inbox
            .send(Event::ServerList {
                shard,
                shards,
                present,
            })
            .await;
    }

    async fn resume(&self, _: Context, _: ResumedEvent) {
        self.app.back_online(Shard(0));
    }

    async fn shard_stage_update(&self, _: Context, update: ShardStageUpdateEvent) {
        tracing::debug!("shard {} is {}", update.shard_id, update.new);
        self.liveness
            .stage_changed(update.new == ConnectionStage::Identifying);
    }

    async fn guild_create(&self, _: Context, guild: Guild, _: Option<bool>) {
        self.notice(Notice::Present(ServerId(guild.id.get()))).await;
    }

    async fn guild_delete(&self, _: Context, gone: UnavailableGuild, _: Option<Guild>) {
        let server = ServerId(gone.id.get());
        self.notice(if gone.unavailable {
            Notice::Outage(server)
        } else {
            Notice::Removed(server)
        })
        .await;
    }

    async fn channel_delete(&self, _: Context, channel: GuildChannel, _: Option<Vec<Message>>) {
        self.notice(Notice::ChannelGone(
            ServerId(channel.guild_id.get()),
            ChannelId(channel.id.get()),
        ))
        .await;
    }

    async fn thread_delete(
        &self,
        _: Context,
        thread: PartialGuildChannel,
        _: Option<GuildChannel>,
    ) {
        self.notice(Notice::ChannelGone(
            ServerId(thread.guild_id.get()),
            ChannelId(thread.id.get()),
        ))
        .await;
    }
}
