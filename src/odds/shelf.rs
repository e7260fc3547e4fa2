//! The passes that have been solved lately. Each is solved once, however many tables want it.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, OnceLock};

use parking_lot::{Mutex, MutexGuard};

use super::Goal;
use super::answer::Solved;
use super::problem::Problem;
use super::solved_buying::SolvedBuying;
use super::solved_legs::SolvedLegs;
use super::solved_pass::SolvedPass;

/// Past this, those used longest ago go at the next tidying.
const MOST_BYTES: usize = 32 << 20;
/// One that goes unused for this many tidyings goes too.
const KEPT_FOR: u32 = 70;

struct Entry {
    solved: Arc<OnceLock<Arc<dyn Solved>>>,
    /// Tidyings since it was last used.
    idle: u32,
}

fn shelf() -> MutexGuard<'static, HashMap<Problem, Entry>> {
    static SHELF: LazyLock<Mutex<HashMap<Problem, Entry>>> = LazyLock::new(Mutex::default);
    SHELF.lock()
}

impl Problem {
    /// Solves it on this thread, or waits for whichever is doing so. The slowest problem, 20 seats for
    /// points, takes about 2.5 seconds.
    pub fn solve(&self) -> Arc<dyn Solved> {
        let slot = {
            let mut shelf = shelf();
            let entry = shelf.entry(self.clone()).or_insert(Entry {
                solved: Arc::default(),
                idle: 0,
            });
            entry.idle = 0;
            entry.solved.clone()
        };
        slot.get_or_init(|| self.solve_afresh()).clone()
    }

    fn solve_afresh(&self) -> Arc<dyn Solved> {
        match self.legs_to_come() {
            _ if self.goal == Goal::Buying => Arc::new(SolvedBuying::solve(self)),
            0 => Arc::new(SolvedPass::solve(self)),
            _ => Arc::new(SolvedLegs::solve(self)),
        }
    }

    /// Its solution, if that can be had without a wait.
    pub(super) fn solution(&self) -> Option<Arc<dyn Solved>> {
        let shelved = shelf().get_mut(self).and_then(|entry| {
            entry.idle = 0;
            entry.solved.get().cloned()
        });
        shelved.or_else(|| self.is_small().then(|| self.solve()))
    }

    /// True for the first to ask, who must then see that it is solved.
    pub fn claim(&self) -> bool {
        let mut shelf = shelf();
        match shelf.get_mut(self) {
            Some(entry) => {
                entry.idle = 0;
                false
            }
            None => shelf
                .insert(
                    self.clone(),
                    Entry {
                        solved: Arc::default(),
                        idle: 0,
                    },
                )
                .is_none(),
        }
    }
}

/// Lets go of what is no longer used. It is to be called every ten seconds or so, which keeps a
/// solution for longer than the longest turn.
pub fn tidy() {
    tidy_within(&mut shelf(), MOST_BYTES);
}

fn tidy_within(shelf: &mut HashMap<Problem, Entry>, most_bytes: usize) {
    let size = |entry: &Entry| entry.solved.get().map_or(0, |solved| solved.bytes());
    let mut sizes: Vec<(u32, usize)> = shelf
        .values()
        .map(|entry| (entry.idle, size(entry)))
        .collect();
    sizes.sort_unstable();
    let mut total = 0;
    let first_too_many = sizes.into_iter().find(|(_, bytes)| {
        total += bytes;
        total > most_bytes
    });
    // Whatever has been used since the last tidying stays, however much that is.
    let oldest_kept = first_too_many.map_or(KEPT_FOR, |(idle, _)| idle.saturating_sub(1));
    shelf.retain(|_, entry| entry.idle <= oldest_kept);
    shelf.values_mut().for_each(|entry| entry.idle += 1);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Format;
    use crate::odds::{Goal, Policy};

    #[test]
    fn solutions_go_once_they_are_long_unused_or_take_too_much_room() {
        let entry = |(seats, idle): (usize, u32)| {
            let problem = Problem::level(Goal::Drinks, Format::FullRace, Policy::Perfect, seats);
            let solved = Arc::new(OnceLock::from(problem.solve_afresh()));
            (problem, Entry { solved, idle })
        };
        for (most_bytes, kept) in [(MOST_BYTES, vec![2, 3]), (1, vec![2])] {
            let mut shelf = HashMap::from([(2, 0), (3, KEPT_FOR), (4, KEPT_FOR + 1)].map(entry));
            tidy_within(&mut shelf, most_bytes);
            let mut seats: Vec<u8> = shelf.keys().map(|problem| problem.seats).collect();
            seats.sort_unstable();
            assert_eq!(seats, kept);
        }
    }
}
