//! Ship, Captain and Crew, the bar dice game, as a Discord bot.
//!
//! This crate is a program, and [`main`] is its whole public API. `docs/architecture.md` is the
//! map of what is inside.

#![forbid(unsafe_code)]

mod app;
mod art;
mod audit;
#[doc(hidden)]
pub mod bench;
mod choice;
mod cli;
mod config;
mod discord;
mod export;
mod game;
mod ids;
mod ledger;
mod metrics;
mod moment;
mod monitor;
mod odds;
mod record;
mod server;
mod simulate;
mod stats;
mod store;
mod terminal;
#[cfg(test)]
mod tests;
mod text_file;
mod view;

/// Runs the `sccrew` command line with this process's arguments.
#[must_use]
pub fn main() -> std::process::ExitCode {
    cli::main()
}
