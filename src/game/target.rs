//! What the player who is up has to score, in the terms that decide the round.

use std::cmp::Ordering;

use super::{Cargo, Stakes};
use super::{Mode, PassKind, Player, Round, Score, Turn};

/// What a turn is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Win,
    /// With drinks at stake, only last place matters.
    AvoidLast,
}

/// A standing, and those who are on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub standing: u32,
    pub holders: Vec<Player>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// There is nothing to pass yet.
    Open,
    /// Already past the mark by this much, in a match.
    Ahead(u32),
    /// Making 6-5-4 at all is enough.
    AnyScore,
    Score(Score),
    /// The best that can be done is to draw level, with this.
    Tie(Score),
    /// This far behind, which one turn cannot make up.
    OutOfReach(u32),
}

/// What keeping the cargo would settle, whatever anyone rolls afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    Wins,
    AvoidsLast,
}

impl Round {
    pub fn aim(&self) -> Aim {
        if self.pass_decides_last() {
            Aim::AvoidLast
        } else {
            Aim::Win
        }
    }

    /// What a player is ranked by just now: their total over the legs, or their roll-off's score.
    pub fn standing(&self, player: Player) -> u32 {
        match self.pass().kind {
            PassKind::Leg(_) => self.total(player),
            _ => self
                .pass()
                .turn_of(player)
                .map_or(0, |turn| turn.score().0.into()),
        }
    }

    /// The point as it is announced: the best standing of anyone who has one.
    pub fn best_mark(&self) -> Option<Mark> {
        self.mark(&self.with_a_standing(), Ordering::Greater)
    }

    /// Last place, among those who have finished this pass.
    pub fn lowest_mark(&self) -> Option<Mark> {
        let finished: Vec<Player> = self.pass().played().map(|(player, _)| player).collect();
        self.mark(&finished, Ordering::Less)
    }

    /// The standing that `player` has to pass.
    fn standing_to_pass(&self, player: Player) -> Option<u32> {
        match self.aim() {
            Aim::AvoidLast => self.lowest_mark().map(|mark| mark.standing),
            Aim::Win => {
                let rivals = self
                    .with_a_standing()
                    .into_iter()
                    .filter(|&rival| rival != player);
                rivals.map(|rival| self.standing(rival)).max()
            }
        }
    }

    /// What whoever is up needs from the rest of their turn.
    pub fn need(&self) -> Option<Need> {
        let (player, turn) = self.roller()?;
        let Some(to_pass) = self.standing_to_pass(player) else {
            return Some(Need::Open);
        };
        let own = self.standing(player);
        let Some(behind) = to_pass.checked_sub(own) else {
            return Some(Need::Ahead(own - to_pass));
        };
        let (least, most) = self.possible_scores(&turn);
        Some(match behind.cmp(&most.0.into()) {
            Ordering::Greater => Need::OutOfReach(behind),
            Ordering::Equal => Need::Tie(most),
            Ordering::Less if behind < least.0.into() => Need::AnyScore,
            Ordering::Less => Need::Score(Score(behind as u8 + 1)),
        })
    }

    /// How `score` would leave whoever is up, against what they have to pass.
    pub fn compare(&self, score: Score) -> Option<Ordering> {
        let (player, _) = self.roller()?;
        let standing = self.standing(player) + u32::from(score.0);
        Some(standing.cmp(&self.standing_to_pass(player)?))
    }

    pub fn certainty(&self) -> Option<Certainty> {
        let (player, turn) = self.roller()?;
        turn.cargo()?;
        let kept = self.standing(player) + u32::from(turn.score().0);
        let mut rivals = self.pass().order.iter().filter(|&&rival| rival != player);
        let is_beaten = |&rival: &Player| self.best_possible(rival) < kept;
        if self.pass_decides_winner() && rivals.clone().all(is_beaten) {
            Some(Certainty::Wins)
        } else if self.pass_decides_last() && rivals.any(is_beaten) {
            Some(Certainty::AvoidsLast)
        } else {
            None
        }
    }

    /// Whether only winning counts and the cargo can neither win nor tie, so that rolling both dice
    /// again is no choice at all.
    pub fn can_only_lose_by_keeping(&self) -> bool {
        let rules = self.rules();
        let is_behind = self
            .roller()
            .is_some_and(|(_, turn)| self.compare(turn.score()) == Some(Ordering::Less));
        is_behind
            && self.aim() == Aim::Win
            && self.legs_to_come() == 0
            && rules.stakes != Stakes::Points
            && rules.cargo == Cargo::Both
    }

    /// Whether the result hangs on the dice of whoever is up: they roll last, and could go either way.
    pub fn hangs_on_this_turn(&self) -> bool {
        let is_open = matches!(
            self.need(),
            Some(Need::AnyScore | Need::Score(_) | Need::Tie(_))
        );
        self.pass().seats_after() == 0 && self.legs_to_come() == 0 && is_open
    }

    pub fn legs_to_come(&self) -> u8 {
        match self.pass().kind {
            PassKind::Leg(leg) => self.rules().rounds - leg,
            _ => 0,
        }
    }

    /// The standing that `player` would reach with a midnight in every turn they have left.
    fn best_possible(&self, player: Player) -> u32 {
        let turns_left = self.legs_to_come() + u8::from(self.pass().turn_of(player).is_none());
        self.standing(player) + u32::from(turns_left) * u32::from(Score::MIDNIGHT.0)
    }

    /// The lowest and highest score, other than 0, that an unfinished turn can end on.
    fn possible_scores(&self, turn: &Turn) -> (Score, Score) {
        match self.rules().mode {
            Mode::Classic | Mode::Buy | Mode::Cups => (Score::MINIMUM, Score::MIDNIGHT),
            Mode::Race => (
                Score::of_race(turn.allowed()),
                Score::of_race(turn.rolls() + 1),
            ),
        }
    }

    /// Those who have rolled in this pass, or everyone once a match is past its first leg.
    fn with_a_standing(&self) -> Vec<Player> {
        let pass = self.pass();
        match pass.kind {
            PassKind::Leg(2..) => pass.order.clone(),
            _ => pass.order[..pass.turns.len()].to_vec(),
        }
    }

    /// The highest or the lowest standing among `players`.
    fn mark(&self, players: &[Player], end: Ordering) -> Option<Mark> {
        let standings = players.iter().map(|&player| self.standing(player));
        let standing = if end == Ordering::Greater {
            standings.max()?
        } else {
            standings.min()?
        };
        let holders = players
            .iter()
            .copied()
            .filter(|&player| self.standing(player) == standing);
        Some(Mark {
            standing,
            holders: holders.collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::round;

    const BUST: &str = "11111 11111 11111";

    #[test]
    fn the_need_is_told_in_the_terms_that_decide_the_round() {
        let twelve_behind = format!("65466 {BUST}");
        let far_behind = format!("{twelve_behind} {BUST} 65466 65466");
        for (options, players, script, need) in [
            ("", 3, "", Need::Open),
            ("", 3, BUST, Need::AnyScore),
            ("", 3, "65411 k", Need::Score(Score(3))),
            ("", 3, "65445 k 65411 k", Need::Score(Score(10))),
            ("", 3, "65466", Need::Tie(Score::MIDNIGHT)),
            ("", 2, "65466 65466", Need::Open),
            ("rounds:3", 2, &twelve_behind, Need::Tie(Score::MIDNIGHT)),
            ("rounds:3", 2, &far_behind, Need::OutOfReach(36)),
            ("rounds:3", 2, "65411 k 65445 k", Need::Ahead(7)),
            ("rounds:3", 2, "65445 k 65422 k", Need::Score(Score(6))),
            ("rounds:3", 2, "65445 k 65444 k", Need::AnyScore),
            ("stakes:drinks", 3, "65455 k 65422 k", Need::Score(Score(5))),
            (
                "stakes:drinks",
                3,
                "65466 65466 65422 k 65433 k",
                Need::Score(Score(7)),
            ),
            (
                "mode:race",
                2,
                "6111 511 41",
                Need::Score(Score::of_race(2)),
            ),
            (
                "mode:race",
                2,
                "6111 511 41 1111 1111",
                Need::Tie(Score::of_race(3)),
            ),
        ] {
            assert_eq!(
                round(options, players, script).need(),
                Some(need),
                "{options} {script}"
            );
        }
    }

    #[test]
    fn keeping_is_certain_only_when_no_later_dice_can_matter() {
        let runaway = format!("65466 {BUST} {BUST} 65455 k 65412");
        for (options, players, script, certainty) in [
            ("", 2, "65445 k 65455", Some(Certainty::Wins)),
            ("", 2, "65445 k 65445", None),
            ("", 3, "65411 k 65456", None),
            (
                "stakes:points",
                2,
                &format!("{BUST} 65411"),
                Some(Certainty::Wins),
            ),
            ("rounds:2", 2, "65411 k 65456", None),
            ("rounds:3", 2, &runaway, Some(Certainty::Wins)),
            (
                "stakes:drinks",
                3,
                "65422 k 65423",
                Some(Certainty::AvoidsLast),
            ),
            (
                "stakes:drinks",
                3,
                "65466 65411 k 65411 k 65422 k 65423",
                Some(Certainty::AvoidsLast),
            ),
            ("stakes:drinks", 3, "65422 k 65422", None),
        ] {
            assert_eq!(
                round(options, players, script).certainty(),
                certainty,
                "{options} {script}"
            );
        }
    }
}
