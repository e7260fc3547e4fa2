//! Buy a roll: the offer, what it costs, and everything that must never buy.

use serde_json::{Value, json};

use super::bar::{BUST, Bar, assert_says};
use crate::game::Mode;
use crate::record;

/// Three throws that leave only the crew to find.
const NO_CREW: &str = "65111 111 111";

fn labels(bar: &Bar) -> Vec<&str> {
    bar.last
        .buttons()
        .map(|button| button.label.as_str())
        .collect()
}

#[tokio::test]
async fn a_bought_roll_goes_into_the_pot_and_what_was_only_held_goes_back() {
    let mut bar = Bar::with("Ana Bo Cy", "mode:buy").await;
    let offer = bar.play(&format!("65435 k {NO_CREW}")).await;
    assert_says(&offer, "You lack a crew (4). You need 9 to take the point.");
    assert_says(&offer, "to win 35.");
    assert_says(&offer, "Pot 30");
    assert_eq!(bar.chips("Ana Bo Cy").await, [985; 3]);
    bar.restart_after(1).await;
    assert_says(&bar.play("b455").await, "Bo buys a fourth roll for 5");
    let result = bar.play(&format!("{BUST} k")).await;
    assert_says(&result, "Bo wins 35 chips");
    assert_says(&result, "A roll bought for 5 took the pot.");
    assert_eq!(bar.chips("Ana Bo Cy").await, [990, 1020, 990]);
    let stakes = &bar.export().await["rounds"][0]["stakes"];
    assert_eq!(
        [0, 1, 2].map(|seat| stakes[seat]["chips"].clone()),
        [10, 15, 10]
    );
    insta::assert_snapshot!(bar.transcript);
}

#[tokio::test]
async fn nothing_but_its_own_button_buys_a_roll() {
    let mut bar = Bar::with("Ana Bo", "mode:buy").await;
    bar.play("65111 111").await;
    let third_roll = bar.button("Roll");
    bar.play("111").await;
    let (buy, offered) = (bar.button("Buy"), bar.table());
    for line in ["roll", "quick"] {
        bar.refused("Ana", line, "no free rolls left").await;
        assert_eq!(labels(&bar).last(), Some(&"Buy for 5"));
    }
    assert_says(&bar.run("Ana", third_roll).await, "That button is old");
    assert_says(&bar.run("Bo", buy.clone()).await, "not your turn");
    assert_eq!(bar.table(), offered);

    // Buying is her best move, but the bot does not spend her chips. Nor does her old card.
    assert_says(&bar.wait(61).await, "Ana ran out of time");
    bar.run("Ana", buy).await;
    assert_says(&bar.play("65466").await, "Bo wins 20 chips");
    assert_eq!(bar.chips("Ana Bo").await, [990, 1010]);
}

#[tokio::test]
async fn a_quick_roll_stops_at_the_offer_even_with_nothing_to_lose() {
    let mut bar = Bar::with("Ana Bo", "mode:buy").await;
    bar.play("65455 k").await;
    bar.dice("65411 11 11");
    assert_says(
        &bar.ok("Bo", "quick").await,
        "You have 2. You need 11 to win.",
    );
}

#[tokio::test]
async fn buy_is_always_last_and_the_first_button_is_never_a_clear_mistake() {
    for (script, row) in [
        (BUST.to_owned(), ["Keep 0", "Hint, please", "Buy for 5"]),
        (
            "65411 11 11".into(),
            ["Hint, please", "Keep 2", "Buy for 5"],
        ),
    ] {
        let mut bar = Bar::with("Ana Bo Cy", "mode:buy").await;
        bar.play(&script).await;
        assert_eq!(labels(&bar), row);
    }
}

#[tokio::test]
async fn nothing_is_offered_on_midnight_to_a_winning_hammer_or_in_a_roll_off() {
    let mut bar = Bar::with("Ana Bo", "mode:buy amount:5").await;
    assert_says(&bar.play("11111 11111 65466").await, "@Bo");
    assert_says(&bar.play(&format!("{BUST} b65466")).await, "Roll-off");
    assert_says(
        &bar.play(&format!("{BUST} 65411 k")).await,
        "Bo wins 13 chips",
    );
    let result = bar.play("65411 k 11111 11111 65412").await;
    assert_says(&result, "Ana wins 10 chips");
}

#[tokio::test]
async fn a_void_round_returns_the_antes_the_purchases_and_what_was_held() {
    let mut bar = Bar::with("Ana Bo", "mode:buy").await;
    bar.play(&format!("{NO_CREW} b111")).await;
    bar.ok("Mod", "end").await;
    assert_eq!(bar.chips("Ana Bo").await, [1000, 1000]);
}

#[tokio::test]
async fn someone_who_has_the_ante_but_not_the_price_is_told_so() {
    let mut bar = Bar::with("Ana", "mode:buy amount:600").await;
    bar.ok("Boss", "chips Bo amount:-200").await;
    bar.refused(
        "Bo",
        "join",
        "600 to play, and I hold 300 more in case you buy a roll",
    )
    .await;
    bar.refused("Ana", "start amount:700", "I hold 350 more")
        .await;
}

#[tokio::test]
async fn practice_is_for_pretend_chips_and_the_computer_buys() {
    let mut bar = Bar::with("Ana", "mode:buy").await;
    assert_says(&bar.play("65412").await, "Pretend pot 20");
    bar.dice("65411 11 11 66");
    let result = bar.ok("Ana", "keep").await;
    assert_says(&result, "Bosun buys a fourth roll for 5");
    assert_says(&result, "wins a pretend pot of 25");
    assert_eq!(bar.chips("Ana").await, [1000]);
}

#[tokio::test]
async fn a_review_names_a_bad_buy_and_a_missed_bargain() {
    let mut bar = Bar::with("Ana Bo", "mode:buy").await;
    bar.play("11111 11111 65456 b12 65411 11 11 k").await;
    let review = bar.ok("Ana", "review").await;
    assert_says(&review, "Ana paid 5 for a roll on 11: a bad buy.");
    assert_says(&review, "Bo kept 2, and missed a bargain.");
}

#[tokio::test]
async fn it_clashes_with_other_terms_gives_way_as_a_default_and_needs_chips() {
    let mut bar = Bar::new().await;
    for option in [
        "stakes:points",
        "stakes:none",
        "ties:carry",
        "cargo:none",
        "one_shake:true",
        "rounds:2",
    ] {
        let name = option.split(':').next().unwrap();
        bar.refused(
            "Ana",
            &format!("start mode:buy {option}"),
            &format!("Drop `{name}`"),
        )
        .await;
    }
    bar.ok("Boss", "settings mode:buy").await;
    for (line, mode) in [
        ("start", Mode::Buy),
        ("start stakes:drinks", Mode::Classic),
        ("duel Bo", Mode::Buy),
        ("duel Cy mode:race", Mode::Race),
    ] {
        bar.ok("Ana", line).await;
        assert_eq!(bar.table().rules.mode, mode, "{line}");
        bar.ok("Ana", "end").await;
    }
    bar.ok("Boss", "settings chips:false").await;
    bar.refused("Ana", "start mode:buy", "Chips are off").await;
    bar.ok("Ana", "start").await;
    assert_eq!(bar.table().rules.mode, Mode::Classic);
}

/// The record of a round with real dice in which someone bought a roll, and the place of that move.
async fn record_with_a_purchase() -> (Value, usize) {
    let mut bar = Bar::with("Ana Bo", "mode:buy").await;
    loop {
        bar.play("").await;
        while let Some((_, turn)) = bar.table().up() {
            let label = if turn.is_at_an_offer() {
                "Buy"
            } else if turn.has_choice() {
                "Keep"
            } else {
                "Roll"
            };
            bar.tap(&bar.up(), label).await;
        }
        let record = bar.export().await["rounds"]
            .as_array()
            .unwrap()
            .last()
            .unwrap()
            .clone();
        if let Some(at) = record["moves"]
            .as_array()
            .unwrap()
            .iter()
            .position(|step| step["move"] == "buy")
        {
            return (record, at);
        }
    }
}

#[tokio::test]
async fn verify_rejects_a_purchase_not_on_offer_a_fifth_roll_and_a_wrong_price() {
    let (record, bought_at) = record_with_a_purchase().await;
    let check = |doctor: &dyn Fn(&mut Value)| {
        let mut doctored = record.clone();
        doctor(&mut doctored);
        record::parse(&doctored.to_string())
            .unwrap()
            .check()
            .map_err(|flaw| flaw.to_string())
    };
    assert_eq!(check(&|_| {}), Ok(()));
    let early = check(&|record| record["moves"][0]["move"] = json!("buy"));
    assert_eq!(early, Err("move 1: no roll is for sale".into()));
    let free = check(&|record| record["moves"][bought_at]["move"] = json!("roll"));
    assert_says(&free.unwrap_err(), "no free rolls left");
    let fifth = check(&|record| {
        let again = record["moves"][bought_at].clone();
        record["moves"]
            .as_array_mut()
            .unwrap()
            .insert(bought_at, again);
    });
    assert_says(&fifth.unwrap_err(), &format!("move {}", bought_at + 2));
    let cheap = check(&|record| {
        let mut stakes = record["stakes"].as_array_mut().unwrap().iter_mut();
        stakes.find(|share| share["chips"] == 15).unwrap()["chips"] = json!(14);
    });
    assert_says(&cheap.unwrap_err(), "stakes");
}

#[tokio::test]
async fn an_evening_of_classic_rounds_suggests_it_once() {
    for (first_round, suggestions) in [("", 1), ("mode:buy", 0)] {
        let mut bar = Bar::with("Ana Bo", first_round).await;
        bar.win("Bo").await;
        bar.ok("Ana", "start mode:classic").await;
        for _ in 0..10 {
            bar.win("Ana").await;
        }
        let said = bar.transcript.matches("Ana can tap Change and pick");
        assert_eq!(said.count(), suggestions);
    }
}
