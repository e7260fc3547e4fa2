//! The whole bot against the fake Discord, in one process and on tokio's clock.

use fake_discord::{self as fake, fixtures, party};

mod announcing;
mod anywhere;
mod automod;
mod clocks;
mod crawl;
mod delivery;
mod diagnosis;
mod front_door;
mod gallery;
mod gateway;
mod harness;
mod keeping;
mod languages;
mod limits;
mod load;
mod network;
mod night;
mod old_cards;
mod panics;
mod presenting;
mod registration;
mod replies;
mod reveals;
mod saved_night;
mod saved_tables;
mod servers;
mod settings_panel;
mod shards;
mod simulation;
mod start_times;
mod threads;
mod timeouts;
mod tournaments;
mod unreadable;
mod unseen;
