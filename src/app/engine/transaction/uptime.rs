//! Reading and noting when the bot was up.

use super::Transaction;
use crate::base::ids::ServerId;
use crate::base::time::Day;
use crate::guild::DOWNTIME;

impl Transaction<'_> {
    /// Notes that the bot can be reached now. Returns true if that ends a downtime.
    pub fn note_up(&mut self) -> bool {
        let committed = self.live.lock().uptime.latest(self.now);
        let latest = self.batch.uptime.latest(self.now).or(committed);
        let running = latest.filter(|&(_, until)| until + DOWNTIME >= self.now);
        let (since, until) = running.unwrap_or((self.now, self.now));
        self.changes.uptime.0.insert(since, until.max(self.now));
        latest.is_some() && running.is_none()
    }

    /// The day on which a streak must have been kept up, to go on in the shake of `day`. That is
    /// tomorrow's if a wrong clock has closed today's early, which must cost nobody their streak.
    pub fn last_chance_before(&self, server: ServerId, day: Day) -> Day {
        let today = day.min(self.today(server));
        let calendar = &self.server(server).settings.calendar;
        calendar.last_chance_before(today, &self.live.lock().uptime)
    }
}
