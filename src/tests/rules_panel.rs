//! Changing a table's rules by taps.

use super::bar::{Bar, assert_says};
use crate::base::choice::Choice;
use crate::game::{Cargo, Mode, Rules, Stakes};
use crate::ledger::Chips;
use crate::view::{Block, MenuEntry, Press};

/// Opens the panel from the card on show, and taps each of `labels` in it.
async fn choose(bar: &mut Bar, labels: &[&str]) -> String {
    let mut text = bar.tap("Ana", "Change").await;
    for label in labels {
        assert!(bar.last.private && bar.last.in_place);
        text = bar.tap("Ana", label).await;
    }
    text
}

#[tokio::test]
async fn choices_on_both_pages_add_up_and_change_nothing_until_they_are_applied() {
    let mut bar = Bar::with("Ana Bo", "amount:100").await;
    bar.win("Bo").await;
    let before = bar.table();
    let labels = [
        "500 chips",
        "Points",
        "5 chips a point",
        "Other rules",
        "The first cargo",
        "30 seconds",
        "Back",
    ];
    assert_says(
        &choose(&mut bar, &labels).await,
        "Nothing changes until you tap Apply",
    );
    assert_eq!(bar.table(), before);
    bar.restart_after(1).await;
    let apply = bar.button("Apply");
    let panel = bar.run("Ana", apply.clone()).await;
    assert_says(&panel, "The table now plays by these rules");
    assert!(bar.last.in_place && !panel.contains("Apply"));
    let repeat = bar.request("Ana", apply);
    assert!(bar.app.submit(repeat).await.tables.is_empty());
    let chosen = Rules {
        stakes: Stakes::Points,
        amount: Chips(5),
        cargo: Cargo::None,
        timer: 30,
        ..Rules::default()
    };
    assert_eq!(
        (bar.table().rules, bar.seated().as_str()),
        (chosen, "Ana Bo")
    );
}

#[tokio::test]
async fn anyone_else_sees_the_rules_and_who_may_change_them_and_each_tap_checks_again() {
    let mut bar = Bar::with("Ana Bo", "one_shake:true").await;
    let change = bar.button("Change");
    assert_says(
        &choose(&mut bar, &["25 chips"]).await,
        "ask Bo to join again",
    );
    let apply = bar.button("Apply");
    let panel = bar.run("Bo", change).await;
    assert_says(&panel, "must be beaten in one");
    assert_says(&panel, "Only the host, Ana");
    assert!(bar.last.private && !panel.contains('▾'));
    bar.play("").await;
    assert_says(&bar.run("Ana", apply.clone()).await, "A round is under way");
    bar.win("Bo").await;
    bar.ok("Ana", "leave").await;
    assert_says(&bar.run("Ana", apply.clone()).await, "Only the host, Bo");
    bar.ok("Boss", "settings max_stake:20").await;
    bar.run("Bo", apply).await;
    assert_eq!(bar.table().rules.amount, Chips(20));
}

#[tokio::test]
async fn every_preset_is_playable_and_the_panel_offers_nothing_that_the_server_forbids() {
    let mut bar = Bar::with("Ana", "amount:25 timer:30").await;
    for (label, rule) in [
        ("Rolling pot", "25 chips"),
        ("One shake", "30 seconds"),
        ("Points", "1 chip"),
        ("Drinks", "last place buys"),
        ("Match", "3 turns"),
        ("Buy a roll", "buy a fourth for 5"),
        ("The race", "Four-dice race"),
        ("Just for fun", "just glory"),
        ("Classic", "10 chips"),
    ] {
        assert_says(&choose(&mut bar, &[label, "Apply"]).await, rule);
        assert!(bar.table().rules.is_playable());
        bar.ok("Ana", "status").await;
    }
    bar.ok("Boss", "settings chips:false drinks:false max_timer:60")
        .await;
    for labels in [&[][..], &["Other rules"]] {
        bar.ok("Ana", "status").await;
        choose(&mut bar, labels).await;
        let offered = format!("{:?}", bar.last);
        for forbidden in [
            "stakes: Pot",
            "stakes: Points",
            "stakes: Drinks",
            "timer: 90",
        ] {
            assert!(!offered.contains(forbidden), "{forbidden}");
        }
    }
}

#[tokio::test]
async fn one_menu_offers_every_game_and_no_other_menu_changes_the_mode() {
    let mut bar = Bar::with("Ana", "").await;
    let modes = |bar: &Bar| -> Vec<Vec<Mode>> {
        let mode_of = |entry: &MenuEntry| match entry.press {
            Press::Draft(_, rules) => rules.mode,
            press => panic!("{press:?}"),
        };
        let menus = bar.last.blocks.iter().filter_map(|block| match block {
            Block::Menu(menu) => Some(menu.entries.iter().map(mode_of).collect()),
            _ => None,
        });
        menus.collect()
    };
    choose(&mut bar, &[]).await;
    let mut menus = modes(&bar);
    let games = menus.remove(0);
    assert!(Mode::ALL.iter().all(|mode| games.contains(mode)));
    bar.tap("Ana", "Other rules").await;
    menus.extend(modes(&bar));
    assert!(menus.concat().iter().all(|&mode| mode == Mode::Classic));
}
