//! Having passes solved off the writer, and setting aside the few commands that must wait for that.

use std::collections::HashMap;

use tokio::task::{JoinSet, spawn_blocking};

use super::job::Job;
use crate::base::ids::ChannelId;
use crate::game::{Seat, Table};
use crate::guild::Server;
use crate::odds::Problem;

/// Starts solving whatever the table is about to need, so that it is seldom waited for.
pub fn prepare(table: &Table, server: &Server) {
    let needed = match table.round() {
        Some(round) => Problem::of_pass(round),
        None => Problem::of_next_round(
            &server.settings.next_rules(table),
            table.seats().iter().map(Seat::player).collect(),
        ),
    };
    if let Some(problem) = needed.filter(Problem::claim) {
        spawn_blocking(move || problem.solve());
    }
}

/// Commands that lead to a turn for the bot to play, in a pass that is not solved yet; and behind
/// each, to keep their order, any more from the same channel.
#[derive(Default)]
pub struct Waiting {
    jobs: HashMap<ChannelId, Vec<Job>>,
    solving: JoinSet<ChannelId>,
}

impl Waiting {
    pub fn has(&self, channel: ChannelId) -> bool {
        self.jobs.contains_key(&channel)
    }

    pub fn begin(&mut self, channel: ChannelId, problem: Problem) {
        self.jobs.entry(channel).or_default();
        self.solving.spawn(async move {
            let _ = spawn_blocking(move || problem.solve()).await;
            channel
        });
    }

    pub fn add(&mut self, channel: ChannelId, job: Job) {
        self.jobs.entry(channel).or_default().push(job);
    }

    /// The next channel's commands that can go ahead. `None` at once if nothing is waiting.
    pub async fn released(&mut self) -> Option<Vec<Job>> {
        let channel = self.solving.join_next().await?.ok()?;
        self.jobs.remove(&channel)
    }
}
