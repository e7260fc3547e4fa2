//! The fatal close codes that serenity does not report.

use std::fmt;
use std::sync::OnceLock;

use tokio::sync::Notify;
use tracing::field::Field;
use tracing::{Event, Level, Metadata, Subscriber};
use tracing_subscriber::layer::{Context, Layer};

use crate::discord::Fatal;

static CLOSED: OnceLock<Fatal> = OnceLock::new();

static CLOSING: Notify = Notify::const_new();

/// Catches close codes 4010 to 4012. serenity only logs those and identifies again, so its log is
/// the one place they can be seen. The end-to-end tests fail if an upgrade rewords them.
pub struct CloseCodes;

impl CloseCodes {
    pub fn wants(metadata: &Metadata<'_>) -> bool {
        metadata.is_event()
            && *metadata.level() <= Level::WARN
            && metadata.target() == "serenity::gateway::shard"
    }

    pub(super) async fn fatal() -> Fatal {
        loop {
            match CLOSED.get() {
                Some(fatal) => return fatal.clone(),
                None => CLOSING.notified().await,
            }
        }
    }
}

impl<S: Subscriber> Layer<S> for CloseCodes {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        let signs = [
            ("] Sent invalid shard data", Fatal::Shard),
            ("] Shard has too many guilds", Fatal::Sharding),
            ("] Unknown unclean close 4012", Fatal::Version),
        ];
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| {
            let message = format!("{value:?}");
            if let Some((_, fatal)) = signs.iter().find(|(sign, _)| message.contains(sign)) {
                let _ = CLOSED.set(fatal.clone());
                CLOSING.notify_one();
            }
        });
    }
}
