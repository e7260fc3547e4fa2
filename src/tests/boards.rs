use super::bar::{Bar, DAY, assert_says};
use crate::app::Reply;
use crate::store::tests::{count, execute, lock};

#[tokio::test]
async fn ties_share_a_rank_across_pages_and_the_reader_always_sees_theirs() {
    let names: Vec<String> = (1..=14).map(|seat| format!("P{seat}")).collect();
    let mut bar = Bar::with(&names.join(" "), "").await;
    for winner in ["P5", "P5", "P2", "P9"] {
        bar.win(winner).await;
    }
    let first = bar.ok("P14", "leaderboard wins").await;
    assert_says(
        &first,
        "🥇 2 wins · P5\n  │ 🥈 1 win · P2\n  │ 🥈 1 win · P9\n  │ `#4` 0 wins · P1\n",
    );
    assert_says(&first, "…\n  │ `#4` 0 wins · P14 ← you");
    assert!(!bar.last.private);

    let second = bar.tap("P5", "Next").await;
    assert_says(&second, "Wins\n  │ `#4` 0 wins · P11\n");
    assert_says(&second, "🥇 2 wins · P5 ← you");
    assert!(
        bar.last.private && second.ends_with("(Previous) (Champions) (Home)"),
        "{second}"
    );
    assert_says(
        &bar.ok("Zed", "leaderboard stakes").await,
        "You're not on it yet",
    );
}

#[tokio::test]
async fn each_board_counts_its_own_thing() {
    let mut bar = Bar::with("Ana Bo", "stakes:drinks").await;
    for _ in 0..9 {
        bar.win("Ana").await;
    }
    assert_says(
        &bar.ok("Ana", "leaderboard rate").await,
        "Nobody yet. Play 10 rounds",
    );
    assert_says(&bar.ok("Ana", "leaderboard luck").await, "Nobody yet");
    bar.seat("Ana Bo", "amount:30").await;
    bar.win("Bo").await;
    for (board, top) in [
        ("wins", "9 wins · Ana"),
        ("stakes", "+30 · Bo"),
        ("rate", "90.0% of 10 · Ana"),
        ("midnights", "9 midnights · Ana"),
        ("drinks", "9 rounds · Bo"),
        ("luck", "+0.51 · Bo"),
    ] {
        assert_says(
            &bar.ok("Cy", &format!("leaderboard {board}")).await,
            &format!("🥇 {top}"),
        );
    }
    let stats = bar.ok("Cy", "stats Ana").await;
    for line in [
        "970 chips · net −30",
        "9 wins in 10 rounds",
        "Streak 0, best 9",
        "average cargo 11.0",
        "Luck: −0.5 wins compared with the odds",
        "best move in 0 of 1",
        "50 thrown",
    ] {
        assert_says(&stats, line);
    }
    assert_says(&bar.ok("Bo", "stats").await, "biggest pot 60");
}

#[tokio::test]
async fn periods_turn_over_and_old_ones_are_swept_away() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.win("Ana").await;
    let mut seen = Vec::new();
    // Sunday's last second, Monday, the Monday after, and February.
    for seconds in [4 * DAY + DAY / 2 - 1, 1, 7 * DAY, 7 * DAY] {
        bar.wait(seconds).await;
        bar.app.sweep().await;
        let mut periods = Vec::new();
        for period in ["all", "season", "month", "week", "last-week"] {
            if bar
                .ok("Ana", &format!("leaderboard period:{period}"))
                .await
                .contains("1 win")
            {
                periods.push(period);
            }
        }
        seen.push(periods.join(" "));
    }
    assert_eq!(
        seen,
        [
            "all season month week",
            "all season month last-week",
            "all season month",
            "all season"
        ]
    );
    // By then the month is over in every time zone.
    bar.wait(3 * DAY).await;
    bar.sweep_after_a_day().await;
    assert_eq!(
        (
            count(&bar.path(), "totals").await,
            count(&bar.path(), "interactions").await
        ),
        (4, 0)
    );
    assert_eq!(bar.chips("Ana").await, [1010]);
}

#[tokio::test]
async fn boards_use_the_latest_name_seen() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.win("Ana").await;
    bar.ok("Ana=Annie", "leave").await;
    assert_says(
        &bar.ok("Bo=Beau", "leaderboard").await,
        "1 win · Annie\n  │ `#2` 0 wins · Beau",
    );
}

#[tokio::test]
async fn a_board_asked_for_under_a_new_name_does_not_wait_for_the_writer() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.win("Ana").await;
    let lock = lock(&bar.path()).await;
    assert_says(&bar.ok("Ana=Annie", "leaderboard").await, "Annie");
    // Had it waited, the new name would have been given up on before the lock was released.
    drop(lock);
    assert!(bar.app.is_writable().await);
    assert_says(&bar.ok("Bo", "leaderboard").await, "Annie");
}

#[tokio::test]
async fn figures_that_look_equal_share_a_rank_and_zero_has_no_sign() {
    let mut bar = Bar::with("Ana Bo Cy Di", "").await;
    bar.win("Ana").await;
    let luck = "UPDATE totals SET luck = CASE player WHEN 1 THEN 254000 WHEN 2 THEN 246000 WHEN 3 THEN 4000 ELSE -4000 END";
    execute(&bar.path(), luck).await.unwrap();
    let request = bar.typed("Di", "leaderboard luck");
    let [Reply::Leaderboard(board)] = &bar.at_once([request]).await[..] else {
        panic!("no board")
    };
    let ranks: Vec<i64> = board.rankings[0].rows.iter().map(|row| row.rank).collect();
    assert_eq!(ranks, [1, 1, 3, 3]);
    let shown = bar.ok("Di", "leaderboard luck").await;
    assert_eq!(
        (
            shown.matches("+0.25").count(),
            shown.matches("0.00").count()
        ),
        (2, 2)
    );
    assert!(
        !shown.contains("-0.00") && !shown.contains("−0.00"),
        "{shown}"
    );
}

#[tokio::test]
async fn namesakes_get_their_usernames_at_the_table_and_on_the_board() {
    let mut bar = Bar::with("Ana=Sam Bo=Sam Cy", "").await;
    bar.dice("65466");
    assert_says(&bar.ok("Ana=Sam", "roll").await, "Sam (ana) hits midnight");
    bar.dice("65411");
    bar.ok("Bo=Sam", "roll").await;
    bar.ok("Bo=Sam", "keep").await;
    assert_says(&bar.play("65411 k").await, "Sam (ana) wins");
    let board = bar.ok("Di", "leaderboard").await;
    for name in ["Sam (ana)\n", "Sam (bo)\n", "Cy\n"] {
        assert_says(&board, name);
    }
}

#[tokio::test]
async fn a_round_in_which_nobody_moved_moves_its_chips_and_counts_for_nothing_else() {
    for start in ["start", "duel Bo", "start stakes:drinks"] {
        let mut bar = Bar::new().await;
        bar.ok("Ana", start).await;
        bar.ok("Bo", "join").await;
        bar.play("").await;
        bar.dice("65466 11111 11111 11111");
        bar.ok("Bo", "leave").await;
        bar.ok("Ana", "leave").await;
        let won = if start.contains("drinks") { 0 } else { 10 };
        assert_eq!(bar.chips("Ana Bo").await, [1000 + won, 1000 - won]);
        let export = bar.export().await;
        assert_eq!(export["duels"], serde_json::json!([]));
        for player in export["players"].as_array().unwrap() {
            assert_eq!((&player["rounds"], &player["wins"]), (&0.into(), &0.into()));
        }
        bar.wait(7 * 86_400).await;
        assert_says(&bar.ok("Ana", "champions").await, "No champions yet");
    }
}
