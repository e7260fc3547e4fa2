//! The database's file holds everything, whatever is done to it or around it.

use std::fs;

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
