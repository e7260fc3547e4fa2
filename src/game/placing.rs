//! A finished round as a ranking.

use super::{PassKind, Player, Round};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// From 1. Those whom nothing told apart share it.
    pub rank: usize,
    pub player: Player,
}

impl Round {
    /// Best first: by total, then by each roll-off in turn. Those who folded come last.
    /// Someone who withdrew has no place.
    pub fn placings(&self) -> Vec<Placing> {
        let roll_offs = || {
            self.passes()
                .filter(|pass| !matches!(pass.kind, PassKind::Leg(_)))
        };
        let record = |player: Player| -> Vec<u32> {
            let turns = roll_offs().filter_map(|pass| pass.turn_of(player));
            let scores = turns.map(|turn| turn.score().0.into());
            let has_stayed_in = u32::from(!self.has_folded(player));
            [has_stayed_in, self.total(player)]
                .into_iter()
                .chain(scores)
                .collect()
        };
        let mut players = self.log().seats.clone();
        players.retain(|&player| !self.log().has_withdrawn(player));
        let records: Vec<Vec<u32>> = players.iter().map(|&player| record(player)).collect();
        let mut placings: Vec<Placing> = players
            .iter()
            .zip(&records)
            .map(|(&player, own)| Placing {
                rank: 1 + records.iter().filter(|&other| other > own).count(),
                player,
            })
            .collect();
        placings.sort_by_key(|placing| placing.rank);
        placings
    }
}

#[cfg(test)]
mod tests {
    use crate::game::tests::{person, round};

    #[test]
    fn roll_offs_at_both_ends_tell_players_apart_and_other_ties_share_a_rank() {
        let script =
            "65411 k 65466 65433 k 65466 65411 k 65433 k  65412 k 65413 k  65455 k 65444 k";
        let placings = round("stakes:drinks", 6, script).placings();
        let ranked: Vec<_> = placings
            .iter()
            .map(|placing| (placing.rank, placing.player))
            .collect();
        let expected = [(1, 4), (2, 2), (3, 3), (3, 6), (5, 1), (6, 5)];
        assert_eq!(ranked, expected.map(|(rank, seat)| (rank, person(seat))));
    }
}
