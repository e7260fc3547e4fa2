//! A time of day as people type it, such as "friday 8pm", and the moment that it means.
//!
//! The crates for this read English only and guess at "8:30", so none of them fits.

use jiff::civil::{Date, Time, Weekday};
use unicode_normalization::UnicodeNormalization;

use super::time::{Day, Moment};
use super::zone::{Striking, Zone};

/// The words for days. A front end puts its other languages' words for them into these.
pub const TODAY: &str = "today";
pub const TOMORROW: &str = "tomorrow";
pub const NEXT: &str = "next";
pub const NIGHT: &str = "night";
pub const MIDNIGHT: &str = "midnight";
/// A front end adds this for someone whose language uses the 24-hour clock.
pub const TWENTY_FOUR_HOURS: &str = "24-hour";
pub const WEEKDAYS: [&str; 7] = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
];

/// Whatever follows this is only comment. Discord sometimes sends a suggestion's label for its value.
pub const BEFORE_COMMENT: char = '·';

const MOST_DAYS_AHEAD: i64 = 7;
/// A night lasts until this hour of the next morning.
const NIGHT_ENDS: i8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeOfDay {
    pub day: WhichDay,
    pub time: Time,
    /// Such as "8:30", which could also be twelve hours later.
    pub could_be_pm: bool,
    /// The time falls in the night that follows `day`, as in "friday midnight".
    pub is_after_day: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhichDay {
    /// Today, or tomorrow if the time has passed.
    Next,
    Today,
    Tomorrow,
    /// This week's, or next week's if the time has passed.
    Weekday(Weekday),
    /// The same, but never today.
    NextWeekday(Weekday),
    Date(Date),
    /// A Discord timestamp, which gives the time as well.
    Moment(Moment),
}

/// Why a time of day names no one moment in the coming week.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeTrouble {
    /// Holds the morning's reading.
    MorningOrEvening(Time),
    /// The clocks go forward over it.
    Skipped(Time),
    /// The clocks go back, and show it twice.
    Repeated(Time),
    Passed,
    TooFar,
}

impl TimeOfDay {
    /// `None` unless `text` is one time, with at most one day.
    pub fn parse(text: &str) -> Option<Self> {
        let text: String = text.split(BEFORE_COMMENT).next()?.nfkc().collect();
        let text = text.to_lowercase().replace("tonight", " today night ");
        let words = text.split(|letter: char| letter.is_whitespace() || letter == ',');
        let mut words =
            Vec::from_iter(words.filter(|word| !matches!(*word, "" | "at" | "on" | "this")));
        let mut take =
            |wanted: &[&str]| words.extract_if(.., |word| wanted.contains(word)).count() > 0;
        let (is_night, is_next, is_24_hour) = (
            take(&[NIGHT, "evening"]),
            take(&[NEXT]),
            take(&[TWENTY_FOUR_HOURS]),
        );
        if let [word] = words[..]
            && let Some(moment) = timestamp(word)
        {
            return Some(Self {
                day: WhichDay::Moment(moment),
                time: Time::midnight(),
                could_be_pm: false,
                is_after_day: false,
            });
        }
        let (mut days, mut clock) = (Vec::new(), String::new());
        for word in words {
            match which_day(word) {
                Some(day) => days.push(day),
                // Two numbers in a row are an hour and its minutes.
                None if clock.ends_with(|last: char| last.is_ascii_digit())
                    && word.starts_with(|first: char| first.is_ascii_digit()) =>
                {
                    clock.extend([":", word])
                }
                None => clock.push_str(word),
            }
        }
        let day = match (&days[..], is_next) {
            ([], false) if is_night => WhichDay::Today,
            ([], false) => WhichDay::Next,
            (&[day], false) => day,
            (&[WhichDay::Weekday(weekday)], true) => WhichDay::NextWeekday(weekday),
            _ => return None,
        };
        let mut typed = read_clock(&clock, day)?;
        if is_night {
            typed = typed.at_night()?;
        }
        // Whoever writes a date in full writes the 24-hour clock.
        typed.could_be_pm &= !is_24_hour && !matches!(day, WhichDay::Date(_));
        Some(typed)
    }

    /// Its reading in the evening of its day, or in the small hours after that.
    fn at_night(self) -> Option<Self> {
        let hour = match self.time.hour() {
            12 => 0,
            hour @ NIGHT_ENDS.. if self.could_be_pm => hour + 12,
            hour => hour,
        };
        let is_late = hour < NIGHT_ENDS;
        // Just after midnight, "tonight at 1" is only an hour away.
        let is_coming = is_late && self.day == WhichDay::Today;
        Some(Self {
            day: if is_coming { WhichDay::Next } else { self.day },
            time: self.time.with().hour(hour).build().ok()?,
            could_be_pm: false,
            is_after_day: is_late && !is_coming,
        })
    }

    /// Each thing that it could mean, the earlier in the day first.
    pub fn readings(self) -> impl Iterator<Item = Self> {
        let evening = self.time.with().hour(self.time.hour() + 12).build().ok();
        let times = [self.time]
            .into_iter()
            .chain(evening.filter(|_| self.could_be_pm));
        times.map(move |time| Self {
            time,
            could_be_pm: false,
            ..self
        })
    }

    /// The moment that it means in `zone`, which is after `now` and at most a week ahead.
    pub fn resolve(self, zone: &Zone, now: Moment) -> Result<Moment, TimeTrouble> {
        if self.could_be_pm {
            return Err(TimeTrouble::MorningOrEvening(self.time));
        }
        let today = zone.day(now);
        let striking = |day: Day| zone.striking(day.plus(self.is_after_day.into()), self.time);
        let is_ahead = |day: Day| striking(day).latest() > now;
        let coming =
            |weekday: Weekday, from: Day| from.plus(weekday.since(from.date().weekday()).into());
        let day = match self.day {
            WhichDay::Next if is_ahead(today) => today,
            WhichDay::Today => today,
            WhichDay::Next | WhichDay::Tomorrow => today.plus(1),
            WhichDay::Weekday(weekday) if is_ahead(coming(weekday, today)) => {
                coming(weekday, today)
            }
            WhichDay::Weekday(weekday) | WhichDay::NextWeekday(weekday) => {
                coming(weekday, today.plus(1))
            }
            WhichDay::Date(date) => Day::of(date),
            WhichDay::Moment(at) if at <= now => return Err(TimeTrouble::Passed),
            WhichDay::Moment(at) if zone.day(at) > today.plus(MOST_DAYS_AHEAD) => {
                return Err(TimeTrouble::TooFar);
            }
            WhichDay::Moment(at) => return Ok(at),
        };
        match striking(day) {
            _ if day > today.plus(MOST_DAYS_AHEAD) => Err(TimeTrouble::TooFar),
            _ if !is_ahead(day) => Err(TimeTrouble::Passed),
            Striking::Once(moment) => Ok(moment),
            Striking::Never(_) => Err(TimeTrouble::Skipped(self.time)),
            Striking::Twice(_) => Err(TimeTrouble::Repeated(self.time)),
        }
    }
}

/// Reads such as `<t:1799870400:F>`.
fn timestamp(word: &str) -> Option<Moment> {
    let inside = word.strip_prefix("<t:")?.strip_suffix('>')?;
    let seconds: u32 = inside.split(':').next()?.parse().ok()?;
    Some(Moment::from_seconds(seconds.into()))
}

fn which_day(word: &str) -> Option<WhichDay> {
    let word = word.trim_end_matches('.');
    let is_named = |name: &&str| word.len() >= 3 && name.starts_with(word);
    Some(match word {
        TODAY => WhichDay::Today,
        TOMORROW => WhichDay::Tomorrow,
        _ if word.contains('-') => WhichDay::Date(Date::strptime("%F", word).ok()?),
        _ => {
            let from_monday = WEEKDAYS.iter().position(is_named)?;
            WhichDay::Weekday(Weekday::Monday.wrapping_add(from_monday as i64))
        }
    })
}

/// Reads such as "8pm", "20:30", "20.30", "2030" or "20h30".
fn read_clock(clock: &str, day: WhichDay) -> Option<TimeOfDay> {
    let clock = match clock {
        "noon" => "12pm",
        MIDNIGHT | "12midnight" => "24:00",
        clock => &clock.replace("a.m.", "am").replace("p.m.", "pm"),
    };
    let (digits, hours_added) = match (clock.strip_suffix("am"), clock.strip_suffix("pm")) {
        (Some(digits), _) => (digits, Some(0)),
        (_, Some(digits)) => (digits, Some(12)),
        _ => (clock, None),
    };
    let (hours, minutes) = match digits.split_once([':', '.', 'h']) {
        Some((hours, "")) if digits.ends_with('h') => (hours, "00"),
        Some((hours, minutes)) => (hours, minutes.trim_end_matches('h')),
        None if digits.len() > 2 => digits.split_at_checked(digits.len() - 2)?,
        None => (digits, "00"),
    };
    let number = |text: &str| {
        text.parse::<i8>()
            .ok()
            .filter(|_| text.bytes().all(|byte| byte.is_ascii_digit()))
    };
    let (hour, minute) = (
        number(hours)?,
        number(minutes).filter(|_| minutes.len() == 2)?,
    );
    let is_24_hour = hours.starts_with('0') || digits.contains('h') || hour >= 12;
    let (hour, could_be_pm) = match hours_added {
        Some(added) if (1..=12).contains(&hour) => (hour % 12 + added, false),
        Some(12) if hour > 12 => (hour, false),
        Some(_) => return None,
        None => (hour, !is_24_hour),
    };
    let is_after_day = (hour, minute) == (24, 0);
    let time = Time::new(if is_after_day { 0 } else { hour }, minute, 0, 0).ok()?;
    Some(TimeOfDay {
        day,
        time,
        could_be_pm,
        is_after_day,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::base::zone::moment;

    const WEDNESDAY_NOON: &str = "2027-01-13T12:00+01:00";

    fn meant(text: &str, now: &str) -> Option<Result<Moment, TimeTrouble>> {
        let berlin = Zone::named("Europe/Berlin").unwrap();
        Some(TimeOfDay::parse(text)?.resolve(&berlin, moment(now)))
    }

    #[test]
    fn times_are_read_as_people_type_them() {
        for (texts, day_and_time) in [
            (
                "8pm|8 PM|8 p.m.|20:00|20h|20|2000|20:00h|20:00pm| at 8pm |today 20.00|tonight at 8",
                "13T20:00",
            ),
            (
                "20:30|20h30|20 h 30|20 30|8:30pm|8.30 pm|830pm|wed 20:30|20:30 · anything",
                "13T20:30",
            ),
            ("tomorrow 8pm|8pm Tomorrow|thurs. 20:00", "14T20:00"),
            (
                "friday 20:00|Fri, 8pm|on friday at 20h|2027-01-15 20:00|Friday\u{A0}20:00",
                "15T20:00",
            ),
            ("8am|08:00|8h|0800|2027-01-14 8:00", "14T08:00"),
            ("12:00|noon|12pm", "14T12:00"),
            (
                "midnight|12am|0:00|24:00|tonight at 12|tonight at midnight|today midnight|wed 24:00",
                "14T00:00",
            ),
            ("tonight 1am|tonight at 1|wednesday night 1:00", "14T01:00"),
            (
                "friday midnight|friday 24:00|friday night at 12|saturday 0:00",
                "16T00:00",
            ),
            (
                "next friday 8pm|friday evening 8|<t:1800039600:F>|<t:1800039600>|friday ２０：００",
                "15T20:00",
            ),
            ("next wednesday 8pm", "20T20:00"),
            ("24-hour 8:30", "14T08:30"),
            ("wednesday 11am", "20T11:00"),
        ] {
            let expected = moment(&format!("2027-01-{day_and_time}+01:00"));
            for text in texts.split('|') {
                assert_eq!(meant(text, WEDNESDAY_NOON), Some(Ok(expected)), "{text}");
            }
        }
    }

    #[test]
    fn what_is_no_time_is_not_guessed_at() {
        let texts = "|friday|soon|24:01|20:60|20:3|20:|13am|0pm|-8pm|8pm 9pm|next 8pm|<t:soon>|today friday 8pm|8pm EST|15/1 20:00|é8";
        for text in texts.split('|') {
            assert_eq!(meant(text, WEDNESDAY_NOON), None, "{text}");
        }
    }

    #[test]
    fn a_time_that_names_no_one_moment_says_why() {
        let half_past = |hour: i8| Time::constant(hour, 30, 0, 0);
        for (text, now, trouble) in [
            (
                "8:30",
                WEDNESDAY_NOON,
                TimeTrouble::MorningOrEvening(half_past(8)),
            ),
            (
                "friday 10:30",
                WEDNESDAY_NOON,
                TimeTrouble::MorningOrEvening(half_past(10)),
            ),
            ("today 9am", WEDNESDAY_NOON, TimeTrouble::Passed),
            ("<t:1700000000>", WEDNESDAY_NOON, TimeTrouble::Passed),
            ("<t:1900000000:R>", WEDNESDAY_NOON, TimeTrouble::TooFar),
            ("2027-01-21 20:00", WEDNESDAY_NOON, TimeTrouble::TooFar),
            (
                "02:30",
                "2027-03-27T12:00Z",
                TimeTrouble::Skipped(half_past(2)),
            ),
            (
                "sunday 2:30am",
                "2027-10-29T12:00Z",
                TimeTrouble::Repeated(half_past(2)),
            ),
        ] {
            assert_eq!(meant(text, now), Some(Err(trouble)), "{text}");
        }
        assert_eq!(
            meant("tonight 1am", "2027-01-14T00:30+01:00"),
            Some(Ok(moment("2027-01-14T01:00+01:00")))
        );
        let after_the_change = moment("2027-03-28T20:00+02:00");
        assert_eq!(
            meant("sunday 8pm", "2027-03-26T12:00Z"),
            Some(Ok(after_the_change))
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(654), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn whatever_is_understood_lies_in_the_coming_week(
            text in "(fri |today |tomorrow |[0-9]{4}-0[1-9]-1[0-9] |é)?[0-9]{1,2}([:.h][0-9]{2})?(am|pm|h|\\PC)?",
        ) {
            if let Some(Ok(at)) = meant(&text, WEDNESDAY_NOON) {
                prop_assert!(at > moment(WEDNESDAY_NOON) && at <= moment("2027-01-21T00:00+01:00"));
            }
        }
    }
}
