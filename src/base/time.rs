//! Points in time, and days and weeks. `zone` ties them to a place.

use jiff::SignedDuration;
use jiff::civil::Date;
use std::ops::Add;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// Milliseconds since 1970-01-01 UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub i64);

/// A date, as days since 1970-01-01.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i64);

/// Monday to Sunday, counted from the week of 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Week(pub i64);

impl Moment {
    pub fn now() -> Self {
        Self(jiff::Timestamp::now().as_millisecond())
    }

    pub fn from_seconds(seconds: i64) -> Self {
        Self(seconds.saturating_mul(1000))
    }

    pub fn seconds(self) -> i64 {
        self.0.div_euclid(1000)
    }

    /// For the host, such as "at 2027-01-13 09:30 UTC (3 hours ago)".
    pub fn described_from(self, now: Self) -> String {
        let time = jiff::Timestamp::from_millisecond(self.0).unwrap_or_default();
        let age = match now.seconds().saturating_sub(self.seconds()) / 60 {
            ..0 => "which is ahead of this machine's clock".into(),
            minutes @ 0..120 => format!("{minutes} minute(s) ago"),
            minutes @ 120..2880 => format!("{} hours ago", minutes / 60),
            minutes => format!("{} days ago", minutes / (24 * 60)),
        };
        format!("at {} UTC ({age})", time.strftime("%F %R"))
    }

    pub fn utc_day(self) -> Day {
        Day(self.seconds().div_euclid(86_400))
    }
}

impl Day {
    const FIRST: Date = Date::constant(1970, 1, 1);

    pub(super) fn of(date: Date) -> Self {
        Self(date.duration_since(Self::FIRST).as_hours() / 24)
    }

    /// A day that no calendar has, which only a doctored file could hold, reads as the first.
    pub fn date(self) -> Date {
        let since = SignedDuration::from_secs(self.0.saturating_mul(86_400));
        Self::FIRST.checked_add(since).unwrap_or(Self::FIRST)
    }

    pub fn plus(self, days: i64) -> Self {
        Self(self.0.saturating_add(days))
    }

    /// Day 0 was a Thursday.
    pub fn week(self) -> Week {
        Week(self.plus(3).0.div_euclid(7))
    }

    /// Months since the start of year 0.
    pub fn month(self) -> i64 {
        let date = self.date();
        i64::from(date.year()) * 12 + i64::from(date.month()) - 1
    }
}

impl Week {
    pub fn monday(self) -> Day {
        Day(self.0.saturating_mul(7)).plus(-3)
    }

    pub fn sunday(self) -> Day {
        self.monday().plus(6)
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
        let monday = Moment::from_seconds(1_798_416_000).utc_day();
        assert_eq!(monday.date().to_string(), "2026-12-28");
        assert_eq!(monday.plus(-1).week().sunday(), monday.plus(-1));
        assert_eq!(monday.plus(6).week().monday(), monday);
        assert_eq!(monday.plus(4).month(), 2027 * 12);
        assert_eq!(monday.plus(3).month(), 2026 * 12 + 11);
    }
}
