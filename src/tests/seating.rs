use super::bar::{Bar, assert_says};
use crate::game::Rules;

#[tokio::test]
async fn refusals_say_why_and_change_nothing() {
    let mut bar = Bar::new().await;
    for line in [
        "roll", "keep", "join", "leave", "deal", "end", "status", "hint",
    ] {
        bar.refused("Ana", line, "no table here").await;
    }
    bar.refused(
        "Ana",
        "start timer:5",
        "`timer` must be a whole number from 10 to 600",
    )
    .await;
    bar.refused("Ana", "start mode:race cargo:none", "The race has no cargo")
        .await;
    bar.refused("Ana", "start amount:1001", "maximum stake is 1,000")
        .await;
    bar.seat("Ana Bo", "").await;
    bar.refused("Cy", "roll", "(Join)").await;
    bar.refused("Bo", "join", "already have a seat").await;
    bar.refused("Bo", "roll", "Ana rolls first").await;
    bar.refused("Ana", "keep", "hasn't begun").await;
    bar.refused("Bo", "start amount:5", "Only the host, Ana")
        .await;
    bar.refused("Bo", "end", "Only the host, Ana").await;
    bar.play("65111").await;
    bar.refused("Ana", "keep", "Nothing to keep yet").await;
    bar.refused("Ana", "roll dice:lower", "cargo:either").await;
    bar.refused("Bo", "keep", "Ana is rolling").await;
    bar.refused("Bo", "hint", "Ana is rolling").await;
    bar.refused("Bo", "deal", "under way").await;
    bar.refused("Ana", "start amount:5", "under way").await;
    bar.refused("Ana", "end", "Only a moderator").await;
}

#[tokio::test]
async fn twenty_seats_include_the_computers() {
    let names: Vec<String> = (1..=15).map(|seat| format!("P{seat}")).collect();
    let mut bar = Bar::with(&names.join(" "), "bots:5").await;
    bar.refused("Ana", "start", "table is full").await;
}

#[tokio::test]
async fn the_opener_moves_along_past_whoever_leaves() {
    let mut bar = Bar::with("Ana Bo Cy Di", "").await;
    let mut openers = Vec::new();
    for round in 0..4 {
        bar.play("").await;
        openers.push(bar.up());
        bar.win("Ana").await;
        if round == 1 {
            bar.ok("Cy", "leave").await;
        }
    }
    assert_eq!(openers, ["Ana", "Bo", "Di", "Ana"]);

    let mut bar = Bar::with("Ana Bo Cy", "starter:winner").await;
    bar.win("Cy").await;
    bar.play("").await;
    assert_eq!(bar.up(), "Cy");
}

#[tokio::test]
async fn a_host_who_walks_away_never_blocks_the_channel() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.ok("Bo", "deal").await;
    assert_eq!(bar.wait(59).await, "");
    bar.dice("65455");
    assert_says(&bar.wait(1).await, "Bo is now the host");
    bar.play("65466").await;
    assert_eq!(
        (bar.seated(), bar.chips("Ana Bo").await),
        ("Bo".into(), vec![990, 1010])
    );

    // Sitting down is not a round, so it does not keep an idle table open.
    bar.wait(299).await;
    bar.ok("Cy", "join").await;
    assert_says(&bar.wait(1).await, "closed");
    assert_says(&bar.ok("Cy", "start").await, "Cy opens a table");
}

#[tokio::test]
async fn an_absent_player_s_roll_off_is_played_without_waiting() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.play("65455 k").await;
    bar.ok("Ana", "leave").await;
    assert_says(&bar.ok("Ana", "join").await, "Ana is now the host");
    bar.dice("65411 11 55 65466");
    for _ in 0..3 {
        bar.ok("Bo", "roll").await;
    }
    assert_eq!(
        (bar.up(), bar.table().round().unwrap().pass().turns.len()),
        ("Bo".into(), 1)
    );
    bar.play("65411 k").await;
    assert_eq!(bar.seated(), "Ana Bo", "she asked for her seat back");
}

#[tokio::test]
async fn when_everyone_leaves_the_round_still_settles() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.play("65466").await;
    bar.ok("Ana", "leave").await;
    bar.dice("11111 11111 11111");
    assert_says(&bar.ok("Bo", "leave").await, "Ana wins");
    assert_eq!(
        (bar.is_open(), bar.chips("Ana Bo").await),
        (false, vec![1010, 990])
    );
}

#[tokio::test]
async fn higher_stakes_call_the_others_and_one_tap_gives_each_their_old_place() {
    let mut bar = Bar::with("Ana Bo Cy", "").await;
    bar.win("Ana").await;
    let old_join = bar.button("Join");
    assert_says(
        &bar.ok("Ana", "start amount:500").await,
        "@Bo and @Cy, the stakes have gone up",
    );
    assert!(bar.last.is_summons && bar.last.pings.len() == 2);
    let join = bar.button("Join");
    assert_says(&bar.run("Bo", old_join).await, "button is old");
    assert_eq!(bar.seated(), "Ana");
    bar.restart_after(1).await;
    bar.run("Cy", join.clone()).await;
    assert_says(&bar.run("Bo", join).await, "Bo rolls first");
    assert_eq!(
        (bar.seated().as_str(), bar.last.pings.len()),
        ("Ana Bo Cy", 0)
    );
}

#[tokio::test]
async fn each_seat_remembers_the_most_that_its_player_agreed_to() {
    let mut bar = Bar::with("Ana Bo", "amount:300").await;
    bar.ok("Ana", "start amount:10").await;
    bar.ok("Cy", "join").await;
    bar.restart_after(1).await;
    bar.ok("Ana", "start amount:300").await;
    assert_eq!(bar.seated(), "Ana Bo");
    bar.ok("Ana", "start amount:301").await;
    assert_eq!(bar.seated(), "Ana");
}

#[tokio::test]
async fn a_change_of_stakes_sends_a_carried_pot_home() {
    let mut bar = Bar::with("Ana Bo", "ties:carry amount:50").await;
    bar.play("65466 65466").await;
    assert_says(&bar.ok("Ana", "start amount:10").await, "100 in all");
    assert_eq!(
        (bar.seated(), bar.chips("Ana Bo").await),
        ("Ana Bo".into(), vec![1000, 1000])
    );
}

#[tokio::test]
async fn computers_open_on_anyone_s_roll_and_never_play_for_chips() {
    let mut bar = Bar::with("Ana Bo", "bots:1").await;
    bar.dice("65411 11 11 65466");
    for line in ["roll"; 3] {
        bar.ok("Ana", line).await;
    }
    assert_says(&bar.play("65411 k").await, "Bosun wins!");
    bar.dice("65466");
    assert_says(&bar.ok("Ana", "roll").await, "@Bo, you need");
    assert_eq!(bar.chips("Ana Bo").await, [1000, 1000]);
    let board = bar.ok("Ana", "leaderboard wins").await;
    assert!(
        board.contains("0 wins · Bo") && !board.contains("Bosun"),
        "{board}"
    );
}

#[tokio::test]
async fn threads_play_apart_and_servers_share_nothing() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.play("65455").await;
    let parent = bar.table();
    bar.go_to(1, 11, Some(10));
    bar.refused("Ana", "keep", "no table here").await;
    bar.seat("Bo Ana", "amount:100").await;
    bar.win("Bo").await;
    assert_eq!(bar.chips("Ana Bo").await, [890, 1090]);

    bar.go_to(2, 20, None);
    assert_says(&bar.ok("Bo", "leaderboard").await, "Nobody yet");
    bar.refused("Bo", "verify 2", "no round 2").await;
    bar.seat("Ana", "").await;
    assert_eq!(bar.chips("Ana").await, [1000]);
    bar.go_to(1, 10, None);
    assert_eq!(bar.table(), parent);
    bar.refused("Bo", "verify", "stay sealed").await;
    bar.refused("Bo", "verify 1", "stay sealed").await;
}

#[tokio::test]
async fn only_a_rise_in_what_can_be_lost_unseats_anyone() {
    for (table, change, seated) in [
        ("amount:50", "timer:30", "Ana Bo"),
        (
            "amount:50",
            "amount:50 cargo:none one_shake:true names:mate starter:winner",
            "Ana Bo",
        ),
        ("", "rounds:3", "Ana Bo"),
        ("stakes:drinks", "mode:race", "Ana Bo"),
        ("stakes:none", "bots:2", "Ana Bo"),
        ("", "amount:11", "Ana"),
        ("", "ties:carry", "Ana Bo"),
        ("", "stakes:drinks", "Ana Bo"),
        ("amount:300", "amount:10", "Ana Bo"),
        ("amount:12", "stakes:points amount:1", "Ana Bo"),
        ("", "stakes:points amount:1", "Ana"),
        ("stakes:points", "rounds:2", "Ana"),
        ("bots:1", "bots:0", "Ana"),
    ] {
        let mut bar = Bar::with("Ana Bo", table).await;
        bar.ok("Ana", &format!("start {change}")).await;
        assert_eq!(bar.seated(), seated, "{table}, then {change}");
    }
}

#[tokio::test]
async fn a_change_of_rules_keeps_the_other_rules_the_pot_and_the_seal() {
    let mut bar = Bar::with("Ana Bo", "ties:carry amount:50").await;
    bar.play("65466 65466").await;
    let before = bar.table();
    bar.ok("Ana", "start timer:30").await;
    let after = bar.table();
    assert_eq!(
        after.rules,
        Rules {
            timer: 30,
            ..before.rules
        }
    );
    assert_eq!((&after.pot, after.seed()), (&before.pot, before.seed()));
}

#[tokio::test]
async fn computers_come_and_go_with_the_rules_while_there_is_room() {
    let names: Vec<String> = (1..=17).map(|seat| format!("P{seat}")).collect();
    let mut bar = Bar::with(&names.join(" "), "stakes:none bots:1").await;
    bar.refused("P1", "start bots:4", "table is full").await;
    for (bots, seats) in [(3, 20), (0, 17)] {
        bar.ok("P1", &format!("start bots:{bots}")).await;
        assert_eq!(bar.table().seats().len(), seats);
    }
}

#[tokio::test]
async fn standing_up_and_sitting_down_again_dodges_no_turn_at_opening() {
    for leaves_mid_round in [false, true] {
        let mut bar = Bar::with("Ana Bo Cy", "stakes:none").await;
        let mut openers = Vec::new();
        for _ in 0..6 {
            bar.play("").await;
            openers.push(bar.up());
            while bar.table().round().is_some() {
                let is_bo = bar.up() == "Bo";
                bar.play(if is_bo { "65466" } else { "65411 k" }).await;
                if is_bo && leaves_mid_round {
                    bar.ok("Bo", "leave").await;
                }
            }
            if !leaves_mid_round {
                bar.ok("Bo", "leave").await;
            }
            bar.ok("Bo", "join").await;
        }
        assert_eq!(openers.join(" "), "Ana Bo Cy Ana Bo Cy");
    }
}

#[tokio::test]
async fn practice_gives_way_to_anyone_who_sits_down_and_deals() {
    let mut bar = Bar::with("Ana", "timer:600 rounds:10").await;
    bar.play("11111").await;
    bar.refused("Ana", "deal", "under way").await;
    bar.refused("Bo", "deal", "don't have a seat").await;
    assert_says(
        &bar.ok("Bo", "join").await,
        "`/sccrew deal` starts a new round",
    );
    bar.refused("Bo", "roll", "only practising").await;
    let deal = bar.button("Deal");
    bar.play("11111").await;
    assert_says(&bar.run("Bo", deal).await, "the practice is over");
    assert_eq!(bar.chips("Ana Bo").await, [990, 990]);
    bar.ok("Cy", "join").await;
    bar.refused("Cy", "deal", "under way").await;
}
