//! A tournament that is called again each week.

use serde::{Deserialize, Serialize};
use std::time::Duration;

use super::tournament::Terms;
use crate::base::time::Moment;
use crate::base::zone::Zone;

const MOST_EMPTY_WEEKS: u8 = 3;
/// A change of zone can move a call that has been made by an hour or two, over daylight saving.
const LEEWAY: Duration = Duration::from_secs(2 * 60 * 60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weekly {
    pub terms: Terms,
    /// Each start is counted from this one, so that a skipped hour shifts only its own week.
    first_start: Moment,
    sign_up_minutes: u32,
    /// From the first start to the next.
    weeks: i64,
    /// How many weeks running nobody has entered.
    empty_weeks: u8,
}

impl Weekly {
    pub fn new(terms: Terms, first_start: Moment, sign_up_minutes: u32) -> Self {
        Self {
            terms,
            first_start,
            sign_up_minutes,
            weeks: 1,
            empty_weeks: 0,
        }
    }

    pub fn next_start(&self, zone: &Zone) -> Moment {
        zone.weeks_after(self.first_start, self.weeks)
    }

    /// When the next one's sign-up opens.
    pub fn next_call(&self, zone: &Zone) -> Moment {
        Moment(
            self.next_start(zone)
                .0
                .saturating_sub(i64::from(self.sign_up_minutes) * 60_000),
        )
    }

    pub fn move_on_a_week(&mut self) {
        self.weeks = self.weeks.saturating_add(1);
    }

    /// Goes back over the weeks that it skipped while the clock was ahead. Returns false if there
    /// were none.
    pub fn rewind(&mut self, zone: &Zone, now: Moment) -> bool {
        let before = self.weeks;
        loop {
            let earlier = Self {
                weeks: self.weeks.saturating_sub(1),
                ..*self
            };
            // A call stops getting earlier only beyond the ends of the calendar.
            let call = earlier.next_call(zone);
            if call <= now + LEEWAY || call >= self.next_call(zone) {
                return self.weeks != before;
            }
            *self = earlier;
        }
    }

    /// False once it should stop.
    pub fn note_turnout(&mut self, entrants: usize) -> bool {
        self.empty_weeks = if entrants == 0 {
            self.empty_weeks.saturating_add(1)
        } else {
            0
        };
        self.empty_weeks < MOST_EMPTY_WEEKS
    }
}
