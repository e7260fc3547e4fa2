//! Carries out the outbox's errands, and tries a server's announcements before they are saved.

use std::sync::Arc;
use std::time::Duration;

use reqwest::Method;

use super::roles;
use super::roles::RoleError;
use crate::app::{Action, AnnouncementPart, outbox, server_events};
use crate::app::{
    Announcement, AnnouncementsChange, Delivery, Notice, Outcome, Refusal, Request,
    check_announcements,
};
use crate::base::ids::{ChannelId, Place, RoleId, ServerId, UserId};
use crate::base::locale::Locale;
use crate::discord::outbound::{Destination, Failure, Messages, Outgoing, code};
use crate::guild::{FailedPost, PostTrouble, RoleTrouble};
use crate::view;

/// How long one post is retried. The outbox keeps any longer wait.
const CALL_PATIENCE: Duration = Duration::from_secs(2);

/// Discord does not say when a permission has been given back, so whatever it refused is tried again.
const RETRY_REFUSED_AFTER: Duration = Duration::from_secs(60 * 60);

/// Never returns.
pub async fn run(messages: Arc<Messages>) {
    let app = messages.app.clone();
    let deliver = move |server, delivery, nonce| deliver(messages.clone(), server, delivery, nonce);
    outbox::run(&app, deliver).await;
}

/// `held` are the caller's roles, if they have Manage Roles.
pub async fn set_up(
    messages: Arc<Messages>,
    mut request: Request,
    mut change: AnnouncementsChange,
    held: Option<Vec<RoleId>>,
) -> Outcome {
    if change.makes_role {
        match make_role(&messages, &request, held.is_some()).await {
            Ok(role) => change.champion_role = Some(role),
            Err(refusal) => return refusal.into(),
        }
        request.command = Action::Announce(change).into();
    }
    match try_out(&messages, &request, change, held).await {
        Ok(()) => {
            if change.clears(AnnouncementPart::ChampionRole) {
                try_taking_back(&messages, request.place.server).await;
            }
            messages.app.submit(request).await
        }
        Err(refusal) => refusal.into(),
    }
}

async fn make_role(
    messages: &Messages,
    request: &Request,
    may_manage_roles: bool,
) -> Result<RoleId, Refusal> {
    request.require_manager()?;
    if !may_manage_roles {
        return Err(Refusal::NotRoleManager);
    }
    let name = view::champion_role_name(messages.public_voice(request.place, request.locale));
    let made = roles::make(&messages.rest, request.place.server, &name).await;
    made.map_err(|error| {
        error.log(request.place.server);
        error
            .trouble()
            .map_or(Refusal::DiscordFailed, |_| Refusal::CannotMakeRole)
    })
}

async fn try_out(
    messages: &Messages,
    request: &Request,
    change: AnnouncementsChange,
    held: Option<Vec<RoleId>>,
) -> Result<(), Refusal> {
    check_announcements(request, change)?;
    let server = request.place.server;
    if (change.channel.is_some() || change.champion_role.is_some())
        && server_events::is_outside(&messages.app, server)
    {
        return Err(Refusal::BotNotHere);
    }
    if let Some(role) = change.champion_role {
        let setter = (
            request.caller.who.user,
            Some(held.ok_or(Refusal::NotRoleManager)?),
        );
        roles::check(&messages.rest, server, role, setter)
            .await
            .map_err(|error| {
                error.log(server);
                error.trouble().map_or(Refusal::DiscordFailed, |trouble| {
                    Refusal::UnfitRole(role, trouble)
                })
            })?;
    }
    if let Some(channel) = change.channel {
        let posted = post(
            messages,
            (server, channel),
            request.locale,
            &Announcement::Test,
            request.id.0,
        )
        .await;
        posted.map_err(|why| {
            if why.is_transient() {
                Refusal::DiscordFailed
            } else {
                Refusal::CannotPostIn(channel)
            }
        })?;
    }
    Ok(())
}

/// Once announcements are off there is no channel to report trouble in, so the role is tried while
/// the manager is still waiting for their answer. The outbox takes it from any other wearers.
async fn try_taking_back(messages: &Messages, server: ServerId) {
    if let Some(champion) = messages.app.announcements(server).champion_role
        && let Some(&wearer) = champion.wearers.first()
    {
        let _ = take_role(messages, server, (champion.role, wearer)).await;
    }
}

/// An error means that it is worth trying again, after the wait if there is one.
type Tried = Result<(), Option<Duration>>;

async fn deliver(
    messages: Arc<Messages>,
    server: ServerId,
    delivery: Delivery,
    nonce: u64,
) -> Tried {
    match delivery {
        Delivery::Post(channel, announcement) => {
            announce(&messages, (server, channel), &announcement, nonce).await
        }
        Delivery::TakeRole { role, user } => take_role(&messages, server, (role, user)).await,
        Delivery::GiveRole { role, user, set_by } => {
            let trouble = trouble_of(server, give(&messages, server, role, user, set_by).await)?;
            messages
                .app
                .notify(Notice::RoleMoved(server, role, trouble))
                .await;
            Ok(())
        }
    }
}

async fn announce(
    messages: &Messages,
    (server, channel): (ServerId, ChannelId),
    announcement: &Announcement,
    nonce: u64,
) -> Tried {
    let failed = match post(messages, (server, channel), None, announcement, nonce).await {
        Ok(()) => None,
        Err(why) if why.is_transient() => return Err(why.retry_after),
        Err(why) => Some(FailedPost {
            kind: announcement.kind(),
            at: messages.app.now(),
            trouble: match why.code {
                code::UNKNOWN_CHANNEL => PostTrouble::ChannelGone,
                code::MISSING_ACCESS | code::MISSING_PERMISSIONS => PostTrouble::NotAllowed,
                _ => PostTrouble::Unexplained,
            },
        }),
    };
    if failed != messages.app.announcements(server).failed_post {
        messages
            .app
            .notify(Notice::Posted(server, channel, failed))
            .await;
    }
    failed.map_or(Ok(()), |_| Err(Some(RETRY_REFUSED_AFTER)))
}

async fn take_role(messages: &Messages, server: ServerId, (role, user): (RoleId, UserId)) -> Tried {
    let taken = roles::change(&messages.rest, Method::DELETE, server, (role, user)).await;
    // Nobody wears a role that has been deleted.
    let trouble = trouble_of(server, taken)?.filter(|&trouble| trouble != RoleTrouble::Deleted);
    if trouble.is_some() || messages.app.announcements(server).is_kept(role, user) {
        messages
            .app
            .notify(Notice::RoleTaken(server, (role, user), trouble))
            .await;
    }
    trouble.map_or(Ok(()), |_| Err(Some(RETRY_REFUSED_AFTER)))
}

/// It is an error if the trouble may pass by itself.
fn trouble_of(
    server: ServerId,
    moved: Result<(), RoleError>,
) -> Result<Option<RoleTrouble>, Option<Duration>> {
    let Err(error) = moved else {
        return Ok(None);
    };
    error.log(server);
    error.trouble().map(Some).ok_or(error.retry_after())
}

/// The role and whoever set it may both have changed since, so they are checked each time.
async fn give(
    messages: &Messages,
    server: ServerId,
    role: RoleId,
    user: UserId,
    set_by: Option<UserId>,
) -> Result<(), RoleError> {
    let (rest, setter) = (&messages.rest, set_by.ok_or(RoleTrouble::SetterGone)?);
    roles::check(rest, server, role, (setter, None)).await?;
    roles::change(rest, Method::PUT, server, (role, user)).await
}

async fn post(
    messages: &Messages,
    (server, channel): (ServerId, ChannelId),
    seen: Option<Locale>,
    announcement: &Announcement,
    nonce: u64,
) -> Result<(), Failure> {
    let place = Place::new(server, channel);
    let message = view::announcement(messages.public_voice(place, seen), announcement);
    let posted = messages
        .send(
            Destination::Channel(place, nonce),
            Outgoing::new(&message, CALL_PATIENCE),
        )
        .await;
    posted
        .map(drop)
        .inspect_err(|why| messages.report(place, why))
}
