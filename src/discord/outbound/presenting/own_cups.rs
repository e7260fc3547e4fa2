//! Each player's private message under the cup. A new one replaces the last, so that they never pile up.

use std::collections::hash_map::Entry;

use super::{Placement, Presenters, Update};
use crate::app::{queries, timing};
use crate::base::ids::{Place, UserId};
use crate::discord::outbound::address::{Posted, ReturnAddress, Token};

impl Presenters {
    /// Notes that `user` has been shown their cup in `posted`, which answers `address`.
    pub fn note_cup(&self, address: &ReturnAddress, user: UserId, posted: Posted) {
        let channel = address.place.channel;
        self.messages.app.seen.shown_privately(channel, user);
        // A tap on a private message has edited that message, and so made no new one.
        if address.tapped.is_some_and(|tapped| tapped.is_private) {
            return;
        }
        // Two answers can land in either order, so the later interaction's is the one that stays.
        let mut spare = (address.id, posted);
        match self.own_cups.lock().entry((channel, user)) {
            Entry::Vacant(slot) => {
                slot.insert(spare);
                return;
            }
            Entry::Occupied(mut kept) if kept.get().0 < spare.0 => spare = kept.insert(spare),
            Entry::Occupied(_) => {}
        }
        let (messages, (_, spare)) = (self.messages.clone(), spare);
        if is_in_reach(&spare) {
            // It fails if they have dismissed the message already.
            self.tasks.spawn("deleting an old cup", async move {
                _ = messages.delete(&spare).await
            });
        }
    }

    /// For when Discord's trouble has kept someone from seeing their cup. The step's clock starts afresh once
    /// the table's card gets through again.
    pub fn stall_table(&self, place: Place) {
        let app = &self.messages.app;
        let news = queries::status_of(app, place);
        if let Some(news) = news.filter(|news| news.table.cup_step().is_some()) {
            timing::stall_clock(app, place.channel);
            let update = Update::new(news, Placement::LiveCard);
            self.table(place)
                .give(|work| update.add_to(&mut work.update));
        }
    }

    pub(super) fn forget_expired_cups(&self) {
        self.own_cups
            .lock()
            .retain(|_, (_, posted)| is_in_reach(posted));
    }
}

/// Only its token reaches a private message.
fn is_in_reach(posted: &Posted) -> bool {
    posted.token.as_ref().is_some_and(Token::is_usable)
}
