//! What several queries need.

use crate::app::{App, Refusal, Request};
use crate::game::Rules;

pub fn is_banned(app: &App, request: &Request) -> bool {
    let server = request.place.server;
    let member = (
        server,
        app.hash_key.pseudonym(server, request.caller.who.user),
    );
    app.live
        .lock()
        .member_record(member)
        .is_some_and(|record| record.is_banned)
}

/// On another thread, because the solver can take a second.
pub async fn work_out<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await.map_err(|why| {
        tracing::error!("a question could not be answered, so please report the log: {why}");
        Refusal::Restarting
    })
}

pub fn require_advice(rules: &Rules) -> Result<(), Refusal> {
    rules
        .mode
        .has_advice()
        .then_some(())
        .ok_or(Refusal::NoAdvice)
}
