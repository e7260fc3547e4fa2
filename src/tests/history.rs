//! Stored history, as later releases will meet it.

use serde_json::json;

use super::bar::{Bar, assert_says};
use crate::record;
use crate::store::tests::{count, execute};

#[tokio::test]
async fn a_round_is_audited_by_what_it_counted_for_when_it_was_played() {
    let mut bar = Bar::with("Ana Bo", "stakes:points").await;
    bar.win("Ana").await;
    // As if a release whose solver knew points had scored it: Ana's round is solved, and lucky.
    let rescored = "
        UPDATE rounds SET tallies = json_set(tallies, '$[0][1][6]', 1, '$[0][1][7]', 400000);
        UPDATE totals SET solved = 1, luck = 400000 WHERE player = 1;
        UPDATE players SET career = json_set(career, '$.totals.solved', 1, '$.totals.luck', 400000,
            '$.solved_wins', 1) WHERE id = 1";
    execute(&bar.path(), rescored).await.unwrap();
    assert_eq!(bar.mismatches().await, [""; 0]);

    let forged_win = "UPDATE rounds SET tallies = json_set(tallies, '$[1][1][1]', 1)";
    execute(&bar.path(), forged_win).await.unwrap();
    assert_says(
        &bar.mismatches().await.join("\n"),
        "not what it counted for",
    );
}

#[tokio::test]
async fn a_round_never_replays_under_rules_other_than_its_own() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.win("Ana").await;
    let mut record = bar.export().await["rounds"][0].clone();
    assert_eq!(record["revision"], 2);
    record["revision"] = json!(1);
    let current = record::parse(&record.to_string());

    record.as_object_mut().unwrap().remove("revision");
    assert_eq!(record::parse(&record.to_string()), current);
    execute(
        &bar.path(),
        "UPDATE rounds SET detail = json_remove(detail, '$.log.revision')",
    )
    .await
    .unwrap();
    assert_eq!(bar.mismatches().await, [""; 0]);

    record["revision"] = json!(99);
    assert_says(
        &record::parse(&record.to_string()).unwrap_err(),
        "upgrade sccrew",
    );
    execute(
        &bar.path(),
        "UPDATE rounds SET detail = json_set(detail, '$.log.revision', 99)",
    )
    .await
    .unwrap();
    assert_says(&bar.mismatches().await.join("\n"), "revision 99");
}

#[tokio::test]
async fn an_export_rebuilds_a_career_that_cannot_be_read() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.win("Ana").await;
    let before = bar.export().await;
    execute(&bar.path(), "UPDATE players SET career = 'lost'")
        .await
        .unwrap();
    assert_eq!(bar.export().await, before);
}

/// Ana has won two rounds when `damage` is done, and wins a third after a restart.
async fn play_on_after(damage: &str) -> Bar {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.ok("Boss", "settings max_stake:50").await;
    bar.win("Ana").await;
    bar.win("Ana").await;
    execute(&bar.path(), damage).await.unwrap();
    bar.restart_after(0).await;
    bar.win("Ana").await;
    bar
}

#[tokio::test]
async fn a_field_that_stored_values_lack_takes_its_default() {
    let mut bar = play_on_after(
        "UPDATE players SET career = json_remove(career, '$.totals.drinks'), trail = json_remove(trail, '$.every');
         UPDATE servers SET settings = json_remove(settings, '$.hints')",
    )
    .await;
    let stats = bar.ok("Ana", "stats").await;
    assert_says(&stats, "3 wins in 3 rounds");
    assert_says(&stats, "over 3 staked rounds");
    assert_eq!(bar.chips("Ana").await, [1030]);
}

#[tokio::test]
async fn a_career_that_cannot_be_read_is_rebuilt_from_the_rounds() {
    for damage in [
        "'{'",
        "CAST(x'ff00fe' AS TEXT)",
        "json_set(career, '$.streak', 'long')",
    ] {
        let mut bar = play_on_after(&format!("UPDATE players SET career = {damage}")).await;
        assert_says(&bar.ok("Ana", "stats").await, "3 wins in 3 rounds");
        assert_eq!(bar.chips("Ana Bo").await, [1030, 970]);
    }
}

#[tokio::test]
async fn a_career_that_cannot_be_rebuilt_either_is_left_and_play_goes_on() {
    let bar = play_on_after(
        "UPDATE players SET career = 'lost'; UPDATE rounds SET detail = '{' WHERE id = 1",
    )
    .await;
    assert_eq!(count(&bar.path(), "players WHERE career = 'lost'").await, 2);
    assert_says(
        &bar.mismatches().await.join("\n"),
        "figures that cannot be read",
    );
}

#[tokio::test]
async fn a_trail_that_cannot_be_read_is_reported_and_left() {
    let mut bar = play_on_after("UPDATE players SET trail = 'lost' WHERE id = 1").await;
    assert_eq!(count(&bar.path(), "players WHERE trail = 'lost'").await, 1);
    assert_says(&bar.ok("Ana", "stats").await, "3 wins in 3 rounds");
    assert_says(
        &bar.mismatches().await.join("\n"),
        "chart of chips that cannot be read",
    );
}

#[tokio::test]
async fn settings_that_cannot_be_read_are_reported_and_left_until_they_are_reset() {
    let mut bar = play_on_after("UPDATE servers SET settings = 'lost'").await;
    bar.refused("Boss", "settings", "reset:true").await;
    bar.refused("Boss", "settings hints:false", "reset:true")
        .await;
    assert_eq!(
        count(
            &bar.path(),
            "servers WHERE settings = 'lost' AND last_round = 3"
        )
        .await,
        1
    );
    assert_says(
        &bar.mismatches().await.join("\n"),
        "settings that cannot be read",
    );

    bar.ok("Boss", "settings reset:true").await;
    assert_eq!(bar.chips("Ana").await, [1030]);
}
