//! Counters for Prometheus.

use std::fmt::Write;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

#[derive(Debug, Default)]
pub struct Counter(AtomicU64);

impl Counter {
    pub fn add(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }

    pub fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}

/// Upper bounds in seconds.
const BUCKETS: [f64; 9] = [0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0, f64::INFINITY];

#[derive(Debug, Default)]
pub struct Histogram {
    buckets: [Counter; BUCKETS.len()],
    microseconds: AtomicU64,
}

impl Histogram {
    pub fn observe(&self, time: Duration) {
        self.buckets[BUCKETS.partition_point(|&bound| bound < time.as_secs_f64())].add();
        self.microseconds
            .fetch_add(time.as_micros() as u64, Ordering::Relaxed);
    }
}

#[derive(Debug, Default)]
pub struct Metrics {
    pub interactions: Counter,
    pub deferrals: Counter,
    pub turned_away: Counter,
    pub dropped: Counter,
    pub unreadable: Counter,
    pub delivery_failures: Counter,
    pub panics: Counter,
    pub answer_time: Histogram,
}

impl Metrics {
    /// In Prometheus's text format.
    pub fn render(&self, open_tables: usize, gateway_up: bool, copy_age: Option<u64>) -> String {
        let mut text = String::new();
        let copy_age = copy_age.map(|seconds| {
            (
                "backup_age_seconds",
                "gauge",
                "Since the newest good daily copy was made.",
                seconds,
            )
        });
        for (name, kind, help, value) in [
            (
                "interactions_total",
                "counter",
                "Commands and button presses received.",
                self.interactions.get(),
            ),
            (
                "deferrals_total",
                "counter",
                "Answers that were not ready in time and were deferred.",
                self.deferrals.get(),
            ),
            (
                "turned_away_total",
                "counter",
                "Interactions refused for flooding, overload or shutdown.",
                self.turned_away.get(),
            ),
            (
                "dropped_total",
                "counter",
                "Interactions that could not even be refused.",
                self.dropped.get(),
            ),
            (
                "unreadable_events_total",
                "counter",
                "Gateway events that the bot needs but could not read.",
                self.unreadable.get(),
            ),
            (
                "delivery_failures_total",
                "counter",
                "Messages that Discord did not take.",
                self.delivery_failures.get(),
            ),
            (
                "task_panics_total",
                "counter",
                "Tasks that panicked and were survived.",
                self.panics.get(),
            ),
            (
                "open_tables",
                "gauge",
                "Tables open now.",
                open_tables as u64,
            ),
            (
                "gateway_up",
                "gauge",
                "Whether every shard is connected.",
                gateway_up.into(),
            ),
        ]
        .into_iter()
        .chain(copy_age)
        {
            let _ = writeln!(
                text,
                "# HELP sccrew_{name} {help}\n# TYPE sccrew_{name} {kind}\nsccrew_{name} {value}"
            );
        }
        let name = "sccrew_answer_seconds";
        let _ = writeln!(
            text,
            "# HELP {name} From receiving an interaction to Discord taking its acknowledgement.\n# TYPE {name} histogram"
        );
        let mut count = 0;
        for (bound, bucket) in BUCKETS.iter().zip(&self.answer_time.buckets) {
            count += bucket.get();
            let _ = writeln!(
                text,
                "{name}_bucket{{le=\"{}\"}} {count}",
                bound.to_string().replace("inf", "+Inf")
            );
        }
        let seconds = self.answer_time.microseconds.load(Ordering::Relaxed) as f64 / 1e6;
        let _ = writeln!(text, "{name}_sum {seconds}\n{name}_count {count}");
        text
    }
}
