//! What each kind of row holds, and how it is decoded. The writer and the readers share these.

mod accounts;
mod agenda;
mod awards;
mod bot;
mod columns;
mod journal;
mod live_cards;
mod open_rounds;
mod rounds;
mod servers;
mod snapshots;
mod titles;
mod totals;
mod tournaments;

use crate::base::choice::Choice;

pub use agenda::{agenda_item, agenda_key};
pub use awards::{Award, each_award, servers_between};
pub use bot::{BotRow, CopyNotes, bot_row, hash_key};
pub use columns::Cell;
pub use journal::{Entries, WornRole, champions_roles, journal_entries, roles_to_take};
pub use live_cards::{LiveCard, OnShow};
pub use open_rounds::{StoredOpenRound, Turns, last_streak, open_turns};
pub use rounds::StoredRound;
pub use servers::{all_servers, being_purged};
pub use snapshots::{SNAPSHOT_VERSION, StoredTable, checksum, each_table};
pub use tournaments::StoredTournament;

/// A column that holds one of a choice's words.
pub fn word<C: Choice>(row: &sqlx::sqlite::SqliteRow, name: &str) -> sqlx::Result<C> {
    let text: &str = sqlx::Row::try_get(row, name)?;
    C::parse(text).ok_or_else(|| sqlx::Error::Decode(format!("{text:?} is no {name}").into()))
}
