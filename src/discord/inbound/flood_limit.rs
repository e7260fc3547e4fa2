//! Slows one user who floods the bot, without touching anyone else.

use std::collections::HashMap;
use std::time::Duration;

use tokio::time::Instant;

use crate::base::ids::UserId;

/// Commands one user may send at once, and then 25 a second.
const BURST: u32 = 600;
const EACH: Duration = Duration::from_millis(40);

/// When each recent user's allowance will be full again.
#[derive(Default)]
pub struct FloodLimit {
    full_at: HashMap<UserId, Instant>,
    prune_at: usize,
}

impl FloodLimit {
    /// Whether `user` may spend `cost` commands' worth at `now`.
    pub fn admits(&mut self, user: UserId, cost: u32, now: Instant) -> bool {
        if self.full_at.len() >= self.prune_at {
            self.full_at.retain(|_, full_at| *full_at > now);
            self.prune_at = self.full_at.len() * 2 + 1024;
        }
        let full_at = self.full_at.entry(user).or_insert(now);
        let after = (*full_at).max(now) + EACH * cost;
        let admitted = after <= now + EACH * BURST;
        if admitted {
            *full_at = after;
        }
        admitted
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_of_600_then_25_a_second_for_that_user_alone() {
        let (mut flood, start) = (FloodLimit::default(), Instant::now());
        let mut admitted = |user: u64, at: Instant| {
            (0..1000)
                .filter(|_| flood.admits(UserId(user), 1, at))
                .count()
        };
        assert_eq!(admitted(1, start), 600);
        assert_eq!(admitted(2, start), 600);
        assert_eq!(admitted(1, start + Duration::from_secs(1)), 25);
    }
}
