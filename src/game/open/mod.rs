//! Open rounds, in which any number of people each take three turns whenever they like, and the
//! tournaments that are made of them. An open round does not use the channel's table.
//!
//! Each player's turns are stored apart from their round, so a move costs the same however many play.

mod round;
mod tournament;
mod turn;
mod verdict;
mod weekly;

pub use round::{Closing, Occasion, OpenRound};
pub use tournament::{
    Ended, MAX_ENTRANTS, Phase, PostedCard, StageResult, Terms, Tournament, VoidReason,
};
pub use turn::{FinishedLeg, Legs, OpenTurn, Streak};
pub use verdict::{FINALISTS, best_of_day, going_through, share_of_prize};
pub use weekly::Weekly;
