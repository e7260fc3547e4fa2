//! Ship, Captain and Crew, the bar dice game, as a Discord bot.
//!
//! This crate is a program, and [`main`] is its whole public API. `docs/architecture.md` is the
//! map of what is inside.

#![forbid(unsafe_code)]

mod app;
mod art;
mod base;
#[doc(hidden)]
pub mod bench;
mod cli;
mod config;
mod discord;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod game;
mod guild;
mod ledger;
mod odds;
mod ops;
mod record;
mod stats;
mod store;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

/// Runs the `sccrew` command line with this process's arguments.
#[must_use]
pub fn main() -> std::process::ExitCode {
    cli::main()
}
