//! The benchmark: `cargo bench`, or `cargo bench -- PART...` with any of [`PARTS`].
//! It drives the binary through the fake Discord, on loopback and for a fixed number of interactions.
//! CPU and memory are the bot's own. It runs only on Linux, since it reads them from `/proc`.

// Shared with the end-to-end tests. It cannot live beside the fake, because Cargo tells only this
// package's targets where the binary is.
#[allow(dead_code)]
#[path = "../../tests/it/bot.rs"]
mod bot;

mod baselines;
mod crowd;
mod cups;
mod history;
mod idle;
mod measure;
mod scenes;
mod shakes;

use fake_discord::{self as fake, party};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

const PARTS: [&str; 13] = [
    "solver",
    "load",
    "profile",
    "idle",
    "alone",
    "cups",
    "crowd",
    "endurance",
    "tables",
    "shakes",
    "languages",
    "history",
    "keeping",
];

fn main() {
    let parts: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    if parts == ["floor"] {
        return baselines::run_floor();
    }
    // `cargo test --all-targets` runs this too, without `--bench`.
    if !std::env::args().any(|arg| arg == "--bench") {
        return;
    }
    assert!(
        parts.iter().all(|part| PARTS.contains(&part.as_str())),
        "the parts are {PARTS:?}"
    );
    // The system's temporary folder may be in memory, where a commit costs nothing.
    tempfile::env::override_temp_dir(env!("CARGO_TARGET_TMPDIR").as_ref()).unwrap();

    // The fake holds a socket for each of the bot's calls.
    let limit = getrlimit(Resource::Nofile);
    setrlimit(
        Resource::Nofile,
        Rlimit {
            current: limit.maximum,
            ..limit
        },
    )
    .unwrap();

    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .unwrap();
    for part in PARTS
        .into_iter()
        .filter(|part| parts.is_empty() || parts.iter().any(|wanted| wanted == part))
    {
        println!("\n## {part}");
        match part {
            "solver" => {
                let (cold, look_up, bytes) = sccrew::bench::solver();
                println!(
                    "slowest format, 2 to 20 seats from cold: {cold:.1?}; look-up: {look_up:.1?}; all solutions: {:.2} MB",
                    bytes as f64 / 1e6
                );
                let (time, bytes) = sccrew::bench::buying_solver();
                println!(
                    "Buy a roll at 20 seats: {time:.1?}; {:.2} MB",
                    bytes as f64 / 1e6
                );
            }
            "load" => runtime.block_on(scenes::load()),
            "profile" => runtime.block_on(scenes::profile()),
            "idle" => runtime.block_on(idle::idle()),
            "endurance" => runtime.block_on(scenes::endurance()),
            "tables" => runtime.block_on(scenes::tables()),
            "shakes" => runtime.block_on(shakes::shakes()),
            "languages" => runtime.block_on(scenes::languages()),
            "history" => runtime.block_on(history::history()),
            "keeping" => runtime.block_on(history::keeping()),
            "cups" => runtime.block_on(cups::cups()),
            "alone" => runtime.block_on(scenes::alone()),
            _ => runtime.block_on(crowd::crowd()),
        }
    }
}
