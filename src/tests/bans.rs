//! Bans, and the boards and books around them.

use super::bar::{Bar, DAY, assert_says};
use crate::base::choice::Choice;
use crate::stats::{Board, Period};
use crate::store::tests::count;

async fn every_board(bar: &mut Bar) -> String {
    let mut boards = String::new();
    for (board, period) in Board::WORDS
        .iter()
        .flat_map(|board| Period::WORDS.iter().map(move |period| (board, period)))
    {
        boards += &bar
            .ok("Zed", &format!("leaderboard board:{board} period:{period}"))
            .await;
    }
    boards
}

#[tokio::test]
async fn a_ban_takes_someone_off_every_board_and_unban_undoes_it_whole() {
    let mut bar = Bar::with("Ana Bo Cy", "").await;
    for winner in ["Ana", "Ana", "Bo"] {
        bar.win(winner).await;
    }
    let before = every_board(&mut bar).await;
    bar.refused("Mod", "ban Ana", "Manage Server").await;
    assert_says(&bar.ok("Boss", "ban Ana").await, "Boss bans Ana");
    assert!(!bar.last.private);
    bar.refused("Boss", "ban Ana", "banned already").await;
    bar.restart_after(1).await;
    bar.refused("Ana", "join", "You're banned").await;
    let boards = every_board(&mut bar).await;
    assert!(!boards.contains("Ana"));
    assert_says(&boards, "🥇 1 win · Bo");
    assert_eq!(
        (bar.seated(), bar.mismatches().await),
        ("Bo Cy".into(), vec![])
    );
    bar.ok("Boss", "unban Ana").await;
    bar.refused("Boss", "unban Ana", "isn't banned").await;
    assert_eq!(every_board(&mut bar).await, before);
    bar.ok("Ana", "join").await;
    assert_eq!(bar.chips("Ana").await, [1030]);
}

#[tokio::test]
async fn a_round_in_progress_settles_and_counts_once_the_ban_is_lifted() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.win("Bo").await;
    bar.play("65466").await;
    bar.dice("11111 11111 11111");
    let requests = [("Boss", "ban Bo"), ("Ana", "quick")].map(|(name, line)| bar.typed(name, line));
    bar.at_once(requests).await;
    assert_eq!(
        (bar.seated(), bar.chips("Ana Bo").await),
        ("Ana".into(), vec![980, 1020])
    );
    assert!(!every_board(&mut bar).await.contains("Bo\n"));
    bar.wait(70 * DAY).await;
    bar.sweep_after_a_day().await;
    assert_eq!(
        count(&bar.path(), "totals").await,
        4,
        "all time and the season, for each"
    );
    bar.ok("Boss", "unban Bo").await;
    assert_says(&bar.ok("Zed", "leaderboard").await, "2 wins · Bo");
    assert_eq!(bar.mismatches().await, [""; 0]);
}

#[tokio::test]
async fn a_ban_returns_a_carried_share_even_to_someone_who_has_stood_up() {
    let mut bar = Bar::with("Ana Bo Cy", "ties:carry").await;
    bar.play("65466 65466 65411 k").await;
    bar.ok("Cy", "leave").await;
    bar.play("").await;
    bar.go_to(1, 11, None);
    bar.ok("Boss", "ban Cy").await;
    bar.go_to(1, 10, None);
    bar.win("Ana").await;
    assert_eq!(bar.chips("Ana Bo Cy").await, [1020, 980, 1000]);
}

#[tokio::test]
async fn a_ban_holds_for_someone_who_never_played_or_is_forgotten_and_only_in_its_server() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.win("Bo").await;
    bar.ok("Ana", "end").await;
    for name in ["Bo", "Cy"] {
        bar.ok("Boss", &format!("ban {name}")).await;
        bar.ok(name, "forget-me").await;
        bar.tap(name, "Confirm").await;
    }
    bar.pass(400 * DAY);
    bar.app.sweep().await;
    assert!(!bar.export().await.to_string().contains("\"Bo\""));
    for name in ["Bo", "Cy"] {
        bar.refused(name, "start", "You're banned").await;
    }
    bar.ok("Boss", "unban Cy").await;
    bar.ok("Cy", "start").await;
    bar.go_to(2, 20, None);
    bar.ok("Bo", "start").await;
    assert_eq!(bar.mismatches().await, [""; 0]);
}

#[tokio::test]
async fn someone_who_is_banned_or_kicked_on_their_turn_has_it_played_at_once() {
    for (who, line, refusal) in [
        ("Boss", "ban Ana", "You're banned"),
        ("Mod", "kick Ana", "were kicked"),
    ] {
        let mut bar = Bar::with("Ana Bo", "timer:600").await;
        bar.play("").await;
        bar.dice("65466");
        bar.ok(who, line).await;
        assert_eq!(bar.up(), "Bo");
        bar.refused("Ana", "roll", refusal).await;
        bar.play("65411 k").await;
        assert_eq!(
            (bar.seated(), bar.chips("Ana Bo").await),
            ("Bo".into(), vec![1010, 990])
        );
    }
}

#[tokio::test]
async fn a_deal_over_practice_never_promises_a_real_round_that_does_not_follow() {
    let mut bar = Bar::with("Ana", "amount:500").await;
    bar.play("").await;
    bar.ok("Bo", "join").await;
    bar.ok("Boss", "chips Ana amount:-800").await;
    let card = bar.ok("Bo", "deal").await;
    assert!(
        bar.table().is_practising() && !card.contains("real"),
        "{card}"
    );
}

#[tokio::test]
async fn banning_last_weeks_champion_passes_the_title_to_the_runner_up() {
    let mut bar = Bar::with("Ana Bo Cy", "").await;
    for winner in ["Ana", "Ana", "Bo"] {
        bar.win(winner).await;
    }
    bar.wait_until("2027-01-18T01:00Z").await;
    assert_says(&bar.ok("Cy", "champions").await, "Ana");
    bar.ok("Boss", "ban Ana").await;
    let champions = bar.ok("Cy", "champions").await;
    assert!(
        champions.contains("Bo") && !champions.contains("Someone"),
        "{champions}"
    );
    assert_eq!(bar.mismatches().await, [""; 0]);
}

#[tokio::test]
async fn a_manager_can_list_the_bans_and_lift_one_by_a_tap() {
    let mut bar = Bar::with("Ana", "").await;
    bar.ok("Boss", "ban Ana").await;
    bar.ok("Boss", "ban Zed").await;
    bar.ok("Boss", "settings").await;
    assert_says(&bar.tap("Boss", "Banned players").await, "Banned: Ana, Zed");
    let unban = bar.button("Zed");
    assert_says(&bar.run("Bo", unban.clone()).await, "Manage Server");
    assert_says(&bar.run("Boss", unban).await, "lifts the ban on Zed");
    bar.ok("Zed", "start").await;
    assert_eq!(bar.mismatches().await, [""; 0]);
}
