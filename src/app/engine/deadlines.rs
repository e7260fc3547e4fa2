//! When each table next needs attention, soonest first.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use tokio::sync::Notify;
use tokio::time::Instant;

use crate::base::ids::ChannelId;

#[derive(Debug, Default)]
pub struct Deadlines {
    by_time: BTreeSet<(Instant, ChannelId)>,
    by_channel: HashMap<ChannelId, Instant>,
    moved_earlier: Arc<Notify>,
}

impl Deadlines {
    pub fn set(&mut self, channel: ChannelId, deadline: Instant) {
        if self.next().is_none_or(|next| deadline < next) {
            self.moved_earlier.notify_one();
        }
        if let Some(old) = self.by_channel.insert(channel, deadline) {
            self.by_time.remove(&(old, channel));
        }
        self.by_time.insert((deadline, channel));
    }

    pub fn remove(&mut self, channel: ChannelId) {
        if let Some(old) = self.by_channel.remove(&channel) {
            self.by_time.remove(&(old, channel));
        }
    }

    pub fn next(&self) -> Option<Instant> {
        self.by_time.first().map(|(deadline, _)| *deadline)
    }

    pub fn due(&self, now: Instant) -> impl Iterator<Item = ChannelId> {
        self.by_time
            .iter()
            .take_while(move |(deadline, _)| *deadline <= now)
            .map(|(_, channel)| *channel)
    }

    /// Notified whenever [`Deadlines::next`] moves earlier.
    pub fn moved_earlier(&self) -> Arc<Notify> {
        self.moved_earlier.clone()
    }
}
