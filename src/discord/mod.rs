//! The Discord front end, and the only user of serenity. It knows nothing of the rules or SQL.

mod announcing;
mod bot;
pub mod custom_id;
mod fatal;
mod gateway;
pub mod inbound;
mod outbound;
mod scheduler;
mod setup;
#[cfg(test)]
mod tests;

pub use bot::Bot;
pub use fatal::Fatal;
pub use gateway::{Liveness, check as check_gateway};
pub use outbound::{Rest, RestHealth, most_connections, transport};
pub use setup::{Application, Installed, application, installed};

#[cfg(test)]
pub use gateway::{Listener, ShardHealth};
