//! A round: everyone takes a turn, then ties roll off until it is decided.

use serde::{Deserialize, Serialize, Serializer};

use super::{Act, Cups, Move, Play, Withdrawal};

use super::{
    Illegal, Pass, PassKind, Player, Revision, RoundLog, Rules, Stakes, Starter, Ties, Turn,
};
use crate::base::ids::RoundNumber;

pub const MAX_SEATS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Nobody, when a tie carries the pot over.
    pub winner: Option<Player>,
    /// Who buys the drinks, when those are the stakes.
    pub buyer: Option<Player>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum State {
    UnderCups(Cups),
    Rolling(Player, Turn),
    Over(Outcome),
}

/// Stored as its log. Loading replays that, so a round that loads is a legal one.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "RoundLog<Act>")]
pub struct Round {
    log: RoundLog,
    earlier: Vec<Pass>,
    pass: Pass,
    state: State,
    /// Who can still win, and who can still end up buying.
    top: Vec<Player>,
    bottom: Vec<Player>,
    /// How far behind each loser was in the pass that put them out.
    gaps: Vec<(Player, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRound {
    #[error("no table can have these rules")]
    Rules,
    #[error("a round needs 2 to {MAX_SEATS} different players")]
    Seats,
    #[error("move {0} is illegal: {1}")]
    Move(usize, Illegal),
    #[error("withdrawal {0} is not possible in this round")]
    Withdrawal(usize),
}

impl Round {
    /// A round under the latest rules. `seats` is the throwing order.
    pub fn new(number: RoundNumber, rules: Rules, seats: Vec<Player>) -> Result<Self, BadRound> {
        Self::under(Revision::LATEST, number, rules, seats)
    }

    pub fn under(
        revision: Revision,
        number: RoundNumber,
        rules: Rules,
        seats: Vec<Player>,
    ) -> Result<Self, BadRound> {
        if !rules.is_playable() {
            return Err(BadRound::Rules);
        }
        let is_seated_twice = (1..seats.len()).any(|at| seats[..at].contains(&seats[at]));
        if !(2..=MAX_SEATS).contains(&seats.len()) || is_seated_twice {
            return Err(BadRound::Seats);
        }
        let log = RoundLog {
            number,
            revision,
            rules,
            seats: seats.clone(),
            plays: Vec::new(),
            shakers: Vec::new(),
            withdrawals: Vec::new(),
        };
        let pass = Pass::new(PassKind::Leg(1), seats.clone());
        Ok(Self {
            earlier: Vec::new(),
            state: match rules.mode.has_secrets() {
                true => State::UnderCups(Cups::new(&seats, log.next_turn_in(&pass))),
                false => State::Rolling(seats[0], log.next_turn_in(&pass)),
            },
            pass,
            top: seats.clone(),
            bottom: if rules.stakes == Stakes::Drinks {
                seats
            } else {
                Vec::new()
            },
            gaps: Vec::new(),
            log,
        })
    }

    /// The round as it stood before each of its plays.
    pub fn history(&self) -> impl Iterator<Item = (Self, Play)> {
        let log = &self.log;
        let start = Self::under(log.revision, log.number, log.rules, log.seats.clone());
        log.plays.iter().scan(start.ok(), |round, &play| {
            let round = round.as_mut()?;
            round.follow(&log.withdrawals).ok()?;
            let before = round.clone();
            round.play(play).ok().map(|_| (before, play))
        })
    }

    /// For a replay: makes each of the `withdrawals` that is due before the next move.
    pub fn follow(&mut self, withdrawals: &[Withdrawal]) -> Result<(), BadRound> {
        while let Some(next) = withdrawals.get(self.log.withdrawals.len())
            && (next.after_moves <= self.log.plays.len() || self.roller().is_none())
        {
            if next.after_moves != self.log.plays.len() || !self.withdraw(next.player) {
                return Err(BadRound::Withdrawal(self.log.withdrawals.len() + 1));
            }
        }
        Ok(())
    }

    /// Takes a player out, along with any score of theirs. Only an unstaked single round allows that,
    /// because nobody may dodge a loss. False if nothing changed.
    pub fn withdraw(&mut self, player: Player) -> bool {
        let (rules, Some((up, _))) = (self.log.rules, self.roller()) else {
            return false;
        };
        let is_in = self.log.seats.contains(&player) && !self.log.has_withdrawn(player);
        let is_unstaked = rules.stakes == Stakes::None && !rules.has_pretend_chips();
        let is_allowed = is_unstaked && !rules.is_match() && !rules.one_shake;
        if !is_in || !is_allowed || self.top == [player] {
            return false;
        }
        let after_moves = self.log.plays.len();
        self.log.withdrawals.push(Withdrawal {
            player,
            after_moves,
        });
        self.top.retain(|&other| other != player);
        self.pass.remove(player, self.log.format());
        if let (PassKind::RollOff, &[winner]) = (self.pass.kind, &self.top[..]) {
            self.state = State::Over(Outcome {
                winner: Some(winner),
                buyer: None,
            });
        } else if up == player {
            self.state = self.next_turn();
        }
        true
    }

    /// The round as `viewer` may see it, or with `None` as the channel may. The solver's verdicts on
    /// other people's choices are for the review, once the round is over.
    pub fn seen_by(&self, viewer: Option<Player>) -> Self {
        let mut seen = self.clone();
        if let State::UnderCups(cups) = &mut seen.state {
            cups.hide_from(viewer, self.log.next_turn_in(&self.pass));
            seen.log.plays.retain(|play| Some(play.player) == viewer);
            seen.log.shakers.retain(|&player| Some(player) == viewer);
        }
        for play in &mut seen.log.plays {
            play.act.verdict.take_if(|_| Some(play.player) != viewer);
        }
        seen
    }

    pub fn log(&self) -> &RoundLog {
        &self.log
    }

    pub fn rules(&self) -> &Rules {
        &self.log.rules
    }

    /// The pass being played, or the last one once the round is over.
    pub fn pass(&self) -> &Pass {
        &self.pass
    }

    pub fn passes(&self) -> impl Iterator<Item = &Pass> {
        self.earlier.iter().chain([&self.pass])
    }

    /// Who is rolling in the open, and how their turn stands.
    pub fn roller(&self) -> Option<(Player, Turn)> {
        match self.state {
            State::Rolling(player, turn) => Some((player, turn)),
            State::UnderCups(_) | State::Over(_) => None,
        }
    }

    /// `None` once they have lifted, and in any other game.
    pub fn cups(&self) -> Option<&Cups> {
        match &self.state {
            State::UnderCups(cups) => Some(cups),
            State::Rolling(..) | State::Over(_) => None,
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.state {
            State::UnderCups(_) | State::Rolling(..) => None,
            State::Over(outcome) => Some(outcome),
        }
    }

    /// The number the next throw has in the dice formula.
    pub fn next_throw(&self) -> u32 {
        self.log.throws().count() as u32 + 1
    }

    /// A player's scores added up over the legs they have played.
    pub fn total(&self, player: Player) -> u32 {
        let legs = self
            .passes()
            .filter(|pass| matches!(pass.kind, PassKind::Leg(_)));
        legs.filter_map(|leg| leg.turn_of(player))
            .map(|turn| u32::from(turn.score().0))
            .sum()
    }

    /// [`Round::total`] while it says more than the pass does: from a match's second leg.
    pub fn running_total(&self, player: Player) -> Option<u32> {
        matches!(self.pass.kind, PassKind::Leg(2..)).then(|| self.total(player))
    }

    /// The running total that whoever is up would have if `turn` ended as it stands.
    pub fn total_with(&self, turn: &Turn) -> Option<u32> {
        let (player, _) = self.roller()?;
        Some(self.running_total(player)? + u32::from(turn.score().0))
    }

    /// Whether the pass being played is among those who can still win.
    pub(super) fn pass_decides_winner(&self) -> bool {
        matches!(self.pass.kind, PassKind::Leg(_)) || self.pass.order == self.top
    }

    /// Whether it is among those who can still end up buying the drinks.
    pub(super) fn pass_decides_last(&self) -> bool {
        match self.pass.kind {
            PassKind::Leg(_) => !self.bottom.is_empty(),
            _ => self.pass.order == self.bottom,
        }
    }

    /// Those whom no pass has put out of the contest to win, in seat order.
    pub fn can_win(&self) -> &[Player] {
        &self.top
    }

    /// Likewise for last place. Empty unless drinks are at stake.
    pub fn can_buy(&self) -> &[Player] {
        &self.bottom
    }

    pub fn gaps(&self) -> &[(Player, u32)] {
        &self.gaps
    }

    /// Returns the player's turn after the play. An error changes nothing.
    pub fn play(&mut self, play: Play) -> Result<Turn, Illegal> {
        if let State::UnderCups(cups) = &mut self.state {
            let turn = cups.play(play.player, play.act)?;
            self.log.plays.push(play);
            self.log.shakers.push(play.player);
            self.lift_cups();
            return Ok(turn);
        }
        let (player, turn) = self.roller().ok_or(Illegal::Over)?;
        if player != play.player {
            return Err(Illegal::OutOfTurn);
        }
        let turn = turn.after(play.act.action, play.act.faces)?;
        self.log.plays.push(play);
        self.state = if turn.is_over() {
            self.end_turn(turn)
        } else {
            State::Rolling(player, turn)
        };
        Ok(turn)
    }

    /// Once everyone is ready, their turns make up the first pass. Those who folded cannot win it.
    fn lift_cups(&mut self) {
        let Some(cups) = self.cups().filter(|cups| cups.can_lift()).cloned() else {
            return;
        };
        for cup in cups.all() {
            self.pass.add(cup.turn, self.log.format());
        }
        let still_in = cups.all().iter().filter(|cup| cup.bet != Some(Move::Fold));
        self.top = still_in.map(|cup| cup.player).collect();
        self.state = self.next_turn();
    }

    fn end_turn(&mut self, turn: Turn) -> State {
        self.pass.add(turn, self.log.format());
        self.next_turn()
    }

    fn next_turn(&mut self) -> State {
        if self.pass.turns.len() == self.pass.order.len() {
            let Some(next) = self.next_pass() else {
                let only =
                    |players: &[Player]| players.first().copied().filter(|_| players.len() == 1);
                return State::Over(Outcome {
                    winner: only(&self.top),
                    buyer: only(&self.bottom),
                });
            };
            self.earlier.push(std::mem::replace(&mut self.pass, next));
        }
        State::Rolling(
            self.pass.order[self.pass.turns.len()],
            self.log.next_turn_in(&self.pass),
        )
    }

    fn next_pass(&mut self) -> Option<Pass> {
        let scores: Vec<(Player, u32)> = match self.pass.kind {
            PassKind::Leg(leg) if leg < self.rules().rounds => {
                return Some(Pass::new(PassKind::Leg(leg + 1), self.next_leg_order()));
            }
            PassKind::Leg(_) => self
                .top
                .iter()
                .map(|&player| (player, self.total(player)))
                .collect(),
            _ => self
                .pass
                .played()
                .map(|(player, turn)| (player, turn.score().0.into()))
                .collect(),
        };
        self.narrow(&scores);
        match (self.top.len(), self.bottom.len()) {
            (2.., _) if self.rules().ties == Ties::Carry => None,
            (2.., _) => Some(Pass::new(PassKind::RollOff, self.top.clone())),
            (_, 2..) => Some(Pass::new(PassKind::DrinksRollOff, self.bottom.clone())),
            _ => None,
        }
    }

    /// Keeps only the best of a pass in the contest to win, and only its worst in the contest
    /// for last place. A pass counts for a contest if exactly those in that contest played it.
    fn narrow(&mut self, scores: &[(Player, u32)]) {
        let players: Vec<Player> = scores.iter().map(|(player, _)| *player).collect();
        let values = scores.iter().map(|(_, score)| *score);
        let best = values.clone().max().expect("a pass has players");
        let worst = values.min().expect("a pass has players");
        let level_on = |wanted: u32| -> Vec<Player> {
            let level = scores.iter().filter(|(_, score)| *score == wanted);
            level.map(|(player, _)| *player).collect()
        };
        if players == self.top {
            for &(player, score) in scores.iter().filter(|(_, score)| *score < best) {
                self.gaps.push((player, best - score));
            }
            self.top = level_on(best);
        }
        if players == self.bottom {
            self.bottom = level_on(worst);
        }
    }

    /// The legs of a match change opener just as rounds do.
    fn next_leg_order(&self) -> Vec<Player> {
        let holders: Vec<Player> = self.pass.holders().collect();
        let mut order = self.pass.order.clone();
        match (self.rules().starter, holders.as_slice()) {
            (Starter::Winner, &[winner]) => {
                let ahead = order.iter().take_while(|&&player| player != winner).count();
                order.rotate_left(ahead);
            }
            _ => order.rotate_left(1),
        }
        order
    }
}

impl TryFrom<RoundLog<Act>> for Round {
    type Error = BadRound;

    fn try_from(log: RoundLog<Act>) -> Result<Self, BadRound> {
        let mut round = Self::under(log.revision, log.number, log.rules, log.seats)?;
        let mut shakers = log.shakers.into_iter();
        for (act, number) in log.plays.into_iter().zip(1..) {
            round.follow(&log.withdrawals)?;
            let roller = round.roller().map(|(player, _)| player);
            let player = roller.or_else(|| shakers.next());
            let player = player.ok_or(BadRound::Move(number, Illegal::Over))?;
            round
                .play(Play { player, act })
                .map_err(|why| BadRound::Move(number, why))?;
        }
        round.follow(&log.withdrawals)?;
        Ok(round)
    }
}

impl Serialize for Round {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.log.serialize(serializer)
    }
}
