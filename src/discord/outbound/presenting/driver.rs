//! Takes a planner's steps, for tables and tournaments alike. It owns the retries and the deadlines.

use std::time::Duration;

use tokio::time::{Instant, timeout, timeout_at};

use super::backlog::{Offer, Work};
use super::plan::{Landing, Step, Ways};
use super::speaker::{Run, Speaker};
use crate::app::LONGEST_HOLD;
use crate::discord::outbound::{Failure, ReturnAddress};

/// The pause before each reveal. Three of them stay under three seconds.
const BEAT: Duration = Duration::from_millis(900);

/// The least time between two edits that only count who has played. Discord allows about one a second.
pub const EDIT_EVERY: Duration = Duration::from_secs(2);

/// Something to show. It reads the game's state for its planner, and runs the game's clocks.
pub trait Subject: Send {
    /// Waits for as long as the work in the backlog can be put off.
    fn linger(&self) -> impl Future<Output = ()> + Send {
        async {}
    }

    /// Gives the planner its goal.
    fn begin(
        &mut self,
        work: Work,
        address: Option<&ReturnAddress>,
        ways: &Ways,
    ) -> impl Future<Output = Result<(), Failure>> + Send;

    fn next(&mut self, ways: &Ways) -> Step;

    fn learn(&mut self, landing: Landing);

    fn end(&mut self, ending: Ending) -> impl Future<Output = ()> + Send;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Shown,
    /// It will be begun again, with whatever is newer.
    Postponed,
    Abandoned,
}

pub struct Driver<S> {
    subject: S,
    speaker: Speaker,
    failing_since: Option<Instant>,
}

impl<S: Subject> Driver<S> {
    pub fn new(subject: S, speaker: Speaker) -> Box<Self> {
        Box::new(Self {
            subject,
            speaker,
            failing_since: None,
        })
    }

    /// A task keeps room for all that it ever holds, so the work is boxed: most tables are only waiting.
    pub async fn run(mut self: Box<Self>) {
        loop {
            self.speaker.backlog.filled().await;
            Box::pin(self.perform()).await;
        }
    }

    async fn perform(&mut self) {
        self.subject.linger().await;
        let mut work = self.speaker.backlog.take();
        let _busy = work.busy.take();
        let mut run = Run::new(work.offer.take());
        let (ways, address) = (
            self.speaker.ways(&run),
            run.offer.as_ref().map(|offer| &offer.address),
        );
        let mut ending = match self.subject.begin(work, address, &ways).await {
            Ok(()) => self.take_steps(&mut run).await,
            Err(why) => {
                run.trouble = Some(why);
                Ending::Abandoned
            }
        };
        run.offer.into_iter().for_each(Offer::decline);
        let pause = run
            .trouble
            .filter(|_| ending == Ending::Abandoned)
            .and_then(|why| self.pause_after(&why));
        match pause {
            Some(_) => ending = Ending::Postponed,
            None => self.failing_since = None,
        }
        self.subject.end(ending).await;
        if let Some(pause) = pause {
            let _ = timeout(pause, self.speaker.backlog.overtaken()).await;
        }
        if ending == Ending::Postponed {
            self.speaker.backlog.wake();
        }
    }

    /// `None` once the trouble has lasted as long as a clock can be held.
    fn pause_after(&mut self, why: &Failure) -> Option<Duration> {
        // A pause of every call holds every timer for as long as it lasts, so it does not count.
        if why.is_paused() {
            self.failing_since = None;
        }
        let failing_for = self
            .failing_since
            .get_or_insert_with(Instant::now)
            .elapsed();
        (failing_for < LONGEST_HOLD).then(|| why.pause_after(failing_for).min(LONGEST_HOLD))
    }

    async fn take_steps(&mut self, run: &mut Run) -> Ending {
        let mut last_beat = None;
        loop {
            let landed = match self.subject.next(&self.speaker.ways(run)) {
                Step::Send {
                    way,
                    message,
                    nonce,
                } => self.speaker.send(run, way, &message, nonce).await,
                Step::Edit {
                    card,
                    message,
                    answers_tap,
                } => self.speaker.edit(run, &card, &message, answers_tap).await,
                Step::Tidy(chore) => {
                    self.speaker.tidy(chore);
                    continue;
                }
                Step::Beat => {
                    let due = *last_beat.insert(last_beat.unwrap_or_else(Instant::now) + BEAT);
                    match timeout_at(due, self.speaker.backlog.until(Work::is_pressing)).await {
                        Ok(()) => return Ending::Postponed,
                        Err(_) => continue,
                    }
                }
                Step::Done => return Ending::Shown,
                Step::Stuck => return Ending::Abandoned,
            };
            self.subject.learn(match landed {
                Ok(posted) => Landing::Landed(posted),
                Err(why) => Landing::Failed {
                    is_transient: why.is_transient(),
                    in_doubt: why.in_doubt,
                },
            });
        }
    }
}
