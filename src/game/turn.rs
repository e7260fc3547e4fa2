//! One player's turn: banking 6-5-4 in order, then the cargo.

use serde::{Deserialize, Serialize};

use super::{Cargo, Face, Faces, Mode};
use crate::base::choice::choice;

choice! {
    Move {
        Roll = "roll",
        RollLower = "lower",
        Keep = "keep",
        Buy = "buy",
        Stand = "stand",
        Raise = "raise",
        Call = "call",
        Fold = "fold",
    }
}

impl Move {
    /// Whether it puts chips in the pot. Only a tap on a button that names the price may make it.
    pub fn spends_chips(self) -> bool {
        matches!(self, Self::Buy | Self::Raise | Self::Call)
    }

    /// Whether it is made under the cup once the dice are done with.
    pub fn is_a_bet(self) -> bool {
        matches!(self, Self::Stand | Self::Raise | Self::Call | Self::Fold)
    }
}

/// What a turn is worth; higher is always better. In the race it counts the rolls to spare.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Score(pub u8);

impl Score {
    pub const NOTHING: Self = Self(0);
    pub const MINIMUM: Self = Self(2);
    pub const MIDNIGHT: Self = Self(12);

    /// The score for finishing the race in `rolls`.
    pub fn of_race(rolls: u8) -> Self {
        Self(Mode::Race.rolls() + 1 - rolls)
    }

    /// The rolls a finished race turn took.
    pub fn race_rolls(self) -> u8 {
        Mode::Race.rolls() + 1 - self.0
    }
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("there is no turn left to play")]
    Over,
    #[error("it is not that player's move")]
    OutOfTurn,
    #[error("there is no cargo yet")]
    NoCargo,
    #[error("the rules do not allow throwing one cargo die")]
    BothOrNothing,
    #[error("that bet cannot be made now")]
    NoSuchBet,
    #[error("no roll is for sale")]
    NotForSale,
    #[error("there are no free rolls left")]
    NoFreeRoll,
    #[error("the wrong number of dice was thrown")]
    WrongDice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    mode: Mode,
    cargo_rule: Cargo,
    allowed: u8,
    rolls: u8,
    banked: u8,
    loose: Faces,
    kept: bool,
    /// If one more roll can be bought after the free ones, the highest score on which it is offered.
    offer: Option<Score>,
}

impl Turn {
    pub fn new(mode: Mode, cargo_rule: Cargo, allowed: u8) -> Self {
        Self {
            mode,
            cargo_rule,
            allowed,
            rolls: 0,
            banked: 0,
            loose: Faces::default(),
            kept: false,
            offer: None,
        }
    }

    /// The same turn, with one more roll for sale unless it scores more than `limit`. None is ever
    /// offered on a midnight.
    pub fn with_offer_up_to(self, limit: Score) -> Self {
        let offer = Some(limit.min(Score(Score::MIDNIGHT.0 - 1)));
        Self { offer, ..self }
    }

    /// Whether a roll could be for sale at some time in this turn.
    pub fn can_lead_to_an_offer(&self) -> bool {
        self.offer.is_some()
    }

    /// Whether its player must now buy a roll or keep what they have.
    pub fn is_at_an_offer(&self) -> bool {
        !self.kept && self.rolls == self.allowed && Some(self.score()) <= self.offer
    }

    pub fn has_bought(&self) -> bool {
        self.rolls > self.allowed
    }

    pub fn rolls(&self) -> u8 {
        self.rolls
    }

    /// How many free rolls the whole turn may take.
    pub fn allowed(&self) -> u8 {
        self.allowed
    }

    pub fn rolls_left(&self) -> u8 {
        self.allowed.saturating_sub(self.rolls)
    }

    /// How many dice the turn is played with.
    pub fn dice(&self) -> usize {
        self.mode.dice().into()
    }

    pub fn banked(&self) -> &'static [Face] {
        &Face::BANK[..self.banked.into()]
    }

    /// The dice that did not bank, as they last fell.
    pub fn loose(&self) -> Faces {
        self.loose
    }

    /// Whether ship, captain and crew are all banked.
    pub fn is_crewed(&self) -> bool {
        self.banked == 3
    }

    /// The cargo dice, higher first.
    pub fn cargo(&self) -> Option<(Face, Face)> {
        match *self.loose {
            [one, other] if self.is_crewed() => Some((one.max(other), one.min(other))),
            _ => None,
        }
    }

    /// What the turn scores if it ends now.
    pub fn score(&self) -> Score {
        match self.mode {
            _ if !self.is_crewed() => Score::NOTHING,
            Mode::Race => Score::of_race(self.rolls),
            _ => Score(self.loose.sum()),
        }
    }

    /// The one list of moves that buttons, computer players and the solver all read.
    pub fn legal(&self) -> &'static [Move] {
        if self.is_at_an_offer() {
            return &[Move::Keep, Move::Buy];
        }
        if self.kept || self.rolls >= self.allowed {
            return &[];
        }
        if !self.is_crewed() {
            return &[Move::Roll];
        }
        match self.cargo_rule {
            _ if self.cargo().is_none() || self.score() == Score::MIDNIGHT => &[],
            Cargo::Both => &[Move::Keep, Move::Roll],
            Cargo::Either => &[Move::Keep, Move::Roll, Move::RollLower],
            Cargo::None => &[],
        }
    }

    pub fn has_choice(&self) -> bool {
        self.legal().len() > 1
    }

    pub fn is_over(&self) -> bool {
        self.legal().is_empty()
    }

    /// How many dice `action` throws.
    pub fn dice_for(&self, action: Move) -> Result<usize, Illegal> {
        match action {
            Move::Stand | Move::Raise | Move::Call | Move::Fold => Err(Illegal::NoSuchBet),
            _ if self.is_over() => Err(Illegal::Over),
            Move::RollLower if self.cargo_rule != Cargo::Either => Err(Illegal::BothOrNothing),
            Move::Buy if !self.is_at_an_offer() => Err(Illegal::NotForSale),
            Move::Roll if self.is_at_an_offer() => Err(Illegal::NoFreeRoll),
            _ if !self.legal().contains(&action) => Err(Illegal::NoCargo),
            Move::Roll | Move::Buy => Ok((self.mode.dice() - self.banked).into()),
            Move::RollLower => Ok(1),
            Move::Keep => Ok(0),
        }
    }

    /// The turn once `action` has thrown `faces`.
    pub fn after(mut self, action: Move, faces: Faces) -> Result<Self, Illegal> {
        if self.dice_for(action)? != faces.len() {
            return Err(Illegal::WrongDice);
        }
        self.loose = match (action, self.cargo()) {
            (Move::Keep, _) => return Ok(Self { kept: true, ..self }),
            (Move::RollLower, Some((higher, _))) => {
                [higher].iter().chain(faces.iter()).copied().collect()
            }
            _ => faces,
        };
        self.rolls += 1;
        while let Some(rest) = Face::BANK
            .get(usize::from(self.banked))
            .and_then(|&next| self.loose.without(next))
        {
            self.loose = rest;
            self.banked += 1;
        }
        Ok(self)
    }
}
