//! Showing tables and tournaments. Each is a state to show, and not a queue of messages to send.
//!
//! Each has a presenter, which is a planner and the driver. The planner says what the next step is
//! and does no I/O. The driver takes the step, and tells the planner how it went.

mod backlog;
mod driver;
mod own_cups;
mod plan;
mod presenters;
mod resuming;
mod speaker;
mod table;
mod tournament;

pub use backlog::Update;
pub use plan::Placement;
pub use presenters::Presenters;
