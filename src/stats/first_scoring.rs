//! The first way of counting a round towards players' figures.
//!
//! Rounds from version 1 of the database did not store their tallies, so `audit` works those out
//! again with this. Its results must therefore never change: count new rounds differently in a
//! scoring of its own.

use super::{ONE_WIN, Tallies, Tally};
use crate::game::{EndedRound, Mode, Move, Player, Round, Rules, Score, Stakes, Ties};
use crate::odds::{self, Advice};

/// Everyone's tally, including anyone who left chips in a carried pot. Practice and void rounds
/// count for nothing.
pub fn first_scoring(ended: &EndedRound) -> Result<Tallies, String> {
    if ended.void || ended.log.is_practice() {
        return Ok(Vec::new());
    }
    let mut sheet = Sheet(
        ended
            .log
            .seats
            .iter()
            .map(|&player| (player, Tally::default()))
            .collect(),
    );
    let is_judged = is_judged(&ended.log.rules);
    let replayed = Round::replay(&ended.log, |round, play| {
        let Some((player, turn)) = round.up().filter(|_| is_judged) else {
            return;
        };
        let tally = sheet.of(player);
        for face in play.faces.iter() {
            tally.faces[face.index()] += 1;
        }
        if turn.legal().len() > 1 && !play.automatic {
            tally.choices += 1;
            tally.best_choices += i64::from(is_best(round, play.action));
        }
    });
    let round = replayed.map_err(|why| why.to_string())?;

    sheet.count_outcome(ended);
    if round.rules().mode == Mode::Classic {
        sheet.count_turns(&round);
    }
    if is_judged {
        sheet.count_luck(ended);
    }
    if ended.is_settled() {
        sheet.count_chips(ended);
    }
    let people = sheet
        .0
        .into_iter()
        .filter_map(|(player, tally)| Some((player.person()?, tally)));
    Ok(people.collect())
}

/// Luck, skill and dice count only where winning one round is all that matters.
fn is_judged(rules: &Rules) -> bool {
    matches!(rules.stakes, Stakes::Pot | Stakes::None)
        && rules.ties == Ties::RollOff
        && !rules.is_match()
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

struct Sheet(Vec<(Player, Tally)>);

impl Sheet {
    fn of(&mut self, player: Player) -> &mut Tally {
        let known = self.0.iter().position(|(known, _)| *known == player);
        let at = known.unwrap_or_else(|| {
            self.0.push((player, Tally::default()));
            self.0.len() - 1
        });
        &mut self.0[at].1
    }

    fn count_outcome(&mut self, ended: &EndedRound) {
        for &player in &ended.log.seats {
            let totals = &mut self.of(player).totals;
            totals.rounds = 1;
            totals.wins = (ended.winner == Some(player)).into();
            totals.drinks = (ended.buyer == Some(player)).into();
        }
    }

    fn count_turns(&mut self, round: &Round) {
        for (player, turn) in round.passes().flat_map(|pass| pass.played()) {
            let tally = self.of(player);
            tally.turns += 1;
            tally.crewed += i64::from(turn.is_crewed());
            tally.cargo += i64::from(turn.score().0);
            tally.totals.midnights += i64::from(turn.score() == Score::MIDNIGHT);
        }
    }

    fn count_luck(&mut self, ended: &EndedRound) {
        let seats = &ended.log.seats;
        let chances = odds::perfect(ended.log.format()).seats(seats.len());
        for (&player, chance) in seats.iter().zip(chances) {
            let totals = &mut self.of(player).totals;
            totals.solved = 1;
            totals.luck = totals.wins * ONE_WIN - (chance * ONE_WIN as f64).round() as i64;
        }
    }

    fn count_chips(&mut self, ended: &EndedRound) {
        for (id, _) in ended.stakes.shares() {
            let player = Player::Person(id);
            let tally = self.of(player);
            tally.totals.staked = 1;
            tally.totals.net = ended.net(player);
            if ended.winner == Some(player) {
                tally.pot = match ended.log.rules.stakes {
                    Stakes::Pot => ended.stakes.total(),
                    // Under points the winner's own hold was never part of the prize.
                    _ => tally.totals.net,
                };
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use sha2::{Digest, Sha256};

    use super::*;
    use crate::base::ids::{InteractionId, PlayerId, RoundNumber};
    use crate::game::tests::{every_rules, person};
    use crate::game::{Revision, Seed};
    use crate::odds::simulate::play;

    /// The digest is of the tallies that the first release gave these same rounds.
    #[test]
    fn it_counts_rounds_under_every_rule_exactly_as_it_always_has() {
        let mut digest = Sha256::new();
        for (rules, number) in every_rules().into_iter().cycle().zip(1..=2000_u64) {
            let (seed, nonce) = (Seed([7; 32]), InteractionId(number));
            let seats: Vec<Player> = (1..=2 + number % 19).map(person).collect();
            let stakes = (1..=seats.len() as u64)
                .map(|id| (PlayerId(id), rules.stake()))
                .collect();
            let mut round =
                Round::under(Revision::First, RoundNumber(number), rules, seats).unwrap();
            while let Some((_, turn)) = round.up() {
                // Good and bad choices alike.
                let action = turn.legal()[round.next_throw() as usize % turn.legal().len()];
                play(&mut round, action, &seed, nonce);
            }
            let mut ended = EndedRound::new(&round, seed, &stakes);
            ended
                .log
                .plays
                .iter_mut()
                .for_each(|play| play.automatic = false);
            for (player, tally) in first_scoring(&ended).unwrap() {
                digest.update(format!("{player} {:?}", Vec::from(tally)));
            }
        }
        assert_eq!(hex::encode(&digest.finalize()[..8]), "1c66cb30d06e73e3");
    }
}
