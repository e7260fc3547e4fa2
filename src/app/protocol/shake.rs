//! The daily shake, as one player sees it.

use crate::base::ids::{PlayerId, ServerId};
use crate::base::time::{Day, Moment};
use crate::game::{Name, OpenRound, OpenTurn};
use crate::ledger::Chips;

#[derive(Debug)]
pub struct Shake {
    pub server: ServerId,
    pub round: OpenRound,
    pub closes: Moment,
    pub has_prize: bool,
    /// `None` for someone who has never played here.
    pub player: Option<PlayerId>,
    pub turn: OpenTurn,
    /// The first few of those who hold the point.
    pub holders: Vec<Name>,
    /// The best scores so far. They are left out in the middle of a turn.
    pub standings: Vec<(Name, u32)>,
    /// The sum of the player's daily scores from Monday.
    pub week: u32,
    /// The shake before this one.
    pub last: Option<ShakeResult>,
}

#[derive(Debug)]
pub struct ShakeResult {
    pub day: Day,
    pub round: OpenRound,
    /// The first few.
    pub names: Vec<Name>,
    pub winners: Vec<PlayerId>,
    /// For each winner.
    pub prize: Chips,
}
