//! How release 0.1.0 counted a round. It did not store the tallies, so the upgrade works them out
//! with this, once, and stores them.

use super::sheet::{Sheet, is_plain};
use super::tally::Tallies;
use crate::game::{By, EndedRound, Move, Play, Round};
use crate::odds::Advice;

/// Everyone's tally, including anyone who left chips in a carried pot. Practice and void rounds
/// count for nothing.
pub fn first_scoring(ended: &EndedRound) -> Tallies {
    if ended.void || ended.log().is_practice() {
        return Vec::new();
    }
    let mut sheet = Sheet::new(ended);
    let is_judged = is_plain(&ended.log().rules);
    for (before, Play { player, act }) in ended.round.history().take_while(|_| is_judged) {
        let tally = sheet.of(player);
        for face in act.faces.iter() {
            tally.faces[face.index()] += 1;
        }
        if act.by == By::Player && before.roller().is_some_and(|(_, turn)| turn.has_choice()) {
            tally.choices += 1;
            tally.best_choices += i64::from(is_best(&before, act.action));
        }
    }
    sheet.finish(ended)
}

/// Whether no move wins more often than `action`, rounding aside.
fn is_best(round: &Round, action: Move) -> bool {
    let Some(advice) = Advice::for_round(round) else {
        return false;
    };
    let is_as_good = |value: f64| advice.value <= value * (1.0 + 1e-9);
    advice
        .choices
        .iter()
        .any(|&(choice, value)| choice == action && is_as_good(value))
}

#[cfg(test)]
mod tests {
    use sha2::{Digest, Sha256};

    use super::*;
    use crate::base::ids::{InteractionId, PlayerId, RoundNumber};
    use crate::game::tests::{combinations_of, person};
    use crate::game::{Player, Revision, Rule, Seed};

    /// The digest is of the tallies that the first release gave these same rounds.
    #[test]
    fn it_counts_rounds_under_every_rule_exactly_as_it_always_has() {
        // Later rules are left out, so that adding one does not change the digest.
        let first_rules = [
            Rule::Stakes,
            Rule::Ties,
            Rule::Cargo,
            Rule::OneShake,
            Rule::Starter,
            Rule::Names,
            Rule::Mode,
            Rule::Rounds,
        ];
        let mut digest = Sha256::new();
        for (rules, number) in combinations_of(&first_rules)
            .into_iter()
            .filter(|rules| !rules.mode.has_betting())
            .cycle()
            .zip(1..=2000_u64)
        {
            let (seed, nonce) = (Seed([7; 32]), InteractionId(number));
            let seats: Vec<Player> = (1..=2 + number % 19).map(person).collect();
            let stakes = (1..=seats.len() as u64)
                .map(|id| (PlayerId(id), rules.stake()))
                .collect();
            let mut round =
                Round::under(Revision::First, RoundNumber(number), rules, seats).unwrap();
            while let Some((_, turn)) = round.roller() {
                // Good and bad choices alike.
                let action = turn.legal()[round.next_throw() as usize % turn.legal().len()];
                let throw = |dice: usize| seed.throw(round.next_throw(), nonce, dice);
                let act = turn.act(action, nonce, By::Player, throw).unwrap();
                round.play_next(act).unwrap();
            }
            let ended = EndedRound::new(round, seed, &stakes);
            for (player, tally) in first_scoring(&ended) {
                let mut figures = Vec::from(tally);
                assert!(figures.split_off(20).iter().all(|&added| added == 0));
                digest.update(format!("{player} {figures:?}"));
            }
        }
        assert_eq!(hex::encode(&digest.finalize()[..8]), "1c66cb30d06e73e3");
    }
}
