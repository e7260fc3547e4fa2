//! Registering the slash commands, for as long as it takes.

use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;
use serde_json::Value;
use serenity::all::{ApplicationId, Route};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::application::Application;
use super::commands;
use super::portal::Installs;
use crate::base::tasks::Tasks;
use crate::discord::outbound::{CommandMentions, Failure, Rest};

/// The command that Discord adds once Activities are on. An overwrite without it is refused.
const ENTRY_POINT: u64 = 4;

/// Commands from an earlier start still work and tables are waiting, so start-up waits no longer.
const HOLD_UP_START: Duration = Duration::from_secs(10);

const FIRST_PAUSE: Duration = Duration::from_secs(5);
const LONGEST_PAUSE: Duration = Duration::from_secs(10 * 60);

/// If Discord is slow to take the commands, the set that is returned goes on trying.
pub async fn register(
    rest: Arc<Rest>,
    application: &Application,
    mentions: Arc<CommandMentions>,
    tasks: &Tasks,
) -> JoinSet<()> {
    let trying = keep_trying(rest, application.id, application.installs(), mentions);
    let mut trying =
        JoinSet::from_iter([tasks.catching_panics("registering the commands", trying)]);
    let _ = timeout(HOLD_UP_START, trying.join_next()).await;
    trying
}

async fn keep_trying(
    rest: Arc<Rest>,
    application: ApplicationId,
    installs: Installs,
    mentions: Arc<CommandMentions>,
) {
    let mut pause = FIRST_PAUSE;
    loop {
        let why = match overwrite(&rest, application, installs).await {
            Ok(registered) => {
                mentions.learn(&registered);
                return tracing::info!("the slash commands are registered");
            }
            Err(why) => why,
        };
        if !why.is_transient() {
            return tracing::error!(
                "could not register the slash commands ({why}); run `sccrew doctor`, and report this line if it finds nothing"
            );
        }
        let wait = why.retry_after.unwrap_or(pause);
        tracing::warn!(
            "could not register the slash commands yet ({why}); trying again in {} s",
            wait.as_secs()
        );
        sleep(wait).await;
        pause = (pause * 2).min(LONGEST_PAUSE);
    }
}

pub async fn list(rest: &Rest, application_id: ApplicationId) -> Result<Vec<Value>, Failure> {
    rest.ask(Method::GET, Route::Commands { application_id }, None)
        .await
}

pub fn is_entry_point(command: &Value) -> bool {
    command["type"] == ENTRY_POINT
}

async fn overwrite(
    rest: &Rest,
    application_id: ApplicationId,
    installs: Installs,
) -> Result<Vec<Value>, Failure> {
    let ours = commands::all(installs);
    let existing = match list(rest, application_id).await {
        Ok(existing) => {
            let is_ours = |held: &Value| ours.iter().any(|command| command["name"] == held["name"]);
            rest.health()
                .set_lacks_commands(!existing.iter().any(is_ours));
            existing
        }
        Err(why) if why.is_transient() => return Err(why),
        // Few applications have an Entry Point, so the overwrite is still worth trying.
        Err(_) => Vec::new(),
    };
    let kept = existing.into_iter().filter(is_entry_point);
    let body = Value::Array(ours.into_iter().chain(kept).collect()).to_string();
    let route = Route::Commands { application_id };
    let registered = rest.ask(Method::PUT, route, Some(body.into())).await?;
    rest.health().set_lacks_commands(false);
    Ok(registered)
}
