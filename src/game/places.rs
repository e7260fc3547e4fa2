//! Where everyone has sat since the last deal, so that standing up dodges no turn at opening.

use serde::{Deserialize, Serialize};

use super::player::Player;

/// Past this, whoever left first loses their place.
const MOST_PLACES: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Places {
    /// Round the table, whether they are still seated or not.
    order: Vec<Player>,
    /// Who would open the next round if nobody had left.
    pub opener: Player,
}

impl Places {
    pub fn new(opener: Player) -> Self {
        Self {
            order: Vec::new(),
            opener,
        }
    }

    /// Gives a place to each of the `seated` who has none.
    pub fn keep_for(&mut self, seated: &[Player]) {
        for player in seated {
            if !self.has(*player) {
                self.order.push(*player);
            }
        }
        let is_spare = |player: &Player| !seated.contains(player) && *player != self.opener;
        if let Some(at) = self
            .order
            .iter()
            .position(is_spare)
            .filter(|_| self.order.len() > MOST_PLACES)
        {
            self.order.remove(at);
        }
    }

    pub fn has(&self, player: Player) -> bool {
        self.order.contains(&player)
    }

    /// Newcomers come after everyone who has a place.
    pub fn rank(&self, player: Player) -> usize {
        self.order
            .iter()
            .take_while(|&&known| known != player)
            .count()
    }

    /// Everyone, beginning with whoever is due to open.
    pub fn by_claim_to_open(&self) -> impl Iterator<Item = Player> {
        let (before, from) = self.order.split_at(self.rank(self.opener));
        from.iter().chain(before).copied()
    }
}
