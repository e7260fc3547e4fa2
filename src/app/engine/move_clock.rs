//! When a table's clock started: as its move began, and again when that move was first shown.

use std::time::Duration;

use tokio::time::Instant;

use super::wait::Wait;
use crate::game::Stamp;

/// The longest that a clock waits for its table to be shown.
pub const LONGEST_HOLD: Duration = Duration::from_secs(60 * 60);

#[derive(Debug)]
pub struct MoveClock {
    /// `reminder_lead` is cleared once the reminder has been given.
    pub wait: Wait,
    started: Instant,
    is_shown: bool,
    held_since: Option<Instant>,
}

impl MoveClock {
    /// A hold on the `previous` move's clock carries over, since this move is hidden behind it.
    pub fn new(wait: Wait, previous: Option<&Self>, now: Instant) -> Self {
        Self {
            wait,
            started: now,
            is_shown: false,
            held_since: previous.and_then(|previous| previous.held_since),
        }
    }

    /// When the clock starts running. For a held clock, that is when the hold expires.
    pub fn runs_from(&self) -> Instant {
        match self.held_since {
            Some(since) => self.started.max(since + LONGEST_HOLD),
            None => self.started,
        }
    }

    pub fn is_held(&self) -> bool {
        self.held_since.is_some()
    }

    /// Only a move that has not been shown can be held, so asking to see it again gains nobody time.
    pub fn hold(&mut self, now: Instant) {
        if !self.is_shown {
            self.held_since.get_or_insert(now);
        }
    }

    /// Holds the clock even though the move has been shown, because Discord is failing the players'
    /// taps.
    pub fn stall(&mut self, now: Instant) {
        self.held_since.get_or_insert(now);
    }

    pub fn release(&mut self, shown: Stamp, now: Instant) {
        if self.held_since.take().is_some() {
            self.started = now;
            self.is_shown = shown == self.wait.stamp;
        }
    }
}
