//! What a process has used, and what a run of interactions cost it.

use std::fs;
use std::time::{Duration, Instant};

use crate::fake::{Fake, Shown};

/// User and system time over all threads, ended ones included, in Linux's ticks of 10 ms.
pub fn cpu(pid: u32) -> Duration {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap();
    let ticks = stat
        .rsplit_once(") ")
        .unwrap()
        .1
        .split(' ')
        .skip(11)
        .take(2)
        .map(|ticks| ticks.parse::<u64>().unwrap());
    Duration::from_millis(10 * ticks.sum::<u64>())
}

/// The time of the threads that are still running, to the nanosecond. One move is far less than a tick.
pub fn exact_cpu(pid: u32) -> Duration {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).unwrap();
    let nanoseconds = threads.filter_map(|thread| {
        let stat = fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
        stat.split(' ').next()?.parse::<u64>().ok()
    });
    Duration::from_nanos(nanoseconds.sum())
}

/// `VmRSS` is resident memory now and `VmHWM` its peak, in millions of bytes.
pub fn megabytes(pid: u32, field: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let kibibytes: f64 = status
        .split_once(&format!("{field}:"))?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}

/// How long each interaction took to bring its answer; for a move, the next card.
#[derive(Default)]
pub struct Waits {
    times: Vec<Duration>,
}

impl Waits {
    pub fn add(&mut self, answer: &Shown) {
        self.times.push(answer.after);
    }

    pub fn count(&self) -> usize {
        self.times.len()
    }

    pub fn merged(all: impl IntoIterator<Item = Self>) -> Self {
        let mut merged = Self::default();
        for waits in all {
            merged.times.extend(waits.times);
        }
        merged.times.sort_unstable();
        merged
    }

    /// In milliseconds, once merged.
    pub fn percentile(&self, percent: usize) -> f64 {
        self.times[(self.times.len() - 1) * percent / 100].as_secs_f64() * 1e3
    }
}

pub struct Run {
    pub microseconds_each: f64,
    pub per_second: f64,
    pub calls_each: f64,

    pub waits: Waits,
    pub peak_megabytes: f64,
}

pub async fn measure(fake: &Fake, pid: u32, load: impl Future<Output = Vec<Waits>>) -> Run {
    let calls = || fake.state().requests.values().sum::<u64>();
    let (calls_before, cpu_before, started) = (calls(), cpu(pid), Instant::now());
    let waits = load.await;
    let (elapsed, used) = (started.elapsed(), cpu(pid) - cpu_before);
    let waits = Waits::merged(waits);
    let count = waits.count() as f64;
    Run {
        microseconds_each: used.as_secs_f64() * 1e6 / count,
        per_second: count / elapsed.as_secs_f64(),
        calls_each: (calls() - calls_before) as f64 / count,
        waits,
        peak_megabytes: megabytes(pid, "VmHWM").unwrap(),
    }
}

pub fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
