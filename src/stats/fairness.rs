//! Whether a player's faces look like fair dice.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fairness {
    TooFew,
    Ordinary,
    /// Fair dice are this uneven for under 1 player in 20.
    Uneven,
    /// Fair dice are this uneven for under 1 player in 1,000.
    VeryUneven,
}

/// Pearson's chi-squared test with five degrees of freedom, once 20 of each face are expected.
pub fn fairness(faces: &[i64; 6]) -> Fairness {
    let expected = faces.iter().sum::<i64>() as f64 / 6.0;
    if expected < 20.0 {
        return Fairness::TooFew;
    }
    match faces
        .iter()
        .map(|&count| (count as f64 - expected).powi(2) / expected)
        .sum::<f64>()
    {
        ..11.0705 => Fairness::Ordinary,
        ..20.515 => Fairness::Uneven,
        _ => Fairness::VeryUneven,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::ids::InteractionId;
    use crate::game::Seed;

    #[test]
    fn small_samples_get_no_verdict_however_lopsided() {
        assert_eq!(fairness(&[119, 0, 0, 0, 0, 0]), Fairness::TooFew);
        assert_eq!(fairness(&[120, 0, 0, 0, 0, 0]), Fairness::VeryUneven);
    }

    #[test]
    fn the_real_dice_look_uneven_for_about_one_player_in_twenty() {
        let uneven = (0..1000).filter(|&player| {
            let mut faces = [0; 6];
            for number in 1..=40 {
                Seed([7; 32])
                    .throw(number, InteractionId(player), 5)
                    .iter()
                    .for_each(|face| faces[face.index()] += 1);
            }
            fairness(&faces) != Fairness::Ordinary
        });
        assert!((30..=70).contains(&uneven.count()));
    }
}
