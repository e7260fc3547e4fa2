//! Reading and changing channels' evenings.

use std::sync::Arc;

use super::Transaction;
use crate::base::ids::{Place, PlayerId, ServerId};
use crate::stats::Evening;

impl Transaction<'_> {
    /// `None` if no round has been played there lately.
    pub fn evening(&self, place: Place) -> Option<Arc<Evening>> {
        let evening = self.kept(|kept| &kept.evenings, (place.server, place.channel));
        evening.filter(|evening| evening.is_going_on(self.now))
    }

    pub fn save_evening(&mut self, place: Place, evening: Evening) {
        let evenings = &mut self.changes.kept.evenings;
        evenings.insert((place.server, place.channel), Some(Arc::new(evening)));
    }

    /// Takes a player's name out of every evening in a server, including any that has yet to be swept.
    pub fn erase_from_evenings(&mut self, server: ServerId, id: PlayerId) {
        for (channel, mut evening) in self.all_kept(|kept| &kept.evenings, server) {
            if evening.tab(id).is_some() {
                Arc::make_mut(&mut evening).erase_name(id);
                let evenings = &mut self.changes.kept.evenings;
                evenings.insert((server, channel), Some(evening));
            }
        }
    }
}
