//! Answers each interaction exactly once. By now the game is committed, so nothing here can change
//! its result. News from a table is handed to that channel's presenter.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use reqwest::StatusCode;
use tokio::sync::Semaphore;
use tokio::time::timeout_at;

use super::messages::Outgoing;
use super::rest::PATIENCE;
use super::transport::File;
use super::{Failure, Form, Messages, Presenters, ReturnAddress, Token};
use crate::app::{News, Refusal, Reply};
use crate::base::ids::UserId;
use crate::view::{self, Content, Message};

/// Discord allows three seconds, counted from before the interaction reached us.
const DEFER_AFTER: Duration = Duration::from_millis(1800);

enum Prepared {
    Nothing,
    News(News),
    Answer {
        message: Box<Message>,
        file: Option<File>,
        sequel: Sequel,
    },
}

/// What is left to do once an answer has been sent.
enum Sequel {
    Nothing,
    RetireTappedCard,
    MarkSeenBy(UserId),
}

pub struct Sender {
    messages: Arc<Messages>,
    presenters: Arc<Presenters>,
    /// One chart at a time, so that drawing never takes more than a core.
    drawing: Semaphore,
}

impl Sender {
    pub fn new(messages: Arc<Messages>, presenters: Arc<Presenters>) -> Self {
        Self {
            messages,
            presenters,
            drawing: Semaphore::new(1),
        }
    }

    /// Acknowledges an interaction with its answer, or defers if that is not ready in time.
    pub async fn answer(&self, address: ReturnAddress, reply: impl Future<Output = Reply>) {
        if address.wants_suggestions {
            return self.suggest(&address, reply.await).await;
        }
        let defer_at = address.token.arrived + DEFER_AFTER;
        let mut preparing = pin!(async {
            let (answer, side_news) = reply.await.split();
            (self.prepare(answer).await, side_news)
        });
        let ((prepared, side_news), deferral) = match timeout_at(defer_at, &mut preparing).await {
            Ok(prepared) => (prepared, None),
            Err(_) => {
                let deferral = Box::pin(self.messages.defer(&address)).await;
                (preparing.await, Some(deferral))
            }
        };
        // The slow paths are boxed, so that every move does not carry their weight.
        match (prepared, deferral) {
            (Prepared::Nothing, _) => {}
            (Prepared::News(news), None) => {
                if let Some(address) = self.presenters.offer(news, address, defer_at).await {
                    Box::pin(self.step_aside(&address)).await;
                }
            }
            (Prepared::News(news), Some(deferral)) => {
                let token = Box::pin(self.free_token(&address, deferral)).await;
                self.presenters.present_late(news, &address, token);
            }
            (
                Prepared::Answer {
                    message,
                    file,
                    sequel,
                },
                deferral,
            ) => {
                let has_landed =
                    Box::pin(self.deliver(&address, *message, file, deferral.is_some())).await;
                match sequel {
                    Sequel::RetireTappedCard => self.presenters.retire_tapped(&address),
                    Sequel::MarkSeenBy(user) if has_landed => {
                        self.messages.unseen.shown_privately(address.channel, user)
                    }
                    _ => {}
                }
            }
        }
        for news in side_news {
            self.presenters.announce(news);
        }
    }

    /// A refusal cannot be shown here, so it is an empty list.
    async fn suggest(&self, address: &ReturnAddress, reply: Reply) {
        let values = match reply {
            Reply::Suggestions(values) => values,
            _ => Vec::new(),
        };
        if let Err(why) = Box::pin(self.messages.suggest(address, &values)).await {
            self.messages.report(address.channel, &why);
        }
    }

    async fn prepare(&self, reply: Reply) -> Prepared {
        if let Reply::Table(news) = reply {
            return Prepared::News(news);
        }
        let Some(mut message) = view::render(self.messages.voice(), &reply) else {
            return Prepared::Nothing;
        };
        let file = self.attachment(&message).await;
        if file.is_none() {
            message = message.without_attachment();
        }
        let sequel = match reply {
            Reply::Refused(Refusal::OldButton(..) | Refusal::ClosedTable) => {
                Sequel::RetireTappedCard
            }
            Reply::Unseen(user, _) => Sequel::MarkSeenBy(user),
            _ => Sequel::Nothing,
        };
        Prepared::Answer {
            message: Box::new(message),
            file,
            sequel,
        }
    }

    async fn attachment(&self, message: &Message) -> Option<File> {
        let attachment = message.attachment.as_ref()?;
        let bytes = match attachment.content.clone() {
            Content::Json(json) => json.into_bytes(),
            Content::Chart(chart) => {
                let _drawing = self.drawing.acquire().await;
                tokio::task::spawn_blocking(move || chart.png())
                    .await
                    .ok()??
            }
        };
        Some(File {
            name: attachment.file_name.clone(),
            bytes,
        })
    }

    /// For an interaction whose news the presenter will show without it, being behind.
    async fn step_aside(&self, address: &ReturnAddress) {
        let deferral = self.messages.defer(address).await;
        if let Some(token) = self.free_token(address, deferral).await {
            self.presenters.lend(address.channel, token);
        }
    }

    /// A deferred interaction's token, once it is fit for public follow-ups.
    async fn free_token(
        &self,
        address: &ReturnAddress,
        deferral: Result<(), Failure>,
    ) -> Option<Token> {
        let freed = match deferral {
            Ok(()) => self.fill_placeholder(address).await,
            Err(why) => Err(why),
        };
        freed
            .inspect_err(|why| self.messages.report(address.channel, why))
            .ok()?;
        Some(address.token.clone())
    }

    /// Until a command's private placeholder is filled, a follow-up would replace it and stay private.
    async fn fill_placeholder(&self, address: &ReturnAddress) -> Result<(), Failure> {
        if address.tapped.is_none() {
            let (placeholder, done) = (
                address.original(None, Form::Plain),
                view::deferred(&self.messages.voice()),
            );
            self.messages
                .edit(&placeholder, Outgoing::new(&done, PATIENCE))
                .await?;
        }
        Ok(())
    }

    /// False if the interaction itself could not be answered.
    async fn deliver(
        &self,
        address: &ReturnAddress,
        mut message: Message,
        file: Option<File>,
        is_deferred: bool,
    ) -> bool {
        let outgoing = Outgoing {
            file: file.as_ref(),
            ..Outgoing::new(&message, PATIENCE)
        };
        let mut sent = self.reply(address, outgoing, is_deferred).await;
        if file.is_some() {
            message = message.without_attachment();
            let is_unwelcome = |why: &Failure| {
                matches!(
                    why.status,
                    Some(
                        StatusCode::BAD_REQUEST
                            | StatusCode::FORBIDDEN
                            | StatusCode::PAYLOAD_TOO_LARGE
                    )
                )
            };
            if sent.as_ref().is_err_and(is_unwelcome) {
                sent = self
                    .reply(address, Outgoing::new(&message, PATIENCE), is_deferred)
                    .await;
            }
        }
        let Err(why) = sent else { return true };
        self.messages.report(address.channel, &why);
        // What was done stands, so the channel should hear of it, unless it may have already.
        if !message.private && !why.in_doubt {
            let posted = self.messages.post(
                address.channel,
                rand::random(),
                Outgoing::new(&message, PATIENCE),
            );
            if let Err(why) = posted.await {
                self.messages.report(address.channel, &why);
            }
        }
        false
    }

    async fn reply(
        &self,
        address: &ReturnAddress,
        outgoing: Outgoing<'_>,
        is_deferred: bool,
    ) -> Result<(), Failure> {
        let (messages, message) = (&self.messages, outgoing.message);
        if let Some(tapped) = address
            .tapped
            .filter(|tapped| message.in_place && tapped.is_private == message.private)
        {
            let edited = if is_deferred {
                messages
                    .edit(
                        &address.original(Some(tapped.message), tapped.form),
                        outgoing,
                    )
                    .await
            } else {
                messages.update(address, tapped, outgoing).await
            };
            // A new message can still go as plain text.
            if !edited.as_ref().is_err_and(Failure::is_about_the_body) {
                return edited.map(drop);
            }
        }
        if !is_deferred {
            return messages.respond(address, outgoing).await.map(drop);
        }
        if address.tapped.is_none() && message.private {
            return messages
                .edit(&address.original(None, Form::Plain), outgoing)
                .await
                .map(drop);
        }
        // Whatever became of the placeholder, the answer itself has not been sent.
        self.fill_placeholder(address)
            .await
            .map_err(|why| Failure {
                in_doubt: false,
                ..why
            })?;
        messages
            .follow_up(&address.token, address.channel, outgoing)
            .await
            .map(drop)
    }
}
