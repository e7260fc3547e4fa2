//! This build beside an earlier one. `SCCREW_EARLIER` names a checkout of it in which
//! `cargo bench -- history` has been run, which leaves its binary and a database that it wrote.

use std::path::{Path, PathBuf};
use std::time::Duration;

use tokio::time::sleep;

use crate::bot::binary;
use crate::fake::Fake;
use crate::history::{beside_a_purge, read_back};
use crate::measure::{Run, Waits, measure, median};
use crate::party::{By, Party};
use crate::scenes::{BUSY, seat, stage};

const RUNS: usize = 9;
const MOVES: usize = 1000;
const ROUNDS: u64 = 1_000_000;

fn checkout() -> Option<PathBuf> {
    std::env::var_os("SCCREW_EARLIER").map(PathBuf::from)
}

fn earlier_binary() -> Option<PathBuf> {
    Some(checkout()?.join("target/release/sccrew"))
}

/// The pause lets everything that a move set off finish before the next is made.
async fn one_at_a_time(fake: &Fake, parties: &mut [Party], by: By, moves: usize) -> Vec<Waits> {
    let mut waits = Waits::default();
    for turn in 0..moves {
        waits.add(parties[turn % parties.len()].step(fake, by).await);
        sleep(Duration::from_millis(1)).await;
    }
    vec![waits]
}

async fn lone_moves(program: &Path, by: By) -> Run {
    let (fake, mut home) = stage().await;
    home.program = program.into();
    let bot = home.start().await;
    let mut parties = seat(&fake, 0..BUSY).await;
    one_at_a_time(&fake, &mut parties, by, MOVES / 10).await;
    measure(
        &fake,
        bot.pid(),
        one_at_a_time(&fake, &mut parties, by, MOVES),
    )
    .await
}

/// Moves that each have a commit to themselves, as on a small host.
pub async fn alone() {
    let mut builds = vec![("this build", binary())];
    builds.extend(earlier_binary().map(|earlier| ("the earlier build", earlier)));
    for by in [By::Typing, By::Tapping] {
        let mut runs: Vec<Vec<Run>> = builds.iter().map(|_| Vec::new()).collect();
        for _ in 0..RUNS {
            for ((_, program), runs) in builds.iter().zip(&mut runs) {
                runs.push(lone_moves(program, by).await);
            }
        }
        for ((name, _), runs) in builds.iter().zip(runs) {
            let costs = || runs.iter().map(|run| run.microseconds_each);
            println!(
                "{by:?}, {name}: {:.0} µs a move ({:.0}–{:.0}), {:.2} REST calls",
                median(costs()),
                costs().fold(f64::MAX, f64::min),
                costs().fold(0.0, f64::max),
                median(runs.iter().map(|run| run.calls_each)),
            );
        }
    }
}

/// Both builds on the earlier one's history. This build's start includes the upgrade.
pub async fn upgrade() {
    let Some((checkout, earlier)) = checkout().zip(earlier_binary()) else {
        return println!("skipped: needs SCCREW_EARLIER");
    };
    let database = checkout.join(format!("target/tmp/history-{ROUNDS}.db"));
    print!("the earlier build: ");
    read_back(&earlier, &database, ROUNDS).await;
    print!("this build: ");
    let (fake, home) = read_back(&binary(), &database, ROUNDS).await;
    beside_a_purge(&fake, &home).await;
}
