//! The machinery that commands run on: one committer, its transactions and the live state.

mod committer;
mod deadlines;
mod housekeeper;
mod job;
mod live_cards;
mod live_state;
mod move_clock;
mod next_due;
mod outages;
mod report;
mod roster;
mod seen_moves;
pub mod solving;
mod sources;
mod timers;
mod transaction;
mod wait;

pub use committer::Committer;
pub use housekeeper::Housekeeper;
pub use job::{Chore, Job, Task};
pub use live_state::SharedState;
pub use report::Report;
pub use roster::Roster;

pub use move_clock::LONGEST_HOLD;
pub use seen_moves::{SeenMoves, Verdict};
pub use sources::{Chance, Clock, Sources};
pub use timers::Due;
pub use transaction::Transaction;
pub use wait::{Timed, Wait};
