//! A Discord server's settings and counters.

use std::time::Duration;

use super::{Membership, Settings};
use crate::base::ids::{RoundNumber, Season};
use crate::base::time::{Day, Moment};

const KEEP_AFTER_REMOVAL: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// For a place that the bot was never in, since no removal is ever reported there.
const KEEP_DAYS_WITHOUT_PLAY: i64 = 365;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    pub settings: Settings,
    /// The stored settings cannot be read. They are left as they are, and `settings` holds the
    /// built-in ones, until a manager resets them.
    pub settings_unreadable: bool,
    pub season: Season,
    pub last_round: RoundNumber,
    pub membership: Membership,
    /// The last day on which a command changed anything here.
    pub last_played: Day,
}

impl Default for Server {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            settings_unreadable: false,
            season: Season(1),
            last_round: RoundNumber(0),
            membership: Membership::Unknown,
            last_played: Day::default(),
        }
    }
}

impl Server {
    /// Whether its data is due to be purged.
    pub fn has_expired(&self, now: Moment) -> bool {
        match self.membership {
            Membership::Removed(at) => at + KEEP_AFTER_REMOVAL <= now,
            Membership::Outside => {
                now.day().0.saturating_sub(self.last_played.0) > KEEP_DAYS_WITHOUT_PLAY
            }
            Membership::Unknown | Membership::Member => false,
        }
    }
}
