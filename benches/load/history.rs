//! A server with years of rounds behind it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant};

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use crate::bot::Home;
use crate::fake::{Channel, Fake, User};
use crate::measure::{Waits, megabytes};
use crate::scenes::{BUSY, paced, seat, stage};

/// A database that is filled once and kept under `target`. Delete it to have it made again.
pub async fn kept(name: &str, fill: impl AsyncFnOnce(&Path) -> Result<(), String>) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if !path.exists() {
        println!("filling {}", path.display());
        let folder = tempfile::tempdir().unwrap();
        fill(&folder.path().join("new.db")).await.unwrap();
        fs::rename(folder.path().join("new.db"), &path).unwrap();
    }
    path
}

/// Asked by players all over the rankings, since a low rank is the slowest to count.
async fn ask_around(fake: &Fake, line: &str, players: u64) -> Waits {
    let mut waits = Waits::default();
    for asker in 0..100 {
        let id = asker * players / 100 + 1;
        let answer = fake
            .ask(
                &User {
                    id,
                    ..User::new(0, &format!("Player {id}"))
                }
                .types(Channel::new(0), line),
            )
            .await;
        waits.add(answer.says(&format!("Player {id}")));
    }
    Waits::merged([waits])
}

async fn tool(home: &Home, args: &str) {
    let started = Instant::now();
    let mut child = home
        .command(&home.program)
        .args(args.split(' '))
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let (pid, mut peak) = (child.id().unwrap(), 0.0);
    let status = loop {
        peak = megabytes(pid, "VmHWM").unwrap_or(peak);
        if let Ok(status) = tokio::time::timeout(Duration::from_millis(20), child.wait()).await {
            break status.unwrap();
        }
    };
    assert!(status.success(), "{args} failed");
    println!(
        "  {}: {:.1?}, peak {peak:.1} MB",
        args.split(' ').next().unwrap(),
        started.elapsed()
    );
}

async fn with_rounds(rounds: u64) -> PathBuf {
    let fill =
        async |path: &Path| sccrew::bench::fill(path, Channel::SERVER, rounds / 10, rounds).await;
    kept(&format!("history-{rounds}.db"), fill).await
}

pub async fn history() {
    for rounds in [100_000, 1_000_000] {
        let (fake, home) = read_back(&with_rounds(rounds).await, rounds).await;
        beside_a_purge(&fake, &home).await;
    }
}

/// Gives `home` a copy of `database`, and returns its size in bytes.
/// The copy is synced first, so that the disk is idle when the measuring starts.
fn install(database: &Path, home: &Home) -> u64 {
    let copy = home.path("sccrew.db");
    let bytes = fs::copy(database, &copy).unwrap();
    fs::File::open(copy).unwrap().sync_all().unwrap();
    bytes
}

/// Moves on the million-round database: alone, while it is copied and audited, and while a player is erased.
pub async fn keeping() {
    let (database, (fake, home)) = (with_rounds(1_000_000).await, stage().await);
    let bytes = install(&database, &home);
    println!(
        "500 moves a second on a database of {} MB",
        bytes / 1_000_000
    );
    let report = |what: &str, waits: Vec<Waits>, began: Instant| {
        let waits = Waits::merged(waits);
        println!(
            "  {what}, for {:.0?}: p50 {:.1} ms, p99 {:.1} ms, slowest {:.0} ms",
            began.elapsed(),
            waits.percentile(50),
            waits.percentile(99),
            waits.percentile(100)
        );
    };

    let mut home = home.set("SCCREW_BACKUPS", "off");
    let mut bot = home.start().await;
    let mut parties = seat(&fake, 1000..1000 + BUSY).await;
    let began = Instant::now();
    report("alone", paced(&fake, &mut parties, 30).await, began);
    let began = Instant::now();
    let (waits, erased) = tokio::join!(paced(&fake, &mut parties, 20), home.run("forget 5"));
    erased.exits(0, "has been erased");
    report("beside an erasure", waits, began);
    bot.stop("TERM").await;

    home.env.pop();
    let (bot, began, mut waits) = (home.start().await, Instant::now(), Vec::new());
    while !bot.log().contains("daily copy") {
        waits.extend(paced(&fake, &mut parties, 1).await);
    }
    assert!(bot.log().contains("made the daily copy"));
    report("beside the daily copy", waits, began);
    println!(
        "  the bot's peak memory: {:.1} MB",
        megabytes(bot.pid(), "VmHWM").unwrap()
    );
}

/// Purging even an empty server walks the whole ledger.
async fn beside_a_purge(fake: &Fake, home: &Home) {
    let options = SqliteConnectOptions::new().filename(home.path("sccrew.db"));
    let mut database = options.connect().await.unwrap();
    // It removed the bot long ago, and the bot's day of running ends once play is under way.
    let add = "INSERT INTO servers (id, settings, season, last_round, member, removed_at)
            VALUES (1, '{}', 1, 0, 1, unixepoch('now', '-32 days'));
        UPDATE bot SET clock = json_object(
            'ran', json_object('secs', 86395, 'nanos', 0),
            'readings', json_array(json_array(json_object('secs', 0, 'nanos', 0), (unixepoch() - 86400) * 1000)))";
    sqlx::raw_sql(add).execute(&mut database).await.unwrap();
    database.close().await.unwrap();

    let bot = home.start().await;
    let mut parties = seat(fake, 2000..2000 + BUSY).await;
    assert!(!bot.log().contains("purged server"));
    let waits = Waits::merged(paced(fake, &mut parties, 25).await);
    assert!(bot.log().contains("purged server"));
    println!(
        "  500 moves a second beside a purge: p99 {:.1} ms, slowest {:.1} ms",
        waits.percentile(99),
        waits.percentile(100)
    );
}

/// Runs `program` on a copy of `database`, which has a player for every ten `rounds`.
async fn read_back(database: &Path, rounds: u64) -> (Fake, Home) {
    let (players, (fake, home)) = (rounds / 10, stage().await);
    // The first start uploads the dice, which a bot with a history has long since done.
    home.start().await.stop("TERM").await;
    let bytes = install(database, &home);
    println!(
        "{rounds} rounds, {players} players: {} bytes a round",
        bytes / rounds
    );

    let started = Instant::now();
    let mut bot = home.start().await;
    println!("  start to ready: {:.0?}", started.elapsed());
    for line in [
        "/leaderboard",
        "/leaderboard board:rate",
        "/leaderboard board:luck period:season",
        "/sccrew stats",
    ] {
        let waits = ask_around(&fake, line, players).await;
        println!(
            "  {line}: p50 {:.1} ms, slowest {:.1} ms",
            waits.percentile(50),
            waits.percentile(100)
        );
    }

    let mut parties = seat(&fake, 1000..1000 + BUSY).await;
    let alone = Waits::merged(paced(&fake, &mut parties, 10).await);
    let reading = async {
        loop {
            ask_around(&fake, "/leaderboard", players).await;
        }
    };
    let beside = tokio::select! { waits = paced(&fake, &mut parties, 10) => Waits::merged(waits), () = reading => unreachable!() };
    println!(
        "  p99 of 500 moves a second: {:.1} ms alone, {:.1} ms beside non-stop leaderboards",
        alone.percentile(99),
        beside.percentile(99)
    );
    println!(
        "  the bot's peak memory: {:.1} MB",
        megabytes(bot.pid(), "VmHWM").unwrap()
    );

    for args in [
        &format!("export --guild {}", Channel::SERVER),
        "audit",
        "backup copy.db",
    ] {
        tool(&home, args).await;
    }
    bot.stop("TERM").await;
    (fake, home)
}
