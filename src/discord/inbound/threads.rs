//! Making a thread for someone who has found the channel's table taken, and opening theirs in it.
//!
//! The thread is made only after a rehearsal shows that its table would open. The call is never
//! retried, because that could make two threads.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use reqwest::Method;
use serde::Deserialize;
use serde_json::json;
use serenity::all::{AutoArchiveDuration, ChannelType, Route, User};
use tokio::time::Instant;

use super::decode::someone;
use crate::app::{Action, Opening, Outcome, Refusal, Reply, Request, Someone};
use crate::base::choice::Choice;
use crate::base::ids::{ChannelId, Place, ServerId, UserId};
use crate::discord::outbound::{Failure, Messages, code};
use crate::game::{Chosen, Rule};
use crate::view;

/// How often one member can have a thread made.
const BETWEEN_THREADS: Duration = Duration::from_secs(10 * 60);

#[derive(Deserialize)]
struct Thread {
    id: serenity::all::ChannelId,
}

#[derive(Deserialize)]
struct Member {
    user: User,
    nick: Option<String>,
}

pub struct ThreadMaker {
    messages: Arc<Messages>,
    /// When each member who has had a thread lately may have another.
    waits: Mutex<HashMap<(ServerId, UserId), Instant>>,
}

impl ThreadMaker {
    pub fn new(messages: Arc<Messages>) -> Self {
        Self {
            messages,
            waits: Mutex::default(),
        }
    }

    pub async fn open(self: Arc<Self>, request: Request, opening: Opening) -> Outcome {
        let in_thread = match self.make_thread_for(request, opening).await {
            Ok(in_thread) => in_thread,
            Err(refusal) => return refusal.into(),
        };
        let thread = in_thread.place.channel;
        let mut outcome = self.messages.app.submit(in_thread).await;
        // The tap's token reaches only its own channel, so the table is left to the thread's presenter.
        match std::mem::replace(&mut outcome.answer, Reply::InThread(thread)) {
            Reply::Table(news) => outcome.tables.push(news),
            other => outcome.answer = other,
        }
        outcome
    }

    /// Returns the request as it would have been typed in the new thread.
    async fn make_thread_for(
        &self,
        request: Request,
        opening: Opening,
    ) -> Result<Request, Refusal> {
        let (place, member) = (
            request.place,
            (request.place.server, request.caller.who.user),
        );
        if self.messages.is_outside(place) {
            return Err(Refusal::ThreadRefused);
        }
        let action = self.action(place.server, opening).await?;
        let in_thread = |channel: ChannelId| Request {
            place: Place {
                channel,
                parent: Some(place.channel),
                ..place
            },
            command: action.clone().into(),
            ..request.clone()
        };
        // No channel has the interaction's id, so it stands in for a thread that may never be made.
        let unmade = in_thread(ChannelId(request.id.0));
        self.messages.app.rehearse(unmade, action.clone()).await?;
        self.begin_wait(member)?;
        let made = self.make_thread(&request).await;
        made.map(in_thread).map_err(|why| {
            if !why.in_doubt {
                self.waits.lock().remove(&member);
            }
            self.refusal(place, &why)
        })
    }

    async fn action(&self, server: ServerId, opening: Opening) -> Result<Action, Refusal> {
        Ok(match opening {
            Opening::Usual => Action::Start(Chosen::default()),
            Opening::Table(rules) => Action::Open(rules),
            Opening::Duel(rival, amount, mode) => {
                let mode = mode.map(|mode| (Rule::Mode, mode.word().into()));
                let amount = amount.map(|amount| (Rule::Amount, amount.0.to_string()));
                Action::Duel(
                    self.member(server, rival).await?,
                    Chosen(amount.into_iter().chain(mode).collect()),
                )
            }
        })
    }

    /// A button has room for the rival's id, but not for their names.
    async fn member(&self, server: ServerId, user: UserId) -> Result<Someone, Refusal> {
        let route = Route::GuildMember {
            guild_id: server.0.max(1).into(),
            user_id: user.0.max(1).into(),
        };
        match self
            .messages
            .rest
            .ask::<Member>(Method::GET, route, None)
            .await
        {
            Ok(member) => Ok(someone(&member.user, member.nick.as_deref())),
            Err(why) if why.is_transient() => Err(Refusal::DiscordFailed),
            Err(_) => Err(Refusal::RivalGone),
        }
    }

    fn begin_wait(&self, member: (ServerId, UserId)) -> Result<(), Refusal> {
        let (mut waits, now) = (self.waits.lock(), Instant::now());
        waits.retain(|_, end| *end > now);
        if let Some(&end) = waits.get(&member) {
            return Err(Refusal::ThreadTooSoon(
                self.messages.app.now() + (end - now),
            ));
        }
        waits.insert(member, now + BETWEEN_THREADS);
        Ok(())
    }

    async fn make_thread(&self, request: &Request) -> Result<ChannelId, Failure> {
        let voice = self.messages.public_voice(request.place, request.locale);
        // Without a type, Discord makes a private thread.
        let body = json!({
            "name": view::threads::title(voice, &request.caller.who.name),
            "type": ChannelType::PublicThread,
            "auto_archive_duration": AutoArchiveDuration::OneHour,
        });
        let route = Route::ChannelThreads {
            channel_id: request.place.channel.0.max(1).into(),
        };
        let thread: Thread = self
            .messages
            .rest
            .ask_once(Method::POST, route, body.to_string().into())
            .await?;
        Ok(ChannelId(thread.id.get()))
    }

    fn refusal(&self, place: Place, why: &Failure) -> Refusal {
        tracing::info!("no thread was made in channel {}: {why}", place.channel);
        match (why.retry_after, why.code) {
            (Some(wait), _) => Refusal::ThreadsLimited(self.messages.app.now() + wait),
            (None, code::MISSING_PERMISSIONS | code::MISSING_ACCESS) => Refusal::ThreadNotPermitted,
            (None, _) => Refusal::ThreadRefused,
        }
    }
}
