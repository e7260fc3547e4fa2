//! Writing what is to happen later, and the titles that come of it.

use super::changes::Changes;
use super::script::{Insert, Script, row};
use crate::base::choice::Choice;
use crate::store::error::Error;
use crate::store::rows::agenda_key;

static AGENDA: Insert<4> = Insert::new(
    "INSERT OR REPLACE INTO agenda (server, job, subject, due)",
    "",
);
static OUTBOX: Insert<5> = Insert::new(
    "INSERT OR REPLACE INTO outbox (server, topic, errand, since, due)",
    "",
);
static UPTIME: Insert<2> = Insert::new("INSERT OR REPLACE INTO uptime (since, until)", "");
static TITLES: Insert<5> = Insert::new(
    "INSERT OR IGNORE INTO titles (server, contest, number, player, figure)",
    "",
);

impl Changes {
    pub(super) fn write_agenda(&self, script: &mut Script) -> Result<(), Error> {
        let (mut set, mut done) = (Vec::new(), Vec::new());
        for (&(server, item), due) in &self.agenda {
            let (job, subject) = agenda_key(item);
            match due {
                Some(due) => set.push(row![server.0, job.to_owned(), subject, due.0]),
                None => done.push((server.0.cast_signed(), job, subject)),
            }
        }
        if !done.is_empty() {
            let sql = "DELETE FROM agenda WHERE (server, job, subject) IN (SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(?))";
            script.add(sql, row![serde_json::to_string(&done)?]);
        }
        script.insert(&AGENDA, set);
        Ok(())
    }

    pub(super) fn write_outbox(&self, script: &mut Script) -> Result<(), Error> {
        for (id, again) in &self.errands_tried {
            match again {
                Some(due) => {
                    script.add("UPDATE outbox SET due = ? WHERE id = ?", row![due.0, id.0])
                }
                None => script.add("DELETE FROM outbox WHERE id = ?", row![id.0]),
            }
        }
        for server in &self.outboxes_to_retry {
            script.add(
                "UPDATE outbox SET due = since WHERE server = ?",
                row![server.0],
            );
        }
        let mut rows = Vec::new();
        for (server, errand, due) in &self.errands {
            rows.push(row![
                server.0,
                errand.topic(),
                serde_json::to_string(errand)?,
                due.0,
                due.0
            ]);
        }
        script.insert(&OUTBOX, rows);
        Ok(())
    }

    pub(super) fn write_uptime(&self, script: &mut Script) {
        let stretches = self
            .uptime
            .0
            .iter()
            .map(|(since, until)| row![since.0, until.0]);
        script.insert(&UPTIME, stretches.collect());
    }

    pub(super) fn write_titles(&self, script: &mut Script) {
        for (server, week) in &self.uncrowned {
            let sql = "DELETE FROM titles WHERE server = ? AND contest = 'week' AND number = ?";
            script.add(sql, row![server.0, week.0]);
        }
        let titles = self.titles.iter().map(|(server, title)| {
            row![
                server.0,
                title.contest.word().to_owned(),
                title.number,
                title.player.0,
                title.figure
            ]
        });
        script.insert(&TITLES, titles.collect());
    }
}
