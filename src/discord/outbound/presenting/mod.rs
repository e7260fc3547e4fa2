//! Showing tables and tournaments. A table is a state to show, not a queue to drain: each channel has one presenter,
//! which brings it up to the newest committed state.

mod announcer;
mod backlog;
mod live;
mod presenter;
mod presenters;
mod tidying;
mod tournament_presenter;
mod tournament_presenters;
mod workload;

pub use announcer::Announcer;
