//! Tables for two.

use super::bar::{Bar, assert_says, someone};

#[tokio::test]
async fn a_duel_pings_once_waits_for_its_rival_alone_and_keeps_the_record() {
    let mut bar = Bar::new().await;
    bar.ok("Boss", "settings bots:2").await;
    assert_says(
        &bar.ok("Ana", "duel Bo amount:25").await,
        "Ana challenges @Bo",
    );
    assert_eq!(bar.last.pings, [someone("Bo").user]);
    bar.ok("Ana", "status").await;
    assert_eq!(bar.last.pings, []);
    let (accept, decline) = (bar.button("Join"), bar.button("Decline"));
    for line in ["deal", "roll"] {
        bar.refused("Ana", line, "waits for Bo").await;
    }
    bar.refused("Ana", "start amount:500", "rules are agreed")
        .await;
    bar.refused("Cy", "join", "between two others").await;
    assert_says(&bar.run("Cy", decline).await, "who was challenged");
    bar.restart_after(1).await;
    assert_says(&bar.run("Bo", accept).await, "set the point");
    assert_says(
        &bar.play("65411 k 65466").await,
        "Between Bo and Ana, the score is 1–0",
    );
    bar.tap("Ana", "Deal a rematch").await;
    bar.win("Ana").await;
    bar.ok("Ana", "end").await;
    bar.ok("Ana", "duel Bo").await;
    bar.ok("Bo", "start").await;
    assert_says(
        &bar.play("65466 65411 k").await,
        "Between Ana and Bo, the score is 2–1",
    );
    assert_eq!(bar.chips("Ana Bo").await, [1010, 990]);
}

#[tokio::test]
async fn a_duel_with_yourself_someone_banned_or_over_a_table_is_refused() {
    let mut bar = Bar::new().await;
    bar.ok("Boss", "ban Cy").await;
    bar.refused("Ana", "duel Ana", "someone else").await;
    bar.refused("Ana", "duel Cy", "Cy is banned").await;
    bar.refused("Cy", "duel Ana", "You're banned").await;
    bar.refused("Ana", "duel", "Name a `player`").await;
    bar.refused("Ana", "duel Bo amount:5000", "maximum stake")
        .await;
    bar.ok("Di", "start").await;
    bar.refused("Ana", "duel Bo", "a table here already").await;
}

#[tokio::test]
async fn a_challenge_that_is_not_taken_up_cannot_be_repeated_for_an_hour() {
    let mut bar = Bar::new().await;
    bar.ok("Ana", "duel Bo").await;
    assert_says(&bar.tap("Bo", "Decline").await, "Bo declines");
    bar.ok("Ana", "duel Cy").await;
    assert_says(&bar.wait(300).await, "Five quiet minutes");
    for (rival, who, line) in [
        ("Di", "Ana", "end"),
        ("Ed", "Ana", "leave"),
        ("Flo", "Flo", "leave"),
    ] {
        bar.refused("Ana", "duel Bo", "give it a rest").await;
        bar.ok("Ana", &format!("duel {rival}")).await;
        bar.ok(who, line).await;
    }
    bar.ok("Ana", "forget-me").await;
    bar.tap("Ana", "Confirm").await;
    bar.go_to(1, 11, None);
    bar.restart_after(3299).await;
    bar.refused("Ana", "duel Gus", "give it a rest").await;
    bar.pass(1);
    bar.ok("Ana", "duel Bo").await;
    bar.ok("Bo", "forget-me").await;
    bar.tap("Bo", "Confirm").await;
    assert!(!bar.is_open(), "it held Bo's name and id");
}

#[tokio::test]
async fn a_duel_closes_with_its_score_once_either_has_left_and_the_round_is_over() {
    for leaver in ["Bo", "Cy"] {
        let mut bar = Bar::new().await;
        bar.ok("Bo", "duel Cy").await;
        bar.ok("Cy", "join").await;
        bar.win("Cy").await;
        assert_says(
            &bar.ok(leaver, "leave").await,
            "The duel is over. Between Cy and Bo, the score is 1–0",
        );
        assert!(!bar.is_open());
    }
    let mut bar = Bar::new().await;
    bar.ok("Bo", "duel Cy").await;
    bar.ok("Cy", "join").await;
    bar.play("").await;
    bar.dice("65466");
    bar.ok("Bo", "leave").await;
    assert_says(
        &bar.play("65411 k").await,
        "The duel is over. Between Bo and Cy",
    );
    assert_eq!(bar.chips("Bo Cy").await, [1010, 990]);
}

#[tokio::test]
async fn duel_records_are_exported_and_the_audit_checks_them_against_the_rounds() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.win("Bo").await;
    bar.ok("Ana", "end").await;
    bar.ok("Ana", "duel Bo").await;
    bar.ok("Bo", "join").await;
    bar.win("Bo").await;
    let id = |name: &str| someone(name).user.to_string();
    assert_eq!(
        bar.export().await["duels"],
        serde_json::json!([{ "winner": id("Bo"), "loser": id("Ana"), "wins": 1 }])
    );
    for (change, mismatches) in [
        ("UPDATE duels SET wins = 1", 0),
        ("UPDATE duels SET wins = 2", 1),
        ("UPDATE rounds SET is_duel = NULL WHERE NOT is_duel", 0),
        ("UPDATE duels SET wins = 3", 1),
        ("DELETE FROM duels", 1),
    ] {
        crate::store::tests::execute(&bar.path(), change)
            .await
            .unwrap();
        assert_eq!(bar.mismatches().await.len(), mismatches, "{change}");
    }
}

#[tokio::test]
async fn accepting_a_duel_deals_it_and_its_card_offers_no_seat() {
    let mut bar = Bar::new().await;
    bar.ok("Ana", "duel Bo").await;
    let card = bar.tap("Bo", "Join duel").await;
    assert_says(&card, "@Ana, set the point");
    assert!(!card.contains("(Join)"), "{card}");
}

#[tokio::test]
async fn a_challenge_closes_when_its_rival_is_banned() {
    let mut bar = Bar::new().await;
    bar.ok("Ana", "duel Bo").await;
    bar.ok("Boss", "ban Bo").await;
    assert!(!bar.is_open());
}
