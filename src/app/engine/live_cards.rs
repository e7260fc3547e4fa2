//! What each channel shows of its table. That is known only once a card has landed, which is after its move was
//! committed, so it is written with whatever commit comes next.

use std::collections::{BTreeMap, HashMap};

use crate::base::ids::ChannelId;
use crate::store::OnShow;

#[derive(Default)]
pub struct LiveCards {
    stored: HashMap<ChannelId, OnShow>,
    pub unwritten: BTreeMap<ChannelId, Option<OnShow>>,
}

impl LiveCards {
    pub fn get(&self, channel: ChannelId) -> Option<OnShow> {
        let unwritten = self.unwritten.get(&channel).copied();
        unwritten.unwrap_or_else(|| self.stored.get(&channel).copied())
    }

    pub fn channels(&self) -> impl Iterator<Item = ChannelId> {
        self.stored.keys().copied()
    }

    /// Forgets the cards of tables that have closed. The presenter has read each one by the next sweep.
    pub fn keep_only(&mut self, is_open: impl Fn(ChannelId) -> bool) {
        let closed = self.stored.keys().filter(|&&channel| !is_open(channel));
        self.unwritten
            .extend(closed.map(|&channel| (channel, None)));
    }

    pub fn publish(&mut self, written: BTreeMap<ChannelId, Option<OnShow>>) {
        for (channel, card) in written {
            if self.unwritten.get(&channel) == Some(&card) {
                self.unwritten.remove(&channel);
            }
            match card {
                Some(card) => self.stored.insert(channel, card),
                None => self.stored.remove(&channel),
            };
        }
    }
}
