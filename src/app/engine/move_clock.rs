//! When a table's clock started: as its move began, and again when that move was first shown.

use std::time::Duration;

use tokio::time::Instant;

use super::wait::Wait;
use crate::game::Stamp;

/// The longest that a clock waits for its table to be shown.
pub const LONGEST_HOLD: Duration = Duration::from_secs(60 * 60);

#[derive(Debug)]
pub struct MoveClock {
    /// Its reminder is taken off once that has been given.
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

    /// While it is held, this is when we will stop waiting.
    pub fn runs_from(&self) -> Instant {
        match self.held_since {
            Some(since) => self.started.max(since + LONGEST_HOLD),
            None => self.started,
        }
    }

    /// Showing a move a second time holds nothing, so it buys nobody time.
    pub fn hold(&mut self, now: Instant) {
        if !self.is_shown {
            self.held_since.get_or_insert(now);
        }
    }

    /// For when people have been shown what to do, but Discord is keeping them from doing it.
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
