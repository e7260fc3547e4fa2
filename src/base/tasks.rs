//! Short tasks with an owner, which can wait for them and hears of any that panics.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use tokio_util::task::TaskTracker;

use super::metrics::Metrics;

#[derive(Clone)]
pub struct Tasks {
    pub tracker: TaskTracker,
    metrics: Arc<Metrics>,
}

impl Tasks {
    pub fn new(metrics: Arc<Metrics>) -> Self {
        let tracker = TaskTracker::new();
        // A closed tracker still takes tasks. Closing only lets a wait for them end.
        tracker.close();
        Self { tracker, metrics }
    }

    /// `what` names the work in the log, as in "answering a command".
    pub fn spawn(&self, what: &'static str, work: impl Future<Output = ()> + Send + 'static) {
        // Boxed, or the task would keep room for the work twice: as it was given, and as it runs.
        self.tracker
            .spawn(self.catching_panics(what, Box::pin(work)));
    }

    /// Runs `work` until it ends or panics. A panic is logged and counted.
    pub fn catching_panics<W: Future<Output = ()>>(
        &self,
        what: &'static str,
        work: W,
    ) -> impl Future<Output = ()> + use<W> {
        let metrics = self.metrics.clone();
        AssertUnwindSafe(work).catch_unwind().map(move |ended| {
            if ended.is_err() {
                metrics.panics.inc();
                tracing::error!(
                    "a task panicked while {what}; the bot carries on, but please report the log"
                );
            }
        })
    }
}
