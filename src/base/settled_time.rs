//! The time that has surely come, for whatever cannot be undone.
//!
//! A wall clock can be wrong at a start, or jump while the bot runs, and the bot cannot tell that
//! from downtime. So a moment counts as settled only once the clock has read that or later through a
//! whole day of the bot's own running time.

use std::collections::VecDeque;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::time::Moment;

const SETTLES_AFTER: Duration = Duration::from_secs(24 * 60 * 60);
const KEEP_A_READING_EVERY: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SettledTime {
    /// The bot's running time, by the monotonic clock, over all its starts.
    ran: Duration,
    /// The readings that no later one has undercut, each with the running time at which it was made.
    readings: VecDeque<(Duration, Moment)>,
    settled: Moment,
    /// The latest that `settled` has ever been. It is later only if a clock was wrong for over a day.
    furthest: Moment,
}

impl SettledTime {
    /// Takes a reading of the wall clock, after the bot has run for `elapsed` since the last one.
    pub fn note(&mut self, now: Moment, elapsed: Duration) {
        self.ran = self.ran.saturating_add(elapsed);
        let (ran, readings) = (self.ran, &mut self.readings);
        let age = |&(made, _): &(Duration, Moment)| ran.saturating_sub(made);
        readings.retain(|&(_, read)| read <= now);
        if readings
            .back()
            .is_none_or(|&(_, last)| last + KEEP_A_READING_EVERY <= now)
        {
            readings.push_back((ran, now));
        }
        while let Some((_, read)) = readings.pop_front_if(|first| age(first) >= SETTLES_AFTER) {
            self.settled = read;
            self.furthest = self.furthest.max(read);
        }
    }

    /// The start of 1970 until the bot has run for a day.
    pub fn settled(&self) -> Moment {
        self.settled
    }

    /// Nothing that was due to be deleted after this moment has been.
    pub fn furthest(&self) -> Moment {
        self.furthest
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const HOUR: Duration = Duration::from_secs(60 * 60);
    const START: Moment = Moment(1_800_000_000_000);

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(654), failure_persistence: None, ..ProptestConfig::default() })]

        /// Each spell is some hours with the clock off by some days, and then some with it right.
        #[test]
        fn a_clock_that_is_wrong_for_under_a_day_settles_nothing_early(
            spells in prop::collection::vec((0..24_u32, -500..500_i64, 1..30_u32), 1..8),
        ) {
            let (mut time, mut truly) = (SettledTime::default(), START);
            let hours = spells.iter().flat_map(|&(wrong, days, right)| {
                (0..wrong).map(move |_| days).chain((0..right).map(|_| 0))
            });
            for days_off in hours.chain([0; 25]) {
                truly = truly + HOUR;
                time.note(Moment(truly.0 + days_off * 86_400_000), HOUR);
                prop_assert!(time.furthest() <= truly);
            }
            prop_assert_eq!(time.settled() + SETTLES_AFTER, truly);
        }
    }
}
