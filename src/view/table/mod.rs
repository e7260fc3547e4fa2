//! The screens of a table.

mod asides;
mod cups;
mod cups_up;
mod duel;
mod evening;
mod lobby;
mod more;
pub mod offer;
mod own_cup;
mod result;
mod rules_panel;
mod scene;
mod story;
mod turn;

pub use asides::{ask_leave, reminder, unseen};
pub use evening::recap;
pub use more::more;
pub use own_cup::own_cup;
pub use result::{full_result, missed};
pub use rules_panel::rules_panel;
pub use scene::{CardKind, Scene, scene};
pub use turn::{amounts_to, too_early};
