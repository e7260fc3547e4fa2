//! The real binary against a fake Discord, in one test binary to keep linking quick.

mod bot;
mod command_line;
mod dates;
mod delivery;
mod diagnosis;
mod fake_itself;
mod fixture_writer;
mod forgetting;
mod gateway;
mod keeping;
mod layout;
mod machine;
mod playing;
mod restoring;
mod starting;
mod tls;
mod upgrade;

use fake_discord::{self as fake, fixtures, party};
