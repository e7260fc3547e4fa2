use super::bar::{Bar, DAY, assert_says};
use crate::app::{Refusal, Reply};
use crate::store::tests::execute;

#[tokio::test]
async fn last_chips_staked_in_two_channels_go_to_one() {
    let mut bar = Bar::with("Bo Ana", "amount:1000").await;
    let first = bar.typed("Bo", "deal");
    bar.go_to(1, 11, None);
    bar.seat("Cy Ana Di", "amount:1000").await;
    let second = bar.typed("Cy", "deal");
    bar.at_once([first, second]).await;
    assert_eq!(
        (bar.seated(), bar.table().pot.total().0),
        ("Cy Di".into(), 2000)
    );
    assert_eq!(bar.chips("Ana Bo Cy Di").await, [0; 4]);
}

#[tokio::test]
async fn a_failure_in_a_payout_changes_nothing_and_spares_its_neighbours() {
    for step in [
        "INSERT ON transfers",
        "INSERT ON rounds",
        "INSERT ON totals",
        "UPDATE ON players",
    ] {
        let mut bar = Bar::with("Cy Di", "").await;
        bar.play("65455").await;
        let neighbour = bar.typed("Cy", "keep");
        bar.go_to(1, 11, None);
        bar.seat("Ana Bo", "").await;
        bar.play("65411 k 65455").await;
        let (before, keep) = ((bar.table(), bar.export().await), bar.typed("Bo", "keep"));

        execute(
            &bar.path(),
            &format!("CREATE TRIGGER fault BEFORE {step} BEGIN SELECT RAISE(ABORT, 'fault'); END"),
        )
        .await
        .unwrap();
        let replies = bar.at_once([keep, neighbour]).await;
        assert!(
            matches!(
                replies[..],
                [Reply::Refused(Refusal::StorageFailed), Reply::Table(_)]
            ),
            "{step}"
        );
        assert_eq!((bar.table(), bar.export().await), before);

        execute(&bar.path(), "DROP TRIGGER fault").await.unwrap();
        bar.ok("Bo", "keep").await;
        assert_eq!(bar.chips("Ana Bo").await, [990, 1010]);
    }
}

/// Ana, Bo and Cy tie, Cy leaves, Di matches the pot and they tie again.
async fn carried() -> Bar {
    let mut bar = Bar::with("Ana Bo Cy", "ties:carry").await;
    bar.play("65466 65466 65411 k").await;
    bar.ok("Cy", "leave").await;
    bar.ok("Di", "join").await;
    bar.play("65466 65466 65466").await;
    assert_eq!(bar.chips("Ana Bo Cy Di").await, [980, 980, 990, 980]);
    bar
}

#[tokio::test]
async fn a_carried_pot_goes_to_the_next_winner() {
    let mut bar = carried().await;
    bar.win("Di").await;
    assert_eq!(bar.chips("Ana Bo Cy Di").await, [970, 970, 990, 1070]);
    assert_says(&bar.ok("Cy", "stats").await, "net −10");
}

#[tokio::test]
async fn however_a_table_ends_every_chip_goes_home() {
    for ending in ["void", "host", "idle", "new rules", "empty"] {
        let mut bar = carried().await;
        match ending {
            "void" => {
                bar.play("65455").await;
                assert_says(
                    &bar.ok("Mod", "end").await,
                    "The round is void. It is round 3",
                );
                bar.ok("Ana", "verify 3").await;
            }
            "host" => _ = bar.ok("Ana", "end").await,
            "idle" => _ = bar.wait(300).await,
            "new rules" => _ = bar.ok("Ana", "start stakes:none").await,
            _ => {
                for name in ["Ana", "Bo", "Di"] {
                    bar.ok(name, "leave").await;
                }
            }
        }
        assert_eq!(bar.chips("Ana Bo Cy Di").await, [1000; 4], "{ending}");
        assert_eq!(bar.export().await["rounds"].as_array().unwrap().len(), 2);
    }
}

#[tokio::test]
async fn practice_cannot_win_a_carried_pot() {
    let mut bar = carried().await;
    bar.ok("Bo", "leave").await;
    bar.ok("Di", "leave").await;
    bar.dice("65466 11111 11111 11111");
    assert_says(&bar.ok("Ana", "roll").await, "Practice");
    assert_eq!(
        (bar.table().pot.total().0, bar.chips("Ana").await),
        (70, vec![980])
    );
}

#[tokio::test]
async fn joining_as_the_table_deals_or_closes_is_all_or_nothing() {
    for (line, join_first, chips) in [
        ("deal", true, 990),
        ("deal", false, 1000),
        ("end", true, 1000),
        ("end", false, 1000),
    ] {
        let mut bar = Bar::with("Ana Bo Cy", "").await;
        bar.ok("Cy", "leave").await;
        let mut both = [bar.typed("Ana", line), bar.typed("Cy", "join")];
        both.rotate_left(join_first.into());
        bar.at_once(both).await;
        let dealt_in = bar.is_open() && bar.table().round().unwrap().log().seats.len() == 3;
        assert_eq!(
            (dealt_in, bar.chips("Cy").await),
            (chips == 990, vec![chips])
        );
    }
}

#[tokio::test]
async fn the_largest_ante_carried_at_a_full_table_adds_up() {
    let names: Vec<String> = (1..=20).map(|seat| format!("P{seat}")).collect();
    let mut bar = Bar::new().await;
    bar.ok("Boss", "settings max_stake:1000000").await;
    for name in &names {
        bar.ok("Boss", &format!("chips {name} amount:1000000000"))
            .await;
    }
    bar.seat(&names.join(" "), "ties:carry amount:1000000")
        .await;
    // Past what 32 bits can hold, signed or not.
    for _ in 0..220 {
        bar.play("").await;
        bar.dice(&"65466 ".repeat(20));
        let order: Vec<_> = bar.table().round().unwrap().pass().order.clone();
        let table = bar.table();
        let rolls = order.iter().map(|&player| {
            table
                .seat(player)
                .unwrap()
                .occupant
                .person()
                .unwrap()
                .name
                .clone()
        });
        let rolls: Vec<_> = rolls.map(|name| bar.typed(name.as_str(), "roll")).collect();
        bar.at_once(rolls).await;
    }
    bar.win("P1").await;
    assert_eq!(
        bar.chips("P1 P2").await,
        [
            1_000_001_000 + 221 * 19_000_000,
            1_000_001_000 - 221_000_000
        ]
    );
}

#[tokio::test]
async fn the_top_up_comes_once_a_day_and_counts_chips_at_stake() {
    let mut bar = Bar::with("Ana Bo", "amount:950").await;
    bar.play("").await;
    bar.go_to(1, 11, None);
    bar.seat("Ana", "stakes:none").await;
    assert_eq!(bar.chips("Ana").await, [50], "950 of hers are at stake");
    bar.go_to(1, 10, None);
    bar.win("Bo").await;

    assert_says(
        &bar.ok("Bo", "deal").await,
        "Ana gives up the seat: it takes 950 chips and they have 100",
    );
    bar.go_to(1, 12, None);
    bar.seat("Ana Cy", "amount:100").await;
    bar.win("Cy").await;
    bar.ok("Ana", "leave").await;
    bar.refused("Ana", "join", "takes 100 chips, and you have 0")
        .await;
    bar.pass(DAY / 2);
    assert_says(&bar.ok("Ana", "join").await, "tops Ana up");
    assert_says(&bar.ok("Ana", "stats").await, "100 chips · net −1,050");
}

#[tokio::test]
async fn the_audit_notices_each_kind_of_tampering() {
    for (tampering, finding) in [
        (
            "UPDATE players SET chips = chips + 1 WHERE id = 1",
            "their transfers add up to",
        ),
        (
            "UPDATE players SET staked = 0 WHERE id = 1",
            "open tables hold",
        ),
        (
            "UPDATE players SET career = json_set(career, '$.streak', 9)",
            "all-time figures",
        ),
        ("DELETE FROM players WHERE id = 2", "no account"),
        (
            "INSERT INTO transfers VALUES (NULL, 1, 1, 99, -5, 'stake', 0)",
            "closed table 99",
        ),
        (
            "UPDATE totals SET wins = wins + 1 WHERE span = 0",
            "board totals",
        ),
        (
            "DELETE FROM totals WHERE player = 1 AND span = 0",
            "missing from",
        ),
        ("DELETE FROM rounds", "by the rounds"),
        (
            "UPDATE rounds SET detail = json_set(detail, '$.winner', 2)",
            "does not follow",
        ),
        ("UPDATE rounds SET detail = '{'", "round 1"),
        (
            "INSERT INTO transfers SELECT NULL, 1, 1, id, -5, 'stake', 0 FROM tables",
            "shows a pot",
        ),
        (
            "UPDATE tables SET snapshot = json_set(snapshot, '$.pot[0][1]', 11)",
            "is damaged",
        ),
    ] {
        let mut bar = Bar::with("Ana Bo", "").await;
        bar.win("Ana").await;
        bar.play("").await;
        execute(&bar.path(), tampering).await.unwrap();
        assert_says(&bar.mismatches().await.join("\n"), finding);
    }
}

#[tokio::test]
async fn someone_who_is_short_of_chips_is_offered_only_what_they_can_do() {
    let mut bar = Bar::with("Ana", "amount:500").await;
    bar.ok("Boss", "chips Bo amount:-800").await;
    bar.refused("Bo", "join", "Ask Ana, the host").await;
    assert_says(&bar.tap("Bo", "Today").await, "daily shake");
    bar.ok("Ana", "end").await;
    bar.refused("Bo", "start amount:500 timer:30", "Play for less")
        .await;
    bar.tap("Bo", "Play for fun").await;
    assert_eq!(
        (bar.table().rules.stake().0, bar.table().rules.timer),
        (0, 30)
    );
    bar.refused("Bo", "start amount:500", "Play for less").await;
}
