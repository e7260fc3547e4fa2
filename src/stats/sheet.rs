//! The counting that every scoring shares.

use super::tally::{ONE_WIN, Tallies, Tally};
use crate::game::{EndedRound, Player, Round, Rules, Score, Stakes};
use crate::odds;
use crate::odds::Goal;

/// Whether winning one round is all that matters.
pub fn is_plain(rules: &Rules) -> bool {
    Goal::of(rules) == Goal::Win && !rules.is_match() && rules.mode.has_advice()
}

pub struct Sheet(Vec<(Player, Tally)>);

impl Sheet {
    pub fn new(ended: &EndedRound) -> Self {
        Self(
            ended
                .log()
                .seats
                .iter()
                .map(|&player| (player, Tally::default()))
                .collect(),
        )
    }

    /// Adds all that can be read off the finished round.
    pub fn finish(mut self, ended: &EndedRound) -> Tallies {
        let round = &ended.round;
        self.count_outcome(ended);
        if round.rules().mode.has_cargo() {
            self.count_turns(round);
        }
        if is_plain(round.rules()) {
            self.count_luck(ended);
        }
        if ended.is_settled() {
            self.count_chips(ended);
        }
        let people = self.0.into_iter();
        people
            .filter_map(|(player, tally)| Some((player.person()?, tally)))
            .collect()
    }

    pub fn of(&mut self, player: Player) -> &mut Tally {
        let known = self.0.iter().position(|(known, _)| *known == player);
        let at = known.unwrap_or_else(|| {
            self.0.push((player, Tally::default()));
            self.0.len() - 1
        });
        &mut self.0[at].1
    }

    fn count_outcome(&mut self, ended: &EndedRound) {
        for &player in &ended.log().seats {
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
        let seats = &ended.log().seats;
        let chances = odds::perfect(ended.log().format()).seats(seats.len());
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
                tally.pot = match ended.log().rules.stakes {
                    Stakes::Pot => ended.stakes.total(),
                    // Under points the winner's own hold was never part of the prize.
                    _ => tally.totals.net,
                };
            }
        }
    }
}
