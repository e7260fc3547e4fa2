//! Writes many rows in few statements, since every sqlx statement crosses a thread.

use crate::store::Error;
use sqlx::{AssertSqlSafe, SqliteConnection};

pub enum Cell {
    Null,
    Integer(i64),
    Text(String),
}

impl From<i64> for Cell {
    fn from(number: i64) -> Self {
        Self::Integer(number)
    }
}

impl From<u64> for Cell {
    fn from(id: u64) -> Self {
        Self::Integer(id.cast_signed())
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl<T: Into<Self>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

/// Builds a row from values of mixed types.
macro_rules! row {
    ($($value:expr),+ $(,)?) => { [$($crate::store::writing::insert::Cell::from($value)),+] };
}
pub(in crate::store) use row;

const MOST_ROWS: usize = 64;

/// Runs `head`, the rows, then `tail`. The first column must never be null: statements are padded
/// with null rows to a power of two, so that only a few shapes of each are ever prepared.
pub async fn insert<const WIDTH: usize>(
    connection: &mut SqliteConnection,
    (head, tail): (&'static str, &'static str),
    rows: Vec<[Cell; WIDTH]>,
) -> Result<(), Error> {
    let mut rows = rows.into_iter();
    while rows.len() > 0 {
        let height = rows.len().min(MOST_ROWS).next_power_of_two();
        let slots = format!(",(?{})", ",?".repeat(WIDTH - 1)).repeat(height);
        let sql = format!(
            "{head} SELECT * FROM (VALUES {}) WHERE column1 IS NOT NULL {tail}",
            &slots[1..]
        );
        let mut query = sqlx::query(AssertSqlSafe(sql));
        let padding = std::iter::repeat_with(|| [const { Cell::Null }; WIDTH]);
        for cell in rows.by_ref().chain(padding).take(height).flatten() {
            query = match cell {
                Cell::Null => query.bind(None::<i64>),
                Cell::Integer(number) => query.bind(number),
                Cell::Text(text) => query.bind(text),
            };
        }
        query.execute(&mut *connection).await?;
    }
    Ok(())
}
