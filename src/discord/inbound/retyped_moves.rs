//! Spots a `/roll` or `/keep` that was typed again because the first seemed to get no answer.
//!
//! After a stall both arrive together. They have different ids and, unlike buttons, name no move,
//! so the second would throw away a cargo that the player has never seen.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::app::{Action, Command, Refusal, Request};
use crate::base::ids::{ChannelId, InteractionId, UserId};

/// How long Discord waits before telling someone that the bot did not respond.
const GAVE_UP_AFTER_MS: u64 = 3000;

type Unanswered = Arc<Mutex<HashMap<(ChannelId, UserId), InteractionId>>>;

#[derive(Default)]
pub struct RetypedMoves(Unanswered);

/// Held until a typed move's answer is ready.
pub struct Typed(Unanswered, (ChannelId, UserId));

/// An id begins with the time that Discord made it, so the host's clock does not matter.
fn milliseconds(id: InteractionId) -> u64 {
    id.0 >> 22
}

impl RetypedMoves {
    pub fn check(&self, request: &Request) -> Result<Option<Typed>, Refusal> {
        if !matches!(
            request.command,
            Command::Action(Action::Move(_, None) | Action::QuickRoll(None))
        ) {
            return Ok(None);
        }
        let key = (request.place.channel, request.caller.who.user);
        let first = *self
            .0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(key)
            .or_insert(request.id);
        if milliseconds(request.id) >= milliseconds(first) + GAVE_UP_AFTER_MS {
            return Err(Refusal::StillAnswering);
        }
        Ok((first == request.id).then(|| Typed(self.0.clone(), key)))
    }
}

impl Drop for Typed {
    fn drop(&mut self) {
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .remove(&self.1);
    }
}
