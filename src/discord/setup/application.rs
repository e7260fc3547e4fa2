//! The application behind the token: its id, its settings and its invite link.

use reqwest::Method;
use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ApplicationId, Permissions, Route};

use super::PortalProblem;
use crate::discord::{Fatal, Rest};

/// Only timer posts need permissions; answers to commands need none.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    #[serde(flatten)]
    settings: Value,
}

impl Application {
    pub fn problems(&self) -> Vec<PortalProblem> {
        PortalProblem::all_in(&self.settings)
    }
}

/// The application that the token belongs to.
pub async fn application(rest: &Rest) -> Result<Application, Fatal> {
    Ok(rest
        .ask(Method::GET, Route::Oauth2ApplicationCurrent, None)
        .await?)
}

pub fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        PERMISSIONS.bits()
    )
}
