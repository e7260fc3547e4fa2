//! The command layer that every front end shares: a request goes in, is committed, and a reply
//! comes out. It knows nothing of Discord, terminals or wording.

mod admin;
mod desk;
mod floor;
mod handle;
mod look;
mod parse;
mod playing;
mod reply;
mod request;
mod seating;
mod settling;
mod sources;
mod upkeep;
mod work;

pub use floor::Ticket;
pub use handle::{Answer, App};
pub use parse::{GRANT, MAX_STAKE, Options, ROUND};
pub use reply::{Closed, Event, Fault, Leaderboard, News, Refusal, Reply, RoundOver, Shortfall};
pub use request::{Action, Caller, Command, Query, Request, SettingsChange, Someone};
pub use sources::{Chance, Clock, Sources};
pub use upkeep::Notice;
