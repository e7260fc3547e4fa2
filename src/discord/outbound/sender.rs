//! Gets messages to Discord. By now the game is committed, so nothing here can change its result.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use reqwest::{Method, StatusCode};
use serenity::all::{ApplicationId, Route};
use tokio::sync::Semaphore;

use super::layout::Form;
use super::payload::{Body, Callback, deferral};
use super::rest::{Call, Failure, Kind};
use super::transport::File;
use super::{Markdown, Rest, ReturnAddress, Source};
use crate::app::{Answer, App, Notice, Reply, Ticket};
use crate::base::ids::ChannelId;
use crate::base::metrics::Metrics;
use crate::view::{self, Content, Language, Message, Permission, Voice};

/// Discord allows three seconds, counted from before the interaction reached us.
const DEFER_AFTER: Duration = Duration::from_millis(1800);

/// Timer posts waiting or in flight: about three seconds' worth at the global limit.
const POSTS: u32 = 128;

const UNKNOWN_CHANNEL: u32 = 10003;
const UNKNOWN_INTERACTION: u32 = 10062;
const ALREADY_ACKNOWLEDGED: u32 = 40060;

/// A message ready to send. Holding its ticket keeps the table's next message back.
struct Outgoing {
    message: Message,
    file: Option<File>,
    _ticket: Ticket,
}

pub struct Sender {
    app: App,
    rest: Arc<Rest>,
    application_id: ApplicationId,
    markup: Markdown,
    metrics: Arc<Metrics>,
    posts: Arc<Semaphore>,
    /// One chart at a time, so that drawing never takes more than a core.
    drawing: Semaphore,
}

impl Sender {
    pub fn new(
        app: App,
        rest: Arc<Rest>,
        application_id: ApplicationId,
        markup: Markdown,
        metrics: Arc<Metrics>,
    ) -> Self {
        Self {
            app,
            rest,
            application_id,
            markup,
            metrics,
            posts: Arc::new(Semaphore::new(POSTS as usize)),
            drawing: Semaphore::new(1),
        }
    }

    /// Acknowledges an interaction exactly once, with its answer if that is ready in time.
    pub async fn answer(&self, address: &ReturnAddress, answer: impl Future<Output = Answer>) {
        let mut preparing = pin!(async { self.prepare(answer.await, &address.missing).await });
        let (outgoing, deferred) =
            match tokio::time::timeout_at(address.arrived + DEFER_AFTER, &mut preparing).await {
                Ok(outgoing) => (outgoing, false),
                Err(_) => {
                    self.metrics.deferrals.add();
                    let kind = if address.source == Source::Command {
                        Callback::Thinking
                    } else {
                        Callback::Acknowledge
                    };
                    // If this fails so does the late answer, which then falls back to the channel.
                    let _ = Box::pin(self.acknowledge(address, deferral(kind), None)).await;
                    (preparing.await, true)
                }
            };
        let Some(mut outgoing) = outgoing else { return };
        let mut sent = Box::pin(self.reply(address, &outgoing, deferred)).await;

        let unwelcome = |why: &Failure| {
            matches!(
                why.status,
                Some(
                    StatusCode::BAD_REQUEST | StatusCode::FORBIDDEN | StatusCode::PAYLOAD_TOO_LARGE
                )
            )
        };
        if outgoing.file.take().is_some() {
            outgoing.message = outgoing.message.without_attachment();
            if sent.as_ref().is_err_and(unwelcome) {
                sent = Box::pin(self.reply(address, &outgoing, deferred)).await;
            }
        }
        if let Err(why) = sent {
            self.failed(address.channel, &why);
            // The move stands, so the table should see it, unless it may have already.
            if !outgoing.message.private && !why.in_doubt {
                Box::pin(self.post(address.channel, &outgoing.message)).await;
            }
        }
    }

    /// Posts what a timer did. Waits while too many posts are under way.
    pub async fn announce(self: &Arc<Self>, channel: ChannelId, answer: Answer) {
        let (permit, sender) = (self.posts.clone().acquire_owned().await, self.clone());
        tokio::spawn(async move {
            if let Some(outgoing) = sender.prepare(answer, &[]).await {
                sender.post(channel, &outgoing.message).await;
            }
            drop(permit);
        });
    }

    pub async fn drain(&self) {
        let _ = self.posts.acquire_many(POSTS).await;
    }

    async fn prepare(
        &self,
        Answer { reply, mut ticket }: Answer,
        missing: &[Permission],
    ) -> Option<Outgoing> {
        let mut message = view::render(Voice::new(&self.markup), &reply)?;
        let opened = matches!(&reply, Reply::Table(news) if news.is_opening());
        if opened && !missing.is_empty() {
            message
                .blocks
                .push(view::missing_permissions(Language::english(), missing));
        }
        drop(reply);

        let mut file = None;
        if let Some(attachment) = &message.attachment {
            let bytes = match attachment.content.clone() {
                Content::Json(json) => Some(json.into_bytes()),
                Content::Chart(chart) => {
                    let _drawing = self.drawing.acquire().await;
                    tokio::task::spawn_blocking(move || chart.png())
                        .await
                        .ok()
                        .flatten()
                }
            };
            file = bytes.map(|bytes| File {
                name: attachment.file_name.clone(),
                bytes,
            });
        }
        if file.is_none() {
            message = message.without_attachment();
        }
        ticket.wait().await;
        Some(Outgoing {
            message,
            file,
            _ticket: ticket,
        })
    }

    async fn reply(
        &self,
        address: &ReturnAddress,
        outgoing: &Outgoing,
        deferred: bool,
    ) -> Result<(), Failure> {
        let (message, file) = (&outgoing.message, outgoing.file.as_ref());
        let edits = message.in_place
            && address.source
                == Source::Button {
                    on_private_message: message.private,
                };
        if !deferred {
            let json = if edits {
                Body::edit(&self.markup, message, Form::for_message(message))
                    .callback(Callback::Edit)
            } else {
                Body::new(&self.markup, message, Form::for_message(message))
                    .callback(Callback::NewMessage)
            };
            return self.acknowledge(address, json, file).await;
        }

        let (application_id, token) = (self.application_id, address.token.as_str());
        let original = Route::WebhookOriginalInteractionResponse {
            application_id,
            token,
        };
        let edit = async |message: &Message, file: Option<&File>| {
            self.rest
                .send(&Call {
                    kind: Kind::Edit,
                    method: Method::PATCH,
                    route: original,
                    json: Some(
                        Body::edit(&self.markup, message, Form::for_message(message)).json(),
                    ),
                    file,
                })
                .await
        };
        if edits || (address.source == Source::Command && message.private) {
            return edit(message, file).await.map(drop);
        }
        if address.source == Source::Command {
            // Until the private placeholder is filled, a follow-up would replace it and stay private.
            edit(&view::deferred(Language::english()), None)
                .await
                .map_err(Failure::harmless)?;
        }
        let route = Route::WebhookFollowupMessages {
            application_id,
            token,
        };
        self.rest
            .send(&Call {
                kind: Kind::FollowUp,
                method: Method::POST,
                route,
                json: Some(Body::new(&self.markup, message, Form::for_message(message)).json()),
                file,
            })
            .await
            .map(drop)
    }

    async fn acknowledge(
        &self,
        address: &ReturnAddress,
        json: Vec<u8>,
        file: Option<&File>,
    ) -> Result<(), Failure> {
        let route = Route::InteractionResponse {
            interaction_id: address.id.0.max(1).into(),
            token: &address.token,
        };
        match self
            .rest
            .send(&Call {
                kind: Kind::Callback,
                method: Method::POST,
                route,
                json: Some(json),
                file,
            })
            .await
        {
            Err(why) if why.code != ALREADY_ACKNOWLEDGED => Err(why),
            // "Already acknowledged" means that an attempt we gave up on did arrive.
            _ => {
                self.metrics.answer_time.observe(address.arrived.elapsed());
                Ok(())
            }
        }
    }

    async fn post(&self, channel: ChannelId, message: &Message) {
        let route = Route::ChannelMessages {
            channel_id: channel.0.max(1).into(),
        };
        let json = Body::new(&self.markup, message, Form::for_message(message))
            .once_only(rand::random())
            .json();
        if let Err(why) = self
            .rest
            .send(&Call {
                kind: Kind::Bot,
                method: Method::POST,
                route,
                json: Some(json),
                file: None,
            })
            .await
        {
            self.failed(channel, &why);
            // Deleted while the bot was offline.
            if why.code == UNKNOWN_CHANNEL {
                self.app.notify_later(Notice::ChannelGone(channel));
            }
        }
    }

    fn failed(&self, channel: ChannelId, why: &Failure) {
        self.metrics.delivery_failures.add();
        let hint = match why.status {
            _ if why.code == UNKNOWN_INTERACTION => {
                "; it expired, or another process with this token answered it"
            }
            Some(StatusCode::FORBIDDEN) => "; check the bot's permissions there",
            _ => "",
        };
        tracing::warn!("a message for channel {channel} was not delivered: {why}{hint}");
    }
}
