//! The real binary against a fake Discord, in one test binary to keep linking quick.

mod bot;
mod command_line;
mod delivery;
mod fake;
mod fake_itself;
mod fixture_writer;
mod gateway;
mod machine;
mod party;
mod playing;
mod starting;
mod upgrade;
