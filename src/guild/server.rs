//! A Discord server's settings and counters.

use super::Settings;
use crate::base::ids::{RoundNumber, Season};
use crate::base::time::Moment;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    pub settings: Settings,
    /// The stored settings cannot be read. They are left as they are, and `settings` holds the
    /// built-in ones, until a manager resets them.
    pub settings_unreadable: bool,
    pub season: Season,
    pub last_round: RoundNumber,
    /// When the bot was removed, if it has not been added back.
    pub removed_at: Option<Moment>,
}

impl Default for Server {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            settings_unreadable: false,
            season: Season(1),
            last_round: RoundNumber(0),
            removed_at: None,
        }
    }
}
