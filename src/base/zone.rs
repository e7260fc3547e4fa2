//! Time zones, from data that is built in so that every host agrees.

use jiff::Timestamp;
use jiff::civil::{DateTime, Time};
use jiff::tz::{AmbiguousOffset, Offset, TimeZone};
use serde::{Deserialize, Serialize};

use super::time::{Day, Moment};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Zone(TimeZone);

/// The offsets that some place keeps for only part of the year, so that no named zone stands for them.
pub const SEASONAL_OFFSETS: [(i32, &str); 5] = [
    (-210, "UTC-3:30"),
    (-150, "UTC-2:30"),
    (630, "UTC+10:30"),
    (765, "UTC+12:45"),
    (825, "UTC+13:45"),
];

/// How often a zone's clocks show some time on some day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Striking {
    Once(Moment),
    /// Holds the moment at which they would have, had they not gone forward.
    Never(Moment),
    /// Holds the second.
    Twice(Moment),
}

impl Striking {
    pub fn latest(self) -> Moment {
        let (Self::Once(moment) | Self::Never(moment) | Self::Twice(moment)) = self;
        moment
    }
}

impl Default for Zone {
    fn default() -> Self {
        Self(TimeZone::UTC)
    }
}

impl Zone {
    /// By its IANA name, in any case and with spaces for underscores.
    pub fn named(name: &str) -> Option<Self> {
        if let Some((minutes, _)) = SEASONAL_OFFSETS.iter().find(|(_, known)| *known == name) {
            return Some(Self(TimeZone::fixed(
                Offset::from_seconds(minutes * 60).ok()?,
            )));
        }
        let zone = TimeZone::get(&name.trim().replace(' ', "_")).ok()?;
        zone.iana_name().is_some().then_some(Self(zone))
    }

    pub fn name(&self) -> &str {
        let fixed = || {
            let minutes = self.0.to_fixed_offset().ok()?.seconds() / 60;
            Some(
                SEASONAL_OFFSETS
                    .iter()
                    .find(|(known, _)| *known == minutes)?
                    .1,
            )
        };
        self.0.iana_name().or_else(fixed).unwrap_or("UTC")
    }

    /// Its name as people read it. The database's `Etc/GMT-2` is two hours ahead, and so is `UTC+2`.
    pub fn label(&self) -> String {
        match self.name().strip_prefix("Etc/GMT").map(str::parse::<i8>) {
            Some(Ok(hours_behind)) => format!("UTC{:+}", -hours_behind),
            _ => self.name().into(),
        }
    }

    /// How far ahead of UTC its clocks are.
    pub fn minutes_ahead(&self, moment: Moment) -> i16 {
        (self
            .local(moment)
            .duration_since(Self::default().local(moment))
            .as_mins()) as i16
    }

    /// What its clocks show, such as `14:05`.
    pub fn time(&self, moment: Moment) -> String {
        let local = self.local(moment);
        format!("{:02}:{:02}", local.hour(), local.minute())
    }

    pub fn day(&self, moment: Moment) -> Day {
        Day::of(self.local(moment).date())
    }

    /// When its clocks strike `hour` on `day`, or the first moment after if they skip it.
    pub fn at(&self, day: Day, hour: i8) -> Moment {
        self.moment(day.date().to_datetime(Time::constant(hour, 0, 0, 0)))
    }

    pub fn striking(&self, day: Day, time: Time) -> Striking {
        let local = self.0.to_ambiguous_timestamp(day.date().to_datetime(time));
        let latest = Moment(local.later().unwrap_or(Timestamp::MAX).as_millisecond());
        match local.offset() {
            AmbiguousOffset::Unambiguous { .. } => Striking::Once(latest),
            AmbiguousOffset::Gap { .. } => Striking::Never(latest),
            AmbiguousOffset::Fold { .. } => Striking::Twice(latest),
        }
    }

    /// The same time by its clocks, so many weeks later.
    pub fn weeks_after(&self, moment: Moment, weeks: i64) -> Moment {
        let local = self.local(moment);
        let day = Day::of(local.date()).plus(weeks.saturating_mul(7));
        self.moment(day.date().to_datetime(local.time()))
    }

    fn local(&self, moment: Moment) -> DateTime {
        // A moment beyond the years -9999 to 9999 counts as the nearest that a calendar has.
        let nearest = if moment.0 < 0 {
            Timestamp::MIN
        } else {
            Timestamp::MAX
        };
        self.0
            .to_datetime(Timestamp::from_millisecond(moment.0).unwrap_or(nearest))
    }

    fn moment(&self, local: DateTime) -> Moment {
        Moment(
            self.0
                .to_timestamp(local)
                .unwrap_or(Timestamp::MAX)
                .as_millisecond(),
        )
    }
}

impl TryFrom<String> for Zone {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::named(&name).ok_or(format!("{name:?} is not a time zone"))
    }
}

impl From<Zone> for String {
    fn from(zone: Zone) -> Self {
        zone.name().into()
    }
}

#[cfg(test)]
pub fn moment(text: &str) -> Moment {
    Moment(text.parse::<Timestamp>().unwrap().as_millisecond())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_follow_daylight_saving_and_half_hours() {
        for (name, noon, begins, hours) in [
            (
                "Europe/Berlin",
                "2027-03-28T12:00Z",
                "2027-03-27T23:00Z",
                23,
            ),
            (
                "Europe/Berlin",
                "2027-10-31T12:00Z",
                "2027-10-30T22:00Z",
                25,
            ),
            ("asia/kolkata", "2027-01-13T12:00Z", "2027-01-12T18:30Z", 24),
            // Its clocks skip midnight itself.
            (
                "America/Sao_Paulo",
                "2017-10-15T18:00Z",
                "2017-10-15T03:00Z",
                23,
            ),
        ] {
            let zone = Zone::named(name).unwrap();
            let day = zone.day(moment(noon));
            let (start, end) = (zone.at(day, 0), zone.at(day.plus(1), 0));
            assert_eq!(
                (start, end.0 - start.0),
                (moment(begins), hours * 3_600_000),
                "{name}"
            );
            assert_eq!(
                [zone.day(start), zone.day(Moment(start.0 - 1))],
                [day, day.plus(-1)]
            );
        }
    }

    #[test]
    fn a_week_later_is_the_same_time_by_the_clock() {
        let zone = Zone::named("America/New York").unwrap();
        let later = |from: &str| zone.weeks_after(moment(from), 1);
        assert_eq!(
            later("2027-03-12T20:00-05:00"),
            moment("2027-03-19T20:00-04:00")
        );
        assert_eq!(
            later("2027-11-05T20:00-04:00"),
            moment("2027-11-12T20:00-05:00")
        );
    }

    #[test]
    fn a_saved_name_keeps_its_meaning_and_is_shown_as_people_read_it() {
        let july = moment("2027-07-01T12:00Z");
        for (saved, label, time) in [("Etc/GMT+2", "UTC-2", "10:00"), ("EST", "EST", "07:00")] {
            let zone = Zone::try_from(saved.to_owned()).unwrap();
            assert_eq!([zone.label(), zone.time(july)], [label, time]);
        }
        assert_eq!(Zone::named("Etc/Unknown"), None);
    }
}
