//! The daily copies, and the `.bak` files beside the database.

use std::fs;

use super::bar::{Bar, DAY};
use crate::app::{Action, timing};
use crate::ops::copier::Copier;
use crate::store::tests::{count, execute};
use crate::store::{Backups, Copies, Error};

impl Bar {
    pub fn copies(&self) -> Copies {
        Copies::new(&self.path(), &Backups::Beside)
    }

    /// Lets `days` pass, and has the copier look once.
    pub async fn copy_after(&self, days: i64) -> Result<(), Error> {
        self.pass(days * DAY);
        let (app, copies) = (self.app.clone(), self.copies());
        Copier { app, copies }.look().await
    }

    /// The newest first.
    pub fn copy_numbers(&self) -> Vec<u32> {
        let daily = self.copies().daily();
        daily.iter().map(|copy| copy.number).collect()
    }
}

#[tokio::test]
async fn each_day_with_a_change_gets_one_copy_and_the_newest_seven_are_kept() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.copy_after(0).await.unwrap();
    let hosts_own = bar.copies().folder().unwrap().join("bar-2027-01-13.db");
    fs::write(&hosts_own, "mine").unwrap();
    for _ in 0..8 {
        bar.win("Ana").await;
        bar.copy_after(0).await.unwrap();
        bar.copy_after(1).await.unwrap();
    }
    assert_eq!(bar.copy_numbers(), [9, 8, 7, 6, 5, 4, 3]);
    assert_eq!(count(&bar.copies().daily()[0].path, "rounds").await, 8);
    assert!(hosts_own.exists());

    // Neither a restart, being up nor a refused command is a change.
    bar.restart_after(0).await;
    timing::note_up(&bar.app).await;
    bar.refused("Cy", "keep", "don't have a seat").await;
    bar.copy_after(1).await.unwrap();
    assert_eq!(bar.copy_numbers()[0], 9);
    bar.win("Bo").await;
    bar.restart_after(0).await;
    bar.copy_after(0).await.unwrap();
    assert_eq!(bar.copy_numbers()[0], 10);
}

#[tokio::test]
async fn the_last_good_copy_outlasts_any_number_that_fail_their_audit() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.copy_after(0).await.unwrap();
    let doctor = "UPDATE transfers SET amount = 1";
    let doctor = format!("DROP TRIGGER transfers_never_change; {doctor}");
    execute(&bar.path(), &doctor).await.unwrap();
    for _ in 0..9 {
        bar.win("Ana").await;
        bar.copy_after(1).await.unwrap();
    }
    assert_eq!(bar.copy_numbers(), [10, 9, 8, 7, 6, 5, 4, 1]);
    let daily = bar.copies().daily();
    assert!(
        daily
            .iter()
            .all(|copy| copy.fails_audit == (copy.number > 1))
    );
}

#[tokio::test]
async fn a_failure_is_noted_until_a_copy_is_made_and_retires_nothing() {
    let bar = Bar::with("Ana Bo", "").await;
    let (folder, bak) = (
        bar.path().with_file_name("backups"),
        bar.path().with_file_name("bar.db.v7-1700000000.bak"),
    );
    fs::write(&folder, "in the way").unwrap();
    fs::write(&bak, "old").unwrap();
    for _ in 0..35 {
        bar.copy_after(1).await.unwrap_err();
    }
    let failure = bar.app.bot_row().await.unwrap().copies.failure;
    assert!(failure.unwrap().contains("backups") && bak.exists());

    fs::remove_file(folder).unwrap();
    bar.copy_after(0).await.unwrap();
    assert_eq!(bar.app.bot_row().await.unwrap().copies.failure, None);
    assert!(!bak.exists());
}

#[tokio::test]
async fn a_bak_goes_after_thirty_days_on_which_the_bot_ran_however_far_the_clock_moves() {
    let bar = Bar::with("Ana Bo", "").await;
    let ours = [
        "bar.db.v7-17.bak",
        "bar.db.replaced-18.bak",
        "bar.db.replaced-19.bak-wal",
    ];
    let theirs = [
        "bar.db.bak",
        "bar.db.before-party.bak",
        "other.db.v7-17.bak",
    ];
    let is_there = |name: &&str| bar.path().with_file_name(name).exists();
    for name in ours.iter().chain(&theirs) {
        fs::write(bar.path().with_file_name(name), "old").unwrap();
    }
    for days in [0, 400].into_iter().chain([1, 0].repeat(28)) {
        bar.copy_after(days).await.unwrap();
    }
    assert!(ours.iter().all(is_there));
    bar.copy_after(1).await.unwrap();
    assert!(!ours.iter().any(is_there) && theirs.iter().all(is_there));
}

#[tokio::test]
async fn half_made_copies_are_cleared_at_the_next_start() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.copy_after(0).await.unwrap();
    let files = [
        ("backups/bar-0002-2027-01-14-120000.db.checking", false),
        (
            "backups/bar-0002-2027-01-14-120000.db.checking.77.partial",
            false,
        ),
        ("bar.db.v7-17.bak.77.partial", false),
        ("bar.db.77.temporary-wal", false),
        ("backups/mine.db.77.partial", true),
    ];
    for (name, _) in files {
        fs::write(bar.path().with_file_name(name), "half").unwrap();
    }
    bar.restart_after(0).await;
    for (name, stays) in files {
        assert_eq!(bar.path().with_file_name(name).exists(), stays, "{name}");
    }
    assert_eq!(bar.copy_numbers(), [1]);
}

#[test]
fn a_copy_that_would_fill_the_disk_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy.db");
    let free = fs4::available_space(folder.path()).unwrap();
    let why = crate::store::check_room(&copy, free.saturating_mul(2)).unwrap_err();
    assert!(why.to_string().contains("would fill the disk"), "{why}");
}

#[tokio::test]
async fn copies_go_on_without_play_until_an_erased_player_has_aged_out_of_them() {
    let mut bar = Bar::with("Ana Bo", "").await;
    bar.copy_after(0).await.unwrap();
    bar.run("Ana", Action::Forget.into()).await;
    for _ in 0..10 {
        bar.copy_after(1).await.unwrap();
    }
    assert_eq!(bar.copy_numbers(), [8, 7, 6, 5, 4, 3, 2]);
}

#[tokio::test]
async fn a_copy_that_is_put_in_place_by_hand_erases_only_whoever_it_had_not_erased() {
    let mut bar = Bar::with("Ana Bo Cy", "").await;
    bar.run("Ana", Action::Forget.into()).await;
    bar.ok("Ana", "join").await;
    bar.copy_after(0).await.unwrap();
    bar.run("Bo", Action::Forget.into()).await;
    bar.app.close().await;
    fs::copy(&bar.copies().daily()[0].path, bar.path()).unwrap();
    bar.restart_after(0).await;
    assert_eq!(bar.seated(), "Cy Ana");
    assert!(!bar.export().await.to_string().contains("Bo"));
}
