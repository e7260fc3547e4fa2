//! When each timer next needs attention, soonest first.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use tokio::sync::Notify;
use tokio::time::Instant;

use super::wait::Timed;

#[derive(Debug, Default)]
pub struct Deadlines {
    by_time: BTreeSet<(Instant, Timed)>,
    by_timed: HashMap<Timed, Instant>,
    moved_earlier: Arc<Notify>,
}

impl Deadlines {
    pub fn set(&mut self, timed: Timed, deadline: Instant) {
        if self.next().is_none_or(|next| deadline < next) {
            self.moved_earlier.notify_one();
        }
        if let Some(old) = self.by_timed.insert(timed, deadline) {
            self.by_time.remove(&(old, timed));
        }
        self.by_time.insert((deadline, timed));
    }

    pub fn remove(&mut self, timed: Timed) {
        if let Some(old) = self.by_timed.remove(&timed) {
            self.by_time.remove(&(old, timed));
        }
    }

    pub fn next(&self) -> Option<Instant> {
        self.by_time.first().map(|(deadline, _)| *deadline)
    }

    pub fn due(&self, now: Instant) -> impl Iterator<Item = Timed> {
        self.by_time
            .iter()
            .take_while(move |(deadline, _)| *deadline <= now)
            .map(|(_, timed)| *timed)
    }

    /// Notified whenever [`Deadlines::next`] moves earlier.
    pub fn moved_earlier(&self) -> Arc<Notify> {
        self.moved_earlier.clone()
    }
}
