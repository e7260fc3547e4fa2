//! Open rounds, in which any number of people each take one turn whenever they like.

mod round;
mod turn;
mod verdict;

pub use round::{Occasion, OpenRound};
pub use turn::{OpenTurn, Streak};
pub use verdict::{FINALISTS, best_of_day, going_through, share_of_prize};
