//! What one round adds to each player's figures.

use super::Totals;
use crate::base::ids::PlayerId;
use crate::game::{EndedRound, Mode, Player, Round, Score, Stakes};
use crate::ledger::Chips;
use crate::odds::{self, Advice};

/// Expected wins are kept in whole millionths, so that totals add up the same in any order.
pub const ONE_WIN: i64 = 1_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
}

impl Tally {
    /// Everyone's tally, including anyone who left chips in a carried pot. Practice and void
    /// rounds count for nothing.
    pub fn of(ended: &EndedRound) -> Result<Vec<(PlayerId, Self)>, String> {
        if ended.void || ended.log.is_practice() {
            return Ok(Vec::new());
        }
        let (rules, seats) = (&ended.log.rules, &ended.log.seats);
        let solved = odds::is_solved_exactly(rules);
        let mut tallies: Vec<(Player, Self)> = seats
            .iter()
            .map(|&player| (player, Self::default()))
            .collect();

        let replayed = Round::replay(&ended.log, |round, play| {
            let Some((player, turn)) = round.up().filter(|_| solved) else {
                return;
            };
            let tally = entry(&mut tallies, player);
            play.faces
                .iter()
                .for_each(|face| tally.faces[face.index()] += 1);
            if turn.legal().len() > 1 && !play.automatic {
                tally.choices += 1;
                tally.best_choices += i64::from(
                    Advice::for_round(round).is_some_and(|advice| advice.approves(play.action)),
                );
            }
        });
        let round = replayed.map_err(|why| why.to_string())?;

        for (player, turn) in round
            .passes()
            .flat_map(|pass| pass.played())
            .filter(|_| rules.mode == Mode::Classic)
        {
            let tally = entry(&mut tallies, player);
            tally.turns += 1;
            tally.crewed += i64::from(turn.is_crewed());
            tally.cargo += i64::from(turn.score().0);
            tally.totals.midnights += i64::from(turn.score() == Score::MIDNIGHT);
        }
        for (&player, chance) in seats
            .iter()
            .zip(odds::perfect(rules.format()).seats(seats.len()))
        {
            let totals = &mut entry(&mut tallies, player).totals;
            totals.rounds = 1;
            totals.wins = (ended.winner == Some(player)).into();
            totals.drinks = (ended.buyer == Some(player)).into();
            if solved {
                totals.solved = 1;
                totals.luck = totals.wins * ONE_WIN - (chance * ONE_WIN as f64).round() as i64;
            }
        }
        for (id, _) in ended.stakes.shares().filter(|_| ended.is_settled()) {
            let tally = entry(&mut tallies, Player::Person(id));
            tally.totals.staked = 1;
            tally.totals.net = ended.net(Player::Person(id));
            if tally.totals.wins > 0 {
                // Under points the winner's own hold was never part of the prize.
                let is_pot = rules.stakes == Stakes::Pot;
                tally.pot = if is_pot {
                    ended.stakes.total()
                } else {
                    tally.totals.net
                };
            }
        }
        Ok(tallies
            .into_iter()
            .filter_map(|(player, tally)| Some((player.person()?, tally)))
            .collect())
    }
}

fn entry(tallies: &mut Vec<(Player, Tally)>, player: Player) -> &mut Tally {
    let at = tallies
        .iter()
        .position(|(known, _)| *known == player)
        .unwrap_or_else(|| {
            tallies.push((player, Tally::default()));
            tallies.len() - 1
        });
    &mut tallies[at].1
}
