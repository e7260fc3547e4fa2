//! Tournaments through the command layer. Their cards are tested in `online`.

mod absence;
mod weekly;
mod wording;

use std::sync::Arc;

use super::bar::{BUST, Bar, DAY, assert_says};
use crate::app::{
    Action, Command, Notice, OpenMove, Request, ServerEvent, TournamentAction, queries,
    server_events,
};
use crate::base::ids::{ChannelId, ServerId};
use crate::base::shards::Shard;
use crate::game::{MAX_ENTRANTS, Move, Phase, PostedCard, Tournament, VoidReason};
use crate::ledger::Chips;
use crate::record;
use crate::store::tests::{count, execute};

const SIX: &str = "Ana Bo Cy Di Ed Flo";

fn tournament(bar: &Bar) -> Arc<Tournament> {
    queries::tournament(&bar.app, *queries::tournament_ids(&bar.app).last().unwrap()).unwrap()
}

fn press(bar: &Bar, action: TournamentAction) -> Command {
    Command::Action(Action::Tournament(tournament(bar).number, action))
}

fn stage_move(bar: &Bar, action: Option<Move>) -> Command {
    let Phase::Stage(round) = tournament(bar).phase else {
        panic!("no stage is open: {:?}", tournament(bar).phase);
    };
    Command::Action(Action::OpenMove(OpenMove {
        round,
        step: 0,
        action,
    }))
}

async fn signed_up(names: &str, options: &str) -> Bar {
    let mut bar = Bar::new().await;
    bar.ok("Mod", &format!("tournament {options}")).await;
    for name in names.split_whitespace() {
        bar.ok(name, "join").await;
    }
    bar
}

async fn started(names: &str) -> Bar {
    let mut bar = signed_up(names, "").await;
    bar.wait(300).await;
    bar
}

/// Each of `turns` is a name and then a script.
async fn roll(bar: &mut Bar, turns: &[&str]) {
    for turn in turns {
        let (name, script) = turn.split_once(' ').unwrap();
        // A button for a step that does not exist shows the player's card, and throws nothing.
        let mut look = stage_move(bar, None);
        if let Command::Action(Action::OpenMove(tap)) = &mut look {
            tap.step = u8::MAX;
        }
        bar.run(name, look).await;
        bar.take_turn(name, script).await;
    }
}

/// Flo and Ed go out, and Ana is the hammer.
async fn in_the_final() -> Bar {
    let mut bar = started(SIX).await;
    roll(
        &mut bar,
        &[
            "Ana 65466",
            "Bo 65455 k",
            "Cy 65444 k",
            "Di 65433 k",
            "Ed 65422 k",
            "Flo 65411 k",
        ],
    )
    .await;
    bar
}

async fn assert_void(bar: &Bar, names: &str, why: VoidReason) {
    assert_eq!(tournament(bar).phase, Phase::Void(why));
    assert!(bar.chips(names).await.iter().all(|&chips| chips == 1000));
    assert!(!bar.is_open());
}

#[tokio::test]
async fn two_or_three_go_straight_to_a_final_in_order_of_entry() {
    for (names, chips) in [
        ("Ana Bo", &[990, 1010][..]),
        ("Ana Bo Cy", &[990, 1020, 990]),
    ] {
        let mut bar = started(names).await;
        assert_eq!((bar.seated(), bar.up()), (names.into(), "Ana".into()));
        bar.win("Bo").await;
        assert_eq!(bar.chips(names).await, chips);
        assert!(!bar.is_open());
        assert_says(&bar.ok("Bo", "stats").await, "1 win in 1 round");
        assert_says(&bar.ok("Ana", "stats").await, "0 wins in 1 round");
        assert_says(&bar.ok("Ana", "champions").await, "No. 1 · Bo");
        assert_says(
            &bar.ok("Ana", "leaderboard board:stakes").await,
            "−10 · Ana",
        );
    }
}

#[tokio::test]
async fn five_play_one_stage_and_its_best_score_is_the_hammer() {
    let mut bar = started("Ana Bo Cy Di Ed").await;
    roll(
        &mut bar,
        &[
            "Ana 65444 k",
            "Bo 65466",
            "Cy 65411 k",
            "Di 65433 k",
            "Ed 65455 k",
        ],
    )
    .await;
    assert_eq!(bar.seated(), "Di Ana Ed Bo");
    let next = bar.typed("Ana", "help").id;
    assert_eq!(
        bar.table().nonce.0,
        next.0 - 1,
        "the last move of the stage"
    );
    bar.win("Di").await;
    assert_eq!(
        bar.chips("Ana Bo Cy Di Ed").await,
        [990, 990, 990, 1040, 990]
    );
}

#[tokio::test]
async fn sixteen_and_a_thousand_come_down_to_one_champion_by_checkable_dice() {
    for entrants in [16, 1000] {
        let mut bar = signed_up("", "").await;
        let names: Vec<String> = (0..entrants).map(|number| format!("P{number}")).collect();
        let enter = press(&bar, TournamentAction::Enter);
        let entries: Vec<Request> = names
            .iter()
            .map(|name| bar.request(name, enter.clone()))
            .collect();
        bar.at_once(entries).await;
        if entrants == MAX_ENTRANTS {
            bar.refused("Late", "join", "is full").await;
        }
        bar.run("Mod", press(&bar, TournamentAction::StartNow))
            .await;
        while matches!(tournament(&bar).phase, Phase::Stage(_)) {
            let quick = stage_move(&bar, None);
            let taps: Vec<Request> = names
                .iter()
                .map(|name| bar.request(name, quick.clone()))
                .collect();
            bar.at_once(taps).await;
            bar.wait(90).await;
        }
        while bar.is_open() {
            bar.wait(60).await;
        }
        let mut chips = bar.chips(&names.join(" ")).await;
        chips.sort_unstable();
        assert_eq!(chips.pop(), Some(990 + 10 * entrants as i64));
        assert!(chips.iter().all(|&chips| chips == 990));
        let export = bar.export().await;
        let stages = export["open_rounds"].as_array().unwrap();
        assert_eq!(
            stages.len(),
            export["tournaments"][0]["stages"].as_array().unwrap().len()
        );
        assert_eq!(stages[0]["turns"].as_array().unwrap().len(), entrants);
        for record in stages.iter().chain(export["rounds"].as_array().unwrap()) {
            assert_eq!(record::parse(&record.to_string()).unwrap().check(), Ok(()));
        }
    }
}

#[tokio::test]
async fn with_everyone_on_nought_those_who_rolled_play_again() {
    let mut bar = started(SIX).await;
    for name in SIX.split(' ').skip(1) {
        roll(&mut bar, &[&format!("{name} {BUST}")]).await;
    }
    bar.wait(90).await;
    assert_eq!(
        (
            tournament(&bar).left.len(),
            tournament(&bar).stages[0].through
        ),
        (5, None)
    );
    assert_says(
        &bar.run("Ana", stage_move(&bar, None)).await,
        "still in the tournament",
    );
}

#[tokio::test]
async fn a_lone_scorer_in_a_stage_wins() {
    let mut bar = started(SIX).await;
    for name in SIX.split(' ').skip(1) {
        roll(&mut bar, &[&format!("{name} {BUST}")]).await;
    }
    roll(&mut bar, &["Ana 65411 k"]).await;
    assert_eq!(bar.chips("Ana Bo").await, [1050, 990]);
}

#[tokio::test]
async fn it_is_void_with_too_few_or_if_nobody_rolls_and_a_lone_roller_wins() {
    assert_void(&started("Ana").await, "Ana", VoidReason::TooFew).await;
    let mut bar = started(SIX).await;
    bar.wait(89).await;
    assert!(!tournament(&bar).is_over());
    bar.wait(1).await;
    assert_void(&bar, SIX, VoidReason::NobodyRolled).await;

    let mut bar = started(SIX).await;
    roll(&mut bar, &["Cy 11111"]).await;
    bar.wait(90).await;
    assert_eq!(bar.chips("Ana Cy").await, [990, 1050]);
}

#[tokio::test]
async fn an_entry_that_races_the_start_is_in_or_unpaid() {
    for enters_first in [true, false] {
        let mut bar = signed_up("Ana Bo", "").await;
        let (enter, start) = (
            press(&bar, TournamentAction::Enter),
            press(&bar, TournamentAction::StartNow),
        );
        bar.ok("Boss", "chips Cy amount:1").await;
        let mut race = vec![
            bar.request("Cy", enter),
            bar.request("Mod", start.clone()),
            bar.request("Mod", start),
        ];
        if !enters_first {
            race.reverse();
        }
        bar.at_once(race).await;
        bar.wait(0).await;
        assert_eq!(
            bar.seated(),
            if enters_first { "Ana Bo Cy" } else { "Ana Bo" }
        );
        assert_eq!(
            bar.chips("Cy").await,
            [if enters_first { 991 } else { 1001 }]
        );
    }
}

#[tokio::test]
async fn before_the_start_a_withdrawal_a_ban_or_being_forgotten_returns_the_buy_in() {
    let mut bar = signed_up("Ana Bo Cy Di", "amount:50").await;
    bar.refused("Ana", "join", "in already").await;
    bar.ok("Ana", "leave").await;
    bar.ok("Boss", "ban Bo").await;
    bar.refused("Bo", "join", "banned").await;
    bar.run("Cy", Command::Action(Action::Forget)).await;
    bar.ok("Cy", "join").await;
    assert_eq!(bar.chips("Ana Bo Cy Di").await, [1000, 1000, 950, 950]);
    assert_eq!(tournament(&bar).prize(), Chips(100));
}

#[tokio::test]
async fn midway_a_withdrawal_or_a_ban_forfeits_and_being_forgotten_waits() {
    let mut bar = started(SIX).await;
    roll(
        &mut bar,
        &[
            "Ana 65466",
            "Bo 65466",
            "Cy 65411 k",
            "Di 65411 k",
            "Ed 65411 k",
        ],
    )
    .await;
    assert_says(
        &bar.run("Ana", press(&bar, TournamentAction::Withdraw))
            .await,
        "Leave now and you're out",
    );
    bar.tap("Ana", "Confirm").await;
    bar.ok("Boss", "ban Bo").await;
    assert_says(
        &bar.run("Ana", Command::Action(Action::Forget)).await,
        "still has to count for you",
    );
    // The last who was awaited, so the stage closes.
    bar.ok("Flo", "leave").await;
    bar.tap("Flo", "Confirm").await;
    assert_eq!(bar.seated(), "Ed Di Cy");
    bar.win("Cy").await;
    assert_eq!(bar.chips(SIX).await, [990, 990, 1050, 990, 990, 990]);
    assert_says(
        &bar.run("Ana", Command::Action(Action::Forget)).await,
        "forgotten you",
    );
    assert_eq!(bar.mismatches().await, [""; 0]);
}

#[tokio::test]
async fn a_finalist_who_has_gone_cannot_win_and_a_tie_behind_them_is_played_off() {
    let mut bar = in_the_final().await;
    bar.play("65466").await;
    bar.ok("Boss", "ban Di").await;
    bar.play("65444 k 65444 k 65411 k").await;
    assert_eq!(bar.table().round().unwrap().pass().order.len(), 2);
    bar.ok("Cy", "leave").await;
    bar.tap("Cy", "Confirm").await;
    assert_eq!(bar.chips(SIX).await, [990, 1050, 990, 990, 990, 990]);
    assert!(!bar.is_open());
}

#[tokio::test]
async fn a_final_is_closed_to_others_and_only_a_moderator_ends_it() {
    let mut bar = in_the_final().await;
    for (name, line) in [
        ("Flo", "join"),
        ("Flo", "start"),
        ("Flo", "roll"),
        ("Di", "start stakes:none"),
        ("Di", "lock"),
        ("Di", "kick Bo"),
        ("Mod", "kick Bo"),
    ] {
        bar.refused(name, line, "tournament's final").await;
    }
    bar.refused("Di", "end", "takes a moderator").await;
    assert_says(&bar.ok("Mod", "end").await, "Cancel this tournament?");
    assert!(bar.table().kind.tournament().is_some());
    bar.tap("Mod", "Confirm").await;
    assert_void(&bar, SIX, VoidReason::Cancelled).await;
}

#[tokio::test]
async fn at_every_step_a_cancellation_a_deleted_channel_or_a_removal_returns_every_buy_in() {
    for step in 0..3 {
        for notice in [
            None,
            Some(Notice::ChannelGone(ServerId(1), ChannelId(10))),
            Some(Notice::Removed(ServerId(1))),
        ] {
            let mut bar = match step {
                0 => signed_up(SIX, "").await,
                1 => started(SIX).await,
                _ => in_the_final().await,
            };
            if step == 1 {
                roll(&mut bar, &["Ana 65445"]).await;
            }
            bar.run("Bo", press(&bar, TournamentAction::Forfeit)).await;
            match notice {
                Some(notice) => assert!(bar.app.notify(notice).await),
                None => _ = bar.run("Mod", press(&bar, TournamentAction::Cancel)).await,
            }
            bar.restart_after(DAY).await;
            bar.wait(DAY).await;
            assert_eq!(
                (bar.chips(SIX).await, bar.is_open()),
                (vec![1000; 6], false)
            );
            assert_eq!(
                count(&bar.path(), "open_rounds WHERE closing IS NULL").await,
                0
            );
        }
    }
}

#[tokio::test]
async fn a_table_in_play_has_five_minutes_to_finish_its_round() {
    for (finishes, chips) in [(true, [1010, 990]), (false, [1000, 1000])] {
        let mut bar = signed_up("Ana Bo", "").await;
        bar.seat("Gus Hal", "timer:600").await;
        bar.play("").await;
        bar.wait(300).await;
        bar.wait(299).await;
        assert_eq!(
            (tournament(&bar).phase, bar.seated()),
            (Phase::AwaitingTable, "Gus Hal".into())
        );
        if finishes {
            assert_says(&bar.play("65466 65411 k").await, "makes way for the final");
        } else {
            bar.wait(1).await;
        }
        assert_eq!(
            (bar.seated(), bar.chips("Gus Hal").await),
            ("Ana Bo".into(), chips.into())
        );
    }
}

#[tokio::test]
async fn a_table_between_rounds_makes_way_at_once_and_its_carried_pot_goes_home() {
    let mut bar = signed_up("Ana Bo", "").await;
    bar.seat("Gus Hal", "ties:carry").await;
    bar.play("65466 65466").await;
    bar.run("Mod", press(&bar, TournamentAction::StartNow))
        .await;
    assert_eq!(
        (bar.seated(), bar.chips("Gus Hal").await),
        ("Ana Bo".into(), vec![1000; 2])
    );
}

#[tokio::test]
async fn calling_one_takes_permission_and_keeps_to_the_servers_limits() {
    let mut bar = Bar::new().await;
    bar.ok("Boss", "settings max_stake:20 max_timer:30").await;
    bar.refused("Ana", "tournament", "takes a moderator").await;
    bar.refused("Mod", "tournament weekly:true", "Manage Server")
        .await;
    bar.refused("Mod", "tournament amount:21", "maximum stake is 20")
        .await;
    bar.refused("Mod", "tournament timer:91", "90 seconds")
        .await;
    bar.ok("Boss", "settings chips:false").await;
    bar.refused("Mod", "tournament amount:5", "Chips are off")
        .await;
    bar.ok("Mod", "tournament").await;
    let terms = tournament(&bar).terms;
    assert_eq!((terms.buy_in, terms.timer), (Chips::ZERO, 90));
    bar.refused("Mod", "tournament", "a tournament already")
        .await;
    for action in [TournamentAction::StartNow, TournamentAction::Cancel] {
        assert_says(
            &bar.run("Ana", press(&bar, action)).await,
            "takes a moderator",
        );
    }
}

#[tokio::test]
async fn damage_to_a_tournament_its_stage_or_its_final_loses_no_chip() {
    for table in ["tournaments", "open_rounds"] {
        let mut bar = started(SIX).await;
        bar.app.close().await;
        execute(&bar.path(), &format!("UPDATE {table} SET detail = '{{'"))
            .await
            .unwrap();
        bar.restart_after(0).await;
        bar.ok("Ana", "help").await;
        bar.wait(90).await;
        execute(&bar.path(), "DELETE FROM open_rounds")
            .await
            .unwrap();
        assert_eq!(bar.chips(SIX).await, [1000; 6], "{table}");
    }
    let mut bar = in_the_final().await;
    bar.app.close().await;
    execute(&bar.path(), "UPDATE tables SET checksum = 0")
        .await
        .unwrap();
    bar.restart_after(0).await;
    bar.ok("Ana", "help").await;
    bar.wait(300).await;
    bar.win("Ana").await;
    assert_eq!(bar.chips("Ana Bo").await, [1050, 990]);
}

#[tokio::test]
async fn a_purge_leaves_nothing_of_a_server_in_any_table() {
    let mut bar = in_the_final().await;
    bar.win("Ana").await;
    let card = PostedCard {
        phase: tournament(&bar).phase,
        message: None,
    };
    bar.app
        .notify(Notice::CardPosted(tournament(&bar).id(), card))
        .await;
    bar.ok("Boss", "announcements channel:5").await;
    bar.shake("Ana", "65466").await;
    bar.ok("Boss", "tournament weekly:true").await;
    bar.app.notify(Notice::Removed(ServerId(1))).await;
    bar.wait(30 * DAY).await;
    server_events::note(&bar.app, ServerEvent::Listed(Shard(0), Vec::new()));
    let tables = [
        "open_rounds",
        "open_turns",
        "tournaments",
        "titles",
        "outbox",
    ];
    for table in tables {
        assert!(count(&bar.path(), table).await > 0, "{table}");
    }
    bar.sweep_after_a_day().await;
    for table in tables
        .into_iter()
        .chain(["agenda", "weekly_tournaments", "servers"])
    {
        assert_eq!(count(&bar.path(), table).await, 0, "{table}");
    }
}

#[tokio::test]
async fn leaving_an_ordinary_table_twice_does_not_forfeit_the_tournament() {
    let mut bar = started(SIX).await;
    bar.seat("Ana Gus", "").await;
    bar.ok("Ana", "leave").await;
    bar.refused("Ana", "leave", "don't have a seat").await;
    assert_eq!(tournament(&bar).left.len(), 6);
}

#[tokio::test]
async fn leaving_twice_asks_before_it_forfeits_a_stage_or_a_final_that_the_first_leave_dealt() {
    let mut bar = started(SIX).await;
    bar.seat("Ana", "").await;
    bar.ok("Ana", "leave").await;
    bar.ok("Ana", "leave").await;
    assert_eq!(tournament(&bar).left.len(), 6);
    bar.tap("Ana", "Confirm").await;
    assert_eq!(tournament(&bar).left.len(), 5);

    let mut bar = signed_up("Ana Bo Cy", "").await;
    bar.seat("Gus Ana", "").await;
    bar.play("65411 k").await;
    bar.run("Mod", press(&bar, TournamentAction::StartNow))
        .await;
    bar.dice("65466");
    bar.ok("Ana", "leave").await;
    bar.ok("Ana", "leave").await;
    assert!(bar.table().kind.tournament().is_some() && bar.last.private);
    assert_eq!(tournament(&bar).left.len(), 3);
    bar.tap("Ana", "Confirm").await;
    assert_eq!(tournament(&bar).left.len(), 2);
}

#[tokio::test]
async fn ending_a_table_twice_asks_before_it_cancels_the_tournament() {
    let mut bar = started(SIX).await;
    bar.seat("Gus", "").await;
    bar.ok("Mod", "end").await;
    assert_says(&bar.ok("Mod", "end").await, "Cancel this tournament?");
    assert!(!tournament(&bar).is_over());
}

#[tokio::test]
async fn a_lower_limit_during_sign_up_lowers_the_buy_in_and_returns_the_rest() {
    for (limit, buy_in) in [("max_stake:50", 50), ("chips:false", 0)] {
        let mut bar = signed_up("Ana", "amount:1000").await;
        bar.ok("Boss", &format!("settings {limit}")).await;
        bar.ok("Boss", "settings chips:true max_stake:1000").await;
        bar.ok("Bo", "join").await;
        assert_eq!(bar.chips("Ana Bo").await, [1000 - buy_in; 2]);
        bar.wait(300).await;
        bar.win("Bo").await;
        assert_eq!(bar.chips("Ana Bo").await, [1000 - buy_in, 1000 + buy_in]);
    }
}
