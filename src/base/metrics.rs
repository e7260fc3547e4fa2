//! What the bot counts for Prometheus.

use prometheus::core::Collector;
use prometheus::{Histogram, HistogramOpts, IntCounter, IntGauge, Registry, TextEncoder};

/// Upper bounds, in seconds.
const BUCKETS: [f64; 8] = [0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 2.0, 3.0];

pub struct Metrics {
    pub interactions: IntCounter,
    pub deferrals: IntCounter,
    pub turned_away: IntCounter,
    pub dropped: IntCounter,
    pub unreadable: IntCounter,
    pub delivery_failures: IntCounter,
    pub panics: IntCounter,
    pub answer_time: Histogram,
    registry: Registry,
}

fn registered<M: Collector + Clone + 'static>(
    registry: &Registry,
    metric: prometheus::Result<M>,
) -> M {
    let metric = metric.expect("a metric has a valid name");
    registry
        .register(Box::new(metric.clone()))
        .expect("each metric has a name of its own");
    metric
}

impl Default for Metrics {
    fn default() -> Self {
        let registry = Registry::new();
        let counter = |name: &str, help: &str| {
            registered(
                &registry,
                IntCounter::new(format!("sccrew_{name}_total"), help),
            )
        };
        let answer_time = HistogramOpts::new(
            "sccrew_answer_seconds",
            "From receiving an interaction to Discord taking its acknowledgement.",
        );
        Self {
            interactions: counter("interactions", "Commands and button presses received."),
            deferrals: counter("deferrals", "Answers that were late and were deferred."),
            turned_away: counter(
                "turned_away",
                "Interactions refused for flooding, overload or shutdown.",
            ),
            dropped: counter("dropped", "Interactions that could not even be refused."),
            unreadable: counter(
                "unreadable_events",
                "Gateway events that the bot needs but could not read.",
            ),
            delivery_failures: counter("delivery_failures", "Messages that Discord did not take."),
            panics: counter("task_panics", "Tasks that panicked and were survived."),
            answer_time: registered(
                &registry,
                Histogram::with_opts(answer_time.buckets(BUCKETS.into())),
            ),
            registry,
        }
    }
}

impl Metrics {
    /// In Prometheus's text format.
    pub fn render(&self, open_tables: usize, gateway_up: bool, copy_age: Option<i64>) -> String {
        let gauges = Registry::new();
        let gauge = |name: &str, help: &str| {
            registered(&gauges, IntGauge::new(format!("sccrew_{name}"), help))
        };
        gauge("open_tables", "Tables open now.").set(open_tables as i64);
        gauge("gateway_up", "Whether every shard is connected.").set(gateway_up.into());
        if let Some(seconds) = copy_age {
            gauge("backup_age_seconds", "Since the newest good daily copy.").set(seconds);
        }
        let all = [self.registry.gather(), gauges.gather()].concat();
        TextEncoder.encode_to_string(&all).unwrap_or_default()
    }
}
