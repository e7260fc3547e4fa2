//! Showing a tournament: one card for each phase, which shrinks when the next begins.
//!
//! A tournament stores which card last landed, and its presenter resumes from there after a restart.

mod planner;
mod subject;

pub use subject::TournamentSubject;
