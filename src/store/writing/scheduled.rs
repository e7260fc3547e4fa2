//! Writing what is to happen later, and the titles that come of it.

use super::changes::Changes;
use super::script::{Insert, Script, json, row};
use crate::base::choice::Choice;
use crate::store::rows::agenda_key;

static AGENDA: Insert<4> = Insert::new(
    "INSERT OR REPLACE INTO agenda (server, job, subject, due)",
    "",
);
static OUTBOX: Insert<5> = Insert::new(
    "INSERT OR REPLACE INTO outbox (server, topic, errand, since, due)",
    "",
);
static TITLES: Insert<5> = Insert::new(
    "INSERT OR IGNORE INTO titles (server, contest, number, player, figure)",
    "",
);

impl Changes {
    pub(super) fn write_agenda(&self, script: &mut Script) {
        let (mut set, mut done) = (Vec::new(), Vec::new());
        for (&(server, item), &due) in &self.agenda {
            let (job, subject) = agenda_key(item);
            match due {
                Some(due) => set.push(row![server, job.to_owned(), subject, due]),
                None => done.push((server.0.cast_signed(), job, subject)),
            }
        }
        let sql = "DELETE FROM agenda WHERE (server, job, subject) IN
            (SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(?))";
        script.add_for_all(sql, done.into_iter());
        script.insert(&AGENDA, set);
    }

    pub(super) fn write_outbox(&self, script: &mut Script) {
        for &(id, again) in &self.errands_tried {
            match again {
                Some(due) => script.add("UPDATE outbox SET due = ? WHERE id = ?", row![due, id]),
                None => script.add("DELETE FROM outbox WHERE id = ?", row![id]),
            }
        }
        for &id in &self.outboxes_to_retry {
            script.add("UPDATE outbox SET due = since WHERE server = ?", row![id]);
        }
        let errands = self
            .errands
            .iter()
            .map(|&(server, errand, due)| row![server, errand.topic(), json(&errand), due, due]);
        script.insert(&OUTBOX, errands);
    }

    pub(super) fn write_titles(&self, script: &mut Script) {
        for &(server, week) in &self.uncrowned {
            let sql = "DELETE FROM titles WHERE server = ? AND contest = 'week' AND number = ?";
            script.add(sql, row![server, week]);
        }
        let titles = self.titles.iter().map(|&(server, title)| {
            let contest = title.contest.word().to_owned();
            row![server, contest, title.number, title.player, title.figure]
        });
        script.insert(&TITLES, titles);
    }
}
