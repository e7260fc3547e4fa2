//! A title's row.

use sqlx::sqlite::SqliteRow;
use sqlx::{FromRow, Row};

use super::word;
use crate::stats::Title;

impl FromRow<'_, SqliteRow> for Title {
    fn from_row(row: &SqliteRow) -> sqlx::Result<Self> {
        Ok(Self {
            contest: word(row, "contest")?,
            number: row.try_get("number")?,
            player: row.try_get("player")?,
            figure: row.try_get("figure")?,
        })
    }
}
