//! `sccrew forget`, with which a host erases someone everywhere, and erasures that outlast a restore.

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use crate::bot::{Bot, Home};
use crate::fake::{Channel, Fake, User, permission};
use crate::party::{By, Party};

fn is_in_the_files(home: &Home, name: &str) -> bool {
    ["sccrew.db", "sccrew.db-wal"].iter().any(|file| {
        let bytes = std::fs::read(home.path(file)).unwrap_or_default();
        String::from_utf8_lossy(&bytes).contains(name)
    })
}

/// Leaves `name` in the database's file but in none of its rows, as an earlier release could.
async fn leave_a_trace(home: &Home, name: &str) {
    let options = SqliteConnectOptions::new().filename(home.path("sccrew.db"));
    let mut connection = options.connect().await.unwrap();
    // It is long, so that later writes cannot happen to cover all of it.
    let write = sqlx::query("CREATE TABLE gone AS SELECT ? AS name; DROP TABLE gone");
    write
        .bind(name.repeat(50_000))
        .execute(&mut connection)
        .await
        .unwrap();
    connection.close().await.unwrap();
    assert!(is_in_the_files(home, name));
}

#[tokio::test]
async fn the_host_erases_a_player_everywhere_while_the_bot_runs() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    home.run("forget 1").await.exits(1, "no database");
    let _bot = home.start().await;
    let mut users = Party::three(0);
    users[0] = User::new(77, "Zebedee");
    let mut party = Party::seat(&fake, Channel::new(1), users, "").await;
    party.deal(&fake).await;
    let user = &party.users[0];
    fake.ask(&user.types(Channel::group_dm(7), "/sccrew start"))
        .await;

    home.run("forget Ana").await.exits(2, "Copy User ID");
    let forget = format!("forget <@{}>", user.id);
    home.run(&forget).await.exits(0, "erased from 2 server(s)");
    assert!(!is_in_the_files(&home, "Zebedee"));
    fake.shows(party.channel, "Every stake goes home").await;
    assert!(
        !home
            .books()
            .await
            .to_string()
            .contains(&format!("\"{}\"", user.id))
    );
    assert!(home.chips().await.iter().all(|&chips| chips == 1000));
}

#[tokio::test]
async fn erasing_names_the_copies_that_are_left_and_is_not_done_until_the_log_is_empty() {
    let home = Home::new(&Fake::start().await);
    let old = include_bytes!("../fixtures/busy-7/database.sqlite");
    std::fs::write(home.path("sccrew.db"), old).unwrap();
    let books = home.books().await;
    let mut players = books["players"].as_array().unwrap().iter();
    let user = players.find_map(|player| player["id"].as_str()?.parse::<u64>().ok());
    let forget = format!("forget {}", user.unwrap());
    leave_a_trace(&home, "Zebedee").await;
    for said in ["has been erased", "has no account"] {
        let output = home.run(&forget).await;
        output
            .exits(0, said)
            .exits(0, "sccrew.db.v7-")
            .exits(0, ".bak until 20");
    }
    assert!(!is_in_the_files(&home, "Zebedee"));

    let options = SqliteConnectOptions::new().filename(home.path("sccrew.db"));
    let mut reader = options.connect().await.unwrap();
    let read = sqlx::raw_sql("BEGIN; SELECT count(*) FROM players");
    read.execute(&mut reader).await.unwrap();
    home.run(&forget)
        .await
        .exits(1, "another program is reading");
    let mut command = home.command(&home.program);
    command.args(["forget", "1"]);
    let mut waiting = Bot::spawn(command);
    waiting.logs("waiting for the database's files").await;
    reader.close().await.unwrap();
    assert_eq!(waiting.exit_code().await, Some(0));
    waiting.logs("None of the bot's own copies").await;
}

#[tokio::test]
async fn an_erasure_and_a_ban_outlast_a_restore_even_if_the_database_was_lost() {
    for backups in ["backups", "off"] {
        let fake = Fake::start().await;
        let home = Home::new(&fake).set("SCCREW_BACKUPS", backups);
        let mut bot = home.start().await;
        let mut party = Party::of_three(&fake, "").await;
        party.play_round(&fake, By::Tapping).await;
        home.run("backup old.db").await.exits(0, "Backed up");
        let (channel, [ana, bo, cy]) = (party.channel, [0, 1, 2].map(|at| &party.users[at]));
        let boss = User {
            permissions: permission::INVITED | permission::MANAGE_SERVER,
            ..User::new(9, "Boss")
        };
        let asked = fake.ask(&ana.types(channel, "/sccrew forget-me")).await;
        fake.ask(&ana.taps(channel, &asked, "Confirm")).await;
        let stranger = User::new(55, "Stranger");
        for (command, who) in [("ban", bo), ("ban", cy), ("unban", cy), ("ban", &stranger)] {
            let line = format!("/sccrew-admin {command} player:@{}", who.id);
            fake.ask(&boss.types(channel, &line)).await;
        }
        bot.stop("KILL").await;
        for name in ["sccrew.db", "sccrew.db-wal"] {
            std::fs::remove_file(home.path(name)).unwrap();
        }

        home.run("restore old.db")
            .await
            .exits(0, "The 5 erasure(s), ban(s) and unban(s)");
        assert!(!home.books().await.to_string().contains("Ana"));
        let _bot = home.start().await;
        for banned in [bo, &stranger] {
            fake.ask(&banned.types(channel, "/sccrew start"))
                .await
                .refuses("banned");
        }
        let board = fake
            .ask(&cy.types(channel, "/leaderboard"))
            .await
            .says("Cy")
            .text();
        assert!(!board.contains("Ana") && !board.contains("Bo"), "{board}");
    }
}
