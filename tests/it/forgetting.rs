//! `sccrew forget`, with which a host erases someone everywhere.

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use crate::bot::Home;
use crate::fake::{Channel, Fake};
use crate::party::Party;

fn is_in_the_file(home: &Home, name: &str) -> bool {
    let file = std::fs::read(home.path("sccrew.db")).unwrap();
    String::from_utf8_lossy(&file).contains(name)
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
    assert!(is_in_the_file(home, name));
}

#[tokio::test]
async fn the_host_erases_a_player_everywhere_once_the_bot_has_stopped() {
    let fake = Fake::start().await;
    let home = Home::new(&fake);
    home.run("forget 1").await.exits(1, "no database");
    let mut bot = home.start().await;
    let mut party = Party::of_three(&fake, "").await;
    party.deal(&fake).await;
    let user = &party.users[0];
    fake.ask(&user.types(Channel::group_dm(7), "/sccrew start"))
        .await;
    let forget = format!("forget <@{}>", user.id);
    home.run(&forget).await.exits(1, "the bot is running");
    bot.stop("TERM").await;

    leave_a_trace(&home, "Zebedee").await;
    home.run("forget Ana").await.exits(2, "Copy User ID");
    home.run(&forget).await.exits(0, "erased from 2 server(s)");
    assert!(!is_in_the_file(&home, "Zebedee"));
    home.run(&forget).await.exits(0, "Nothing is stored");
    assert!(
        !home
            .books()
            .await
            .to_string()
            .contains(&format!("\"{}\"", user.id))
    );
    assert!(home.chips().await.iter().all(|&chips| chips == 1000));
}
