//! What a deal, a play or a withdrawal does, told as events.

use std::cmp::Ordering;

use super::{Aim, CupStep, Illegal, Move, PassKind, Play, Player, Round, Rules, Turn};
use crate::base::ids::PlayerId;
use crate::ledger::Chips;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoundEvent {
    /// These chips go from the player to the table. At the deal, that is the most that they can lose.
    Staked(PlayerId, Chips),
    TurnEnded(Box<FinishedTurn>),
    /// A later leg or a roll-off has begun, among these players.
    PassBegan(PassKind, Vec<Player>),
    /// Someone new must move. Under the cups, that is everyone who has a part in the new step.
    TurnBegan,
    /// Someone under the cups has done all that they must in this step.
    Readied,
    CupsLifted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedTurn {
    pub player: Player,
    pub rules: Rules,
    pub turn: Turn,
    /// The move that ended it, and the turn as it stood before that.
    pub last_move: (Turn, Move),
    /// That move was a throw on which the result hung.
    pub could_decide: bool,
    pub aim: Aim,
    /// How it compares with what had to be passed, if anything did.
    pub standing: Option<Ordering>,
    /// The player's total, from the second leg of a match.
    pub total: Option<u32>,
}

impl Round {
    /// Makes a play, and says what came of it. An error changes nothing.
    pub fn apply(&mut self, play: Play) -> Result<Vec<RoundEvent>, Illegal> {
        if let Some(cups) = self.cups() {
            return self.apply_under_cups(play, cups.step());
        }
        // The turn is described first, because the play can end its pass.
        let (finished, passes) = (self.turn_ended_by(play), self.passes().count());
        self.play(play)?;
        let Some(finished) = finished else {
            return Ok(Vec::new());
        };
        let mut events = vec![RoundEvent::TurnEnded(Box::new(finished))];
        events.extend(self.what_began(passes));
        Ok(events)
    }

    /// A throw or a keep makes no event, because nobody else may know that it happened.
    fn apply_under_cups(&mut self, play: Play, step: CupStep) -> Result<Vec<RoundEvent>, Illegal> {
        self.play(play)?;
        Ok(match self.cups() {
            None => [RoundEvent::CupsLifted]
                .into_iter()
                .chain(self.what_began(1))
                .collect(),
            Some(cups) if cups.step() != step => vec![RoundEvent::TurnBegan],
            Some(_) => Vec::from_iter(play.act.action.is_a_bet().then_some(RoundEvent::Readied)),
        })
    }

    fn turn_ended_by(&self, Play { player, act }: Play) -> Option<FinishedTurn> {
        let before = self.awaiting(player)?.turn;
        let turn = before.after(act.action, act.faces).ok()?;
        turn.is_over().then(|| FinishedTurn {
            player,
            rules: *self.rules(),
            turn,
            last_move: (before, act.action),
            could_decide: act.threw_dice() && self.hangs_on_this_turn(),
            aim: self.aim(),
            standing: self.compare(turn.score()),
            total: self.total_with(&turn),
        })
    }

    /// What has followed the end of a turn. `passes` is how many had begun before it ended.
    pub(super) fn what_began(&self, passes: usize) -> Vec<RoundEvent> {
        let pass = self.pass();
        let is_new = self.passes().count() > passes;
        let mut events =
            Vec::from_iter(is_new.then(|| RoundEvent::PassBegan(pass.kind, pass.order.clone())));
        events.extend(self.outcome().is_none().then_some(RoundEvent::TurnBegan));
        events
    }
}
