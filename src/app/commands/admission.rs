//! Who may sit down.

use crate::app::engine::Transaction;
use crate::app::protocol::{Refusal, Request};

impl Transaction<'_> {
    /// Whether the caller may sit at any table in this channel.
    pub fn check_conduct(&self, request: &Request) -> Result<(), Refusal> {
        let marks = self.marks(request.place.server, request.caller.who.user);
        match marks.wait_ends(request.place.channel, self.now) {
            Some(end) => Err(Refusal::MustWait(end)),
            None => Ok(()),
        }
    }
}
