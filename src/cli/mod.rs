//! The command line: its arguments, and the wiring behind each command.

mod adopt;
mod data;
mod doctor;
mod figures;
mod forget;
mod health;
mod play;
mod restore;
mod run;
mod signals;
mod verify;

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::app::{App, Sources};
use crate::base::ids::UserId;
use crate::config::Config;
use crate::discord::transport::Http;
use crate::discord::{Rest, most_connections};
use crate::store;
use crate::store::{Backups, Copies, Location};

/// Ship, Captain and Crew, the bar dice game, as a Discord bot.
///
/// Settings come from the environment or from .env: DISCORD_TOKEN or DISCORD_TOKEN_FILE, DATABASE_URL,
/// DISCORD_API_URL, SCCREW_BACKUPS, SCCREW_HTTP_ADDR and RUST_LOG.
#[derive(Parser)]
#[command(name = "sccrew", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot (the default)
    Run,
    /// Play in the terminal; no token needed
    Play(play::Args),
    /// Print the exact odds
    Odds(figures::OddsArgs),
    /// Play many rounds and print the observed odds beside the exact ones
    Simulate(figures::SimulateArgs),
    /// Check a round's record; exit 1 if it is false, 2 if it cannot be read
    Verify {
        /// A file from /sccrew verify
        file: PathBuf,
    },
    /// Check the ledger and every total; exit 1 on a mismatch
    Audit,
    /// Write a server's data as JSON on standard output
    Export {
        /// The server's id, or a conversation's channel id
        #[arg(long, value_name = "ID")]
        guild: u64,
    },
    /// Copy the database, even while the bot runs
    Backup {
        /// A file that does not exist yet
        file: PathBuf,
    },
    /// Check a backup and put it in the database's place, keeping what was there
    Restore {
        /// A daily copy, or a file from sccrew backup; the newest good daily copy if left out
        file: Option<PathBuf>,
        /// Go on even if the backup fails its audit
        #[arg(long)]
        despite_audit: bool,
    },
    /// Erase someone from every server and conversation, even while the bot runs
    Forget {
        /// Their Discord id
        #[arg(value_parser = forget::user_id)]
        user_id: UserId,
    },
    /// Hand the database to the application whose token is set; the bot must be stopped
    Adopt,
    /// Check the settings, database, token, commands and gateway, and say what to fix
    Doctor,
    /// Ask the running bot's /healthz; exit 1 unless it is healthy
    Health,
}

/// Its message names the cause and the remedy.
type Failure = Box<dyn std::error::Error>;

type Outcome = Result<ExitCode, Failure>;

fn verdict(good: bool) -> ExitCode {
    if good {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

pub fn main() -> ExitCode {
    let command = Cli::parse().command.unwrap_or(Command::Run);
    // One thread is enough for the game, and cheaper than handing work between several.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .max_blocking_threads(4)
        // SQLite's thread wakes the writer after each statement; it must not queue behind a burst of sends.
        .global_queue_interval(1)
        .enable_all()
        .build();
    let outcome = runtime.map_err(Failure::from).and_then(|runtime| {
        let outcome = runtime.block_on(perform(command));
        runtime.shutdown_background();
        outcome
    });
    outcome.unwrap_or_else(|why| {
        // The reader of a pipe, such as `head`, has all it wants.
        if why
            .downcast_ref::<io::Error>()
            .is_some_and(|why| why.kind() == ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        complain(&why);
        ExitCode::FAILURE
    })
}

fn complain(why: &dyn std::fmt::Display) {
    let _ = io::Write::write_all(&mut io::stderr(), format!("sccrew: {why}\n").as_bytes());
}

/// The database that the settings name, if it is safe to open.
fn configured_database(config: &Config) -> Result<Location, Failure> {
    let location = config.database()?;
    if let Location::File(path) = &location {
        store::refuse_lost(&Copies::new(path, &config.backups()?))?;
    }
    Ok(location)
}

fn rest(config: &Config) -> Result<Rest, Failure> {
    Ok(Rest::new(
        config.token()?,
        Http::new(config.api_url()?)?,
        most_connections(),
    ))
}

/// Says so if the database is new, whatever the log's level: a mistyped path looks like lost data.
async fn open_app(location: &Location, backups: &Backups) -> Result<App, Failure> {
    let new = match location {
        Location::File(path) if !store::holds_data(path) => Some(std::path::absolute(path)?),
        _ => None,
    };
    let app = App::open(location, backups, Sources::real()).await?;
    if let Some(path) = new {
        complain(&format!("created a new database at {}", path.display()));
    }
    Ok(app)
}

async fn perform(command: Command) -> Outcome {
    match command {
        Command::Run => run::run().await,
        Command::Play(args) => play::play(args).await,
        Command::Odds(args) => figures::odds(&args),
        Command::Simulate(args) => figures::simulate(&args),
        Command::Verify { file } => verify::verify(&file),
        Command::Audit => data::audit().await,
        Command::Export { guild } => data::export(guild).await,
        Command::Backup { file } => data::backup(&file).await,
        Command::Restore {
            file,
            despite_audit,
        } => restore::restore(file.as_deref(), despite_audit).await,
        Command::Forget { user_id } => forget::forget(user_id).await,
        Command::Adopt => adopt::adopt().await,
        Command::Doctor => doctor::doctor().await,
        Command::Health => health::health().await,
    }
}

/// A bar on standard error, drawn only on a terminal and cleared when dropped.
fn progress_bar() -> impl Fn(u64, u64) {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::no_length()
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    move |done, all| {
        if bar.length() != Some(all) {
            bar.set_length(all);
        }
        bar.set_position(done);
    }
}
