//! `sccrew restore`, and the mistakes that it is there to prevent.

use std::fs;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use crate::bot::Home;
use crate::fake::{Channel, Fake, User, permission};

/// A bot that was killed with Ana on 1,002 chips, and `old.db` from when she had 1,001.
async fn crashed(fake: &Fake) -> Home {
    let home = Home::new(fake);
    let mut bot = home.start().await;
    bot.logs(&format!(
        "created a new database at {}",
        home.path("sccrew.db").display()
    ))
    .await;
    let boss = User {
        permissions: permission::INVITED | permission::MANAGE_SERVER,
        ..User::new(9, "Boss")
    };
    let grant = boss.types(Channel::new(1), "/sccrew-admin chips player:@5 amount:1");
    fake.ask(&grant).await;
    home.run("backup old.db").await.exits(0, "Backed up");
    fake.ask(&grant).await;
    home.run("restore old.db").await.exits(1, "stop it first");
    bot.stop("KILL").await;
    home
}

fn files(home: &Home) -> Vec<String> {
    let names = fs::read_dir(home.path(""))
        .unwrap()
        .map(|file| file.unwrap().file_name());
    let mut names: Vec<String> = names.map(|name| name.into_string().unwrap()).collect();
    names.sort_unstable();
    names
}

#[tokio::test]
async fn a_backup_replaces_a_crashed_database_which_is_kept_whole() {
    let fake = Fake::start().await;
    let home = crashed(&fake).await;
    home.run("restore old.db").await.exits(0, "is kept as");
    assert_eq!(home.chips().await, [1001]);
    let kept = files(&home)
        .into_iter()
        .find(|name| name.ends_with(".bak"))
        .unwrap();
    home.run(&format!("restore {kept}"))
        .await
        .exits(0, "Restored");
    let bot = home.start().await;
    assert!(!bot.log().contains("created a new database"));
    assert_eq!(home.chips().await, [1002]);
}

#[tokio::test]
async fn a_backup_copied_over_a_crashed_database_is_noticed() {
    let fake = Fake::start().await;
    let home = crashed(&fake).await;
    fs::copy(home.path("old.db"), home.path("sccrew.db")).unwrap();
    for command in ["run", "audit", "doctor"] {
        home.run(command).await.exits(1, "use `sccrew restore`");
    }
    home.run("restore old.db").await.exits(0, "Restored");
    assert_eq!(home.chips().await, [1001]);
}

#[tokio::test]
async fn a_bad_backup_changes_nothing_and_leaves_no_file() {
    let fake = Fake::start().await;
    let home = crashed(&fake).await;
    let whole = fs::read(home.path("old.db")).unwrap();
    let doctored: Vec<u8> = {
        let at = whole
            .windows(9)
            .position(|bytes| bytes == br#""totals":"#)
            .unwrap();
        [&whole[..at], b"X", &whole[at + 1..]].concat()
    };
    for (bytes, reason) in [
        (&b""[..], "not a backup"),
        (&[b'x'; 4096], "not a database"),
        (&whole[..whole.len() / 2], "malformed"),
        (&doctored, "fails its audit"),
    ] {
        fs::write(home.path("bad.db"), bytes).unwrap();
        let before = files(&home);
        let output = home.run("restore bad.db").await;
        output.exits(1, reason).exits(1, "bad.db");
        assert!(!output.stderr.contains("DATABASE_URL"), "{}", output.stderr);
        assert_eq!(files(&home), before);
    }
    for file in ["nothing.db", "sccrew.db"] {
        home.run(&format!("restore {file}"))
            .await
            .exits(1, "not a backup");
    }
    assert_eq!(home.chips().await, [1002]);
    home.run("restore bad.db --despite-audit")
        .await
        .exits(0, "Restored");
}

#[tokio::test]
async fn a_version_1_backup_is_upgraded_into_an_empty_folder_and_left_as_it_was() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    let original = include_bytes!("../fixtures/busy-1/database.sqlite");
    fs::write(home.path("old.db"), original).unwrap();
    home.run("restore old.db").await.exits(0, "Restored");
    assert!(fs::read(home.path("old.db")).unwrap() == original);
    assert!(
        !home
            .run("doctor")
            .await
            .exits(0, "is sound")
            .stdout
            .contains("upgraded")
    );
    let titles = home.books().await["titles"].take();
    assert_eq!(
        (&titles[0]["contest"], &titles[0]["name"]),
        (&"season".into(), &"1".into())
    );
}

#[tokio::test]
async fn a_bad_backup_is_named_and_quoted_in_short_lines() {
    let home = Home::new(&Fake::start().await);
    for sql in [
        "DROP TABLE _sqlx_migrations",
        "UPDATE rounds SET detail = json_quote(hex(zeroblob(100000)))",
        "UPDATE tables SET snapshot = json_quote(hex(zeroblob(100000)))",
        "UPDATE servers SET settings = json_quote(hex(zeroblob(100000)))",
    ] {
        fs::write(
            home.path("bad.db"),
            include_bytes!("../fixtures/busy-7/database.sqlite"),
        )
        .unwrap();
        let mut database = SqliteConnectOptions::new()
            .filename(home.path("bad.db"))
            .connect()
            .await
            .unwrap();
        sqlx::raw_sql(sql).execute(&mut database).await.unwrap();
        database.close().await.unwrap();
        let output = home.run("restore bad.db").await;
        let printed = &output.exits(1, "bad.db").stderr;
        assert!(
            printed.len() < 600 && !printed.contains("DATABASE_URL"),
            "{sql}: {printed:.999}"
        );
    }
}
