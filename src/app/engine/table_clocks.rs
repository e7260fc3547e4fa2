//! When each table's clock started: as its move began, and again when that move was first shown.

use std::collections::HashMap;
use std::time::Duration;

use tokio::time::Instant;

use crate::base::ids::ChannelId;
use crate::game::Stamp;

/// The longest that a clock waits for its table to be shown.
pub const LONGEST_HOLD: Duration = Duration::from_secs(60 * 60);

#[derive(Debug)]
struct TableClock {
    /// The move that is being timed.
    stamp: Stamp,
    started: Instant,
    is_shown: bool,
    held_since: Option<Instant>,
}

#[derive(Debug, Default)]
pub struct TableClocks(HashMap<ChannelId, TableClock>);

impl TableClocks {
    /// While it is held, this is when we will stop waiting. `None` if that move is not being timed.
    pub fn runs_from(&self, channel: ChannelId, stamp: Stamp) -> Option<Instant> {
        let clock = self.0.get(&channel).filter(|clock| clock.stamp == stamp)?;
        Some(match clock.held_since {
            Some(since) => clock.started.max(since + LONGEST_HOLD),
            None => clock.started,
        })
    }

    /// Begins timing the move with this stamp, unless that is being done already.
    pub fn time(&mut self, channel: ChannelId, stamp: Stamp, now: Instant) {
        let old = self.0.get(&channel);
        if old.is_none_or(|old| old.stamp != stamp) {
            let clock = TableClock {
                stamp,
                started: now,
                is_shown: false,
                held_since: old.and_then(|old| old.held_since),
            };
            self.0.insert(channel, clock);
        }
    }

    /// Showing a move a second time holds nothing, so it buys nobody time.
    pub fn hold(&mut self, channel: ChannelId, now: Instant) {
        if let Some(clock) = self.0.get_mut(&channel).filter(|clock| !clock.is_shown) {
            clock.held_since.get_or_insert(now);
        }
    }

    pub fn release(&mut self, channel: ChannelId, shown: Stamp, now: Instant) {
        if let Some(clock) = self.0.get_mut(&channel)
            && clock.held_since.take().is_some()
        {
            clock.started = now;
            clock.is_shown = shown == clock.stamp;
        }
    }

    pub fn remove(&mut self, channel: ChannelId) {
        self.0.remove(&channel);
    }
}
