//! What every layer needs, and what knows nothing of the game.

pub mod choice;
mod countries;
pub mod digits;
pub mod ids;
pub mod locale;
pub mod metrics;
pub mod off_thread;
pub mod options;
pub mod quote;
pub mod settled_time;
pub mod shards;
pub mod tasks;
pub mod text_file;
pub mod time;
pub mod time_of_day;
pub mod zone;
pub mod zone_search;
