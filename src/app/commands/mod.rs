//! Everything that changes the game. Each family of commands is a module of functions.
//!
//! A family calls only those before it in the order that `tests/it/layout.rs` gives and checks.
//! To reach a later one it leaves a report, which `dispatch` hands on.

mod accounts;
mod announcements;
mod champions;
mod daily;
mod dispatch;
mod members;
mod open_rounds;
mod rewinding;
mod settings;
mod subject;
mod tables;
mod tournaments;
mod upkeep;

pub use announcements::check_announcements;
pub use dispatch::perform;
