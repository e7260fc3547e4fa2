mod bluffing;
mod brute_force;
mod buying;
mod estimates;
mod goals;
mod plain;
mod played;

use super::{Figures, Policy};
use crate::game::tests::rules;

#[track_caller]
fn assert_close(actual: impl IntoIterator<Item = f64>, expected: &[f64]) {
    let actual: Vec<f64> = actual.into_iter().collect();
    let close = actual.len() == expected.len()
        && actual
            .iter()
            .zip(expected)
            .all(|(one, other)| (one - other).abs() < 1e-6);
    assert!(close, "{actual:?} is not {expected:?}");
}

fn figures(options: &str, players: usize) -> Figures {
    Figures::new(&rules(options), Policy::Perfect, players)
}
