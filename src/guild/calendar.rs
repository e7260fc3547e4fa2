//! When a server's days turn. They only ever go forward, whatever is done to its time zone.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Uptime;
use crate::base::time::{Day, Moment};
use crate::base::zone::Zone;

/// After a change of zone, no new day comes sooner than this where there has lately been a daily
/// turn or a top-up.
const SHORTEST_GAP: Duration = Duration::from_secs(20 * 60 * 60);
const IN_USE_FOR: Duration = Duration::from_secs(2 * 24 * 60 * 60);
/// The hour at which yesterday's news is posted.
const MORNING: i8 = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Calendar {
    zone: Zone,
    #[serde(skip_serializing_if = "Option::is_none")]
    bridge: Option<Bridge>,
}

/// The day on which the zone was last changed. It lasts until one of the new zone's midnights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Bridge {
    before: Day,
    day: Day,
    /// The day that follows the changeover. A date may be skipped between the two.
    after: Day,
}

impl Calendar {
    pub fn new(zone: Zone) -> Self {
        Self { zone, bridge: None }
    }

    pub fn zone(&self) -> &Zone {
        &self.zone
    }

    pub fn today(&self, now: Moment) -> Day {
        let day = self.zone.day(now);
        match self.bridge {
            // Zones differ by two dates at most, so a bridge further off was made by a wrong clock.
            Some(bridge) if (bridge.day.plus(-2)..bridge.after).contains(&day) => bridge.day,
            _ => day,
        }
    }

    /// The day on which a streak must have been kept up, to go on `today`. Days on which the bot was
    /// never up are passed over.
    pub fn last_chance_before(&self, today: Day, uptime: &Uptime) -> Day {
        let mut day = self.day_before(today);
        while uptime.was_down_throughout(self.end_of(self.day_before(day)), self.end_of(day)) {
            day = self.day_before(day);
        }
        day
    }

    /// A skipped date breaks no streak.
    fn day_before(&self, day: Day) -> Day {
        match self.bridge {
            Some(bridge) if day == bridge.after => bridge.day,
            Some(bridge) if day == bridge.day => bridge.before,
            _ => day.plus(-1),
        }
    }

    fn day_after(&self, day: Day) -> Day {
        match self.bridge {
            Some(bridge) if (bridge.day..bridge.after).contains(&day) => bridge.after,
            _ => day.plus(1),
        }
    }

    pub fn end_of(&self, day: Day) -> Moment {
        self.zone.at(self.day_after(day), 0)
    }

    pub fn morning_after(&self, day: Day) -> Moment {
        self.zone.at(self.day_after(day), MORNING)
    }

    /// `last_claim` is when anyone last took a daily turn or a top-up.
    pub fn moved_to(&self, zone: Zone, now: Moment, last_claim: Option<Moment>) -> Self {
        let day = self.today(now);
        // Where people come each day, cutting today short would also cost them their streaks.
        let is_in_use = last_claim.is_some_and(|claim| claim + IN_USE_FOR > now);
        let earliest = if is_in_use { now + SHORTEST_GAP } else { now };
        let after = zone.day(earliest).max(day).plus(1);
        let bridge = Bridge {
            before: self.day_before(day),
            day,
            after,
        };
        Self {
            zone,
            bridge: Some(bridge),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::base::zone::moment;

    const ZONES: [&str; 6] = [
        "UTC",
        "Pacific/Kiritimati",
        "Pacific/Pago_Pago",
        "Asia/Kolkata",
        "Europe/Berlin",
        "America/Havana",
    ];

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(654), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_change_of_zone_never_hurries_a_day_or_turns_one_back(
            changes in prop::collection::vec((0..ZONES.len(), 0..3000_u64, 0..600_u64), 1..6),
        ) {
            let minutes = |count: u64| Duration::from_secs(60 * count);
            let (mut calendar, mut now) = (Calendar::default(), moment("2027-03-12T00:00Z"));
            for (zone, until_claim, until_change) in changes {
                let claim = now + minutes(until_claim);
                now = claim + minutes(until_change);
                let day = calendar.today(now);
                calendar = calendar.moved_to(Zone::named(ZONES[zone]).unwrap(), now, Some(claim));
                let end = calendar.end_of(day);
                prop_assert_eq!([calendar.today(now), calendar.today(Moment(end.0 - 1))], [day; 2]);
                prop_assert!(end >= claim + SHORTEST_GAP && end > now);
                prop_assert!(calendar.today(end) > day);
                prop_assert_eq!(calendar.day_before(calendar.today(end)), day);
                prop_assert_eq!(end, calendar.zone().at(calendar.today(end), 0));
            }
        }
    }
}
