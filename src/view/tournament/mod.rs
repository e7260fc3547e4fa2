//! The screens of a tournament.

mod cards;
mod planning;
mod private;
mod reveal;

pub use cards::{card, remains, why_void};
pub use planning::{bad_time, panel, upcoming};
pub use private::{
    ask_cancel, ask_forfeit, ask_start_early, ask_stop_weekly, done, more, stage_turn,
    weekly_stopped,
};
