//! Answers each interaction exactly once. By now the game is committed, so nothing here can change
//! its result. An answer that is a card is left to that card's presenter.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use reqwest::StatusCode;
use tokio::sync::Semaphore;
use tokio::time::timeout_at;

use super::presenting::{Placement, Update};
use super::rest::PATIENCE;
use super::transport::File;
use super::{
    Destination, Failure, FirstAnswer, Form, Messages, Outgoing, Presenters, ReturnAddress,
};
use crate::app::{Outcome, Refusal, Reply, queries};
use crate::view::threads::Threads;
use crate::view::{self, Content, Message, Press};

/// Discord allows three seconds, counted from before the interaction reached us.
const DEFER_AFTER: Duration = Duration::from_millis(1800);

/// An answer in words, with its attachment drawn.
type Rendered = Box<(Message, Option<File>)>;

pub struct Sender {
    messages: Arc<Messages>,
    presenters: Arc<Presenters>,
    /// One chart at a time, so that drawing never takes more than a core.
    drawing: Semaphore,
}

impl Sender {
    pub fn new(presenters: Arc<Presenters>) -> Self {
        Self {
            messages: presenters.messages.clone(),
            presenters,
            drawing: Semaphore::new(1),
        }
    }

    /// Acknowledges an interaction with its answer, or defers if that is not ready in time.
    /// The slow paths are boxed, so that every move does not carry their weight.
    pub async fn answer(&self, address: ReturnAddress, outcome: impl Future<Output = Outcome>) {
        if address.wants_suggestions {
            return self.suggest(&address, outcome.await.answer).await;
        }
        let defer_at = address.token.arrived() + DEFER_AFTER;
        let ((mut outcome, replaces_tapped, rendered), deferral) = {
            let mut preparing = pin!(async {
                let mut outcome = outcome.await;
                let missed = self.missed(&address, &outcome.answer).await;
                let replaces_tapped = missed.is_some();
                outcome.answer = missed.unwrap_or(outcome.answer);
                let rendered = self.render(&address, &outcome).await;
                (outcome, replaces_tapped, rendered)
            });
            match timeout_at(defer_at, &mut preparing).await {
                Ok(prepared) => (prepared, None),
                Err(_) => {
                    let deferral = Box::pin(self.messages.defer(&address)).await;
                    (preparing.await, Some(deferral))
                }
            }
        };
        let (place, token) = (address.place, address.token.clone());
        let is_acknowledged = match (
            std::mem::replace(&mut outcome.answer, Reply::Nothing),
            rendered,
        ) {
            (Reply::Table(news), _) => {
                let placement = match address.tapped_in_public() {
                    Some(_) if replaces_tapped => Placement::TappedCard,
                    Some(_) => Placement::LiveCard,
                    None => Placement::NewMessage,
                };
                let update = Update::new(news, placement);
                self.answer_with_table(address, update, deferral).await
            }
            (reply, Some(rendered)) => {
                Box::pin(self.answer_in_words(address, reply, rendered, deferral.is_some())).await
            }
            (_, None) => false,
        };
        self.presenters
            .show(outcome, is_acknowledged.then_some((place.channel, &token)));
    }

    /// The table is shown whether or not the interaction can be answered with it.
    async fn answer_with_table(
        &self,
        address: ReturnAddress,
        update: Update,
        deferral: Option<Result<(), Failure>>,
    ) -> bool {
        let (table, defer_at) = (
            self.presenters.table(address.place),
            address.token.arrived() + DEFER_AFTER,
        );
        let (address, deferral, late) = match deferral {
            Some(deferral) => (address, deferral, Some(update)),
            None => match table.offer(address, Some(update), defer_at).await {
                None => return true,
                // The presenter is behind, and will show the news without this interaction.
                Some(address) => {
                    let deferral = Box::pin(self.messages.defer(&address)).await;
                    (address, deferral, None)
                }
            },
        };
        let freed = match deferral {
            Ok(()) => Box::pin(self.fill_placeholder(&address)).await,
            Err(why) => Err(why),
        };
        match &freed {
            Ok(()) => table.lend(address.token.clone()),
            Err(why) => self.messages.report(address.place, why),
        }
        if let Some(update) = late {
            table.give(|work| {
                update.add_to(&mut work.update);
                work.deferred_tap = address.tapped_in_public();
            });
        }
        freed.is_ok()
    }

    async fn answer_in_words(
        &self,
        mut address: ReturnAddress,
        reply: Reply,
        rendered: Rendered,
        is_deferred: bool,
    ) -> bool {
        // A tournament's card is a better answer than words, if one fits.
        if let (Reply::Tournament(tournament, _), false) = (&reply, is_deferred) {
            let defer_at = address.token.arrived() + DEFER_AFTER;
            match self
                .presenters
                .tournament(tournament)
                .offer(address, None, defer_at)
                .await
            {
                Some(declined) => address = declined,
                None => return true,
            }
        }
        let (message, file) = *rendered;
        let sent = self.deliver(&address, message, file, is_deferred).await;
        match (reply, &sent) {
            (Reply::Refused(Refusal::OldButton(..) | Refusal::ClosedTable), _) => {
                self.presenters.retire_tapped(&address)
            }
            (Reply::Unseen(user, _), Ok(())) => self
                .messages
                .app
                .seen
                .shown_privately(address.place.channel, user),
            (Reply::StageTurn(own), Err(why)) if why.is_transient() => {
                self.presenters.stall(own.tournament)
            }
            _ => {}
        }
        sent.is_ok()
    }

    /// Discord takes only a list of values here, so a refusal becomes an empty list.
    async fn suggest(&self, address: &ReturnAddress, reply: Reply) {
        let values = match reply {
            Reply::Zones(zones) => view::zone_suggestions(&zones, self.messages.app.now()),
            Reply::Times(moments, zone) => {
                view::time_suggestions(&self.messages.private_voice(address), &moments, &zone)
            }
            _ => Vec::new(),
        };
        if let Err(why) = Box::pin(self.messages.suggest(address, &values)).await {
            self.messages.report(address.place, &why);
        }
    }

    /// What to show instead of refusing a tap on a card that the bot had no way to keep up to date.
    async fn missed(&self, address: &ReturnAddress, answer: &Reply) -> Option<Reply> {
        let press = address.tapped_in_public()?.press?;
        let stamp = match press {
            Press::Move(_, stamp)
            | Press::QuickRoll(stamp)
            | Press::Join(stamp, _)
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
        if !(is_stale && self.presenters.may_be_hidden(address.place)) {
            return None;
        }
        Box::pin(queries::missed_news(
            &self.messages.app,
            address.place,
            stamp.map(|stamp| stamp.table),
        ))
        .await
    }

    /// `None` if there is nothing to say, or if a table's presenter will say it.
    async fn render(&self, address: &ReturnAddress, outcome: &Outcome) -> Option<Rendered> {
        let reply = &outcome.answer;
        if let Reply::Table(_) = reply {
            return None;
        }
        // A conversation's closed table still speaks the language of whoever opened it.
        let is_from_a_table =
            address.place.server.is_conversation() && matches!(reply, Reply::Missed(_));
        let private = self.messages.private_voice(address);
        let public = self
            .messages
            .public_voice(address.place, address.locale.filter(|_| !is_from_a_table));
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
            let threads = if self.messages.is_outside(address.place) {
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
        Some(Box::new(match self.attachment(&message).await {
            Some(file) => (message, Some(file)),
            None => (message.without_attachment(), None),
        }))
    }

    async fn attachment(&self, message: &Message) -> Option<File> {
        let attachment = message.attachment.as_ref()?;
        let _drawing = match attachment.content {
            Content::Chart(..) => self.drawing.acquire().await.ok(),
            Content::Json(_) => None,
        };
        File::of(attachment).await
    }

    /// Until a command's private placeholder is filled, a follow-up would replace it and stay private.
    async fn fill_placeholder(&self, address: &ReturnAddress) -> Result<(), Failure> {
        if address.tapped.is_none() {
            let done = view::deferred(&self.messages.private_voice(address));
            let placeholder = address.original(None, Form::Plain);
            self.messages
                .send(
                    Destination::Edit(&placeholder),
                    Outgoing::new(&done, PATIENCE),
                )
                .await?;
        }
        Ok(())
    }

    /// An error if the interaction itself could not be answered.
    async fn deliver(
        &self,
        address: &ReturnAddress,
        mut message: Message,
        file: Option<File>,
        is_deferred: bool,
    ) -> Result<(), Failure> {
        let outgoing = Outgoing {
            file: file.as_ref(),
            ..Outgoing::new(&message, PATIENCE)
        };
        let mut sent = self.reply(address, outgoing, is_deferred).await;
        message = message.without_attachment();
        let outgoing = Outgoing::new(&message, PATIENCE);
        let status = sent
            .as_ref()
            .err()
            .and_then(|why| why.status)
            .filter(|_| file.is_some());
        if let Some(
            StatusCode::BAD_REQUEST | StatusCode::FORBIDDEN | StatusCode::PAYLOAD_TOO_LARGE,
        ) = status
        {
            sent = self.reply(address, outgoing, is_deferred).await;
        }
        let Err(why) = sent else { return Ok(()) };
        self.messages.report(address.place, &why);
        // The command has been committed, so its public answer is posted in the channel instead. That is
        // skipped if the first attempt may have landed.
        let channel = Destination::Channel(address.place, address.id.0);
        if !message.private
            && !why.in_doubt
            && let Err(why) = self.messages.send(channel, outgoing).await
        {
            self.messages.report(address.place, &why);
        }
        Err(why)
    }

    async fn reply(
        &self,
        address: &ReturnAddress,
        outgoing: Outgoing<'_>,
        is_deferred: bool,
    ) -> Result<(), Failure> {
        let (message, token) = (outgoing.message, &address.token);
        let send = async |to: Destination<'_>| self.messages.send(to, outgoing).await.map(drop);
        if let Some(tapped) = address
            .tapped
            .filter(|tapped| message.in_place && tapped.is_private == message.private)
        {
            let original = address.original(Some(tapped.message), tapped.form);
            let to = match is_deferred {
                true => Destination::Edit(&original),
                false => Destination::Tapped(address, tapped.form),
            };
            let edited = send(to).await;
            // If Discord refuses the edit's layout, a new message can still go as plain text.
            if !edited.as_ref().is_err_and(Failure::is_about_the_body) {
                return edited;
            }
        }
        if !is_deferred {
            return send(Destination::Answer(address)).await;
        }
        if address.tapped.is_none() && message.private {
            return send(Destination::Edit(&address.original(None, Form::Plain))).await;
        }
        // If filling the placeholder fails, the answer itself is known not to have been sent.
        self.fill_placeholder(address)
            .await
            .map_err(|why| Failure {
                in_doubt: false,
                ..why
            })?;
        // A post is better than a reply to a private answer. Only a post needs Attach Files, though.
        let may_post = token.missing().is_empty()
            && outgoing.file.is_none()
            && !self.messages.rest.is_crowded();
        if may_post && !message.private && token.first_answer() == FirstAnswer::Private {
            let posted = send(Destination::Channel(address.place, address.id.0)).await;
            if posted.as_ref().err().is_none_or(|why| why.in_doubt) {
                return posted;
            }
        }
        send(Destination::FollowUp(address.place, token)).await
    }
}
