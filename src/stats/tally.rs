//! What one round adds to each player's figures.

use serde::{Deserialize, Serialize};

use super::Totals;
use crate::base::ids::PlayerId;
use crate::ledger::Chips;

/// Expected wins are kept in whole millionths, so that totals add up the same in any order.
pub const ONE_WIN: i64 = 1_000_000;

/// Everyone's tally for one round.
pub type Tallies = Vec<(PlayerId, Tally)>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<i64>", into = "Vec<i64>")]
pub struct Tally {
    pub totals: Totals,
    /// The chips the winner took from the table.
    pub pot: Chips,
    /// Five-dice turns, those that made 6-5-4, and their cargo.
    pub turns: i64,
    pub crewed: i64,
    pub cargo: i64,
    /// Moves the player picked themselves when there was more than one, and those that were best.
    pub choices: i64,
    pub best_choices: i64,
    pub faces: [i64; 6],
    /// 1 for a round whose choices and dice were counted although its luck was not.
    pub beyond_luck: i64,
}

impl Tally {
    /// Every figure in its stored order. Each round stores these, so they go without keys. A new
    /// figure goes at the end, and is 0 in the rounds from before it.
    fn figures(&mut self) -> impl Iterator<Item = &mut i64> {
        let Self {
            totals,
            pot,
            turns,
            crewed,
            cargo,
            choices,
            best_choices,
            faces,
            beyond_luck,
        } = self;
        let Totals {
            rounds,
            wins,
            staked,
            net,
            midnights,
            drinks,
            solved,
            luck,
            days: _,
        } = totals;
        let boards = [
            rounds, wins, staked, &mut net.0, midnights, drinks, solved, luck,
        ];
        let career = [&mut pot.0, turns, crewed, cargo, choices, best_choices];
        boards
            .into_iter()
            .chain(career)
            .chain(faces)
            .chain([beyond_luck])
    }
}

impl From<Vec<i64>> for Tally {
    fn from(stored: Vec<i64>) -> Self {
        let mut tally = Self::default();
        for (figure, value) in tally.figures().zip(stored) {
            *figure = value;
        }
        tally
    }
}

impl From<Tally> for Vec<i64> {
    fn from(mut tally: Tally) -> Self {
        tally.figures().map(|figure| *figure).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_order_never_changes_and_a_missing_figure_is_zero() {
        let totals = Totals {
            rounds: 1,
            wins: 2,
            staked: 3,
            net: Chips(4),
            midnights: 5,
            drinks: 6,
            solved: 7,
            luck: 8,
            days: 0,
        };
        let tally = Tally {
            totals,
            pot: Chips(9),
            turns: 10,
            crewed: 11,
            cargo: 12,
            choices: 13,
            best_choices: 14,
            faces: [15, 16, 17, 18, 19, 0],
            beyond_luck: 0,
        };
        assert_eq!(Tally::from((1..=19).collect::<Vec<i64>>()), tally);
        assert_eq!(Tally::from(Vec::from(tally)), tally);
    }
}
