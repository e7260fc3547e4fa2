//! The application behind the token: its id and its invite link.

use crate::discord::{Fatal, Rest};
use reqwest::Method;
use serde::Deserialize;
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
