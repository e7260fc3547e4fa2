//! When each table's present move was first shown. Its clock runs from no earlier than that.

use std::collections::HashMap;
use std::time::Duration;

use crate::base::ids::ChannelId;
use crate::base::time::Moment;
use crate::game::Stamp;

/// The longest that a clock waits for its table to be shown.
pub const LONGEST_HOLD: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Copy, Debug)]
enum Clock {
    Held { since: Moment },
    Running { stamp: Stamp, since: Moment },
}

/// A table with no entry, as after a restart or in a terminal, counts as shown.
#[derive(Debug, Default)]
pub struct TableClocks(HashMap<ChannelId, Clock>);

impl TableClocks {
    /// While it is held, this is when we will stop waiting.
    pub fn runs_from(&self, channel: ChannelId) -> Option<Moment> {
        self.0.get(&channel).map(|clock| match *clock {
            Clock::Held { since } => since + LONGEST_HOLD,
            Clock::Running { since, .. } => since,
        })
    }

    /// False if that move has been shown already, so that showing it again buys nobody time.
    pub fn hold(&mut self, channel: ChannelId, to_show: Stamp, now: Moment) -> bool {
        match self.0.get(&channel) {
            Some(Clock::Running { stamp, .. }) if *stamp == to_show => return false,
            Some(Clock::Held { .. }) => {}
            _ => _ = self.0.insert(channel, Clock::Held { since: now }),
        }
        true
    }

    pub fn start(&mut self, channel: ChannelId, stamp: Stamp, now: Moment) {
        if let Some(clock @ Clock::Held { .. }) = self.0.get_mut(&channel) {
            *clock = Clock::Running { stamp, since: now };
        }
    }

    pub fn remove(&mut self, channel: ChannelId) {
        self.0.remove(&channel);
    }
}
