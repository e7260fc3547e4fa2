//! What a reply becomes in Discord, where that depends on who asked, and where.

use super::{Messages, Presenters, ReturnAddress};
use crate::app::{Outcome, Refusal, Reply, queries};
use crate::view::threads::Threads;
use crate::view::{self, Message, Press, Suggestion};

/// What to show instead of refusing a tap on a card that the bot had no way to keep up to date.
pub async fn missed(
    presenters: &Presenters,
    address: &ReturnAddress,
    answer: &Reply,
) -> Option<Reply> {
    let press = address.tapped_in_public()?.press?;
    let stamp = match press {
        Press::Move(_, stamp)
        | Press::QuickRoll(stamp)
        | Press::Join(stamp, _)
        | Press::Cup(stamp)
        | Press::Hint(stamp) => Some(stamp),
        Press::More(stamp) => stamp,
        _ => return None,
    };
    let is_stale = match answer {
        Reply::Refused(refusal) => matches!(
            refusal,
            Refusal::OldButton(..)
                | Refusal::ClosedTable
                | Refusal::NoTable
                | Refusal::NoRoundYet(..)
        ),
        Reply::More { table, .. } => table.round().is_none() && stamp != Some(table.stamp()),
        _ => false,
    };
    if !(is_stale && presenters.may_be_hidden(address.place)) {
        return None;
    }
    Box::pin(queries::missed_news(
        &presenters.messages.app,
        address.place,
        stamp.map(|stamp| stamp.table),
    ))
    .await
}

/// `None` if there is nothing to say, or if a table's presenter will say it.
pub fn in_words(
    messages: &Messages,
    address: &ReturnAddress,
    outcome: &Outcome,
) -> Option<Message> {
    let reply = &outcome.answer;
    if let Reply::Table(_) = reply {
        return None;
    }
    // A conversation's closed table still speaks the language of whoever opened it.
    let is_from_a_table =
        address.place.server.is_conversation() && matches!(reply, Reply::Missed(_));
    let private = messages.private_voice(address);
    let public = messages.public_voice(address.place, address.locale.filter(|_| !is_from_a_table));
    // Whether a message is public is known only once it is rendered. A public one is then rendered
    // again in the server's language.
    let (mut message, refusal) = match reply {
        Reply::RefusedOn(both) => (view::refusal(private, &both.0), Some(&both.0)),
        Reply::Refused(refusal) => (view::render(private, reply)?, Some(refusal)),
        _ => (view::render(private, reply)?, None),
    };
    message.private |= outcome.is_private && !matches!(reply, Reply::Missed(_));
    message.private |= !address.may_post;
    if let Some(opening) = refusal.and_then(Refusal::opening) {
        let threads = if messages.is_outside(address.place) {
            Threads::Impossible
        } else {
            address.threads
        };
        view::threads::offer(private, &mut message, opening, threads);
    }
    if let Reply::RefusedOn(both) = reply {
        let pick = address.tapped.and_then(|tapped| tapped.pick);
        let retry = pick.and_then(|(picker, id)| Some(Press::Repick(picker, id?)));
        message = view::on_panel(private, message, view::render(private, &both.1)?, retry);
    }
    if !message.private && !std::ptr::eq(private.language, public.language) {
        message = view::render(public, reply)?;
    }
    Some(message)
}

/// Discord takes only a list of values for an option that is being typed, so a refusal becomes an empty list.
pub fn suggestions(messages: &Messages, address: &ReturnAddress, reply: Reply) -> Vec<Suggestion> {
    match reply {
        Reply::Zones(zones) => view::zone_suggestions(&zones, messages.app.now()),
        Reply::Times(moments, zone) => {
            view::time_suggestions(&messages.private_voice(address), &moments, &zone)
        }
        _ => Vec::new(),
    }
}
