//! What is needed to answer an interaction, and to find a message again.

use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::time::Instant;

use super::Form;
use crate::base::ids::{InteractionId, MessageId, Place};
use crate::base::locale::Locale;
use crate::view::Picker;
use crate::view::threads::Threads;
use crate::view::{Permission, Press};

const CALLBACK_WITHIN: Duration = Duration::from_secs(3);

/// Discord's 15 minutes, less a margin for the time that a call can take.
const TOKEN_LASTS: Duration = Duration::from_secs(14 * 60);

/// Discord allows a token only this many follow-ups where the app is installed only on someone's
/// account.
const MOST_FOLLOW_UPS: u8 = 5;

/// An interaction's token. Not `Debug`, so that it cannot reach a log.
#[derive(Clone)]
pub struct Token(Arc<SharedToken>);

struct SharedToken {
    secret: Box<str>,
    arrived: Instant,
    missing: Vec<Permission>,
    follow_ups: AtomicU8,
    first_answer: OnceLock<FirstAnswer>,
}

/// Discord draws a follow-up as a reply to its interaction's first answer. If that is private or
/// deleted, people see "Original message was deleted" above the follow-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstAnswer {
    Private,
    /// With the message's id, unless Discord's answer was lost.
    Public(Option<MessageId>),
}

impl Token {
    pub fn new(secret: &str, missing: Vec<Permission>) -> Self {
        Self(Arc::new(SharedToken {
            secret: secret.into(),
            arrived: Instant::now(),
            missing,
            follow_ups: AtomicU8::new(0),
            first_answer: OnceLock::new(),
        }))
    }

    pub fn secret(&self) -> &str {
        &self.0.secret
    }

    pub fn arrived(&self) -> Instant {
        self.0.arrived
    }

    /// The permissions that the bot lacked, at the time, for posting there without a token.
    pub fn missing(&self) -> &[Permission] {
        &self.0.missing
    }

    pub fn is_usable(&self) -> bool {
        self.0.arrived.elapsed() < TOKEN_LASTS
    }

    pub fn first_answer(&self) -> FirstAnswer {
        *self.0.first_answer.get().unwrap_or(&FirstAnswer::Private)
    }

    pub fn note_first_answer(&self, answer: FirstAnswer) {
        let _ = self.0.first_answer.set(answer);
    }

    /// This limit holds only where the bot is not a member.
    pub fn follow_ups_left(&self) -> u8 {
        MOST_FOLLOW_UPS.saturating_sub(self.0.follow_ups.load(Relaxed))
    }

    pub fn count_follow_up(&self) {
        let follow_ups = &self.0.follow_ups;
        follow_ups.store(follow_ups.load(Relaxed).saturating_add(1), Relaxed);
    }
}

/// The message that a button or menu was on.
#[derive(Clone, Copy, Debug)]
pub struct Tapped {
    pub message: MessageId,
    pub form: Form,
    pub is_private: bool,
    /// Known to hold more than a card, such as the last player's dice.
    pub has_story: bool,
    pub press: Option<Press>,
    /// Which of Discord's own menus was used, and the id of any channel or role that was picked.
    pub pick: Option<(Picker, Option<u64>)>,
}

impl Tapped {
    pub fn is_on_a_turn(&self) -> bool {
        matches!(self.press, Some(Press::Move(..) | Press::QuickRoll(_)))
    }
}

#[derive(Clone)]
pub struct ReturnAddress {
    pub id: InteractionId,
    pub token: Token,
    pub place: Place,
    /// The caller's locale, for private answers.
    pub own_locale: Locale,
    /// The server's locale. In a conversation it is the caller's.
    pub locale: Option<Locale>,
    pub threads: Threads,
    /// Whether the caller may post in the channel. If not, every answer is private.
    pub may_post: bool,
    /// `None` for a typed command.
    pub tapped: Option<Tapped>,
    /// An option is being typed, so the only answer that Discord takes is a list of values.
    pub wants_suggestions: bool,
}

impl ReturnAddress {
    /// After this moment Discord refuses the callback, and counts it as an invalid request.
    pub fn expires(&self) -> Instant {
        self.token.arrived() + CALLBACK_WITHIN
    }

    pub fn tapped_in_public(&self) -> Option<Tapped> {
        self.tapped.filter(|tapped| !tapped.is_private)
    }

    /// For a callback that made no message, so that the tapped one counts as the first answer.
    pub fn note_answered_in_place(&self) {
        if let Some(tapped) = self.tapped_in_public() {
            self.token
                .note_first_answer(FirstAnswer::Public(Some(tapped.message)));
        }
    }

    /// The message that this interaction's callback made or edited.
    pub fn original(&self, id: Option<MessageId>, form: Form) -> Posted {
        Posted {
            place: self.place,
            id,
            form,
            token: Some(self.token.clone()),
            is_original: true,
        }
    }
}

/// A message of ours.
#[derive(Clone)]
pub struct Posted {
    pub place: Place,
    /// Unknown if Discord's answer was lost.
    pub id: Option<MessageId>,
    /// The form that an edit must take.
    pub form: Form,
    /// The token that made it, or that of a tap on it.
    pub token: Option<Token>,
    /// It is that token's original response, rather than a follow-up.
    pub is_original: bool,
}

impl Posted {
    pub fn without_token(&self) -> Self {
        Self::by_id(self.place, self.id, self.form)
    }

    /// A message that only the channel's routes can reach.
    pub fn by_id(place: Place, id: Option<MessageId>, form: Form) -> Self {
        Self {
            place,
            id,
            form,
            token: None,
            is_original: false,
        }
    }
}
