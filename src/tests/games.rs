//! Games kept as transcripts, to be read as a player would.

use insta::assert_snapshot;

use super::bar::Bar;

#[tokio::test]
async fn three_friends_play_for_a_pot() {
    let mut bar = Bar::new().await;
    for name in ["Ana", "Bo", "Cy"] {
        bar.ok(name, "start").await;
    }
    bar.dice("54421 64331 5445");
    for _ in 0..3 {
        bar.ok("Ana", "roll").await;
    }
    bar.play("65435").await;
    bar.refused("Cy", "roll", "Bo is rolling").await;
    bar.ok("Bo", "hint").await;
    bar.ok("Cy", "odds").await;
    bar.play("11 54 65111 223 655 65411 k 65466").await;
    for line in ["leaderboard", "stats", "help", "verify"] {
        bar.ok("Bo", line).await;
    }
    assert_snapshot!(bar.transcript);
}

#[tokio::test]
async fn a_lone_player_practises_and_wanders_off() {
    let mut bar = Bar::with("Ana", "").await;
    bar.dice("65446 65111 412 61");
    bar.ok("Ana", "roll").await;
    bar.tap("Ana", "Keep").await;
    bar.ok("Ana", "leaderboard").await;
    bar.wait(300).await;
    assert_snapshot!(bar.transcript);
    assert_eq!(bar.chips("Ana").await, [1000]);
}

#[tokio::test]
async fn people_come_and_go_mid_round() {
    let mut bar = Bar::with("Ana Bo Cy", "timer:30").await;
    bar.play("").await;
    bar.ok("Di", "join").await;
    bar.ok("Bo", "leave").await;
    bar.dice("65455 11111 61111 5111");
    bar.wait(30).await;
    bar.play("65412 23 k").await;
    bar.ok("Cy", "end").await;
    assert_snapshot!(bar.transcript);
}

#[tokio::test]
async fn house_rules_change_the_words() {
    for (name, options, script) in [
        (
            "one_shake_with_a_mate",
            "one_shake:true names:mate cargo:either stakes:points amount:2",
            "65111 416 l3 65446 k 65445",
        ),
        (
            "race_for_drinks",
            "mode:race stakes:drinks",
            "6411 541 6111 411 541 1111 1111 1111 6541",
        ),
        (
            "carried_pot",
            "ties:carry starter:winner cargo:none amount:25",
            "65444 65435 65411",
        ),
        (
            "match",
            "rounds:2 stakes:none",
            "65466 65411 k 65433 k 65455 k 65444 k 65412 k",
        ),
    ] {
        let mut bar = Bar::with("Ana Bo", options).await;
        bar.transcript.clear();
        bar.ok("Cy", "join").await;
        bar.ok("Cy", "help").await;
        bar.play(script).await;
        assert!(bar.table().round().is_none(), "{name} is unfinished");
        assert_snapshot!(name, bar.transcript);
    }
}
