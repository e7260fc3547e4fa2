//! Reading and changing channels' evenings.

use std::sync::Arc;

use super::Transaction;
use crate::base::ids::{Place, PlayerId, ServerId};
use crate::stats::Evening;

impl Transaction<'_> {
    /// `None` if no round has been played there lately.
    pub fn evening(&self, place: Place) -> Option<Arc<Evening>> {
        let key = (place.server, place.channel);
        let changed = self
            .changes
            .evenings
            .get(&key)
            .or_else(|| self.batch.evenings.get(&key));
        let evening = changed
            .cloned()
            .unwrap_or_else(|| self.live.lock().evening(place));
        evening.filter(|evening| evening.is_going_on(self.now))
    }

    pub fn save_evening(&mut self, place: Place, evening: Evening) {
        self.changes
            .evenings
            .insert((place.server, place.channel), Some(Arc::new(evening)));
    }

    /// Takes a player's name out of every evening in a server, including any that has yet to be swept.
    pub fn erase_from_evenings(&mut self, server: ServerId, id: PlayerId) {
        let mut evenings = self.live.lock().evenings_in(server);
        let changed = self.batch.evenings.iter().chain(&self.changes.evenings);
        evenings.extend(changed.map(|(key, evening)| (*key, evening.clone())));
        for (key, evening) in evenings {
            if let Some(mut evening) = evening.filter(|evening| evening.tab(id).is_some()) {
                Arc::make_mut(&mut evening).erase_name(id);
                self.changes.evenings.insert(key, Some(evening));
            }
        }
    }
}
