//! Where rivals may end up, each taken to be independent of the rest, and how a standing fares
//! against them.

use std::cmp::Ordering;

/// Three-point Gauss-Legendre on 0 to 1. A tie's equal share is the chance of drawing the highest
/// lot, which this averages over exactly for up to five rivals and closely for more.
const LOTS: [(f64, f64); 3] = [
    (0.112_701_665_379_258_3, 5.0 / 18.0),
    (0.5, 8.0 / 18.0),
    (0.887_298_334_620_741_7, 5.0 / 18.0),
];

/// The chance of each standing, from 0.
pub type Spread = Vec<f64>;

/// The spread of a sum.
pub fn convolve(one: &[f64], other: &[f64]) -> Spread {
    let mut sum = vec![0.0; one.len() + other.len() - 1];
    for (first, chance) in one.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
        for (total, also) in sum[first..].iter_mut().zip(other) {
            *total += chance * also;
        }
    }
    sum
}

/// One rival, as seen from one standing.
#[derive(Clone, Copy, Default)]
struct Odds {
    below: f64,
    level: f64,
    /// Their average gap to it, counting none when they are not below.
    gap: f64,
}

impl Odds {
    /// The chance of being clear of them towards that `end` of the table.
    fn passed(self, end: Ordering) -> f64 {
        if end == Ordering::Less {
            (1.0 - self.below - self.level).max(0.0)
        } else {
            self.below
        }
    }
}

/// One rival, as seen from every standing.
pub struct Rival(Vec<Odds>);

impl Rival {
    /// `standings` must cover everyone's spread.
    pub fn new(spread: &[f64], standings: usize) -> Self {
        let mut odds = Odds::default();
        let at = |standing: usize| {
            odds.below += odds.level;
            odds.gap += odds.below;
            odds.level = spread.get(standing).copied().unwrap_or(0.0);
            odds
        };
        Self((0..standings).map(at).collect())
    }
}

pub struct Rivals<'a> {
    rivals: Vec<&'a Rival>,
    /// By standing: how far the best of them is above it, on average.
    gaps_to_best: Vec<f64>,
}

impl<'a> Rivals<'a> {
    /// Everyone but the player at `place`.
    pub fn of(everyone: &'a [Rival], place: usize) -> Self {
        let rivals = Vec::from_iter(everyone[..place].iter().chain(&everyone[place + 1..]));
        let standings = rivals.first().map_or(0, |rival| rival.0.len());
        let mut gaps_to_best = vec![0.0; standings];
        for standing in (1..standings).rev() {
            let all_below: f64 = rivals.iter().map(|rival| rival.0[standing].below).product();
            gaps_to_best[standing - 1] = gaps_to_best[standing] + 1.0 - all_below;
        }
        Self {
            rivals,
            gaps_to_best,
        }
    }

    /// The chance that `standing` is at that `end` of the table.
    pub fn share(&self, standing: usize, end: Ordering) -> f64 {
        let passes_all = |lot: f64| -> f64 {
            self.seen_from(standing)
                .map(|odds| odds.passed(end) + lot * odds.level)
                .product()
        };
        LOTS.iter()
            .map(|&(lot, weight)| weight * passes_all(lot))
            .sum()
    }

    /// The average sum of their gaps to `standing`, counting it only when that wins.
    pub fn gaps_won(&self, standing: usize) -> f64 {
        let won = |lot: f64| {
            let (mut passes_all, mut gaps) = (1.0, 0.0);
            for odds in self.seen_from(standing) {
                let passes = odds.below + lot * odds.level;
                gaps = gaps * passes + passes_all * odds.gap;
                passes_all *= passes;
            }
            gaps
        };
        LOTS.iter().map(|&(lot, weight)| weight * won(lot)).sum()
    }

    pub fn gap_to_best(&self, standing: usize) -> f64 {
        self.gaps_to_best[standing]
    }

    fn seen_from(&self, standing: usize) -> impl Iterator<Item = Odds> {
        self.rivals.iter().map(move |rival| rival.0[standing])
    }
}
