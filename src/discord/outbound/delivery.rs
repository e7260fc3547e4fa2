//! Getting an answer in words to whoever asked. Each way is tried in turn, the best first.

use super::address::Posted;
use super::rest::PATIENCE;
use super::transport::File;
use super::{Destination, Failure, FirstAnswer, Form, Messages, Outgoing, ReturnAddress};
use crate::view::{self, Message};
use reqwest::StatusCode;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Acknowledged {
    NotYet,
    ByDeferral,
}

/// Until a command's private placeholder is filled, a follow-up would replace it and stay private.
pub async fn fill_placeholder(messages: &Messages, address: &ReturnAddress) -> Result<(), Failure> {
    if address.tapped.is_none() {
        let done = view::deferred(&messages.private_voice(address));
        let placeholder = address.original(None, Form::Plain);
        messages
            .send(
                Destination::Edit(&placeholder),
                Outgoing::new(&done, PATIENCE),
            )
            .await?;
    }
    Ok(())
}

/// An error if the interaction itself could not be answered.
pub async fn deliver(
    messages: &Messages,
    address: &ReturnAddress,
    mut message: Message,
    file: Option<File>,
    state: Acknowledged,
) -> Result<Posted, Failure> {
    let outgoing = Outgoing {
        file: file.as_ref(),
        ..Outgoing::new(&message, PATIENCE)
    };
    let mut sent = reply(messages, address, outgoing, state).await;
    message = message.without_attachment();
    let outgoing = Outgoing::new(&message, PATIENCE);
    let status = sent
        .as_ref()
        .err()
        .and_then(|why| why.status)
        .filter(|_| file.is_some());
    if let Some(StatusCode::BAD_REQUEST | StatusCode::FORBIDDEN | StatusCode::PAYLOAD_TOO_LARGE) =
        status
    {
        sent = reply(messages, address, outgoing, state).await;
    }
    let Err(why) = sent else { return sent };
    messages.report(address.place, &why);
    // The command has been committed, so its public answer is posted in the channel instead. That is
    // skipped if the first attempt may have landed.
    let channel = Destination::Channel(address.place, address.id.0);
    if !message.private
        && !why.in_doubt
        && let Err(why) = messages.send(channel, outgoing).await
    {
        messages.report(address.place, &why);
    }
    Err(why)
}

async fn reply(
    messages: &Messages,
    address: &ReturnAddress,
    outgoing: Outgoing<'_>,
    state: Acknowledged,
) -> Result<Posted, Failure> {
    let (message, token) = (outgoing.message, &address.token);
    let send = async |to: Destination<'_>| messages.send(to, outgoing).await;
    if let Some(tapped) = address
        .tapped
        .filter(|tapped| message.in_place && tapped.is_private == message.private)
    {
        let original = address.original(Some(tapped.message), tapped.form);
        let to = match state {
            Acknowledged::ByDeferral => Destination::Edit(&original),
            Acknowledged::NotYet => Destination::Tapped(address, tapped.form),
        };
        let edited = send(to).await;
        // If Discord refuses the edit's layout, a new message can still go as plain text.
        if !edited.as_ref().is_err_and(Failure::is_about_the_body) {
            return edited;
        }
    }
    if state == Acknowledged::NotYet {
        return send(Destination::Answer(address)).await;
    }
    if address.tapped.is_none() && message.private {
        return send(Destination::Edit(&address.original(None, Form::Plain))).await;
    }
    // If filling the placeholder fails, the answer itself is known not to have been sent.
    fill_placeholder(messages, address)
        .await
        .map_err(|why| Failure {
            in_doubt: false,
            ..why
        })?;
    // A post is better than a reply to a private answer. Only a post needs Attach Files, though.
    let may_post =
        token.missing().is_empty() && outgoing.file.is_none() && !messages.rest.is_crowded();
    if may_post && !message.private && token.first_answer() == FirstAnswer::Private {
        let posted = send(Destination::Channel(address.place, address.id.0)).await;
        if posted.as_ref().err().is_none_or(|why| why.in_doubt) {
            return posted;
        }
    }
    send(Destination::FollowUp(address.place, token)).await
}
