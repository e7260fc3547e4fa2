//! Points in time, and the UTC days, weeks and months they fall in.

use std::ops::Add;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use time::OffsetDateTime;

/// Milliseconds since 1970-01-01 UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub i64);

/// Days since 1970-01-01 UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i64);

impl Moment {
    pub fn now() -> Self {
        Self(0)
            + SystemTime::now()
                .duration_since(UNIX_EPOCH)
                .unwrap_or_default()
    }

    pub fn from_seconds(seconds: i64) -> Self {
        Self(seconds.saturating_mul(1000))
    }

    pub fn seconds(self) -> i64 {
        self.0.div_euclid(1000)
    }

    pub fn day(self) -> Day {
        Day(self.seconds().div_euclid(86_400))
    }

    /// Weeks run from Monday; day 0 was a Thursday.
    pub fn week(self) -> i64 {
        (self.day().0 + 3).div_euclid(7)
    }

    pub fn month(self) -> i64 {
        let date = OffsetDateTime::from_unix_timestamp(self.seconds())
            .unwrap_or(OffsetDateTime::UNIX_EPOCH);
        i64::from(date.year()) * 12 + i64::from(u8::from(date.month())) - 1
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(
            self.0
                .saturating_add(span.as_millis().try_into().unwrap_or(i64::MAX)),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weeks_turn_on_monday_and_months_on_the_first() {
        let monday = Moment::from_seconds(1_798_416_000); // 2026-12-28
        assert_eq!(Moment(monday.0 - 1).week() + 1, monday.week());
        assert_eq!(Moment(monday.0 + 7 * 86_400_000 - 1).week(), monday.week());
        let new_year = Moment::from_seconds(1_798_761_600);
        assert_eq!(new_year.month(), 2027 * 12);
        assert_eq!(Moment(new_year.0 - 1).month(), 2026 * 12 + 11);
    }
}
