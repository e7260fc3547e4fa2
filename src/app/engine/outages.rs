//! Since when players have been able to reach the bot. No timer runs from earlier than that.

use std::collections::HashMap;
use std::time::Duration;

use tokio::time::Instant;

use crate::base::ids::ServerId;

/// The longest a server's timers wait for word that its outage is over.
const LONGEST_OUTAGE: Duration = Duration::from_secs(60 * 60);

#[derive(Debug)]
pub struct Outages {
    /// When the whole bot was last back online.
    bot_back: Instant,
    /// When each server's own outage ended. While one lasts, this is when we will stop waiting.
    server_back: HashMap<ServerId, Instant>,
}

impl Outages {
    pub fn new(now: Instant) -> Self {
        Self {
            bot_back: now,
            server_back: HashMap::new(),
        }
    }

    pub fn reachable_since(&self, server: ServerId) -> Instant {
        match self.server_back.get(&server) {
            Some(&back) => back.max(self.bot_back),
            None => self.bot_back,
        }
    }

    pub fn bot_is_back(&mut self, now: Instant) {
        self.bot_back = now;
        self.server_back.retain(|_, back| *back > now);
    }

    pub fn server_is_down(&mut self, server: ServerId, now: Instant) {
        self.server_back.insert(server, now + LONGEST_OUTAGE);
    }

    /// False if the server was not in an outage.
    pub fn server_is_back(&mut self, server: ServerId, now: Instant) -> bool {
        match self.server_back.get_mut(&server) {
            Some(back) if *back > now => {
                *back = now;
                true
            }
            _ => false,
        }
    }
}
