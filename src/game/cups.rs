//! Under the cup: everyone takes a turn at once in private, then stands or raises, then calls or folds.

use super::{Act, Decision, Illegal, Move, Player, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CupStep {
    /// Everyone plays their turn, and then stands or raises.
    Shaking,
    /// The raisers have been named, and everyone else calls or folds.
    Answering,
}

/// One player's part. In a view, other people's cups hold only what is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cup {
    pub player: Player,
    pub turn: Turn,
    /// Their latest bet.
    pub bet: Option<Move>,
    /// They have nothing more to do in this step.
    pub is_ready: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cups {
    step: CupStep,
    /// In seat order.
    cups: Vec<Cup>,
}

impl Cups {
    pub(super) fn new(seats: &[Player], turn: Turn) -> Self {
        let cup = |&player: &Player| Cup {
            player,
            turn,
            bet: None,
            is_ready: false,
        };
        Self {
            step: CupStep::Shaking,
            cups: seats.iter().map(cup).collect(),
        }
    }

    pub fn step(&self) -> CupStep {
        self.step
    }

    pub fn all(&self) -> &[Cup] {
        &self.cups
    }

    pub fn of(&self, player: Player) -> Option<&Cup> {
        self.cups.iter().find(|cup| cup.player == player)
    }

    /// Those who have been named for raising. Nobody is until everyone is ready.
    pub fn raisers(&self) -> impl Iterator<Item = Player> {
        let is_named = |cup: &&Cup| self.step == CupStep::Answering && cup.bet == Some(Move::Raise);
        self.cups.iter().filter(is_named).map(|cup| cup.player)
    }

    pub(super) fn decisions(&self) -> impl Iterator<Item = Decision> {
        self.cups
            .iter()
            .filter(|cup| !cup.is_ready)
            .map(|cup| Decision {
                player: cup.player,
                turn: cup.turn,
                bets: match self.step {
                    CupStep::Shaking if cup.turn.is_over() => &[Move::Stand, Move::Raise],
                    CupStep::Shaking => &[],
                    CupStep::Answering => &[Move::Fold, Move::Call],
                },
            })
    }

    /// Returns the player's turn after the act. An error changes nothing.
    pub(super) fn play(&mut self, player: Player, act: Act) -> Result<Turn, Illegal> {
        let decision = self.decisions().find(|decision| decision.player == player);
        let decision = decision.ok_or(Illegal::OutOfTurn)?;
        if decision.dice_for(act.action)? != act.faces.len() {
            return Err(Illegal::WrongDice);
        }
        let cup = self.cups.iter_mut().find(|cup| cup.player == player);
        let cup = cup.ok_or(Illegal::OutOfTurn)?;
        if act.action.is_a_bet() {
            (cup.bet, cup.is_ready) = (Some(act.action), true);
        } else {
            cup.turn = cup.turn.after(act.action, act.faces)?;
        }
        let turn = cup.turn;
        self.ask_for_answers();
        Ok(turn)
    }

    /// Once everyone has stood or raised, those who stood must answer any raise.
    fn ask_for_answers(&mut self) {
        let has_raised = |cup: &Cup| cup.bet == Some(Move::Raise);
        if self.step == CupStep::Shaking && self.can_lift() && self.cups.iter().any(has_raised) {
            self.step = CupStep::Answering;
            self.cups
                .iter_mut()
                .for_each(|cup| cup.is_ready = has_raised(cup));
        }
    }

    pub(super) fn can_lift(&self) -> bool {
        self.cups.iter().all(|cup| cup.is_ready)
    }

    /// Takes out all that `viewer` may not know. Other people's dice become an `unplayed` turn.
    pub(super) fn hide_from(&mut self, viewer: Option<Player>, unplayed: Turn) {
        for cup in self
            .cups
            .iter_mut()
            .filter(|cup| Some(cup.player) != viewer)
        {
            cup.turn = unplayed;
            cup.bet
                .take_if(|bet| self.step == CupStep::Shaking || *bet != Move::Raise);
        }
    }
}
