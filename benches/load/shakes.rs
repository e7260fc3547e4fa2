//! The daily shake: small against large, and midnight in many servers at once.

use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use futures_util::future::join_all;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};
use tokio::time::{Instant, sleep};

use crate::fake::{Channel, Fake, Shown, User};
use crate::measure::{Waits, measure, median};
use crate::scenes::{BUSY, paced, seat, stage};

const LANES: u64 = 20;
const MOVES: u64 = 3000;
const SERVERS: u64 = 10_000;

fn server(number: u64) -> Channel {
    Channel {
        server: Some(number << 22),
        ..Channel::new(number)
    }
}

async fn open(fake: &Fake, channel: Channel) -> Shown {
    fake.ask(&User::new(channel.id % 1_000_000, "Early").types(channel, "/sccrew daily"))
        .await
}

/// Each of `count` newcomers from `first` on makes a quick roll, in the server that `home` gives.
async fn newcomers(
    fake: &Fake,
    card: &Shown,
    (first, count): (u64, u64),
    home: impl Fn(u64) -> Channel,
) -> Vec<Waits> {
    join_all((0..LANES).map(async |lane| {
        let mut waits = Waits::default();
        for user in (first + lane..first + count).step_by(LANES as usize) {
            waits.add(
                fake.ask(&User::new(user, "Sailor").taps(home(user), card, "Quick"))
                    .await
                    .says("daily shake"),
            );
        }
        waits
    }))
    .await
}

pub async fn shakes() {
    let (fake, home) = stage().await;
    let bot = home.start().await;
    let big = server(1);
    // Every server's first round has the same number, so one card serves for all.
    let card = open(&fake, big).await;
    newcomers(&fake, &card, (1_000_000, 10_000), |_| big).await;
    let (mut small, mut large) = (Vec::new(), Vec::new());
    for run in 1..=5 {
        let first = 2 * run * MOVES;
        for user in (first..first + MOVES).step_by(10) {
            open(&fake, server(user / 10)).await;
        }
        small.push(
            measure(
                &fake,
                bot.pid(),
                newcomers(&fake, &card, (first, MOVES), |user| server(user / 10)),
            )
            .await,
        );
        large.push(
            measure(
                &fake,
                bot.pid(),
                newcomers(&fake, &card, (first + MOVES, MOVES), |_| big),
            )
            .await,
        );
    }
    for (name, runs) in [("up to 10", small), ("10,000 to 25,000", large)] {
        let cost = median(runs.iter().map(|run| run.microseconds_each));
        let wait = median(runs.iter().map(|run| run.waits.percentile(50)));
        println!("a move in a shake of {name}: {cost:.0} µs of CPU, p50 {wait:.1} ms");
    }
    drop(bot);
    midnight().await;
}

async fn connect(path: &Path) -> SqliteConnection {
    SqliteConnectOptions::new()
        .filename(path)
        .connect()
        .await
        .unwrap()
}

async fn midnight() {
    const LEAD: Duration = Duration::from_secs(20);
    let (fake, home) = stage().await;
    sccrew::bench::fill_with_shakes(&home.path("sccrew.db"), SERVERS)
        .await
        .unwrap();
    // The binary keeps the real time, so midnight is brought to it.
    let (strikes, due) = (Instant::now() + LEAD, SystemTime::now() + LEAD);
    let due = due.duration_since(UNIX_EPOCH).unwrap().as_millis() as i64;
    let mut database = connect(&home.path("sccrew.db")).await;
    sqlx::query("UPDATE agenda SET due = ?")
        .bind(due)
        .execute(&mut database)
        .await
        .unwrap();

    let _bot = home.start().await;
    let mut parties = seat(&fake, 0..BUSY).await;
    let before = Waits::merged(paced(&fake, &mut parties, 5).await);
    assert!(
        Instant::now() < strikes,
        "midnight came before the tables were ready"
    );
    sleep(strikes - Instant::now()).await;
    let mut during = Vec::new();
    let still_open = "SELECT count(*) FROM open_rounds WHERE closing IS NULL";
    while sqlx::query_scalar::<_, i64>(still_open)
        .fetch_one(&mut database)
        .await
        .unwrap()
        > 0
    {
        during.extend(paced(&fake, &mut parties, 1).await);
    }
    println!(
        "midnight in {SERVERS} servers took under {:.0?}; p99 of 500 moves a second: {:.1} ms before, {:.1} ms during",
        strikes.elapsed(),
        before.percentile(99),
        Waits::merged(during).percentile(99)
    );
    home.run("audit").await.exits(0, "The books balance");
}
