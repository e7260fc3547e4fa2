//! Having passes solved off the writer, and setting aside the few commands that must wait for that.

use std::collections::{HashMap, HashSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

use tokio::task::{JoinSet, spawn_blocking};

use super::job::Job;
use crate::base::ids::ChannelId;
use crate::game::{Seat, TableView};
use crate::guild::Server;
use crate::odds::Problem;

/// Starts solving whatever the table is about to need, so that it is seldom waited for. Nothing
/// watches this task: if it panics, the first command that needs its solution finds that out.
pub fn prepare(table: &TableView, server: &Server, solve: fn(&Problem)) {
    let needed = match table.round() {
        Some(round) => Problem::of_pass(round),
        None => Problem::of_next_round(
            &server.settings.next_rules(table),
            table.seats().iter().map(Seat::player).collect(),
        ),
    };
    if let Some(problem) = needed.filter(Problem::claim) {
        spawn_blocking(move || solve(&problem));
    }
}

/// Commands that lead to a turn for the bot to play, in a pass that is not solved yet. Any more from
/// the same channel wait behind them, to keep their order.
#[derive(Default)]
pub struct Waiting {
    jobs: HashMap<ChannelId, Vec<Job>>,
    /// Each task gives back its problem if the solver panicked.
    solving: JoinSet<(ChannelId, Option<Problem>)>,
    /// The solver has panicked on these, so the bot plays them by an estimate.
    pub unsolvable: HashSet<Problem>,
}

impl Waiting {
    pub fn has(&self, channel: ChannelId) -> bool {
        self.jobs.contains_key(&channel)
    }

    pub fn begin(&mut self, channel: ChannelId, problem: Problem, solve: fn(&Problem)) {
        self.jobs.entry(channel).or_default();
        self.solving.spawn_blocking(move || {
            let has_panicked = catch_unwind(AssertUnwindSafe(|| solve(&problem))).is_err();
            (channel, has_panicked.then_some(problem))
        });
    }

    pub fn add(&mut self, channel: ChannelId, job: Job) {
        self.jobs.entry(channel).or_default().push(job);
    }

    /// The next channel's commands that can go ahead. `None` at once if nothing is waiting.
    pub async fn released(&mut self) -> Option<Vec<Job>> {
        let (channel, failed) = self.solving.join_next().await?.ok()?;
        if let Some(problem) = failed {
            tracing::error!(
                "the solver panicked on {problem:?}; the bot plays that pass by an estimate, but please report the log"
            );
            self.unsolvable.insert(problem);
        }
        self.jobs.remove(&channel)
    }
}
