use std::fs;
use std::path::Path;
use std::task::Poll;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, SqliteConnection};

use super::files::open::open_with;
use super::files::schema::{MIGRATIONS, version};
use super::*;
use crate::base::ids::InteractionId;
use crate::base::off_thread::OffThread;
use crate::base::time::Moment;

/// Tampers with a database from outside.
pub async fn execute(path: &Path, sql: &str) -> Result<(), Error> {
    let mut connection = SqliteConnectOptions::new()
        .filename(path)
        .create_if_missing(true)
        .connect()
        .await?;
    let done = sqlx::raw_sql(AssertSqlSafe(sql))
        .execute(&mut connection)
        .await;
    connection.close().await?;
    Ok(done.map(drop)?)
}

/// Keeps every other writer out until it is dropped.
pub async fn lock(path: &Path) -> SqliteConnection {
    let _locking = OffThread::begin();
    let mut connection = SqliteConnectOptions::new()
        .filename(path)
        .connect()
        .await
        .unwrap();
    sqlx::query("BEGIN IMMEDIATE")
        .execute(&mut connection)
        .await
        .unwrap();
    connection
}

/// Keeps the log from being emptied until it is closed.
pub async fn hold_a_snapshot(path: &Path) -> SqliteConnection {
    let _reading = OffThread::begin();
    let options = SqliteConnectOptions::new().filename(path);
    let mut connection = options.connect().await.unwrap();
    let read = sqlx::raw_sql("BEGIN; SELECT count(*) FROM players");
    read.execute(&mut connection).await.unwrap();
    connection
}

pub async fn count(path: &Path, from: &str) -> i64 {
    let reader = inspect(path).await.unwrap();
    let count = sqlx::query_scalar(AssertSqlSafe(format!("SELECT count(*) FROM {from}")))
        .fetch_one(&reader.pool)
        .await
        .unwrap();
    reader.close().await;
    count
}

async fn open_and_close(
    path: &Path,
    migrations: &[(&'static str, &'static str)],
) -> Result<(), Error> {
    open_with(&Location::File(path.into()), &Backups::Off, migrations)
        .await?
        .0
        .disconnect()
        .await;
    Ok(())
}

#[test]
fn every_migration_file_is_listed_in_order() {
    let mut files: Vec<_> = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/migrations"))
        .unwrap()
        .map(|file| file.unwrap().path())
        .collect();
    files.sort();
    let texts: Vec<String> = files
        .iter()
        .map(|file| fs::read_to_string(file).unwrap())
        .collect();
    assert_eq!(
        texts,
        MIGRATIONS.iter().map(|(_, sql)| *sql).collect::<Vec<_>>()
    );
}

#[tokio::test]
async fn commits_wait_for_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let (mut writer, _) = open(&Location::File(folder.path().join("a.db")), &Backups::Off)
        .await
        .unwrap();
    let pragmas = sqlx::query_as("SELECT * FROM pragma_journal_mode, pragma_synchronous");
    let settings: (String, i64) = pragmas
        .fetch_one(writer.connection.get().await.unwrap())
        .await
        .unwrap();
    assert_eq!(settings, ("wal".into(), 2));
}

#[tokio::test]
async fn an_upgrade_is_backed_up_first_and_an_older_release_then_leaves_it_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.db");
    let backups = || {
        fs::read_dir(&folder)
            .unwrap()
            .map(|file| file.unwrap().path())
            .filter(|file| file.extension().unwrap() == "bak")
            .collect::<Vec<_>>()
    };
    open_and_close(&path, MIGRATIONS).await.unwrap();
    execute(
        &path,
        "INSERT INTO servers (id, settings, season, last_round) VALUES (7, '{}', 1, 0)",
    )
    .await
    .unwrap();
    open_and_close(&path, MIGRATIONS).await.unwrap();
    assert!(backups().is_empty());

    let newer = [MIGRATIONS, &[("later", "DELETE FROM servers")]].concat();
    open_and_close(&path, &newer).await.unwrap();
    assert_eq!(version(&path, newer.len()).await.unwrap(), newer.len());
    assert_eq!(count(&backups()[0], "servers").await, 1);

    let before = fs::read(&path).unwrap();
    assert!(matches!(
        open_and_close(&path, MIGRATIONS).await,
        Err(Error::Newer(_))
    ));
    assert!(matches!(inspect(&path).await, Err(Error::Newer(_))));
    assert!(fs::read(&path).unwrap() == before);
}

#[tokio::test]
async fn other_files_are_refused_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let (theirs, notes) = (
        folder.path().join("theirs.db"),
        folder.path().join("notes.txt"),
    );
    execute(&theirs, "CREATE TABLE recipes (name)")
        .await
        .unwrap();
    fs::write(
        &notes,
        "not a database, but long enough to be taken for one".repeat(9),
    )
    .unwrap();
    for path in [theirs, notes] {
        let before = fs::read(&path).unwrap();
        assert!(
            open_and_close(&path, MIGRATIONS)
                .await
                .unwrap_err()
                .to_string()
                .contains("DATABASE_URL")
        );
        assert!(fs::read(&path).unwrap() == before);
    }
}

#[tokio::test]
async fn the_ledger_is_append_only() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.db");
    open_and_close(&path, MIGRATIONS).await.unwrap();
    execute(
        &path,
        "INSERT INTO servers (id, settings, season, last_round) VALUES (7, '{}', 1, 0); INSERT INTO transfers VALUES (1, 7, 1, NULL, 5, 'grant', 0)",
    )
    .await
    .unwrap();
    for change in ["UPDATE transfers SET amount = 6", "DELETE FROM transfers"] {
        assert!(
            execute(&path, change)
                .await
                .unwrap_err()
                .to_string()
                .contains("append-only")
        );
    }
}

#[tokio::test]
async fn a_read_only_database_fails_cleanly_and_recovers() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.db");
    let (mut writer, _) = open(&Location::File(path.clone()), &Backups::Off)
        .await
        .unwrap();
    let changes = Changes {
        interactions: vec![InteractionId(1)],
        ..Changes::default()
    };
    // File modes do not bind root, so the open connection is made read-only from inside.
    sqlx::query("PRAGMA query_only = ON")
        .execute(writer.connection.get().await.unwrap())
        .await
        .unwrap();
    let error = writer.commit(&changes, Moment(0)).await.unwrap_err();
    assert!(
        error.affects_everyone() && error.to_string().contains("writable"),
        "{error}"
    );

    let writable = fs::metadata(&path).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();
    assert!(matches!(
        writer.commit(&changes, Moment(0)).await,
        Err(Error::ReadOnly(_))
    ));
    assert!(matches!(
        open_and_close(&path, MIGRATIONS).await,
        Err(Error::ReadOnly(_))
    ));
    fs::set_permissions(&path, writable).unwrap();
    writer.commit(&changes, Moment(0)).await.unwrap();
    assert_eq!(count(&path, "interactions").await, 1);
}

#[tokio::test]
async fn a_backup_that_is_given_up_leaves_nothing_behind() {
    let (home, shelf) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (path, copy) = (home.path().join("a.db"), shelf.path().join("copy.db"));
    open_and_close(&path, MIGRATIONS).await.unwrap();
    let is_begun = || fs::read_dir(&shelf).unwrap().next().is_some();
    let mut copying = Box::pin(backup(&path, &copy, |_, _| {}));
    std::future::poll_fn(|context| {
        assert!(copying.as_mut().poll(context).is_pending());
        match is_begun() {
            true => Poll::Ready(()),
            false => Poll::Pending,
        }
    })
    .await;
    drop(copying);
    assert!(!is_begun());
}

/// A second copy of a name would outlast `forget-me`, once the backup had been restored.
#[tokio::test]
async fn a_backup_holds_each_name_only_once() {
    let home = tempfile::tempdir().unwrap();
    let (path, copy) = (home.path().join("a.db"), home.path().join("copy.db"));
    open_and_close(&path, MIGRATIONS).await.unwrap();
    let players = "WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 500)
        INSERT INTO players (server, user, name, chips, staked, topped_up, career, trail)
        SELECT 1, i, 'Zebedee', 0, 0, 0, '{}', '{}' FROM n";
    execute(&path, players).await.unwrap();
    backup(&path, &copy, |_, _| {}).await.unwrap();
    let file = fs::read(&copy).unwrap();
    let names = file.windows(7).filter(|bytes| bytes == b"Zebedee");
    assert_eq!(names.count(), 500);
}

#[tokio::test]
async fn a_backup_that_cannot_be_opened_is_not_called_a_bad_one() {
    // Root may read any file, so a missing one stands in. SQLite gives the same error for both.
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("copy.db");
    let options = SqliteConnectOptions::new().filename(&path).read_only(true);
    let why = Error::from(options.connect().await.unwrap_err()).in_backup(&path);
    assert!(why.to_string().contains("make it readable"), "{why}");
}

#[tokio::test]
async fn an_older_file_is_read_through_an_upgraded_copy_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.db");
    open_and_close(&path, &MIGRATIONS[..10]).await.unwrap();
    let champion = r#"{"role":5,"wearers":[8],"unreturned":[[5,8],[5,9],[4,1234567890123456789]]}"#;
    let servers = format!(
        r#"INSERT INTO servers (id, settings, season, last_round)
           VALUES (7, '{{"announcements":{{"champion_role":{champion}}}}}', 1, 0), (8, 'damaged', 1, 0)"#
    );
    execute(&path, &servers).await.unwrap();
    let before = fs::read(&path).unwrap();

    let errands = read(&path, async |reader| reader.outbox(&[], 9).await)
        .await
        .unwrap();
    let mut topics = Vec::from_iter(errands.iter().map(|stored| stored.errand.unwrap().topic()));
    topics.sort();
    assert_eq!(topics, ["role:4:1234567890123456789", "role:5:9"]);
    assert_eq!(count(&path, "outbox WHERE topic = 'role:5:9'").await, 1);
    assert_eq!(
        count(&path, "servers WHERE instr(settings, 'unreturned')").await,
        0
    );

    assert!(fs::read(&path).unwrap() == before);
    let mut files = fs::read_dir(&folder).unwrap();
    assert!(!files.any(|file| name_of(&file.unwrap().path()).contains("temporary")));
}
