//! Stored history, as later releases will meet it.

use super::bar::{Bar, assert_says};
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
