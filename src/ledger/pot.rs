//! Chips on a table, remembered by whose they are.

use serde::{Deserialize, Serialize};

use super::Chips;
use crate::base::ids::PlayerId;

/// Each player's share of some chips: what they put in, or what they are paid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pot(Vec<(PlayerId, Chips)>);

impl Pot {
    pub fn add(&mut self, player: PlayerId, chips: Chips) {
        match self.0.iter_mut().find(|(owner, _)| *owner == player) {
            Some((_, share)) => *share += chips,
            None if chips != Chips::ZERO => self.0.push((player, chips)),
            None => {}
        }
    }

    pub fn shares(&self) -> impl Iterator<Item = (PlayerId, Chips)> + '_ {
        self.0.iter().copied()
    }

    pub fn share(&self, player: PlayerId) -> Chips {
        self.shares()
            .find(|(owner, _)| *owner == player)
            .map_or(Chips::ZERO, |(_, chips)| chips)
    }

    pub fn total(&self) -> Chips {
        self.shares().map(|(_, chips)| chips).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What `player` must add to match the most that anyone has put in.
    pub fn to_match(&self, player: PlayerId) -> Chips {
        self.shares()
            .map(|(_, chips)| chips)
            .max()
            .unwrap_or_default()
            - self.share(player)
    }
}

impl FromIterator<(PlayerId, Chips)> for Pot {
    fn from_iter<I: IntoIterator<Item = (PlayerId, Chips)>>(shares: I) -> Self {
        let mut pot = Self::default();
        for (player, chips) in shares {
            pot.add(player, chips);
        }
        pot
    }
}
