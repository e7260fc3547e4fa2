//! Whether the gateway is known to be alive, for the timers and the health check.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use serenity::all::ShardManager;
use tokio::sync::{Notify, oneshot, watch};
use tokio::time::{Instant, timeout};

/// One set of shards, which lives until this is dropped.
pub(super) struct Session {
    pub manager: Arc<ShardManager>,
    pub _stop: oneshot::Sender<()>,
}

#[derive(Default)]
pub struct Liveness {
    /// The last moment every shard was shown to be alive; `None` while any is down.
    pub(super) alive: watch::Sender<Option<Instant>>,
    pub(super) probe_wanted: Notify,
    pub(super) identifies: AtomicU64,
    session: Mutex<Option<Session>>,
}

impl Liveness {
    pub fn is_up(&self) -> bool {
        self.alive.borrow().is_some()
    }

    pub async fn connected(&self) {
        let _ = self.alive.subscribe().wait_for(Option::is_some).await;
    }

    /// Waits for proof that the gateway was alive at `moment` or later.
    pub async fn confirm(&self, moment: Instant) {
        let mut alive = self.alive.subscribe();
        self.probe_wanted.notify_one();
        let _ = alive.wait_for(|alive| *alive >= Some(moment)).await;
    }

    pub(super) fn stage_changed(&self, identifying: bool) {
        self.identifies
            .fetch_add(identifying.into(), Ordering::Relaxed);
        self.probe_wanted.notify_one();
    }

    /// Stands in for a gateway that always answers.
    #[cfg(test)]
    pub async fn always_alive(&self) {
        loop {
            self.alive.send_replace(Some(Instant::now()));
            self.probe_wanted.notified().await;
        }
    }

    /// Logs off, so that the bot shows as offline at once.
    pub async fn hang_up(&self) {
        if let Some(session) = self.replace(None) {
            let _ = timeout(Duration::from_millis(700), session.manager.shutdown_all()).await;
        }
    }

    pub(super) fn replace(&self, session: Option<Session>) -> Option<Session> {
        self.alive.send_replace(None);
        std::mem::replace(
            &mut self.session.lock().unwrap_or_else(PoisonError::into_inner),
            session,
        )
    }
}
