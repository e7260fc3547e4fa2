//! The database's file holds everything, whatever is done to it or around it.

use std::fs;

use super::fake::{Channel, User};
use super::harness::{Online, pass};
use super::party::{By, Party};
use crate::base::off_thread::OffThread;
use crate::store::tests::{count, hold_a_snapshot};
use crate::tests::bar::quick_folder;

/// How many rounds someone would find who carried off the database's file and nothing else.
async fn rounds_in_the_file_alone(online: &Online) -> i64 {
    let (_reading, elsewhere) = (OffThread::begin(), quick_folder());
    let carried = elsewhere.path().join("carried.db");
    fs::copy(online.path(), &carried).unwrap();
    count(&carried, "rounds").await
}

#[tokio::test(start_paused = true)]
async fn the_file_alone_is_whole_after_ten_quiet_seconds_and_after_a_stop() {
    let mut online = Online::start().await;
    let mut party = Party::of_three(&online.fake, "").await;
    party.play_round(&online.fake, By::Tapping).await;
    for _ in 0..10 {
        assert!(online.app().is_writable().await);
        pass(1).await;
    }
    assert_eq!(rounds_in_the_file_alone(&online).await, 1);

    // A reader holds the checkpoint up, but not play.
    let snapshot = hold_a_snapshot(&online.path()).await;
    party.play_round(&online.fake, By::Tapping).await;
    pass(10).await;
    sqlx::Connection::close(snapshot).await.unwrap();
    party.play_round(&online.fake, By::Tapping).await;
    online.stop().await;
    assert_eq!(rounds_in_the_file_alone(&online).await, 3);
}

/// Names of very different lengths make SQLite move rows about, and leave copies of them behind.
#[tokio::test(start_paused = true)]
async fn forgotten_names_leave_the_live_files_within_seconds_while_others_play_on() {
    let online = Online::start().await;
    let (fake, channel) = (&online.fake, Channel::new(5));
    let name = |number: u64| format!("Zebedee{number:03}");
    let users = Vec::from_iter((0..60).map(|number| User::new(500 + number, &name(number))));
    for user in &users {
        online.shake(user, channel, "65466").await;
    }
    for pair in users.chunks(2) {
        let mut party = Party::seat(fake, channel, pair.to_vec(), "").await;
        party.play_round(fake, By::Tapping).await;
        party.ask(fake, "/sccrew end").await;
    }
    for user in &users[..59] {
        let asked = fake.ask(&user.types(channel, "/sccrew forget-me")).await;
        fake.ask(&user.taps(channel, &asked, "Confirm"))
            .await
            .says("forgotten you");
    }
    let mut party = Party::of_three(fake, "").await;
    for _ in 0..3 {
        party.step(fake, By::Tapping).await;
        pass(1).await;
    }
    let files = [online.path(), online.path().with_extension("db-wal")];
    let bytes = files.map(|file| fs::read(file).unwrap()).concat();
    let text = String::from_utf8_lossy(&bytes);
    let left = Vec::from_iter((0..60).filter(|&number| text.contains(&name(number))));
    assert_eq!(left, [59]);
    online.books().await;
}
