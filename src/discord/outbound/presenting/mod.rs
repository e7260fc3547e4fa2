//! Showing tables. A table is a state to show, not a queue to drain: each channel has one presenter,
//! which brings it up to the newest committed state.

mod backlog;
mod presenter;
mod presenters;
mod tidying;
mod workload;

pub use presenters::Presenters;
