//! Tries each thing that the bot relies on in one channel, and tells the manager who asked.

use std::time::Duration;

use super::roles::{self, RoleError};
use crate::app::Notice;
use crate::base::ids::{Place, RoleId, UserId};
use crate::discord::outbound::transport::File;
use crate::discord::outbound::{
    Destination, Failure, Form, Messages, Outgoing, ReturnAddress, code,
};
use crate::guild::RoleTrouble;
use crate::view::check::{self, Finding, Problem, Trial};
use crate::view::{Message, Permission};

/// The manager is waiting, so no call is retried for longer than this.
const PATIENCE: Duration = Duration::from_secs(3);

impl From<Failure> for Problem {
    fn from(why: Failure) -> Self {
        Self::Refused(why.to_string())
    }
}

/// The interaction has been answered with a card, which this edits into the report.
pub async fn check(messages: &Messages, address: &ReturnAddress) {
    let (voice, place) = (messages.private_voice(address), address.place);
    let (card, follow_up) = (
        address.original(None, Form::V2),
        Destination::FollowUp(place, &address.token),
    );
    let send = async |to: Destination<'_>, message: &Message| {
        messages
            .send(to, Outgoing::new(message, PATIENCE))
            .await
            .map(drop)
    };
    let aside = Message {
        private: true,
        ..check::trial_post(voice)
    };

    let mut findings: Vec<Finding> = vec![
        (
            Trial::Dice,
            messages
                .markdown
                .has_pictures()
                .then_some(())
                .ok_or(Problem::NoPictures),
        ),
        (
            Trial::Edit,
            send(Destination::Edit(&card), &check::trial_card(voice))
                .await
                .map_err(Problem::from),
        ),
        (
            Trial::FollowUp,
            send_and_delete(messages, follow_up, Outgoing::new(&aside, PATIENCE))
                .await
                .map_err(Problem::from),
        ),
        (
            Trial::Chart,
            try_chart(messages, address, aside.clone()).await,
        ),
        (Trial::Post, try_post(messages, address, place).await),
    ];
    let announcements = messages.app.announcements(place.server);
    if let Some(channel) = announcements.channel {
        let news = Place::new(place.server, channel);
        let result = try_post(messages, address, news).await;
        if result.is_ok() && announcements.failed_post.is_some() {
            messages
                .app
                .notify(Notice::Posted(place.server, channel, None))
                .await;
        }
        findings.push((Trial::Announcements(channel), result));
    }
    if let Some(champion) = announcements.champion_role {
        let result = try_role(messages, place, champion.role, champion.set_by).await;
        findings.push((Trial::ChampionRole(champion.role), result));
    }
    if let Some(role) = announcements.ping_role {
        let result = roles::check_ping(&messages.rest, place.server, role).await;
        findings.push((
            Trial::PingRole(role),
            result.map_err(|error| problem(role, error)),
        ));
    }
    if messages
        .app
        .settings(place.server)
        .is_some_and(|settings| settings.needs_channel)
    {
        findings.push((Trial::Tables, Err(Problem::NoChannel)));
    }
    for (trial, result) in &findings {
        match result {
            Ok(()) => tracing::info!("the check in channel {}: {trial:?} works", place.channel),
            Err(problem) => tracing::warn!(
                "the check in channel {}: {trial:?} failed with {problem:?}",
                place.channel
            ),
        }
    }
    let report = check::report(voice, &findings);
    if send(Destination::Edit(&card), &report).await.is_err()
        && let Err(why) = send(follow_up, &report).await
    {
        messages.report(place, &why);
    }
}

async fn send_and_delete(
    messages: &Messages,
    to: Destination<'_>,
    outgoing: Outgoing<'_>,
) -> Result<(), Failure> {
    let posted = messages.send(to, outgoing).await?;
    messages.delete(&posted).await
}

async fn try_chart(
    messages: &Messages,
    address: &ReturnAddress,
    mut message: Message,
) -> Result<(), Problem> {
    let attachment = message
        .attachment
        .insert(check::trial_chart(messages.private_voice(address)));
    let file = File::of(attachment).await.ok_or(Problem::NoPictures)?;
    let outgoing = Outgoing {
        file: Some(&file),
        ..Outgoing::new(&message, PATIENCE)
    };
    Ok(send_and_delete(
        messages,
        Destination::FollowUp(address.place, &address.token),
        outgoing,
    )
    .await?)
}

async fn try_post(
    messages: &Messages,
    address: &ReturnAddress,
    place: Place,
) -> Result<(), Problem> {
    if messages.is_outside(place) {
        return Err(Problem::NotAMember);
    }
    let missing = address.token.missing();
    let message = check::trial_post(messages.public_voice(place, address.locale));
    let sent = send_and_delete(
        messages,
        Destination::Channel(place, rand::random()),
        Outgoing::new(&message, PATIENCE),
    )
    .await;
    sent.map_err(|why| match why.code {
        // An interaction says which permissions the bot has, but only in its own channel.
        _ if place.channel == address.place.channel && !missing.is_empty() => {
            Problem::Lacks(missing.into())
        }
        code::MISSING_ACCESS => Problem::Lacks(vec![Permission::View]),
        code::MISSING_PERMISSIONS => Problem::Lacks(vec![Permission::Send]),
        _ => why.into(),
    })
}

fn problem(role: RoleId, error: RoleError) -> Problem {
    match error {
        RoleError::Unfit(trouble) => Problem::Role(role, trouble),
        RoleError::Discord(why) => why.into(),
    }
}

/// The role is not moved. The bot is put through the same checks as the manager who set it.
async fn try_role(
    messages: &Messages,
    place: Place,
    role: RoleId,
    set_by: Option<UserId>,
) -> Result<(), Problem> {
    let (rest, server) = (&messages.rest, place.server);
    let setter = set_by.ok_or(Problem::Role(role, RoleTrouble::SetterGone))?;
    roles::check(rest, server, role, (setter, None))
        .await
        .map_err(|error| problem(role, error))?;
    // A bot's user has the same id as its application.
    let bot = UserId(messages.application_id.get());
    roles::check(rest, server, role, (bot, None))
        .await
        .map_err(|error| match error {
            RoleError::Unfit(_) => Problem::Role(role, RoleTrouble::BotRefused),
            error => problem(role, error),
        })
}
