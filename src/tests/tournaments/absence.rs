//! Nobody wins a tournament that they took no part in, or that the others could not.

use super::{SIX, assert_void, in_the_final, press, roll, signed_up, started, tournament};
use crate::app::{TournamentAction, timing};
use crate::game::{Phase, VoidReason};
use crate::tests::bar::{Bar, DAY, assert_says};

const TURN: i64 = 60;
const HOUR: i64 = 3600;

#[tokio::test]
async fn a_final_in_which_nobody_rolls_is_void() {
    let mut bar = started("Ana Bo Cy").await;
    for name in ["Ana", "Bo", "Cy"] {
        assert!(!tournament(&bar).is_over());
        assert_says(
            &bar.wait(TURN).await,
            &format!("{name} didn't roll in time"),
        );
    }
    assert_void(&bar, "Ana Bo Cy", VoidReason::NobodyRolled).await;
}

#[tokio::test]
async fn a_finalist_who_is_present_beats_one_who_is_absent_in_either_order() {
    let mut bar = started("Ana Bo").await;
    bar.play("11111 11111 11111").await;
    bar.wait(TURN).await;
    assert_eq!(bar.chips("Ana Bo").await, [1010, 990]);

    let mut bar = started("Ana Bo").await;
    bar.wait(TURN).await;
    assert_eq!(bar.chips("Ana Bo").await, [990, 990]);
    bar.play("11111").await;
    assert_eq!(
        (bar.chips("Ana Bo").await, bar.is_open()),
        (vec![990, 1010], false)
    );
}

#[tokio::test]
async fn a_finalist_who_is_out_is_not_rolled_for() {
    let mut bar = started("Ana Bo Cy").await;
    assert_says(&bar.wait(TURN).await, "@Bo, set the point");
    assert_says(&bar.play("65423 k 65444").await, "keep it and you win");
    let result = bar.play("k").await;
    assert!(
        result.contains("Cy wins") && !result.contains("Ana"),
        "{result}"
    );
    assert_eq!(bar.chips("Ana Bo Cy").await, [990, 990, 1020]);
}

#[tokio::test]
async fn a_finalist_who_withdraws_takes_the_point_or_the_hammer_with_them() {
    for (script, leaver, said) in [
        (
            "65456 k 65423 k",
            "Ana",
            "The point is 5 (Bo). Di is the hammer",
        ),
        ("65456 k", "Di", "The point is 11 (Ana). Cy is the hammer"),
        ("65456 k 65412", "Bo", "@Cy, you need 12"),
        ("65456 k 65456 k 65411 k 65411", "Di", "Roll-off"),
        ("65456 k 65456 k 65411 k 65411 k 65466", "Ana", "Bo wins"),
    ] {
        let mut bar = started("Ana Bo Cy Di").await;
        bar.play(script).await;
        bar.ok(leaver, "leave").await;
        assert_says(&bar.tap(leaver, "Confirm").await, said);
        bar.restart_after(1).await;
        while bar.is_open() {
            bar.play(if bar.up() == "Bo" { "65466" } else { "65411 k" })
                .await;
        }
        assert!(matches!(tournament(&bar).phase, Phase::Won(_)));
        assert_eq!(bar.mismatches().await, [""; 0]);
        assert_says(&bar.ok("Cy", "review").await, "in review");
        let record = bar.export().await["rounds"][0].to_string();
        assert_says(&record, "after_moves");
    }
}

#[tokio::test]
async fn a_finalist_who_rolled_and_then_timed_out_can_win_or_withdraw() {
    for (withdraws, chips) in [(false, [1020, 990, 990]), (true, [990, 1020, 990])] {
        let mut bar = started("Ana Bo Cy").await;
        bar.play("65456").await;
        bar.wait(TURN).await;
        if withdraws {
            assert_says(&bar.ok("Ana", "leave").await, "Leave now and you're out");
            assert_says(&bar.tap("Ana", "Confirm").await, "Ana withdraws");
            bar.refused("Ana", "leave", "not in").await;
        }
        bar.play("65444 k 65411 k").await;
        assert_eq!(bar.chips("Ana Bo Cy").await, chips);
    }
}

#[tokio::test]
async fn someone_left_alone_while_the_final_waits_for_its_table_must_still_roll() {
    for rolls in [true, false] {
        let mut bar = signed_up("Ana Bo", "").await;
        bar.seat("Gus Hal", "timer:600").await;
        bar.play("").await;
        bar.wait(300).await;
        bar.run("Bo", press(&bar, TournamentAction::Forfeit)).await;
        if rolls {
            roll(&mut bar, &["Ana 11111"]).await;
        }
        bar.wait(90).await;
        assert_eq!(
            bar.chips("Ana Bo").await,
            if rolls { [1010, 990] } else { [1000, 1000] }
        );
    }
}

#[tokio::test]
async fn a_start_that_is_over_an_hour_late_is_void_and_a_weekly_series_goes_on() {
    let mut bar = signed_up(SIX, "").await;
    bar.restart_after(300 + HOUR).await;
    bar.wait(0).await;
    assert!(matches!(tournament(&bar).phase, Phase::Stage(_)));

    let mut bar = Bar::new().await;
    bar.ok("Boss", "tournament weekly:true amount:500").await;
    for name in SIX.split(' ') {
        bar.ok(name, "join").await;
    }
    let join = press(&bar, TournamentAction::Enter);
    bar.restart_after(3 * DAY).await;
    bar.wait(0).await;
    assert_void(&bar, SIX, VoidReason::Late).await;
    assert_says(
        &bar.run("Gus", join).await,
        "is void. Every buy-in goes back",
    );
    bar.wait(4 * DAY).await;
    assert_eq!(
        (tournament(&bar).number.0, tournament(&bar).phase),
        (2, Phase::SignUp)
    );
}

#[tokio::test]
async fn a_stage_or_a_final_that_resumes_over_an_hour_late_is_void() {
    for (is_final, away) in [
        (false, HOUR),
        (false, HOUR + 1),
        (true, HOUR),
        (true, HOUR + 1),
    ] {
        let mut bar = if is_final {
            in_the_final().await
        } else {
            started(SIX).await
        };
        if is_final {
            bar.ok("Ana", "status").await;
        } else {
            roll(&mut bar, &["Ana 11111"]).await;
        }
        let old_button = bar.button("Roll");
        timing::note_up(&bar.app).await;
        bar.restart_after(away).await;
        timing::note_up(&bar.app).await;
        if away == HOUR {
            assert!(!tournament(&bar).is_over());
        } else {
            assert_void(&bar, SIX, VoidReason::Late).await;
            assert_says(&bar.run("Ana", old_button).await, "away for over an hour");
        }
    }
}

async fn started_early(names: &str) -> Bar {
    let mut bar = signed_up(names, "starts_in:600 amount:100").await;
    assert_says(
        &bar.run("Mod", press(&bar, TournamentAction::StartNow))
            .await,
        "Start now?",
    );
    assert_eq!(tournament(&bar).phase, Phase::SignUp);
    bar.tap("Mod", "Confirm").await;
    bar
}

#[tokio::test]
async fn nobody_wins_the_buy_ins_of_those_who_miss_an_early_start() {
    let mut bar = started_early(SIX).await;
    roll(&mut bar, &["Ana 65466"]).await;
    bar.wait(90).await;
    assert_void(&bar, SIX, VoidReason::TooFew).await;

    let mut bar = started_early(SIX).await;
    roll(&mut bar, &["Ana 65466", "Bo 65411 k"]).await;
    bar.run("Cy", press(&bar, TournamentAction::Forfeit)).await;
    bar.wait(90).await;
    // Bo has rolled in the stage, so missing the final is his own loss.
    bar.wait(TURN).await;
    assert_eq!(bar.chips(SIX).await, [1100, 900, 1000, 1000, 1000, 1000]);
    assert_says(&bar.ok("Cy", "stats").await, "No rounds");
}

#[tokio::test]
async fn the_same_holds_in_a_final_that_had_no_stage() {
    let mut bar = started_early("Ana Bo Cy").await;
    assert_says(&bar.wait(TURN).await, "The final, for 200");
    bar.win("Cy").await;
    assert_eq!(bar.chips("Ana Bo Cy").await, [1000, 900, 1100]);

    let mut bar = started_early("Ana Bo").await;
    bar.play("65411 k").await;
    bar.wait(TURN).await;
    assert_void(&bar, "Ana Bo", VoidReason::TooFew).await;
}
