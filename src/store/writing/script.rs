//! A commit's statements, with many rows to each insert.
//!
//! Each statement that sqlx runs crosses to SQLite's thread and back, and waking a thread costs more
//! than writing a row. With one plain query for each row, a move took 10% to 27% more CPU in the
//! `load` benchmark.

use serde::Serialize;
use std::sync::OnceLock;

use sqlx::SqliteConnection;

use crate::store::Error;
use crate::store::rows::Cell;

/// Builds a row from values of mixed types.
macro_rules! row {
    ($($value:expr),+ $(,)?) => { [$($crate::store::rows::Cell::from($value)),+] };
}
pub(in crate::store) use row;

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored values are plain data")
}

const MOST_ROWS: usize = 64;

/// An insert of any number of rows. The first column must never be null: rows are padded with
/// null ones to a power of two, so that only a few shapes of each are ever prepared.
pub struct Insert<const WIDTH: usize> {
    head: &'static str,
    tail: &'static str,
    shapes: [OnceLock<String>; MOST_ROWS.ilog2() as usize + 1],
}

impl<const WIDTH: usize> Insert<WIDTH> {
    /// The rows go between `head` and `tail`.
    pub const fn new(head: &'static str, tail: &'static str) -> Self {
        Self {
            head,
            tail,
            shapes: [const { OnceLock::new() }; _],
        }
    }

    fn sql(&self, height: usize) -> &str {
        self.shapes[height.ilog2() as usize].get_or_init(|| {
            let Self { head, tail, .. } = self;
            let slots = format!("({})", ["?"; WIDTH].join(","));
            if height == 1 {
                return format!("{head} VALUES {slots} {tail}");
            }
            let rows = vec![slots; height].join(",");
            format!("{head} SELECT * FROM (VALUES {rows}) WHERE column1 IS NOT NULL {tail}")
        })
    }
}

#[derive(Default)]
pub struct Script {
    statements: Vec<(&'static str, Vec<Cell>)>,
}

impl Script {
    pub fn add<const COUNT: usize>(&mut self, sql: &'static str, values: [Cell; COUNT]) {
        self.statements.push((sql, values.into()));
    }

    pub fn insert<const WIDTH: usize>(
        &mut self,
        insert: &'static Insert<WIDTH>,
        rows: impl IntoIterator<Item = [Cell; WIDTH]>,
    ) {
        let mut rows = Vec::from_iter(rows).into_iter();
        while rows.len() > 0 {
            let height = rows.len().min(MOST_ROWS).next_power_of_two();
            let padding = std::iter::repeat_with(|| [const { Cell::Null }; WIDTH]);
            let cells = rows.by_ref().chain(padding).take(height).flatten();
            self.statements.push((insert.sql(height), cells.collect()));
        }
    }

    /// Runs `sql` once for all the `keys`, which it is given as a JSON array.
    pub fn add_for_all(&mut self, sql: &'static str, keys: impl Iterator<Item = impl Serialize>) {
        let keys = Vec::from_iter(keys);
        if !keys.is_empty() {
            self.add(sql, [json(&keys).into()]);
        }
    }

    pub async fn run(self, connection: &mut SqliteConnection) -> Result<(), Error> {
        for (sql, cells) in self.statements {
            let mut query = sqlx::query(sql);
            for cell in cells {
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
}
