//! Spots an interaction that the gateway delivers twice.

use std::collections::HashSet;

use crate::base::ids::InteractionId;

/// The latest interaction ids, in two generations so that forgetting is cheap. The database
/// remembers for longer, but only commands that change something.
#[derive(Default)]
pub struct Recent([HashSet<InteractionId>; 2]);

impl Recent {
    pub fn is_new(&mut self, id: InteractionId) -> bool {
        if self.0[0].len() >= 7000 {
            self.0.swap(0, 1);
            self.0[0].clear();
        }
        !self.0[1].contains(&id) && self.0[0].insert(id)
    }
}
