//! Stored history, as later releases will meet it.

use serde_json::json;

use super::bar::{Bar, assert_says};
use crate::record::Record;
use crate::store::tests::execute;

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
    assert_eq!(record["revision"], 1);
    let current = Record::parse(&record.to_string());

    record.as_object_mut().unwrap().remove("revision");
    assert_eq!(Record::parse(&record.to_string()), current);
    execute(
        &bar.path(),
        "UPDATE rounds SET detail = json_remove(detail, '$.log.revision')",
    )
    .await
    .unwrap();
    assert_eq!(bar.mismatches().await, [""; 0]);

    record["revision"] = json!(99);
    assert_says(
        &Record::parse(&record.to_string()).unwrap_err(),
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
