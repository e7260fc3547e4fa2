//! Nobody risks more than they agreed to.

use super::bar::{Bar, assert_says};

const LOWER_AND_RAISE: [(&str, &str); 2] = [
    ("settings chips:false", "settings chips:true"),
    ("settings max_stake:5", "settings max_stake:1000"),
];

/// Ana has opened a table for 1,000, and Bo has joined it while `lower` held.
async fn after_a_cheap_seat((lower, raise): (&str, &str)) -> Bar {
    let mut bar = Bar::with("Ana", "amount:1000").await;
    bar.ok("Boss", lower).await;
    bar.ok("Bo", "join").await;
    bar.ok("Boss", raise).await;
    bar
}

#[tokio::test]
async fn a_player_who_sat_down_under_a_limit_is_asked_again_once_it_is_lifted() {
    for limits in LOWER_AND_RAISE {
        for begin in ["deal", "roll"] {
            let mut bar = after_a_cheap_seat(limits).await;
            bar.restart_after(1).await;
            assert_says(&bar.ok("Ana", begin).await, "@Bo, the stakes have gone up");
            assert_eq!(bar.chips("Ana Bo").await, [1000, 1000]);
            bar.tap("Bo", "Join").await;
            bar.ok("Ana", "deal").await;
            assert_eq!(bar.chips("Ana Bo").await, [0, 0]);
        }
    }
}

#[tokio::test]
async fn a_dealer_who_has_not_agreed_is_told_the_stakes_and_can_agree() {
    let mut bar = after_a_cheap_seat(LOWER_AND_RAISE[0]).await;
    bar.refused("Bo", "deal", "Everyone puts in 1,000 chips")
        .await;
    bar.tap("Bo", "Join").await;
    bar.ok("Bo", "deal").await;
    assert_eq!(bar.chips("Ana Bo").await, [0, 0]);
}

#[tokio::test]
async fn a_join_button_agrees_only_to_the_stakes_on_its_own_card() {
    for (lower, raise) in LOWER_AND_RAISE {
        let mut bar = Bar::with("Ana", "amount:1000").await;
        bar.ok("Boss", lower).await;
        bar.ok("Bo", "status").await;
        let join = bar.button("Join");
        bar.ok("Boss", raise).await;
        assert_says(&bar.run("Bo", join).await, "The stakes have gone up");
        assert_eq!(bar.seated(), "Ana");
    }
}

#[tokio::test]
async fn a_duel_waits_for_a_rival_who_must_agree_again() {
    let mut bar = Bar::new().await;
    bar.ok("Ana", "duel Bo amount:500").await;
    bar.ok("Boss", "settings max_stake:5").await;
    bar.ok("Bo", "join").await;
    bar.win("Bo").await;
    bar.ok("Boss", "settings max_stake:1000").await;
    let card = bar.ok("Ana", "deal").await;
    assert_says(&card, "challenges @Bo");
    assert_says(&card, "500 chips");
    assert_eq!(bar.chips("Ana Bo").await, [995, 1005]);
}

#[tokio::test]
async fn a_deal_waits_for_those_who_were_asked_but_not_for_ever() {
    let mut bar = Bar::with("Ana Bo Cy", "").await;
    bar.ok("Ana", "start stakes:points").await;
    bar.refused("Ana", "deal", "waiting for Bo and Cy").await;
    bar.ok("Bo", "join").await;
    bar.refused("Ana", "roll", "waiting for Cy").await;
    bar.wait(60).await;
    bar.ok("Ana", "deal").await;
    assert_eq!(bar.chips("Ana Bo Cy").await, [880, 880, 1000]);
}

#[tokio::test]
async fn play_on_home_seats_a_player_at_the_stakes_that_home_gave() {
    let mut bar = Bar::with("Ana", "amount:25").await;
    bar.ok("Ana", "deal").await;
    assert_says(&bar.ok("Bo", "help").await, "25 chips");
    bar.tap("Bo", "Play").await;
    assert_eq!(bar.seated(), "Ana Bo");
    bar.ok("Bo", "help").await;
    bar.button("Show the table");
}
