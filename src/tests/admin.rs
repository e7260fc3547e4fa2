use super::bar::{Bar, assert_says};

#[tokio::test]
async fn only_managers_run_the_server_and_only_within_range() {
    let mut bar = Bar::new().await;
    for line in [
        "settings",
        "settings chips:false",
        "chips Mod amount:5",
        "new-season",
    ] {
        bar.refused("Mod", line, "Manage Server").await;
    }
    bar.refused("Boss", "settings max_stake:0", "from 1 to 1,000,000")
        .await;
    bar.refused("Boss", "settings amount:2000", "maximum stake")
        .await;
    bar.refused("Boss", "settings mode:race rounds:2", "The race")
        .await;
    bar.refused("Boss", "chips Ana amount:0", "other than 0")
        .await;
    bar.refused("Boss", "chips Ana amount:-1001", "Ana has 1,000 chips")
        .await;
    bar.refused(
        "Boss",
        "chips Ana amount:9999999999",
        "must be a whole number",
    )
    .await;
    bar.ok("Boss", "chips Ana amount:-400").await;
    assert_eq!(bar.chips("Ana").await, [600]);
    assert_says(&bar.ok("Ana", "stats").await, "net 0");
}

#[tokio::test]
async fn settings_shape_new_tables_and_next_rounds_but_never_this_one() {
    let mut bar = Bar::with("Ana Bo", "amount:100").await;
    bar.play("65455").await;
    bar.ok("Boss", "settings max_stake:20 cargo:none timer:10")
        .await;
    assert_eq!(bar.wait(30).await, "");
    bar.play("k 65411 k").await;
    bar.play("65411").await;
    bar.ok("Boss", "settings chips:false").await;
    bar.play("k 65466").await;
    bar.win("Ana").await;
    assert_eq!(bar.chips("Ana Bo").await, [1120, 880]);

    bar.restart_after(0).await;
    bar.go_to(1, 11, None);
    bar.refused("Cy", "start stakes:points", "Chips are off")
        .await;
    assert_says(
        &bar.ok("Cy", "start").await,
        "No stakes, just glory.\n  │ First cargo stands · 10 seconds a move",
    );
    assert_says(
        &bar.ok("Cy", "start mode:race").await,
        "Four-dice race · 10 seconds",
    );
    assert_says(
        &bar.ok("Boss", "settings reset:true").await,
        "The first cargo stands",
    );
    assert_says(
        &bar.tap("Boss", "Confirm").await,
        "Both cargo dice can be rolled again",
    );
}

#[tokio::test]
async fn a_reset_says_what_will_go_and_asks_and_spares_the_options_given_with_it() {
    let mut bar = Bar::new().await;
    assert_says(
        &bar.ok("Boss", "settings reset:true").await,
        "Settings saved",
    );
    let chosen = "timezone:Europe/Berlin add_channel:10 hints:false amount:25";
    bar.ok("Boss", &format!("settings {chosen}")).await;
    let asked = bar.ok("Boss", "settings reset:true timer:30").await;
    for going in ["Europe/Berlin", "#10", "hints: off", "point: 25"] {
        assert_says(&asked, going);
    }
    assert!(!asked.contains("seconds"), "{asked}");
    let confirm = bar.button("Confirm");
    assert_says(&bar.tap("Boss", "Back").await, "Europe/Berlin");
    assert_says(&bar.run("Ana", confirm.clone()).await, "Manage Server");

    let reset = bar.run("Boss", confirm).await;
    for left in [
        "`UTC`",
        "Channels: any",
        "hints: on",
        "point: 10",
        "30 seconds for",
    ] {
        assert_says(&reset, left);
    }
}

#[tokio::test]
async fn hints_and_live_odds_can_be_turned_off() {
    let mut bar = Bar::with("Ana Bo", "").await;
    assert_says(&bar.play("65444").await, "% to win");
    bar.ok("Boss", "settings hints:false").await;
    let shown = bar.ok("Ana", "status").await;
    assert!(!shown.contains('%') && !shown.contains("Hint"), "{shown}");
    assert!(!bar.ok("Ana", "odds").await.contains("right now"));
    bar.refused("Ana", "hint", "Hints are off").await;
}

#[tokio::test]
async fn tables_keep_to_the_listed_channels_and_their_threads() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.ok("Boss", "settings add_channel:20").await;
    bar.refused("Ana", "deal", "Try #20").await;
    bar.go_to(1, 11, Some(10));
    bar.refused("Ana", "start", "Try #20").await;
    bar.go_to(1, 21, Some(20));
    bar.ok("Ana", "start").await;
    bar.refused("Boss", "settings remove_channel:20", "only channel")
        .await;
    assert_says(
        &bar.ok("Boss", "settings any_channel:true add_channel:30")
            .await,
        "Channels: #30\n",
    );
    bar.ok("Boss", "settings any_channel:true").await;
    bar.go_to(1, 11, Some(10));
    bar.ok("Ana", "start").await;
}

#[tokio::test]
async fn a_new_season_is_confirmed_once_and_keeps_all_time_figures() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.win("Ana").await;
    bar.ok("Boss", "new-season").await;
    let confirm = bar.button("Confirm");
    assert_says(&bar.run("Ana", confirm.clone()).await, "Manage Server");
    assert_says(&bar.run("Boss", confirm.clone()).await, "🥇 1 win · Ana");
    assert!(!bar.last.private);
    assert_says(&bar.run("Boss", confirm).await, "already ended");
    bar.win("Bo").await;
    assert_says(
        &bar.ok("Cy", "leaderboard period:season").await,
        "🥇 1 win · Bo\n  │ `#2` 0 wins · Ana",
    );
    assert_says(
        &bar.ok("Cy", "leaderboard").await,
        "🥇 1 win · Ana\n  │ 🥇 1 win · Bo",
    );
    assert_eq!(bar.chips("Ana").await, [1000]);
}

#[tokio::test]
async fn max_timer_caps_new_tables_the_default_and_an_open_table_from_its_next_round() {
    let mut bar = Bar::with("Ana Bo", "timer:600").await;
    bar.play("").await;
    assert_says(
        &bar.ok("Boss", "settings max_timer:30").await,
        "30 seconds for each move",
    );
    bar.refused("Boss", "settings timer:31", "30 seconds a move at most")
        .await;
    assert_eq!(bar.wait(31).await, "");
    bar.win("Ana").await;
    bar.refused("Ana", "start timer:31", "30 seconds a move at most")
        .await;
    bar.play("").await;
    assert_says(&bar.wait(31).await, "ran out of time");
}

#[tokio::test]
async fn with_drinks_off_they_are_refused_and_never_mentioned() {
    let mut bar = Bar::with("Ana Bo", "stakes:drinks").await;
    bar.win("Ana").await;
    bar.ok("Boss", "settings drinks:false chips:false").await;
    bar.transcript.clear();
    bar.refused("Ana", "start stakes:drinks", "those stakes")
        .await;
    bar.refused("Ana", "start stakes:pot", "Chips are off")
        .await;
    bar.refused("Ana", "leaderboard board:drinks", "that board")
        .await;

    for line in ["status", "leaderboard", "stats", "help", "odds"] {
        bar.ok("Bo", line).await;
        assert!(
            !format!("{:?}", bar.last).to_lowercase().contains("drink"),
            "{line}"
        );
    }
    bar.win("Ana").await;
    let said = bar.transcript.lines().filter(|line| !line.starts_with('>'));
    for line in said.map(str::to_lowercase) {
        assert!(
            ["drink", "🍺", "buy", "rounds bought"]
                .iter()
                .all(|word| !line.contains(word)),
            "{line}"
        );
    }
}
