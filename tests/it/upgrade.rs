//! Data written by earlier releases. A fixture is never changed once released; add another.

use std::fs;
use std::path::PathBuf;

use sqlx::ConnectOptions;
use sqlx::sqlite::SqliteConnectOptions;
use tokio::io::AsyncReadExt;

use crate::bot::{Bot, Home, binary};
use crate::fake::{Channel, Effect, Fake, Route};
use crate::fixtures::{fixture, json, keeps};
use crate::party::{By, Party, without_suspense};

fn home_with(fake: &Fake, database: &str) -> Home {
    let home = Home::new(fake);
    fs::copy(fixture(database), home.path("sccrew.db")).unwrap();
    fake.outdate_saved_ids();
    home
}

/// Starts the bot, and checks that opening the database has changed nothing in the `export`.
///
/// A connected bot does whatever has fallen due since the fixture was saved, such as crowning a
/// week's champion, and that depends on today's date. So the bot is kept from connecting until
/// the comparison is made. `src/tests/online/saved_tables.rs` checks it once connected.
async fn start_and_compare(fake: &Fake, home: &Home, export: &str) -> Bot {
    fake.fault(Route::Gateway, u32::MAX, Effect::Refuse(503, 0));
    let bot = home.spawn();
    bot.logs("Invite the bot").await;
    assert!(keeps(&home.books().await, &json(export)));
    fake.recover();
    bot.logs("connected to Discord").await;
    bot
}

#[tokio::test]
async fn a_version_1_database_opens_whole_and_its_round_plays_on() {
    let fake = Fake::start().await;
    let home = home_with(&fake, "database-1.sqlite");
    let _bot = start_and_compare(&fake, &home, "export-1.json").await;

    let (channel, users, posted) = (Channel::new(1), Party::three(0), json("message-1.json"));
    let status = fake.ask(&users[0].types(channel, "/sccrew status")).await;
    let mut party = Party::at(channel, users, status.says("Pot 75").clone());
    party.catch_up(&fake).await;
    let old_button = party.up().presses(
        channel,
        posted["components"][0]["components"][0]["custom_id"]
            .as_str()
            .unwrap(),
        &fake.plant(channel, &posted),
    );
    party.see(fake.send(&old_button).card().await);
    party.play_round(&fake, By::Tapping).await;
    party.last.says("wins 75 chips");
    fs::write(
        home.path("round.json"),
        party.ask(&fake, "/sccrew verify").await.file.unwrap(),
    )
    .unwrap();
    home.run("verify round.json").await.exits(0, "verified");
    party
        .ask(&fake, "/leaderboard period:season")
        .await
        .says("Season 2");
    fake.ask(&party.users[0].types(Channel::new(5), "/sccrew start amount:501"))
        .await
        .refuses("maximum stake is 500");
}

#[tokio::test]
async fn a_busy_version_1_database_is_upgraded_aloud_and_every_table_plays_on() {
    let (fake, home) = busy_home("busy-1").await;
    home.run("doctor").await.exits(0, "backed up and upgraded");
    let bot = start_and_compare(&fake, &home, "busy-1/export.json").await;
    for progress in [
        "upgrading the database from version 1",
        "upgrading to version 2 of",
        "the database is up to date",
    ] {
        bot.logs(progress).await;
    }
    play_on(&fake, &home, "busy-1").await;
}

#[tokio::test]
async fn a_busy_version_7_database_opens_whole_and_every_table_plays_on() {
    let (fake, home) = busy_home("busy-7").await;
    let _bot = start_and_compare(&fake, &home, "busy-7/export.json").await;
    play_on(&fake, &home, "busy-7").await;
}

#[tokio::test]
async fn a_busy_version_10_database_opens_whole_and_every_table_plays_on() {
    let (fake, home) = busy_home("busy-10").await;
    let _bot = start_and_compare(&fake, &home, "busy-10/export.json").await;
    play_on(&fake, &home, "busy-10").await;
}

#[tokio::test]
async fn a_busy_version_13_database_opens_whole_and_every_bet_stands() {
    let (fake, home) = busy_home("busy-13").await;
    let _bot = start_and_compare(&fake, &home, "busy-13/export.json").await;
    play_on(&fake, &home, "busy-13").await;
    let bets = json("busy-13/bets.json");
    // One purchase; one raise, to which the others fold; and two raises with a call.
    for (table, pot) in bets.as_array().unwrap().iter().zip([18, 50, 90]) {
        let channel = Channel::new(table["channel"].as_u64().unwrap());
        let mut users = Party::three(table["group"].as_u64().unwrap());
        users.sort_by_key(|user| table["up"] != user.id);
        let card = fake.plant(channel, &table["message"]);
        fake.ask(&users[0].presses(channel, table["button"].as_str().unwrap(), &card))
            .await;
        for user in &users {
            fake.ask(&user.types(channel, "/sccrew leave")).await;
        }
        let books = home.books().await;
        let record = books["rounds"]
            .as_array()
            .unwrap()
            .iter()
            .find(|round| round["round"] == table["round"])
            .unwrap();
        assert_eq!(record["payouts"][0]["chips"], pot);
        fs::write(home.path("round.json"), record.to_string()).unwrap();
        home.run("verify round.json").await.exits(0, "verified");
    }
}

/// Every kind of stake, a match, a race, a carried pot, a past season and a forgotten player.
async fn busy_home(folder: &str) -> (Fake, Home) {
    let fake = Fake::start().await;
    let home = home_with(&fake, &format!("{folder}/database.sqlite"));
    let exported = json(&format!("{folder}/export.json"));
    assert!(keeps(&home.books().await, &exported), "before the upgrade");
    (fake, home)
}

async fn play_on(fake: &Fake, home: &Home, folder: &str) {
    let exported = json(&format!("{folder}/export.json"));
    without_suspense(fake).await;
    let posted = json(&format!("{folder}/messages.json"));
    for table in posted.as_array().unwrap() {
        let channel = Channel::new(table["channel"].as_u64().unwrap());
        let users = Party::three(table["group"].as_u64().unwrap());
        let tapper = users
            .iter()
            .find(|user| table["up"] == user.id)
            .unwrap()
            .clone();
        let button = table["button"].as_str().unwrap();
        // Version 1 drew its cards as embeds, which the bot no longer edits away.
        let mut card = table["message"].clone();
        card["embeds"] = serde_json::json!([]);
        let answer = fake
            .ask(&tapper.presses(channel, button, &fake.plant(channel, &card)))
            .await;
        assert!(
            !answer.is_private(),
            "{button} was refused: {}",
            answer.text()
        );
        let mut party = Party::at(channel, users, answer);
        party.catch_up(fake).await;
        party.play_round(fake, By::Tapping).await;
    }

    let books = home.books().await;
    let rounds = books["rounds"].as_array().unwrap();
    assert!(
        rounds.len()
            >= exported["rounds"].as_array().unwrap().len() + posted.as_array().unwrap().len()
    );
    // A record of every kind of stake, as the old release wrote it and as this one does.
    let old_rounds = exported["rounds"].as_array().unwrap();
    for record in old_rounds
        .iter()
        .step_by(3)
        .chain(&rounds[rounds.len() - 3..])
    {
        fs::write(home.path("round.json"), record.to_string()).unwrap();
        home.run("verify round.json").await.exits(0, "verified");
    }
}

#[tokio::test]
async fn an_export_that_nobody_is_reading_holds_no_snapshot() {
    let fake = Fake::start().await;
    let home = home_with(&fake, "busy-1/database.sqlite");
    let _bot = home.start().await;
    let mut export = home
        .command(&binary())
        .args(["export", "--guild", &Channel::SERVER.to_string()])
        .spawn()
        .unwrap();
    export.stdout.as_mut().unwrap().read_u8().await.unwrap();
    without_suspense(&fake).await;

    let options = SqliteConnectOptions::new().filename(home.path("sccrew.db"));
    let mut database = options.connect().await.unwrap();
    let is_blocked: bool = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)")
        .fetch_one(&mut database)
        .await
        .unwrap();
    assert!(
        export.try_wait().unwrap().is_none(),
        "the export fitted in its pipe"
    );
    assert!(!is_blocked);
}

#[tokio::test]
async fn an_export_to_a_file_is_the_same_as_to_a_pipe_and_says_if_the_disk_is_full() {
    let fake = Fake::start().await;
    let home = home_with(&fake, "busy-1/database.sqlite");
    let args = format!("export --guild {}", Channel::SERVER);
    let export_to = async |path: PathBuf| {
        let mut command = home.command(&binary());
        command.args(args.split(' '));
        command.stdout(fs::File::create(path).unwrap());
        command.spawn().unwrap().wait_with_output().await.unwrap()
    };

    assert!(export_to(home.path("out.json")).await.status.success());
    let written = fs::read_to_string(home.path("out.json")).unwrap();
    assert_eq!(written, home.run(&args).await.exits(0, "rounds").stdout);

    let full = export_to("/dev/full".into()).await;
    assert_eq!(full.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&full.stderr).contains("the export is incomplete: No space"));
}
