//! The fixtures of tables, opened on a chosen date. `tests/it/upgrade.rs` plays them on.

use serde_json::{Value, json};

use super::fixtures::{json, keeps};
use super::harness::{Online, pass};
use crate::base::zone::moment;

/// The export of a bot that has started on the fixture and done whatever was due.
async fn books_at(database: &str, date: &str) -> Value {
    let mut online = Online::with_fixture(database, moment(date)).await;
    online.restart().await;
    pass(15).await;
    online.books().await
}

#[tokio::test(start_paused = true)]
async fn connecting_in_the_week_that_a_database_was_saved_changes_nothing() {
    for (database, export, date) in [
        ("database-1.sqlite", "export-1.json", "2026-12-26"),
        ("busy-1/database.sqlite", "busy-1/export.json", "2026-12-26"),
        ("busy-7/database.sqlite", "busy-7/export.json", "2026-12-26"),
        (
            "busy-10/database.sqlite",
            "busy-10/export.json",
            "2026-12-30",
        ),
        (
            "busy-13/database.sqlite",
            "busy-13/export.json",
            "2027-01-01",
        ),
    ] {
        let books = books_at(database, &format!("{date}T12:00Z")).await;
        assert!(keeps(&books, &json(export)), "{database}");
    }
}

#[tokio::test(start_paused = true)]
async fn connecting_after_that_week_crowns_its_champion_and_changes_nothing_else() {
    let saved = json("busy-7/export.json");
    let players = saved["players"].as_array().unwrap();
    let champion = players.iter().max_by_key(|player| player["wins"].as_u64());
    for date in ["2026-12-28T00:00Z", "2036-06-01T00:00Z"] {
        let mut books = books_at("busy-7/database.sqlite", date).await;
        let titles = books["titles"].as_array_mut().unwrap();
        let weeks: Vec<Value> = titles
            .extract_if(.., |title| title["contest"] == "week")
            .map(|title| title["player"].clone())
            .collect();
        assert_eq!(json!(weeks), json!([champion.unwrap()["id"]]), "{date}");
        assert!(keeps(&books, &saved), "{date}");
    }
}
