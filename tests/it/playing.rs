use serde_json::json;

use crate::bot::Home;
use crate::dates::far_from_midnight;
use crate::fake::{APPLICATION, Channel, Fake, Route, User, permission};
use crate::party::{By, Party, without_suspense};

#[tokio::test]
async fn three_people_play_staked_rounds_with_four_commands() {
    let fake = Fake::start().await;
    let home = Home::new(&fake).set("RUST_LOG", "trace");
    let _bot = home.start().await;
    let mut party = Party::of_three(&fake, "").await;
    let mut sealed = Vec::new();
    for _ in 0..3 {
        sealed.push(
            party
                .last
                .text()
                .split_once("I can't change them: ")
                .unwrap()
                .1
                .to_owned(),
        );
        let messages = party.play_round(&fake, By::Typing).await;
        for message in messages
            .iter()
            .filter(|message| !message.pings().is_empty())
        {
            message
                .says(&format!("### <@{}>, ", message.pings()[0]))
                .says("What's the point and who's the hammer?");
        }
        party.last.says("wins 30 chips").says("<:");
    }

    let books = home.books().await;
    assert_eq!(home.chips().await.iter().sum::<i64>(), 3000);
    let board = party.ask(&fake, "/leaderboard").await;
    for (player, user) in books["players"]
        .as_array()
        .unwrap()
        .iter()
        .zip(&party.users)
    {
        let wins = player["wins"].as_i64().unwrap();
        assert_eq!(
            [&player["id"], &player["rounds"], &player["net"]],
            [
                &json!(user.id.to_string()),
                &json!(3),
                &json!(wins * 30 - 30)
            ]
        );
        board.says(&format!(
            "**{wins} win{}** · {}",
            if wins == 1 { "" } else { "s" },
            user.name
        ));
    }
    let commitments: Vec<&str> = books["rounds"]
        .as_array()
        .unwrap()
        .iter()
        .map(|round| &round["commitment"].as_str().unwrap()[..32])
        .collect();
    assert_eq!(
        commitments, sealed,
        "each round uses the seed that was sealed before it"
    );

    let record = party
        .ask(&fake, "/sccrew verify round:2")
        .await
        .file
        .unwrap();
    assert_eq!(
        serde_json::from_slice::<serde_json::Value>(&record).unwrap(),
        books["rounds"][1]
    );
    std::fs::write(home.path("round.json"), record).unwrap();
    home.run("verify round.json")
        .await
        .exits(0, "Round 2 verified");
}

#[tokio::test]
async fn a_whole_game_is_played_by_taps() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    let _bot = home.start().await;
    let (channel, users) = (Channel::new(1), Party::three(0));
    let no_table = fake.ask(&users[0].types(channel, "/roll")).await;
    let mut lobby = fake
        .ask(&users[0].taps(channel, no_table.refuses("no table"), "Start"))
        .await;
    lobby = fake.ask(&users[1].taps(channel, &lobby, "Join")).await;
    assert_eq!(lobby.callback, Some(7));
    let unseated = fake.ask(&users[2].types(channel, "/roll")).await;
    lobby = fake
        .ask(&users[2].taps(channel, unseated.refuses("seat"), "Join"))
        .await;
    assert_eq!(
        (lobby.callback, lobby.is_private()),
        (Some(4), false),
        "a move from a private message is still told in public"
    );

    let mut party = Party::at(channel, users, lobby);
    let messages = party.play_round(&fake, By::Tapping).await;
    assert_eq!(Route::BY_CHANNEL.map(|route| fake.requests(route)), [0; 4]);
    fake.ask(&party.users[0].taps(channel, &messages[0], "Roll"))
        .await
        .refuses("button is old");
    let more = fake
        .ask(&party.users[0].taps(channel, &party.last, "More"))
        .await;
    fake.send(&party.users[0].taps(channel, &more, "Leave"))
        .card()
        .await
        .says("Bo is now the host");
}

#[tokio::test]
async fn a_double_tap_or_a_repeated_event_makes_one_move() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    let _bot = home.start().await;
    let mut party = Party::of_three(&fake, "").await;
    party.deal(&fake).await;
    let roll = party.next_move(By::Tapping);
    let (mut first, second) = (fake.send(&roll), fake.send(&roll));
    let nonce = first.payload["id"].clone();
    fake.dispatch(Channel::SERVER, "INTERACTION_CREATE", &first.payload);
    party.see(first.card().await);
    second.answer().await.refuses("button is old");

    party.play_round(&fake, By::Typing).await;
    let throws = home.books().await["rounds"][0]["throws"].clone();
    assert_eq!(
        throws
            .as_array()
            .unwrap()
            .iter()
            .filter(|throw| throw["nonce"] == nonce)
            .count(),
        1
    );
}

#[tokio::test]
async fn hostile_names_stay_text_and_a_full_table_stays_within_limits() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    let _bot = home.start().await;
    without_suspense(&fake).await;
    let tricky = [
        "@everyone",
        "[x](https://a.b)",
        "`\u{202E}**",
        "<@1100000000000000001>",
    ]
    .map(String::from);
    let longest = ["🎲", "*", "@", "\u{5D0}_"].map(|unit| unit.repeat(32));
    let users: Vec<User> = tricky
        .iter()
        .chain(longest.iter().cycle())
        .zip(1..=20)
        .map(|(name, id)| User::new(id, name))
        .collect();
    let mut party = Party::seat(
        &fake,
        Channel::new(1),
        users,
        "rounds:10 stakes:points amount:8",
    )
    .await;
    fake.ask(&User::new(21, "Late").types(party.channel, "/sccrew join"))
        .await
        .refuses("table is full");

    let mut messages = party.play_round(&fake, By::Tapping).await;
    let board = party.ask(&fake, "/leaderboard").await;
    messages.extend([
        fake.ask(&party.users[19].taps(party.channel, &board, "Next"))
            .await,
        board,
    ]);
    // Whoever cannot cover another match is unseated, all in one message.
    messages.push(party.deal(&fake).await.clone());

    // Everyone leaves, the opener last, so that the whole match is told at once.
    let mut party = Party::seat(
        &fake,
        Channel::new(2),
        party.users,
        "rounds:10 stakes:drinks",
    )
    .await;
    party.deal(&fake).await;
    for user in party.users.iter().rev() {
        messages.push(fake.ask(&user.types(party.channel, "/sccrew leave")).await);
    }
    messages
        .last()
        .unwrap()
        .says("Drinks are on")
        .says("table is closed");

    let mut party = Party::seat(&fake, Channel::new(3), party.users, "stakes:none").await;
    party.deal(&fake).await;
    messages.extend([
        party.ask(&fake, "/sccrew odds").await,
        party.ask(&fake, "/sccrew verify round:1").await,
    ]);
    for message in messages {
        let text = message.text();
        assert!(
            !["@everyone", "[x]", "https://", "\u{202E}"]
                .iter()
                .any(|raw| text.contains(raw)),
            "{text}"
        );
        assert_eq!(
            text.replace("\\<@", "").matches("<@").count(),
            message.pings().len(),
            "{text}"
        );
    }
}

#[tokio::test]
async fn every_other_command_answers() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    let _bot = home.start().await;
    far_from_midnight(&fake).await;
    let mut party = Party::of_three(
        &fake,
        "cargo:either one_shake:true names:mate starter:winner amount:5 timer:600",
    )
    .await;
    party.play_round(&fake, By::Typing).await;
    party
        .ask(&fake, "/sccrew help")
        .await
        .says_privately("Captain, Mate and Crew");
    party
        .ask(&fake, "/leaderboard board:luck period:week")
        .await
        .says("Luck")
        .says("← you");
    party
        .ask(&fake, "/sccrew stats player:@100")
        .await
        .refuses("Pick a person");
    for (line, size) in [("/sccrew odds", (720, 660)), ("/sccrew stats", (720, 420))] {
        let chart = party.ask(&fake, line).await;
        let picture = tiny_skia::Pixmap::decode_png(chart.file.as_ref().unwrap()).unwrap();
        assert_eq!((picture.width(), picture.height()), size);
        let alt = chart.body["attachments"][0]["description"]
            .as_str()
            .unwrap();
        assert!(alt.contains("chart"), "{alt}");
    }
    party.deal(&fake).await;
    fake.ask(&party.up().types(party.channel, "/sccrew hint"))
        .await
        .says_privately("Best move: **Roll**");
    fake.ask(&party.up().types(party.channel, "/roll dice:lower"))
        .await
        .refuses("after 6-5-4");
    assert!(
        party
            .ask(&fake, "/sccrew status")
            .await
            .says("🔨")
            .pings()
            .is_empty()
    );
    fake.ask(&party.up().presses(party.channel, "roll:💥", &party.last))
        .await
        .refuses("That button is old");
    fake.ask(&party.up().types(
        Channel {
            server: None,
            ..party.channel
        },
        "/roll",
    ))
    .await
    .refuses("no table here");
    let moderator = User {
        permissions: permission::INVITED | permission::MANAGE_MESSAGES,
        ..User::new(8, "Mod")
    };
    fake.ask(&moderator.types(party.channel, "/sccrew end"))
        .await
        .says("The round is void. It is round 2");

    let boss = User {
        permissions: permission::INVITED | permission::MANAGE_SERVER,
        ..User::new(9, "Boss")
    };
    let admin = async |line: &str| {
        fake.ask(&boss.types(party.channel, &format!("/sccrew-admin {line}")))
            .await
    };
    fake.ask(&moderator.types(party.channel, "/sccrew-admin settings"))
        .await
        .refuses("Manage Server");
    admin(&format!("chips player:@{} amount:-5", boss.id))
        .await
        .says("995");
    admin(&format!(
        "settings max_stake:50 hints:false add_channel:#{}",
        party.channel.id
    ))
    .await
    .says_privately("Settings saved");
    fake.ask(&boss.types(Channel::new(2), "/sccrew start"))
        .await
        .refuses("doesn't play in this channel");
    fake.ask(&boss.types(
        Channel {
            parent: Some(party.channel.id),
            ..Channel::new(3)
        },
        "/sccrew start",
    ))
    .await
    .says("opens a table");
    let confirm = admin("new-season").await;
    assert!(
        !fake
            .ask(&boss.taps(party.channel, &confirm, "Confirm"))
            .await
            .says("Final standings")
            .is_private()
    );

    let confirm = party.ask(&fake, "/sccrew forget-me").await;
    assert_eq!(
        fake.ask(&party.users[0].taps(party.channel, &confirm, "Confirm"))
            .await
            .callback,
        Some(7)
    );
    assert!(
        !home
            .books()
            .await
            .to_string()
            .contains(&party.users[0].id.to_string())
    );
}

#[tokio::test]
async fn a_duel_is_played_and_reviewed_and_its_guest_kicked_and_banned() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    let _bot = home.start().await;
    without_suspense(&fake).await;
    let (channel, users) = (Channel::new(1), Party::three(0));
    let (ana, bo) = (users[0].clone(), users[1].clone());
    let duel = |rival: &str| ana.types(channel, &format!("/sccrew duel player:@{rival}"));
    fake.ask(&duel(APPLICATION)).await.refuses("Pick a person");
    let challenge = fake.ask(&duel(&bo.id.to_string())).await;
    assert_eq!(challenge.pings(), [bo.id]);
    let card = fake
        .send(&bo.taps(channel, &challenge, "Join"))
        .card()
        .await;
    let mut party = Party::at(channel, users, card);
    party.play_round(&fake, By::Tapping).await;
    party.last.says("**1–0**");
    // The dice are real, so either can win.
    let ana_won = party.last.text().contains("Ana wins");

    let more = fake.ask(&bo.taps(channel, &party.last, "More")).await;
    let review = fake.ask(&bo.taps(channel, &more, "Review")).await;
    review.says_privately("dice check out");
    assert!(review.file.is_some_and(|file| file.starts_with(b"\x89PNG")));

    let seats = fake.ask(&ana.presses(channel, "more", &party.last)).await;
    fake.send(&ana.picks(channel, &seats, "Bo"));
    fake.shows(channel, "Ana kicks Bo").await;
    let boss = User {
        permissions: permission::INVITED | permission::MANAGE_SERVER,
        ..ana
    };
    let ban = boss.types(channel, &format!("/sccrew-admin ban player:@{}", bo.id));
    fake.ask(&ban).await.says("Ana bans");
    assert!(
        !party
            .ask(&fake, "/leaderboard")
            .await
            .text()
            .contains("· Bo")
    );
    let chips = if ana_won { [1010, 990] } else { [990, 1010] };
    assert_eq!(home.chips().await, chips);
}

#[tokio::test]
async fn a_group_dm_plays_a_round_and_a_server_a_daily_turn_and_a_tournament() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    let _bot = home.start().await;
    without_suspense(&fake).await;
    far_from_midnight(&fake).await;
    let mut party = Party::seat(&fake, Channel::group_dm(1), Party::three(0), "").await;
    party.play_round(&fake, By::Tapping).await;
    home.run(&format!("export --guild {}", party.channel.id))
        .await
        .exits(0, "payouts");

    let (channel, users) = (Channel::new(2), party.users);
    let own = fake.ask(&users[0].types(channel, "/sccrew daily")).await;
    fake.ask(&users[0].taps(channel, &own, "Quick"))
        .await
        .says("daily shake");
    let moderator = User {
        permissions: permission::INVITED | permission::MANAGE_MESSAGES,
        ..User::new(8, "Mod")
    };
    let card = fake
        .ask(&moderator.types(channel, "/sccrew tournament"))
        .await;
    let entrants: Vec<User> = (1..=5).map(|id| User::new(id, "Sailor")).collect();
    for entrant in &entrants {
        fake.ask(&entrant.taps(channel, &card, "Join")).await;
    }
    fake.ask(&moderator.taps(channel, &card, "Start")).await;
    let stage = fake.shows(channel, "everyone roll").await;
    let mut own = fake.ask(&entrants[0].taps(channel, &stage, "Roll")).await;
    while let Some(label) = ["Keep", "Roll"]
        .into_iter()
        .find(|label| own.button(label).is_some())
    {
        let id = own.id;
        fake.ask(&entrants[0].taps(channel, &own, label)).await;
        own = fake.state().messages.get(id).unwrap().clone();
    }
    for entrant in &entrants[1..] {
        let asked = fake.ask(&entrant.types(channel, "/sccrew leave")).await;
        fake.ask(&entrant.taps(channel, &asked, "Confirm")).await;
    }
    fake.shows(channel, "is the champion").await;
    assert_eq!(home.chips().await, [1040, 990, 990, 990, 990]);
    let record = fake
        .ask(&moderator.types(channel, "/sccrew verify round:2"))
        .await
        .file
        .unwrap();
    std::fs::write(home.path("stage.json"), record).unwrap();
    home.run("verify stage.json")
        .await
        .exits(0, "all 1 player(s) come from the seed");
}
