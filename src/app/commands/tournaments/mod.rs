//! A tournament, from its call to its payout.

mod calling;
mod ending;
mod entering;
mod finals;
mod requests;
mod series;
mod stages;

pub use calling::apply_limits;
pub use calling::{call_tournament, call_weekly, rewind_tournaments, start_when_due};
pub use ending::{
    refund_damaged_tournament, void_entered_by, void_interrupted, void_tournaments, void_unseen,
};
pub use entering::{take_out_of_tournaments, tournament_awaiting_result};
pub use finals::{
    after_finalist_left, after_finalist_moved, after_round, after_table_closed, note_table_lost,
};
pub use requests::{act_on_tournament, take_typed_command};
pub use series::{drop_weeklies, schedule_weeklies, stop_weekly};
pub use stages::{move_in_stage, move_on};
