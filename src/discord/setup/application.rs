//! The application behind the token: its id, its settings and its install links.

use std::time::Duration;

use reqwest::Method;
use reqwest::Url;
use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ApplicationId, Permissions, Route};
use tokio::time::sleep;

use super::portal::Installs;
use super::portal::PortalProblem;
use crate::base::ids;
use crate::discord::outbound::Failure;
use crate::discord::{Fatal, Rest};

const AUTHORIZE: &str = "https://discord.com/oauth2/authorize";

const SHORTEST_WAIT: Duration = Duration::from_secs(5);

/// Only timer posts and new threads need permissions; answers to commands need none.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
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

    pub fn own_id(&self) -> ids::ApplicationId {
        ids::ApplicationId(self.id.get())
    }

    /// Under another application, every server would seem to have removed the bot.
    pub fn check_owns(&self, owner: Option<ids::ApplicationId>) -> Result<(), Fatal> {
        let running = self.own_id();
        match owner {
            Some(owner) if owner != running => Err(Fatal::OtherApplication { owner, running }),
            _ => Ok(()),
        }
    }

    pub fn privacy_policy(&self) -> Option<Url> {
        let url = Url::parse(self.settings["privacy_policy_url"].as_str()?).ok();
        url.filter(|url| matches!(url.scheme(), "http" | "https"))
    }

    pub fn installs(&self) -> Installs {
        Installs::allowed_by(&self.settings)
    }

    /// Adds the bot to a server.
    pub fn invite_link(&self) -> String {
        format!(
            "{AUTHORIZE}?client_id={}&scope=bot+applications.commands&permissions={}",
            self.id,
            PERMISSIONS.bits()
        )
    }

    /// Adds the app to someone's own account, if the application allows that.
    pub fn user_install_link(&self) -> Option<String> {
        let link = || {
            format!(
                "{AUTHORIZE}?client_id={}&integration_type=1&scope=applications.commands",
                self.id
            )
        };
        self.installs().to_accounts.then(link)
    }
}

/// The application that the token belongs to.
pub async fn application(rest: &Rest) -> Result<Application, Failure> {
    rest.ask(Method::GET, Route::Oauth2ApplicationCurrent, None)
        .await
}

/// Waits out any limit. A bot that exited would be restarted, and each start would prolong the limit.
pub async fn application_when_allowed(rest: &Rest) -> Result<Application, Fatal> {
    loop {
        let why = match application(rest).await {
            Ok(application) => return Ok(application),
            Err(why) => why,
        };
        let Some(wait) = why.retry_after.map(|wait| wait.max(SHORTEST_WAIT)) else {
            return Err(why.into());
        };
        if !why.is_paused() {
            tracing::warn!(
                "Discord is limiting this address; waiting {} s to start",
                wait.as_secs()
            );
        }
        sleep(wait).await;
    }
}
