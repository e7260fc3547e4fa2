//! How a front end runs the agenda: waiting for what is due, and having it done.

use std::time::Duration;

use super::engine::Task;
use super::handle::App;
use super::protocol::{Notice, Outcome};
use crate::base::off_thread::OffThread;

/// How many items run in one go. A move then never waits long, even at midnight in every server.
const AT_ONCE: u32 = 16;
/// How long to leave the agenda alone when the database is failing.
const RETRY_AFTER: Duration = Duration::from_secs(10);

/// Returns once an item may be due. Waiting does not read the database.
pub async fn wait(app: &App) {
    app.live.agenda.wait(&app.clock).await;
}

/// Runs the next few items that are due, and returns their outcomes. Only one caller may run this at
/// a time, or an item could run twice.
pub async fn run(app: &App) -> Vec<Outcome> {
    let reading = OffThread::begin();
    let items = app.reader.agenda(AT_ONCE).await.unwrap_or_else(|why| {
        tracing::error!("could not read the agenda: {why}");
        app.live.agenda.note(app.now() + RETRY_AFTER);
        Vec::new()
    });
    drop(reading);
    let mut next = items.first().map(|&(.., due)| due);
    let (now, mut waiting, mut outcomes) = (app.now(), Vec::new(), Vec::new());
    for (server, item, _) in items.into_iter().filter(|&(.., due)| due <= now) {
        waiting.push((server, item, app.enqueue(Task::Agenda(server, item)).await));
    }
    let mut can_write = true;
    for (server, item, answered) in waiting {
        match answered.await {
            Ok(outcome) if !outcome.is_refused() => outcomes.push(outcome),
            _ => {
                can_write = can_write && app.notify(Notice::PutOff(server, item)).await;
            }
        }
    }
    if !can_write {
        next = Some(app.now() + RETRY_AFTER);
    }
    if let Some(next) = next {
        app.live.agenda.note(next);
    }
    outcomes
}
