//! Writing what is to happen later, and the titles that come of it.

use sqlx::SqliteConnection;

use super::changes::Changes;
use super::insert::{insert, row};
use crate::base::choice::Choice;
use crate::store::error::Error;
use crate::store::rows::agenda_key;

const AGENDA: (&str, &str) = (
    "INSERT OR REPLACE INTO agenda (server, job, subject, due)",
    "",
);
const OUTBOX: (&str, &str) = (
    "INSERT OR REPLACE INTO outbox (server, topic, errand, since, due)",
    "",
);
const TITLES: (&str, &str) = (
    "INSERT OR IGNORE INTO titles (server, contest, number, player, figure)",
    "",
);

impl Changes {
    pub(super) async fn write_agenda(
        &self,
        connection: &mut SqliteConnection,
    ) -> Result<(), Error> {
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
            sqlx::query(sql)
                .bind(serde_json::to_string(&done)?)
                .execute(&mut *connection)
                .await?;
        }
        insert(connection, AGENDA, set).await
    }

    pub(super) async fn write_outbox(
        &self,
        connection: &mut SqliteConnection,
    ) -> Result<(), Error> {
        for (id, again) in &self.errands_tried {
            let query = match again {
                Some(due) => sqlx::query("UPDATE outbox SET due = ? WHERE id = ?").bind(due.0),
                None => sqlx::query("DELETE FROM outbox WHERE id = ?"),
            };
            query
                .bind(id.0.cast_signed())
                .execute(&mut *connection)
                .await?;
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
        insert(connection, OUTBOX, rows).await
    }

    pub(super) async fn write_titles(
        &self,
        connection: &mut SqliteConnection,
    ) -> Result<(), Error> {
        let titles = self.titles.iter().map(|(server, title)| {
            row![
                server.0,
                title.contest.word().to_owned(),
                title.number,
                title.player.0,
                title.figure
            ]
        });
        insert(connection, TITLES, titles.collect()).await
    }
}
