//! A player's all-time figures in one server.

use serde::{Deserialize, Serialize};

use super::{ONE_WIN, Tally, Totals};
use crate::ledger::Chips;

/// Everything here can be worked out again from the rounds, and `audit` does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    pub totals: Totals,
    pub streak: i64,
    pub best_streak: i64,
    pub biggest_pot: Chips,
    pub turns: i64,
    pub crewed: i64,
    pub cargo: i64,
    pub solved_wins: i64,
    pub choices: i64,
    pub best_choices: i64,
    pub faces: [i64; 6],
    pub beyond_luck: i64,
}

impl Career {
    pub fn add(&mut self, tally: &Tally) {
        self.totals += tally.totals;
        if tally.totals.rounds > 0 {
            self.streak = if tally.totals.wins > 0 {
                self.streak + 1
            } else {
                0
            };
        }
        self.best_streak = self.best_streak.max(self.streak);
        self.biggest_pot = self.biggest_pot.max(tally.pot);
        self.turns += tally.turns;
        self.crewed += tally.crewed;
        self.cargo += tally.cargo;
        self.solved_wins += tally.totals.solved * tally.totals.wins;
        self.beyond_luck += tally.beyond_luck;
        self.choices += tally.choices;
        self.best_choices += tally.best_choices;
        self.faces
            .iter_mut()
            .zip(tally.faces)
            .for_each(|(count, more)| *count += more);
    }

    /// The rounds that the choices and dice come from. The first scoring left some out.
    pub fn rounds_judged(&self) -> i64 {
        self.totals.solved + self.beyond_luck
    }

    /// The wins that the seats held in solved rounds were worth under perfect play.
    pub fn expected_wins(&self) -> f64 {
        self.solved_wins as f64 - self.totals.luck as f64 / ONE_WIN as f64
    }
}

/// A player's chips after their staked rounds, thinned evenly so that it never grows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Trail {
    /// Rounds between samples.
    every: u64,
    rounds: u64,
    samples: Vec<Chips>,
}

impl Default for Trail {
    fn default() -> Self {
        Self::starting_at(Chips::WELCOME)
    }
}

impl Trail {
    const MOST: usize = 48;

    pub fn starting_at(chips: Chips) -> Self {
        Self {
            every: 1,
            rounds: 0,
            samples: vec![chips],
        }
    }

    pub fn push(&mut self, chips: Chips) {
        self.rounds += 1;
        if self.rounds.is_multiple_of(self.every) {
            self.samples.push(chips);
        }
        if self.samples.len() > Self::MOST {
            self.samples = self.samples.iter().copied().step_by(2).collect();
            self.every *= 2;
        }
    }

    /// Chips by the number of staked rounds played, ending on `now`. Empty before the first.
    pub fn points(&self, now: Chips) -> Vec<(u64, Chips)> {
        let sampled = self
            .samples
            .iter()
            .zip(0_u64..)
            .map(|(&chips, at)| (at.saturating_mul(self.every), chips));
        let last = (self.rounds > 0).then_some((self.rounds, now));
        sampled
            .filter(|(round, _)| *round < self.rounds)
            .chain(last)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_trail_stays_small_and_every_point_is_true() {
        let mut trail = Trail::default();
        (1..=5000).for_each(|round| trail.push(Chips(1000 + round)));
        let points = trail.points(Chips(6000));
        assert!((24..=49).contains(&points.len()));
        assert!(
            points
                .iter()
                .all(|&(round, chips)| chips == Chips(1000 + round as i64))
        );
        assert_eq!((points[0].0, points[points.len() - 1].0), (0, 5000));
    }
}
