use super::bar::{Bar, DAY, assert_says, someone};
use crate::app::{Action, Command, Notice, ServerEvent, erasing, server_events};
use crate::base::ids::ServerId;
use crate::base::shards::Shard;
use crate::store::tests::{count, execute};
use crate::store::{Backups, Location};
use crate::{record, store};

#[tokio::test]
async fn forgetting_erases_name_and_id_and_leaves_everyone_else_whole() {
    let mut bar = Bar::with("Zebedee Bo", "cargo:none").await;
    bar.ok("Bo", "deal").await;
    bar.ok("Zebedee", "forget-me").await;
    let confirm = bar.button("Confirm");
    assert_says(
        &bar.run("Zebedee", confirm.clone()).await,
        "once that is settled",
    );
    while bar.table().round().is_some() {
        bar.ok(&bar.up(), "roll").await;
    }
    let bo = bar.chips("Bo").await;
    assert_says(&bar.run("Zebedee", confirm).await, "forgotten you");

    assert_eq!((bar.seated(), bar.chips("Bo").await), ("Bo".into(), bo));
    assert!(!bar.ok("Bo", "leaderboard").await.contains("Zebedee"));
    let (export, id) = (bar.export().await, someone("Zebedee").user.0);
    assert!(
        !export.to_string().contains(&id.to_string()) && !export.to_string().contains("Zebedee")
    );
    assert_eq!(
        record::parse(&export["rounds"][0].to_string())
            .unwrap()
            .check(),
        Ok(())
    );

    bar.app.close().await;
    assert_no_trace(&bar, "Zebedee");
}

fn assert_no_trace(bar: &Bar, name: &str) {
    let (file, id) = (std::fs::read(bar.path()).unwrap(), someone(name).user.0);
    for trace in [
        name.as_bytes().to_vec(),
        id.to_string().into_bytes(),
        id.to_be_bytes()[2..].to_vec(),
    ] {
        assert!(
            !file.windows(trace.len()).any(|bytes| bytes == trace),
            "{trace:?} is still in the file"
        );
    }
}

#[tokio::test]
async fn chips_left_in_a_carried_pot_are_a_live_stake() {
    let mut bar = Bar::with("Ana Bo", "ties:carry").await;
    bar.play("65466 65466").await;
    bar.ok("Bo", "leave").await;
    assert_says(
        &bar.run("Bo", Command::Action(Action::Forget)).await,
        "carried pot in #10",
    );
}

#[tokio::test]
async fn someone_forgotten_can_start_afresh_in_the_same_breath() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.win("Ana").await;
    let both = [
        bar.request("Bo", Command::Action(Action::Forget)),
        bar.typed("Bo", "join"),
    ];
    bar.at_once(both).await;
    assert_eq!(bar.chips("Ana Bo").await, [1010, 990]);
}

#[tokio::test]
async fn a_server_is_purged_thirty_days_and_a_day_of_running_after_removal_unless_the_bot_is_back()
{
    let mut bar = Bar::new().await;
    let list = |bar: &Bar, servers: &[u64]| {
        let servers = servers.iter().copied().map(ServerId).collect();
        server_events::note(&bar.app, ServerEvent::Listed(Shard(0), servers));
    };
    list(&bar, &[1, 2, 3, 4]);
    for server in 1..=4 {
        bar.go_to(server, server * 10, None);
        bar.seat("Ana Bo", "").await;
        bar.win("Ana").await;
        bar.play("").await;
    }
    for server in [1, 2] {
        bar.app.notify(Notice::Removed(ServerId(server))).await;
    }
    // Server 2 added the bot back and server 3 removed it, both while it was offline.
    list(&bar, &[2, 4]);
    bar.app.sweep().await;
    bar.wait(60).await;
    bar.wait(60).await;
    // Being asked to forget someone is no reason to keep the rest.
    bar.go_to(1, 10, None);
    bar.ok("Bo", "forget-me").await;

    let mut kept = Vec::new();
    for (down_for, running) in [(30 * DAY, DAY / 2), (DAY, DAY / 2 - 60), (0, DAY / 2 + 60)] {
        bar.restart_after(down_for).await;
        list(&bar, &[2, 4]);
        bar.app.sweep().await;
        bar.pass(running);
        bar.app.sweep().await;
        kept.push(count(&bar.path(), "servers").await);
    }
    assert_eq!(kept, [4, 4, 2]);
    for table in ["players", "transfers", "rounds", "totals", "tables"] {
        assert_eq!(
            count(&bar.path(), &format!("{table} WHERE server IN (1, 3)")).await,
            0,
            "{table}"
        );
    }
    bar.go_to(2, 20, None);
    assert_eq!(bar.chips("Ana Bo").await, [1010, 990]);
}

#[tokio::test]
async fn a_purge_that_is_cut_short_at_any_step_audits_cleanly_and_is_finished_after_a_restart() {
    for steps in 0..6 {
        let mut bar = Bar::new().await;
        for server in [2, 1] {
            bar.go_to(server, server * 10, None);
            bar.seat("Ana Bo", "").await;
            bar.win("Ana").await;
            bar.shake("Bo", "65466").await;
        }
        bar.app.notify(Notice::Removed(ServerId(1))).await;
        bar.app.close().await;
        // So that the ledger takes two steps, and the first ends in the middle of a round.
        let spread = "DROP TRIGGER transfers_never_change; UPDATE transfers SET id = id + 9000 WHERE reason = 'payout'";
        execute(&bar.path(), spread).await.unwrap();
        let (mut writer, reader) = store::open(&Location::File(bar.path()), &Backups::Beside)
            .await
            .unwrap();
        writer.begin_purge(&[ServerId(1)]).await.unwrap();
        for _ in 0..steps {
            assert!(!writer.purge_a_little().await.unwrap());
        }
        reader.close().await;
        writer.disconnect().await;
        drop(writer);

        bar.restart_after(0).await;
        assert_eq!(bar.mismatches().await, [""; 0], "after {steps} steps");
        bar.refused("Ana", "start", "Try again in a moment").await;
        bar.app.sweep().await;
        for table in [
            "purges",
            "players",
            "transfers",
            "rounds",
            "totals",
            "open_turns",
        ] {
            assert_eq!(
                count(&bar.path(), &format!("{table} WHERE server = 1")).await,
                0,
                "{table}"
            );
        }
        bar.ok("Ana", "start").await;
        assert_eq!(bar.chips("Ana").await, [1000]);
        bar.go_to(2, 20, None);
        assert_eq!(bar.chips("Ana Bo").await, [1010, 990]);
    }
}

#[tokio::test]
async fn the_host_erases_someone_who_has_chips_at_stake_and_everyone_gets_theirs_back() {
    const ALL: &str = "Zebedee Bo Cy Di Ed";
    let user = someone("Zebedee").user;
    for situation in ["round", "carried pot", "sign-up", "stage", "final"] {
        let mut bar = Bar::new().await;
        match situation {
            "round" | "carried pot" => {
                bar.seat(ALL, "ties:carry").await;
                bar.play(if situation == "round" {
                    "65466"
                } else {
                    "65466 65466 65466 65466 65466"
                })
                .await;
            }
            _ => {
                bar.ok("Mod", "tournament").await;
                for name in ALL
                    .split(' ')
                    .take(if situation == "stage" { 5 } else { 2 })
                {
                    bar.ok(name, "join").await;
                }
                bar.wait(if situation == "sign-up" { 0 } else { 300 }).await;
            }
        }
        bar.shake("Zebedee", "65466").await;
        store::ask_for_erasure(&bar.path(), user).await.unwrap();
        assert_eq!(
            erasing::follow_journal(&bar.app).await.unwrap().len(),
            1,
            "{situation}"
        );
        assert_eq!(
            bar.chips("Bo").await,
            [if situation == "sign-up" { 990 } else { 1000 }]
        );
        assert_eq!(bar.mismatches().await, [""; 0]);
        assert!(erasing::follow_journal(&bar.app).await.unwrap().is_empty());
        bar.app.close().await;
        assert_no_trace(&bar, "Zebedee");
    }
}
