//! What each kind of row holds, and how it is decoded. The writer and the readers share these.

mod accounts;
mod agenda;
mod awards;
mod bot;
mod columns;
mod evenings;
mod journal;
mod live_cards;
mod member_records;
mod open_rounds;
mod rounds;
mod servers;
mod snapshots;
mod titles;
mod totals;
mod tournaments;
mod transfers;
mod uptime;

use crate::base::choice::Choice;

pub use agenda::{agenda_item, agenda_key};
pub use awards::{Award, each_award, servers_between};
pub use bot::{BotRow, CopyNotes, bot_row};
pub use evenings::{Evenings, evenings};
pub use journal::{Entries, WornRole, champions_roles, journal_entries, roles_to_take};
pub use live_cards::{LiveCard, OnShow, live_cards};
pub use member_records::{all_member_records, hash_key};
pub use open_rounds::{
    StoredOpenRound, Turns, days_running, last_streak, open_turns, rounds_still_open,
};
pub use rounds::StoredRound;
pub use servers::{all_servers, being_purged};
pub use snapshots::{SNAPSHOT_VERSION, StoredTable, checksum, each_table};
pub use titles::{champions_before, is_champion_of, top_winners, weeks_crowned_from};
pub use tournaments::{StoredTournament, all_weeklies, live_tournaments};
pub use transfers::pot_in_ledger;
pub use uptime::uptime;

/// A column that holds one of a choice's words.
pub fn word<C: Choice>(row: &sqlx::sqlite::SqliteRow, name: &str) -> sqlx::Result<C> {
    let text: &str = sqlx::Row::try_get(row, name)?;
    C::parse(text).ok_or_else(|| sqlx::Error::Decode(format!("{text:?} is no {name}").into()))
}
