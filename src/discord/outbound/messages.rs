//! Making, changing and deleting messages, and getting round what Discord refuses.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use reqwest::Method;
use serde::Deserialize;
use serenity::all::{ApplicationId, MessageFlags};
use tokio::time::Instant;

use super::destination::{self, Destination};
use super::failure::code;
use super::markdown::with_initials;
use super::obstacles::{Obstacle, Obstacles};
use super::payload::{self, Body, Callback, Retirement};
use super::rest::{Call, Kind, PATIENCE};
use super::transport::File;
use super::{Failure, FirstAnswer, Form, Markdown, Posted, Rest, ReturnAddress};
use crate::app::{App, server_events};
use crate::base::ids::{MessageId, Place};
use crate::base::locale::Locale;
use crate::base::metrics::Metrics;
use crate::view::{self, Language, Message, Suggestion, Voice};

/// A message to send, with its attachment if it has one.
#[derive(Clone, Copy)]
pub struct Outgoing<'a> {
    pub message: &'a Message,
    pub file: Option<&'a File>,
    /// How long to go on retrying, where no interaction sets the limit.
    pub patience: Duration,
    /// The message is a card, so it is no use if only one person sees it.
    pub needs_an_audience: bool,
}

impl<'a> Outgoing<'a> {
    pub fn new(message: &'a Message, patience: Duration) -> Self {
        Self {
            message,
            file: None,
            patience,
            needs_an_audience: false,
        }
    }
}

/// What Discord says of a message that it has made.
#[derive(Deserialize)]
struct Created {
    id: serenity::all::MessageId,
    flags: Option<MessageFlags>,
}

#[derive(Deserialize)]
struct CallbackResult {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Created,
}

/// Who Discord says can see a message that has landed.
enum Audience {
    Channel,
    Caller,
}

pub struct Messages {
    pub app: App,
    pub rest: Arc<Rest>,
    pub application_id: ApplicationId,
    pub markdown: Markdown,
    pub metrics: Arc<Metrics>,

    pub obstacles: Obstacles,
}

impl Messages {
    pub fn private_voice(&self, address: &ReturnAddress) -> Voice<'_> {
        Voice::new(&self.markdown, Language::of(address.own_locale))
    }

    /// `seen` is the locale that the interaction in hand came with.
    pub fn public_voice(&self, place: Place, seen: Option<Locale>) -> Voice<'_> {
        Voice::new(
            &self.markdown,
            Language::of(self.app.public_locale(place, seen)),
        )
    }

    /// Sends a message. Each refusal that has a remedy changes one thing, and the message is sent again.
    pub async fn send(
        &self,
        mut to: Destination<'_>,
        outgoing: Outgoing<'_>,
    ) -> Result<Posted, Failure> {
        let (place, mut message) = (to.place(), Cow::Borrowed(outgoing.message));
        if !message.private && self.obstacles.has(place.channel, Obstacle::AutoMod) {
            message = Cow::Owned(self.with_initials(place, &message));
        }
        let mut form = to.form_for(&message);
        let (by_id, token) = (OnceLock::new(), OnceLock::new());
        loop {
            let attempt = Outgoing {
                message: &message,
                ..outgoing
            };
            let why = match self.send_as(to, form, attempt).await {
                // AutoMod does not always refuse an answer. It can take it and make it private.
                Ok((
                    Posted {
                        token: Some(own), ..
                    },
                    Audience::Caller,
                )) if outgoing.needs_an_audience && self.note_automod(place) => {
                    message = Cow::Owned(self.with_initials(place, &message));
                    to = Destination::FollowUp(place, token.get_or_init(|| own));
                    form = to.form_for(&message);
                    continue;
                }
                Ok((posted, _)) => return Ok(posted),
                Err(why) => why,
            };
            let is_blocked = why.code == code::BLOCKED_BY_AUTOMOD;
            match to {
                _ if is_blocked && matches!(message, Cow::Borrowed(_)) => {
                    self.note_automod(place);
                    message = Cow::Owned(self.with_initials(place, &message));
                }
                Destination::Answer(address) if is_blocked => {
                    let excuse = view::automod_blocked(&self.private_voice(address));
                    Box::pin(self.send_as(to, Form::Plain, Outgoing::new(&excuse, PATIENCE)))
                        .await?;
                    return Err(why);
                }
                _ if form == Form::V2 && why.is_about_the_body() && !is_blocked => {
                    tracing::warn!(
                        "Discord refused a card ({why}), so it goes as plain text instead"
                    );
                    // A V2 message can never be plain again, so the caller has to send a new one.
                    if to.edited_form() == Some(Form::V2) {
                        return Err(why);
                    }
                    form = Form::Plain;
                }
                Destination::Edit(posted)
                    if !message.private && self.has_another_route(posted, &why) =>
                {
                    to = Destination::Edit(by_id.get_or_init(|| posted.without_token()));
                }
                _ => return Err(why),
            }
        }
    }

    /// Names are the likeliest thing for AutoMod to object to.
    fn with_initials(&self, place: Place, message: &Message) -> Message {
        let mut message = with_initials(message);
        // Only a live card explains, so that the explanation goes when the card does.
        if message.buttons().next().is_some() {
            message.add_footnote(view::automod_initials(&self.public_voice(place, None)));
        }
        message
    }

    /// Whether a call failed because of its token, and the channel's own route reaches the message.
    fn has_another_route(&self, posted: &Posted, why: &Failure) -> bool {
        let is_dead = matches!(
            why.code,
            code::UNKNOWN_WEBHOOK | code::INVALID_WEBHOOK_TOKEN
        );
        is_dead && posted.token.is_some() && posted.id.is_some() && !self.is_outside(posted.place)
    }

    /// Acknowledges an interaction with nothing yet. A typed command is left a private placeholder,
    /// because its answer may be a refusal.
    pub async fn defer(&self, address: &ReturnAddress) -> Result<(), Failure> {
        self.metrics.deferrals.inc();
        let kind = match address.tapped {
            Some(_) => Callback::Acknowledge,
            None => Callback::Thinking,
        };
        self.acknowledge(address, payload::deferral(kind), None, "")
            .await?;
        address.note_answered_in_place();
        Ok(())
    }

    pub async fn suggest(
        &self,
        address: &ReturnAddress,
        values: &[Suggestion],
    ) -> Result<(), Failure> {
        self.acknowledge(address, payload::suggestions(values), None, "")
            .await
            .map(drop)
    }

    pub async fn delete(&self, posted: &Posted) -> Result<(), Failure> {
        match self.call_on(posted, Method::DELETE, None, PATIENCE).await {
            Err(why) if self.has_another_route(posted, &why) => {
                Box::pin(self.delete(&posted.without_token())).await
            }
            deleted => deleted.map(drop),
        }
    }

    /// Takes the buttons off a card whose contents we do not know, such as one from before a restart.
    /// A card `is_bare` if it is known to hold nothing but a turn in progress.
    pub async fn retire(&self, card: &Posted, is_bare: bool) -> Result<(), Failure> {
        let retirement = match card.form {
            Form::Plain => Retirement::Edit(payload::no_buttons()),
            // A V2 message is replaced whole, so what is to stay of it has to be fetched.
            Form::V2 => match self.call_on(card, Method::GET, None, PATIENCE).await {
                Ok(answer) => payload::retirement(
                    &serde_json::from_slice(&answer).map_err(Failure::unexpected)?,
                ),
                Err(why) if why.code == code::UNKNOWN_MESSAGE => Retirement::AlreadyRetired,
                Err(_) if is_bare => Retirement::Delete,
                Err(why) => return Err(why),
            },
        };
        match retirement {
            Retirement::AlreadyRetired => Ok(()),
            Retirement::Edit(json) => self
                .call_on(card, Method::PATCH, Some(json), PATIENCE)
                .await
                .map(drop),
            Retirement::Delete => self.delete(card).await,
        }
    }

    pub fn report(&self, place: Place, why: &Failure) {
        let channel = place.channel;
        if why.code == code::OUT_OF_REACH {
            return tracing::debug!(
                "a message for channel {channel} waits for the next tap: {why}"
            );
        }
        self.metrics.delivery_failures.inc();
        if why.is_paused() {
            return;
        }
        let hint = match why.status {
            _ if why.code == code::UNKNOWN_INTERACTION => {
                "; it expired, or another process with this token answered it"
            }
            // A repeat of our own attempt is never reported, so this was someone else's answer.
            _ if why.code == code::ALREADY_ACKNOWLEDGED => {
                "; a second copy of the bot is running on this token, so stop one of them"
            }
            Some(reqwest::StatusCode::FORBIDDEN) => "; check the bot's permissions there",
            _ => "",
        };
        tracing::warn!("a message for channel {channel} was not delivered: {why}{hint}");
    }

    /// Whether the bot is not a member there, so that only tokens can reach the place.
    pub fn is_outside(&self, place: Place) -> bool {
        server_events::is_outside(&self.app, place.server)
    }

    /// Returns false if AutoMod was already known to block names in that channel.
    fn note_automod(&self, place: Place) -> bool {
        let channel = place.channel;
        let is_new = !self.obstacles.has(channel, Obstacle::AutoMod);
        if is_new {
            tracing::warn!(
                "AutoMod blocked a message in channel {channel}, so names there are cut to initials"
            );
            self.obstacles.note(channel, Obstacle::AutoMod);
        }
        is_new
    }

    async fn send_as(
        &self,
        to: Destination<'_>,
        form: Form,
        outgoing: Outgoing<'_>,
    ) -> Result<(Posted, Audience), Failure> {
        let Outgoing {
            message,
            file,
            patience,
            ..
        } = outgoing;
        let new = || Body::new(&self.markdown, message, form);
        let edit = || Body::edit(&self.markdown, message, form);
        let post = |kind: Kind, path: String, json: Vec<u8>| Call {
            kind,
            method: Method::POST,
            path,
            json: Some(json),
            file,
            until: Instant::now() + patience,
        };
        let created: Option<Created> = match to {
            Destination::Answer(address) => {
                // Only a public message ever has to be found again.
                let query = if message.private {
                    ""
                } else {
                    "?with_response=true"
                };
                let answer = self
                    .acknowledge(address, new().callback(Callback::NewMessage), file, query)
                    .await?;
                let result = serde_json::from_slice::<CallbackResult>(&answer).ok();
                result.map(|result| result.resource.message)
            }
            Destination::Tapped(address, _) => {
                self.acknowledge(address, edit().callback(Callback::Edit), file, "")
                    .await?;
                address.note_answered_in_place();
                None
            }
            Destination::FollowUp(place, token) => {
                if self.is_outside(place) && token.follow_ups_left() == 0 {
                    return Err(Failure::out_of_reach("the token has no follow-ups left"));
                }
                let path = destination::follow_up_path(self.application_id, token);
                let answer = self
                    .call(place, post(Kind::FollowUp, path, new().json()))
                    .await;
                if answer.as_ref().err().is_none_or(|why| why.in_doubt) {
                    token.count_follow_up();
                }
                serde_json::from_slice(&answer?).ok()
            }
            Destination::Channel(place, nonce) => {
                let path = destination::channel_path(place.channel);
                let call = post(Kind::Bot, path, new().once_only(nonce).json());
                serde_json::from_slice(&self.call(place, call).await?).ok()
            }
            Destination::Edit(posted) => {
                self.call_on(posted, Method::PATCH, Some(edit().json()), patience)
                    .await?;
                None
            }
        };
        let flags = created.as_ref().and_then(|created| created.flags);
        let is_private = flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
        let id = created.map(|created| MessageId(created.id.get()));
        if let (Destination::Answer(address), false) = (to, message.private || is_private) {
            address.token.note_first_answer(FirstAnswer::Public(id));
        }
        // A message that pings is created plain, and its first edit makes it V2. If the answer to that edit
        // were lost, we could not know which it now is. So every edit sets the V2 flag, which is harmless to repeat.
        let is_plain_by_choice = form == to.form_for(message);
        let posted = to.posted(
            id,
            if is_plain_by_choice {
                form.edited_into(message)
            } else {
                form
            },
        );
        Ok((
            posted,
            if is_private {
                Audience::Caller
            } else {
                Audience::Channel
            },
        ))
    }

    async fn acknowledge(
        &self,
        address: &ReturnAddress,
        json: Vec<u8>,
        file: Option<&File>,
        query: &str,
    ) -> Result<Vec<u8>, Failure> {
        let call = Call {
            kind: Kind::Callback,
            method: Method::POST,
            path: destination::callback_path(address) + query,
            json: Some(json),
            file,
            until: address.expires(),
        };
        let answer = match self.rest.send(&call).await {
            // An attempt whose answer was lost did arrive.
            Err(why) if why.code == code::ALREADY_ACKNOWLEDGED && why.in_doubt => Vec::new(),
            Err(why) if why.code == code::ALREADY_ACKNOWLEDGED => {
                self.obstacles
                    .note(address.place.channel, Obstacle::SecondCopy);
                return Err(why);
            }
            sent => sent?,
        };
        self.obstacles
            .clear(address.place.channel, Obstacle::SecondCopy);
        self.metrics
            .answer_time
            .observe(address.token.arrived().elapsed().as_secs_f64());
        Ok(answer)
    }

    /// A call about a message that exists.
    async fn call_on(
        &self,
        posted: &Posted,
        method: Method,
        json: Option<Vec<u8>>,
        patience: Duration,
    ) -> Result<Vec<u8>, Failure> {
        let (kind, path) = destination::message_path(self.application_id, posted)
            .ok_or_else(|| Failure::out_of_reach("the message's id was never learnt"))?;
        let until = Instant::now() + patience;
        self.call(
            posted.place,
            Call {
                kind,
                method,
                path,
                json,
                file: None,
                until,
            },
        )
        .await
    }

    /// Every call but an acknowledgement passes through here.
    async fn call(&self, place: Place, call: Call<'_>) -> Result<Vec<u8>, Failure> {
        if call.kind == Kind::Bot && self.is_outside(place) {
            return Err(Failure::out_of_reach("the bot is not a member there"));
        }
        if self.obstacles.has(place.channel, Obstacle::SecondCopy) {
            return Err(Failure::out_of_reach(
                "another copy of the bot is answering there",
            ));
        }
        self.rest.send(&call).await
    }
}
