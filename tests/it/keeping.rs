//! A host who sets nothing loses nothing, whatever becomes of the database's file.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use crate::bot::{Bot, Home};
use crate::fake::{APPLICATION, Fake};
use crate::party::{By, Party};

/// A running bot whose one round is in its only daily copy.
async fn with_a_copy(fake: &Fake) -> (Home, Bot, Party) {
    let mut home = Home::new(fake).set("SCCREW_HTTP_ADDR", "127.0.0.1:0");
    home.env.push(("SCCREW_BACKUPS", "off".into()));
    let mut bot = home.start().await;
    let mut party = Party::of_three(fake, "").await;
    party.play_round(fake, By::Tapping).await;
    bot.stop("TERM").await;
    assert!(!home.path("backups").exists());
    home.env.pop();
    let bot = home.start().await;
    bot.logs("made the daily copy").await;
    (home, bot, party)
}

async fn rounds(home: &Home) -> usize {
    home.books().await["rounds"].as_array().unwrap().len()
}

#[tokio::test]
async fn a_missing_database_is_refused_and_restored_from_the_newest_good_copy() {
    let fake = Fake::start().await;
    let (home, mut bot, mut party) = with_a_copy(&fake).await;
    assert!(bot.metric("sccrew_backup_age_seconds").await < 3600);
    home.run("doctor")
        .await
        .exits(0, "the newest good copy was made");
    party.play_round(&fake, By::Tapping).await;
    bot.stop("HUP").await;

    let damaged = "backups/sccrew-0099-2020-01-01-000000.db";
    fs::write(home.path(damaged), [7; 8192]).unwrap();
    let restored = home.run("restore").await;
    restored
        .exits(0, "is passed over")
        .exits(0, "that is 1 finished round(s)");

    for empties in [false, true] {
        fs::remove_file(home.path("sccrew.db")).unwrap();
        if empties {
            fs::write(home.path("sccrew.db"), "").unwrap();
        }
        for command in ["run", "doctor", "audit"] {
            let refused = home.run(command).await;
            refused.exits(1, "sccrew.db is missing or empty");
            refused.exits(1, "`sccrew restore`. To start afresh");
        }
        home.run("restore")
            .await
            .exits(0, "cannot be read to count");
        assert_eq!(rounds(&home).await, 1);
    }
}

#[tokio::test]
async fn a_log_without_its_database_is_never_overwritten() {
    let (fake, log) = (Fake::start().await, "the only copy of sixty rounds");
    let home = Home::new(&fake);
    fs::write(home.path("sccrew.db-wal"), log).unwrap();
    for empties in [false, true] {
        if empties {
            fs::write(home.path("sccrew.db"), "").unwrap();
        }
        for command in ["run", "doctor", "backup b.db", "play --database sccrew.db"] {
            home.run(command).await.exits(1, "sccrew.db-wal");
        }
    }
    let backup = include_bytes!("../fixtures/busy-10/database.sqlite");
    fs::write(home.path("old.db"), backup).unwrap();
    let restored = home.run("restore old.db").await;
    let kept = restored
        .exits(0, "")
        .stdout
        .split_once("is kept as ")
        .unwrap()
        .1;
    assert_eq!(
        fs::read_to_string(kept.trim().trim_end_matches('.')).unwrap(),
        log
    );
}

#[tokio::test]
async fn a_file_that_an_earlier_release_left_hollow_is_refused() {
    let home = Home::new(&Fake::start().await);
    let whole = include_bytes!("../fixtures/busy-10/database.sqlite");
    fs::write(home.path("sccrew.db"), &whole[..4096]).unwrap();
    for command in ["run", "doctor"] {
        home.run(command)
            .await
            .exits(1, "a -wal file that was left behind");
    }
}

#[tokio::test]
async fn a_failed_copy_shows_in_the_log_and_in_doctor_and_play_goes_on() {
    let fake = Fake::start().await;
    let home = Home::new(&fake).set("SCCREW_BACKUPS", "a-file/copies");
    fs::write(home.path("a-file"), "").unwrap();
    let bot = home.start().await;
    bot.logs("the daily copy failed").await;
    let mut party = Party::of_three(&fake, "").await;
    party.play_round(&fake, By::Tapping).await;
    home.run("doctor").await.exits(1, "FIX  backups");
}

#[tokio::test]
async fn a_database_that_is_deleted_while_the_bot_runs_is_saved_and_no_more_moves_are_taken() {
    for deleted in [
        &["sccrew.db"][..],
        &["sccrew.db-wal"],
        &["sccrew.db", "sccrew.db-wal", "sccrew.db-shm"],
    ] {
        let fake = Fake::start().await;
        let (home, mut bot, mut party) = with_a_copy(&fake).await;
        party.play_round(&fake, By::Tapping).await;
        for name in deleted {
            fs::remove_file(home.path(name)).unwrap();
        }
        let deal = party.next_move(By::Tapping);
        fake.ask(&deal).await.refuses("damaged or missing");
        let (status, page) = bot.get("/healthz").await;
        assert!(
            status == 503 && page.contains("was deleted or moved"),
            "{page}"
        );
        bot.logs("Nothing is lost").await;
        home.run("restore").await.exits(1, "stop it first");
        bot.stop("KILL").await;
        home.run("restore").await.exits(0, "Restored");
        assert_eq!(rounds(&home).await, 2, "{deleted:?}");
    }
}

#[tokio::test]
async fn a_damaged_page_fails_the_health_check_and_players_are_told() {
    let fake = Fake::start().await;
    let (home, mut bot, mut party) = with_a_copy(&fake).await;
    bot.stop("TERM").await;
    let mut file = fs::read(home.path("sccrew.db")).unwrap();
    let holds_the_round = |page: &&mut [u8]| page.windows(9).any(|text| text == b"\"payouts\"");
    file.chunks_mut(4096).find(holds_the_round).unwrap().fill(0);
    fs::write(home.path("sccrew.db"), file).unwrap();

    let mut bot = home.start().await;
    let refusal = loop {
        let answer = fake.ask(&party.next_move(By::Tapping)).await;
        if answer.is_private() {
            break answer;
        }
        party.catch_up(&fake).await;
    };
    refusal.refuses("damaged or missing");
    let (status, page) = bot.get("/healthz").await;
    assert!(status == 503 && page.contains("malformed"), "{page}");
    bot.stop("TERM").await;
    home.run("restore").await.exits(0, "Restored");
    assert_eq!(rounds(&home).await, 1);
}

#[tokio::test]
async fn another_applications_token_changes_nothing_until_the_database_is_adopted() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    let mut bot = home.start().await;
    let mut party = Party::of_three(&fake, "").await;
    party.deal(&fake).await;
    home.run("adopt").await.exits(1, "stop it first");
    bot.stop("TERM").await;

    // The fake is always one application, so the database is made to be another's.
    let options = SqliteConnectOptions::new().filename(home.path("sccrew.db"));
    let mut database = options.connect().await.unwrap();
    let change = sqlx::query("UPDATE bot SET application = 7 WHERE application = ?");
    change
        .bind(APPLICATION)
        .execute(&mut database)
        .await
        .unwrap();
    database.close().await.unwrap();
    let servers = std::mem::take(&mut fake.state().servers);
    for command in ["run", "doctor"] {
        let refused = home.run(command).await;
        refused
            .exits(1, "belongs to application 7")
            .exits(1, "`sccrew adopt`");
    }
    assert_eq!(home.chips().await, [990; 3]);

    fake.state().servers = servers;
    home.run("adopt")
        .await
        .exits(0, "now belongs to application 100");
    let _bot = home.start().await;
    party.play_round(&fake, By::Tapping).await;
}

#[tokio::test]
async fn doctor_warns_of_a_mistyped_setting_and_of_settings_that_others_can_read() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    fs::write(home.path(".env"), "DATABASE_URI=mine.db").unwrap();
    for (mode, is_warned) in [(0o644, true), (0o600, false)] {
        fs::set_permissions(home.path(".env"), PermissionsExt::from_mode(mode)).unwrap();
        let said = home.run("doctor").await;
        said.exits(0, "did you mean DATABASE_URL?");
        assert_eq!(said.stdout.contains("chmod 600"), is_warned);
    }
}
