//! A player's board totals over one span.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use crate::stats::Totals;

impl FromRow<'_, SqliteRow> for Totals {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self {
            rounds: row.try_get("rounds")?,
            wins: row.try_get("wins")?,
            staked: row.try_get("staked")?,
            net: row.try_get("net")?,
            midnights: row.try_get("midnights")?,
            drinks: row.try_get("drinks")?,
            solved: row.try_get("solved")?,
            luck: row.try_get("luck")?,
            days: row.try_get("days")?,
        })
    }
}
