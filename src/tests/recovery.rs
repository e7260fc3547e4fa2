use serde_json::{Value, json};

use super::bar::{Bar, DAY, assert_says};
use crate::app::{Notice, ServerEvent, queries, server_events, timing};
use crate::base::ids::{ChannelId, ServerId};
use crate::base::shards::Shard;
use crate::game::Table;
use crate::store::tests::execute;

#[tokio::test]
async fn after_downtime_the_turn_is_back_with_a_fresh_timer() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.play("65111").await;
    let before = bar.table();
    bar.restart_after(DAY).await;
    assert_eq!((bar.wait(59).await.as_str(), bar.table()), ("", before));
    bar.pass(DAY);
    timing::back_online(&bar.app, Shard(0));
    assert_eq!(bar.wait(59).await, "");
    assert_says(&bar.wait(1).await, "Ana ran out of time");
}

#[tokio::test]
async fn a_server_outage_holds_its_timers_and_closes_nothing() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.play("65111").await;
    server_events::note(&bar.app, ServerEvent::Outage(ServerId(1)));
    assert_eq!(bar.wait(900).await, "");
    server_events::note(&bar.app, ServerEvent::Present(ServerId(1)));
    assert_eq!(bar.wait(59).await, "");
    assert_says(&bar.wait(1).await, "Ana ran out of time");
}

#[tokio::test]
async fn a_deleted_channel_takes_its_threads_with_it() {
    let mut bar = Bar::new().await;
    for (channel, parent) in [(10, None), (11, Some(10)), (12, None)] {
        bar.go_to(1, channel, parent);
        bar.seat("Ana Bo", "").await;
        bar.play("").await;
    }
    bar.app
        .notify(Notice::ChannelGone(ServerId(1), ChannelId(10)))
        .await;
    assert_eq!(
        (
            bar.app.open_tables(),
            bar.is_open(),
            bar.chips("Ana Bo").await
        ),
        (1, true, vec![990, 990])
    );
}

#[tokio::test]
async fn a_snapshot_of_an_impossible_table_does_not_load() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.play("65111").await;
    let loads = |pointer: &str, value: Value| {
        let mut snapshot = serde_json::to_value(bar.table()).unwrap();
        *snapshot.pointer_mut(pointer).unwrap() = value;
        serde_json::from_value::<Table>(snapshot).is_ok_and(|table| table.is_sound())
    };
    assert!(loads("/step", json!(9)));
    for (pointer, value) in [
        ("/round/plays/0/2", json!(6541)),
        ("/round/plays/0/2", json!(65417)),
        ("/round/seats/1", json!(9)),
        ("/seats", json!([])),
        ("/rules/timer", json!(0)),
        ("/pot/0/1", json!(-5)),
        ("/opener", json!(9)),
    ] {
        assert!(!loads(pointer, value), "{pointer}");
    }
}

#[tokio::test]
async fn a_damaged_snapshot_voids_and_refunds_that_table_alone() {
    for damage in [
        "snapshot = 'garbage'",
        "snapshot = CAST(x'ff00fe' AS TEXT)",
        "snapshot = json_set(snapshot, '$.pot[0][1]', 999)",
        "snapshot = json_set(snapshot, '$.pot', json('[]'))",
        "version = 99",
    ] {
        let mut bar = Bar::with("Ana Bo", "ties:carry").await;
        bar.win("Ana").await;
        bar.play("65466 65466").await;
        bar.play("65111").await;
        bar.go_to(1, 11, None);
        bar.seat("Cy Di", "").await;
        bar.play("65111").await;
        let neighbour = bar.table();

        execute(
            &bar.path(),
            &format!("UPDATE tables SET {damage} WHERE channel = 10"),
        )
        .await
        .unwrap();
        bar.restart_after(0).await;
        assert_eq!(
            (bar.app.open_tables(), bar.table()),
            (1, neighbour),
            "{damage}"
        );
        assert_eq!(
            bar.chips("Ana Bo Cy Di").await,
            [1010, 990, 990, 990],
            "{damage}"
        );
    }
}

#[tokio::test]
async fn a_channel_that_is_deleted_while_nothing_can_be_written_takes_effect_afterwards() {
    let mut bar = Bar::new().await;
    bar.ok("Mod", "tournament amount:50").await;
    bar.ok("Ana", "join").await;
    let jam = "CREATE TRIGGER jam BEFORE INSERT ON transfers BEGIN SELECT RAISE(FAIL, 'full'); END";
    execute(&bar.path(), jam).await.unwrap();
    let gone = Notice::ChannelGone(bar.place.server, bar.place.channel);
    assert!(!bar.app.notify(gone).await);
    bar.app.sweep().await;
    assert_eq!(bar.chips("Ana").await, [950]);

    execute(&bar.path(), "DROP TRIGGER jam").await.unwrap();
    bar.app.sweep().await;
    assert_eq!(bar.chips("Ana").await, [1000]);
    assert!(queries::tournament_ids(&bar.app).is_empty());
}
