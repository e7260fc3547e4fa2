//! The application behind the token: its id, its invite link and its registered commands.

use super::commands;
use crate::discord::{Fatal, Rest};
use reqwest::Method;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{ApplicationId, Permissions, Route};

/// Only timer posts need permissions; answers to commands need none.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

/// The application that the token belongs to.
pub async fn application(rest: &Rest) -> Result<ApplicationId, Fatal> {
    #[derive(Deserialize)]
    struct Application {
        id: ApplicationId,
    }
    Ok(rest
        .ask::<Application>(Method::GET, Route::Oauth2ApplicationCurrent, None)
        .await?
        .id)
}

pub fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        PERMISSIONS.bits()
    )
}

/// A failure is not fatal: commands from an earlier start still work, and tables are waiting.
pub async fn register(rest: &Rest, application_id: ApplicationId) {
    let commands = serde_json::to_vec(&commands::all()).ok();
    if let Err(why) = rest
        .ask::<IgnoredAny>(Method::PUT, Route::Commands { application_id }, commands)
        .await
    {
        tracing::error!(
            "could not register the slash commands ({why}); if they are missing in Discord, restart the bot"
        );
    }
}
