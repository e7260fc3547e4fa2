//! Tables under load, either at a steady rate or flat out. Live odds are on, and
//! suspense is off. Over TLS, every bot verifies the fake's certificate, through `SSL_CERT_FILE`.
//! A tap makes fewer calls than a typed move, but it carries its whole message, which has to be decoded.

use std::ops::Range;
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{Instant, sleep, sleep_until};

use crate::baselines;
use crate::bot::{Bot, Home};
use crate::fake::{Channel, Fake, Interaction, Shown, User};
use crate::measure::{Run, Waits, cpu, measure, median, megabytes};
use crate::party::{By, Party, without_suspense};

pub const BUSY: u64 = 100;
const WARM_UP: usize = 50;
const MOVES: usize = 300;
const RUNS: usize = 3;
/// The moves a second of the steady load, and how long it lasts.
const STEADY_RATE: u32 = 1000;
const STEADY_SECONDS: u32 = 10;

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
    without_suspense(fake).await;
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

/// `rate` calls a second of `step`, evenly spaced and going round the `tables`.
async fn at_rate<T>(
    tables: &mut [T],
    rate: u32,
    seconds: u32,
    step: impl AsyncFn(&mut T, &mut Waits),
) -> Vec<Waits> {
    let (start, gap) = (Instant::now(), Duration::from_secs(1) / rate);
    let count = tables.len() as u32;
    let lanes = tables.iter_mut().zip(0..).map(async |(table, place)| {
        let mut waits = Waits::default();
        for turn in 0..seconds * rate / count {
            sleep_until(start + gap * (turn * count + place)).await;
            step(table, &mut waits).await;
        }
        waits
    });
    join_all(lanes).await
}

/// 500 typed moves a second.
pub async fn paced(fake: &Fake, parties: &mut [Party], seconds: u32) -> Vec<Waits> {
    let step =
        async |party: &mut Party, waits: &mut Waits| waits.add(party.step(fake, By::Typing).await);
    at_rate(parties, 500, seconds, step).await
}

/// One bot's life: idle, then under the steady load, then flat out.
struct Trial {
    idle_megabytes: f64,
    steady: Run,
    flat_out: Run,
}

async fn trial<T>(
    fake: &Fake,
    pid: u32,
    idle_megabytes: f64,
    tables: &mut [T],
    step: impl AsyncFn(&mut T, &mut Waits),
) -> Trial {
    let rush = async |tables: &mut [T], moves: usize| {
        let lanes = tables.iter_mut().map(async |table| {
            let mut waits = Waits::default();
            for _ in 0..moves {
                step(table, &mut waits).await;
            }
            waits
        });
        join_all(lanes).await
    };
    rush(tables, WARM_UP).await;
    let steady = at_rate(tables, STEADY_RATE, STEADY_SECONDS, &step);
    Trial {
        idle_megabytes,
        steady: measure(fake, pid, steady).await,
        flat_out: measure(fake, pid, rush(tables, MOVES)).await,
    }
}

async fn game(by: By) -> Trial {
    let (fake, home) = stage_on(Wire::Tls).await;
    let bot = home.start().await;
    let idle = megabytes(bot.pid(), "VmRSS").unwrap();
    let mut parties = seat(&fake, 0..BUSY).await;
    let step = async |party: &mut Party, waits: &mut Waits| waits.add(party.step(&fake, by).await);
    trial(&fake, bot.pid(), idle, &mut parties, step).await
}

async fn no_work(start: impl Fn(&Home) -> Bot) -> Trial {
    let (fake, home) = stage_on(Wire::Tls).await;
    let bot = start(&home);
    bot.logs("connected to Discord").await;
    let idle = megabytes(bot.pid(), "VmRSS").unwrap();
    let roll = |table: u64| Party::three(table)[0].types(Channel::new(table), "/roll");
    let mut rolls = Vec::from_iter((0..BUSY).map(roll));
    let step = async |roll: &mut Interaction, waits: &mut Waits| waits.add(&fake.ask(roll).await);
    trial(&fake, bot.pid(), idle, &mut rolls, step).await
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
    println!("{HEADINGS}");
    print_row("sccrew, typed", &[game(By::Typing).await]);
    print_row("sccrew, tapped", &[game(By::Tapping).await]);
}

const HEADINGS: &str = "| Bot | Steady: µs a move (range) | p99 wait, ms | Flat out: µs a move | Moves a second | Calls a move | MB idle | MB at peak |";

fn print_row(name: &str, trials: &[Trial]) {
    if trials.is_empty() {
        return println!("| {name} | skipped: needs Node and npm |");
    }
    let middle = |figure: fn(&Trial) -> f64| median(trials.iter().map(figure));
    let costs = || trials.iter().map(|trial| trial.steady.microseconds_each);
    println!(
        "| {name} | {:.0} ({:.0}–{:.0}) | {:.1} | {:.0} | {:.0} | {:.2} | {:.1} | {:.1} |",
        median(costs()),
        costs().fold(f64::MAX, f64::min),
        costs().fold(0.0, f64::max),
        middle(|trial| trial.steady.waits.percentile(99)),
        middle(|trial| trial.flat_out.microseconds_each),
        middle(|trial| trial.flat_out.per_second),
        middle(|trial| trial.flat_out.calls_each),
        middle(|trial| trial.idle_megabytes),
        middle(|trial| trial.flat_out.peak_megabytes)
    );
}

pub async fn load() {
    let script = baselines::install_discord_js();
    let card = typical_card().await;
    let names = ["serenity", "discord.js", "sccrew, typed", "sccrew, tapped"];
    let mut trials = names.map(|_| Vec::new());
    // Taking turns spreads any drift in the machine over all of them.
    for _ in 0..RUNS {
        trials[0].push(no_work(|home| baselines::floor(home, &card)).await);
        if let Some(script) = &script {
            trials[1].push(no_work(|home| baselines::discord_js(home, script)).await);
        }
        trials[2].push(game(By::Typing).await);
        trials[3].push(game(By::Tapping).await);
    }
    println!("{HEADINGS}");
    for (name, trials) in names.into_iter().zip(trials) {
        print_row(name, &trials);
    }
}

/// Moves that each have a commit to themselves, as on a small host.
pub async fn alone() {
    let (fake, home) = stage_on(Wire::Tls).await;
    let bot = home.start().await;
    let mut parties = seat(&fake, 0..BUSY).await;
    for by in [By::Typing, By::Tapping] {
        let step =
            async |party: &mut Party, waits: &mut Waits| waits.add(party.step(&fake, by).await);
        let run = measure(&fake, bot.pid(), at_rate(&mut parties, 50, 10, step)).await;
        println!("{by:?}: {:.0} µs a move", run.microseconds_each);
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
