//! The rules of Ship, Captain and Crew. No I/O, clock or randomness: dice and time are inputs.

mod clash;
mod dice;
mod player;
mod point;
mod round;
mod round_log;
mod rules;
mod seed;
mod stakes;
mod table;
#[cfg(test)]
pub mod tests;
mod turn;

pub use clash::{Chosen, Clash, RulesError};
pub use dice::{Face, Faces};
pub use player::{Name, Occupant, Person, Player};
pub use point::{Format, Point};
pub use round::{Outcome, Pass, PassKind, Round};
pub use round_log::{EndedRound, Play, RoundLog};
pub use rules::{Cargo, Mode, Names, Rule, Rules, Stakes, Starter, Ties};
pub use seed::{Commitment, Seed};
pub use table::{MAX_SEATS, Seat, Stamp, Table};
pub use turn::{Illegal, Move, Score, Turn};
