//! Where a message goes, and the route that takes it there.

use serenity::all::{ApplicationId, Route};

use super::rest::{Kind, path};
use super::{Form, Posted, ReturnAddress, Token};
use crate::base::ids::{ChannelId, MessageId, Place};
use crate::view::Message;

#[derive(Clone, Copy)]
pub enum Destination<'a> {
    /// Acknowledges an interaction with a new message.
    Answer(&'a ReturnAddress),
    /// Acknowledges a tap by editing the message that it was on, which has this form.
    Tapped(&'a ReturnAddress, Form),
    FollowUp(Place, &'a Token),
    /// Posts as the bot. A repeat with the same nonce gives back the first message.
    Channel(Place, u64),
    Edit(&'a Posted),
}

impl Destination<'_> {
    pub fn place(self) -> Place {
        match self {
            Self::Answer(address) | Self::Tapped(address, _) => address.place,
            Self::FollowUp(place, _) | Self::Channel(place, _) => place,
            Self::Edit(posted) => posted.place,
        }
    }

    /// The form of the message that is being edited. `None` for a new message.
    pub fn edited_form(self) -> Option<Form> {
        match self {
            Self::Tapped(_, form) => Some(form),
            Self::Edit(posted) => Some(posted.form),
            Self::Answer(_) | Self::FollowUp(..) | Self::Channel(..) => None,
        }
    }

    /// The best form for `message` to take here.
    pub fn form_for(self, message: &Message) -> Form {
        let edited = self.edited_form().map(|form| form.edited_into(message));
        edited.unwrap_or_else(|| Form::for_new(message))
    }

    /// The message once it has landed. `created` is a new message's id, if Discord gave it.
    pub fn posted(self, created: Option<MessageId>, form: Form) -> Posted {
        match self {
            Self::Answer(address) => address.original(created, form),
            Self::Tapped(address, _) => {
                address.original(address.tapped.map(|tapped| tapped.message), form)
            }
            Self::FollowUp(place, token) => Posted {
                token: Some(token.clone()),
                ..Posted::by_id(place, created, form)
            },
            Self::Channel(place, _) => Posted::by_id(place, created, form),
            Self::Edit(posted) => Posted {
                form,
                ..posted.clone()
            },
        }
    }
}

// serenity panics on an id of 0, so every id that it is given is at least 1.

pub fn callback_path(address: &ReturnAddress) -> String {
    path(Route::InteractionResponse {
        interaction_id: address.id.0.max(1).into(),
        token: address.token.secret(),
    })
}

pub fn follow_up_path(application_id: ApplicationId, token: &Token) -> String {
    path(Route::WebhookFollowupMessages {
        application_id,
        token: token.secret(),
    })
}

pub fn channel_path(channel: ChannelId) -> String {
    path(Route::ChannelMessages {
        channel_id: channel.0.max(1).into(),
    })
}

/// The way to a message that exists. Its token is used while that lasts, since a token skips the
/// global rate limit, needs no permission and reaches private threads. `None` if there is no way.
pub fn message_path(application_id: ApplicationId, posted: &Posted) -> Option<(Kind, String)> {
    let token = posted.token.as_ref().filter(|token| token.is_usable());
    let message_id = posted.id.map(|id| id.0.max(1).into());
    let (kind, route) = match token.map(Token::secret) {
        Some(token) if posted.is_original => (
            Kind::Edit,
            Route::WebhookOriginalInteractionResponse {
                application_id,
                token,
            },
        ),
        Some(token) => (
            Kind::Edit,
            Route::WebhookFollowupMessage {
                application_id,
                token,
                message_id: message_id?,
            },
        ),
        None => (
            Kind::Bot,
            Route::ChannelMessage {
                channel_id: posted.place.channel.0.max(1).into(),
                message_id: message_id?,
            },
        ),
    };
    Some((kind, path(route)))
}
