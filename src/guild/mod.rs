//! What the bot keeps for a server and for each of its members.

mod account;
mod agenda;
mod announcements;
mod calendar;
mod journal;
mod member_record;
mod membership;
mod server;
mod settings;
mod uptime;

pub use account::Account;
pub use agenda::AgendaItem;
pub use announcements::{
    Announcements, ChampionRole, Errand, FailedPost, KeptRole, PostKind, PostTrouble, RoleTrouble,
};
pub use journal::{Deed, JournalEntry};
pub use member_record::{HashKey, MemberRecord};
pub use membership::Membership;
pub use server::Server;
pub use settings::{Setting, Settings};
pub use uptime::{DOWNTIME, Uptime};
