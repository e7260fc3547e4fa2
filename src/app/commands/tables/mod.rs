//! Everything that happens at a table. A table knows nothing of tournaments: a final is a kind
//! of table, and what happens there is reported to whoever is waiting for it.

mod admission;
mod evenings;
mod finding;
mod house_rules;
mod moderating;
mod opening;
mod playing;
mod seating;
mod seats;
mod settling;
mod stakes;
mod throwing;

pub use admission::check_channel;
pub use finding::table_for;
pub use house_rules::apply_rules;
pub use moderating::{apply_ban, kick, set_lock};
pub use opening::{duel, open_under, start};
pub use playing::{carry_on, deal, make_move, quick_roll, time_out};
pub use seating::{decline, end, join, leave, leave_or_ask};
pub use seats::{save, unseat};
pub use settling::close;
pub use throwing::withdraw;
