//! A server with years of rounds behind it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::bot::{Home, binary};
use crate::fake::{Channel, Fake, User};
use crate::measure::{Waits, megabytes};
use crate::scenes::{BUSY, paced, seat, stage};

/// Played out once and kept under `target`. Delete it to have it made again.
async fn database(rounds: u64) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("history-{rounds}.db"));
    if !path.exists() {
        println!("playing {rounds} rounds into {}", path.display());
        let folder = tempfile::tempdir().unwrap();
        sccrew::bench::fill(
            &folder.path().join("new.db"),
            Channel::SERVER,
            rounds / 10,
            rounds,
        )
        .await
        .unwrap();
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
        .command(&binary())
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

pub async fn history() {
    for rounds in [100_000, 1_000_000] {
        let (players, source) = (rounds / 10, database(rounds).await);
        let (fake, home) = stage().await;
        // The first start uploads the dice, which a bot with a history has long since done.
        home.start().await.stop("TERM").await;
        let bytes = fs::copy(source, home.path("sccrew.db")).unwrap();
        fs::File::open(home.path("sccrew.db"))
            .unwrap()
            .sync_all()
            .unwrap();
        println!(
            "{rounds} rounds, {players} players: {} bytes a round",
            bytes / rounds
        );

        let started = Instant::now();
        let bot = home.start().await;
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
    }
}
