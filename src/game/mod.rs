//! The rules of Ship, Captain and Crew. No I/O, clock or randomness: dice and time are inputs.

mod awaiting;
mod bluffs;
mod clash;
mod cups;
mod decision;
mod dice;
mod door;
mod ended_round;
mod event;
mod format;
mod name;
mod open;
mod part;
mod pass;
mod places;
mod placing;
mod play;
mod player;
mod point;
mod preset;
mod revision;
mod round;
mod round_log;
mod rules;
mod seed;
mod stakes;
mod table;
mod table_kind;
mod target;
#[cfg(test)]
pub mod tests;
mod turn;

pub use bluffs::Bluff;
pub use clash::{Chosen, Clash, RulesError};
pub use cups::{Cup, CupStep, Cups};
pub use decision::Decision;
pub use dice::{Face, Faces};
pub use ended_round::EndedRound;
pub use event::{FinishedTurn, RoundEvent};
pub use format::Format;
pub use name::Name;
pub use open::{
    Closing, Ended, FINALISTS, FinishedLeg, Legs, MAX_ENTRANTS, Occasion, OpenRound, OpenTurn,
    Phase, PostedCard, StageResult, Streak, Terms, Tournament, VoidReason, Weekly, best_of_day,
    going_through, share_of_prize,
};
pub use part::Part;
pub use pass::{Pass, PassKind};
pub use placing::Placing;
pub use play::{Act, By, Play, Verdict};
pub use player::{Occupant, Person, Player};
pub use point::Point;
pub use preset::Preset;
pub use revision::Revision;
pub use round::{MAX_SEATS, Outcome, Round};
pub use round_log::{RoundLog, Withdrawal};
pub use rules::{Cargo, Mode, Names, Rule, Rules, Stakes, Starter, Ties};
pub use seed::{Commitment, Seed};
pub use table::{Seat, Stamp, Table, TableView, Viewer};
pub use table_kind::{Duellist, Final, TableKind};
pub use target::{Aim, Certainty, Mark, Need};
pub use turn::{Illegal, Move, Score, Turn};
