//! Tables under load. Each sends its next move as soon as it is answered. Live odds are on, and
//! suspense is off. Over TLS, every bot verifies the fake's certificate, through `SSL_CERT_FILE`.
//! A tap makes fewer calls than a typed move, but it carries its whole message, which has to be decoded.

use std::ops::Range;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{Instant, sleep, sleep_until};

use crate::baselines;
use crate::bot::{Bot, Home};
use crate::fake::{Channel, Fake, Shown, User};
use crate::measure::{Run, Waits, cpu, measure, median, megabytes};
use crate::party::{By, Party, without_suspense};

pub const BUSY: u64 = 100;
const WARM_UP: usize = 50;
const MOVES: usize = 300;
const RUNS: usize = 5;

/// How the bot reaches the fake.
#[derive(Clone, Copy)]
pub enum Wire {
    Plain,
    Tls,
}

pub async fn stage() -> (Fake, Home) {
    stage_on(Wire::Plain).await
}

pub async fn stage_on(wire: Wire) -> (Fake, Home) {
    // Otherwise the first commits would wait for whatever was written before, such as the build.
    assert!(
        std::process::Command::new("sync")
            .status()
            .unwrap()
            .success()
    );
    let fake = match wire {
        Wire::Plain => Fake::start().await,
        Wire::Tls => Fake::start_with_tls().await,
    };
    fake.state().lax = true;
    let home = Home::new(&fake);
    (fake, home)
}

/// Three people to a table, in a staked round that will not time out.
pub async fn seat(fake: &Fake, tables: Range<u64>) -> Vec<Party> {
    // Builds from before suspense have no such setting.
    if fake.state().commands.to_string().contains("suspense") {
        without_suspense(fake).await;
    }
    let mut parties = Vec::new();
    for some in tables.collect::<Vec<_>>().chunks(BUSY as usize) {
        parties.extend(
            join_all(some.iter().map(async |&table| {
                let mut party = Party::seat(
                    fake,
                    Channel::new(table),
                    Party::three(table),
                    "amount:1 timer:600",
                )
                .await;
                party.deal(fake).await;
                party
            }))
            .await,
        );
    }
    parties
}

/// 100 moves in flight at all times, going round `parties`, until each lane has made `moves`.
async fn flat_out(fake: &Fake, parties: &mut [Party], by: By, moves: usize) -> Vec<Waits> {
    let lane = parties.len() / BUSY as usize;
    let lanes = parties.chunks_mut(lane).map(async |parties| {
        let mut waits = Waits::default();
        for turn in 0..moves {
            waits.add(parties[turn % lane].step(fake, by).await);
        }
        waits
    });
    join_all(lanes).await
}

/// 500 moves a second, evenly spaced.
pub async fn paced(fake: &Fake, parties: &mut [Party], seconds: u32) -> Vec<Waits> {
    let (start, gap, tables) = (
        Instant::now(),
        Duration::from_millis(2),
        parties.len() as u32,
    );
    let tables = parties.iter_mut().zip(0..).map(async |(party, place)| {
        let mut waits = Waits::default();
        for turn in 0..seconds * 500 / tables {
            sleep_until(start + gap * (turn * tables + place)).await;
            waits.add(party.step(fake, By::Typing).await);
        }
        waits
    });
    join_all(tables).await
}

/// Returns the idle memory too.
async fn game(wire: Wire, by: By) -> (f64, Run) {
    let (fake, home) = stage_on(wire).await;
    let bot = home.start().await;
    let idle = megabytes(bot.pid(), "VmRSS").unwrap();
    let mut parties = seat(&fake, 0..BUSY).await;
    flat_out(&fake, &mut parties, by, WARM_UP).await;
    (
        idle,
        measure(&fake, bot.pid(), flat_out(&fake, &mut parties, by, MOVES)).await,
    )
}

async fn no_work(wire: Wire, start: impl Fn(&Home) -> Bot) -> (f64, Run) {
    let (fake, home) = stage_on(wire).await;
    let bot = start(&home);
    bot.logs("connected to Discord").await;
    let idle = megabytes(bot.pid(), "VmRSS").unwrap();
    let fake = &fake;
    let rolls = |count: usize| {
        join_all((0..BUSY).map(move |table| async move {
            let (mut waits, users) = (Waits::default(), Party::three(table));
            for _ in 0..count {
                waits.add(
                    &fake
                        .ask(&users[0].types(Channel::new(table), "/roll"))
                        .await,
                );
            }
            waits
        }))
    };
    rolls(WARM_UP).await;
    (idle, measure(fake, bot.pid(), rolls(MOVES)).await)
}

/// The one of median size from a hundred typed moves.
async fn typical_card() -> Shown {
    let (fake, home) = stage().await;
    let _bot = home.start().await;
    let (mut parties, mut cards) = (seat(&fake, 0..1).await, Vec::new());
    for _ in 0..100 {
        cards.push(parties[0].step(&fake, By::Typing).await.clone());
    }
    cards.sort_by_cached_key(|card| card.body.to_string().len());
    cards.swap_remove(cards.len() / 2)
}

/// The bot alone and only once, so that `perf record` sees little else.
pub async fn profile() {
    for by in [By::Typing, By::Tapping] {
        let (idle, run) = game(Wire::Plain, by).await;
        println!(
            "{by:?}: {:.0} µs a move, {:.0} a second, {idle:.1} MB idle, {:.1} MB at most",
            run.microseconds_each, run.per_second, run.peak_megabytes
        );
    }
}

pub async fn load(wire: Wire) {
    let script = baselines::install_discord_js();
    let card = typical_card().await;
    let mut rows = [
        "serenity, the same calls",
        "discord.js, no work",
        "sccrew, slash commands",
        "sccrew, buttons",
    ]
    .map(|name| (name, Vec::new()));
    // Taking turns spreads any drift in the machine over all of them.
    for _ in 0..RUNS {
        rows[0]
            .1
            .push(no_work(wire, |home| baselines::floor(home, &card)).await);
        if let Some(script) = &script {
            rows[1]
                .1
                .push(no_work(wire, |home| baselines::discord_js(home, script)).await);
        }
        rows[2].1.push(game(wire, By::Typing).await);
        rows[3].1.push(game(wire, By::Tapping).await);
    }
    println!(
        "| Bot | CPU each (range) | Per second | p50 / p99 | REST calls each | Memory idle / peak |\n|---|---|---|---|---|---|"
    );
    for (name, runs) in rows {
        if runs.is_empty() {
            println!("| {name} | skipped: needs Node and npm | | | | |");
            continue;
        }
        let middle = |figure: fn(&Run) -> f64| median(runs.iter().map(|(_, run)| figure(run)));
        let costs = || runs.iter().map(|(_, run)| run.microseconds_each);
        println!(
            "| {name} | {:.0} µs ({:.0}–{:.0}) | {:.0} | {:.1} / {:.1} ms | {:.2} | {:.1} / {:.1} MB |",
            median(costs()),
            costs().fold(f64::MAX, f64::min),
            costs().fold(0.0, f64::max),
            middle(|run| run.per_second),
            middle(|run| run.waits.percentile(50)),
            middle(|run| run.waits.percentile(99)),
            middle(|run| run.calls_each),
            median(runs.iter().map(|(idle, _)| *idle)),
            middle(|run| run.peak_megabytes),
        );
    }

    let (fake, home) = stage_on(wire).await;
    let bot = home.start().await;
    let mut parties = seat(&fake, 0..BUSY).await;
    println!();
    for _ in 0..3 {
        let Run {
            per_second,
            waits,
            microseconds_each,
            deferrals,
            ..
        } = measure(&fake, bot.pid(), paced(&fake, &mut parties, 15)).await;
        let (p50, p99) = (waits.percentile(50), waits.percentile(99));
        println!(
            "paced at {per_second:.0} a second: p50 {p50:.1} ms, p99 {p99:.1} ms, {deferrals} deferrals, {microseconds_each:.0} µs each"
        );
    }
}

pub async fn endurance() {
    let (fake, home) = stage().await;
    let bot = home.start().await;
    // New people each time, since the same ones would be slowed for flooding.
    for part in 1..=10 {
        let mut parties = seat(&fake, part * BUSY..(part + 1) * BUSY).await;
        flat_out(&fake, &mut parties, By::Typing, 500).await;
        println!(
            "after {} interactions: {:.1} MB",
            part * 50_000,
            megabytes(bot.pid(), "VmRSS").unwrap()
        );
        join_all(parties.iter_mut().map(async |party| {
            party.play_round(&fake, By::Typing).await;
            party.ask(&fake, "/sccrew end").await.says("closes");
        }))
        .await;
    }
    home.run("audit").await.exits(0, "The books balance");
}

pub async fn tables() {
    for open in [BUSY, 1000, 10_000] {
        let (fake, home) = stage().await;
        let bot = home.start().await;
        let mut parties = seat(&fake, 0..open).await;
        let before = cpu(bot.pid());
        sleep(Duration::from_secs(10)).await;
        let waiting = cpu(bot.pid()) - before;

        let mut costs = [Vec::new(), Vec::new()];
        for _ in 0..3 {
            for (playing, costs) in [BUSY, open].into_iter().zip(&mut costs) {
                costs.push(
                    measure(
                        &fake,
                        bot.pid(),
                        flat_out(&fake, &mut parties[..playing as usize], By::Typing, MOVES),
                    )
                    .await
                    .microseconds_each,
                );
            }
        }
        let [busy, spread] = costs.map(|costs| median(costs.into_iter()));
        let memory = megabytes(bot.pid(), "VmRSS").unwrap();
        println!(
            "{open} open: {busy:.0} µs a move at 100 of them, {spread:.0} µs spread over all; {waiting:?} of CPU in 10 s of waiting; {memory:.1} MB"
        );
    }
}

/// What speaking five more languages adds to a bot that has spoken only English.
pub async fn languages() {
    let (fake, home) = stage().await;
    let bot = home.start().await;
    println!("idle: {:.1} MB", megabytes(bot.pid(), "VmRSS").unwrap());
    for locales in [&["en-US"][..], &["es-ES", "pt-BR", "fr", "de", "ru"]] {
        for &locale in locales {
            let user = User {
                locale,
                ..User::new(1, "Ana")
            };
            fake.ask(&user.types(Channel::new(1), "/sccrew help")).await;
        }
        println!(
            "after help in {locales:?}: {:.1} MB",
            megabytes(bot.pid(), "VmRSS").unwrap()
        );
    }
}
