//! How a front end empties the outbox: waiting for errands, and saying how each went.

use std::time::Duration;

use futures_util::future::join_all;

use super::handle::App;
use super::protocol::{Announcement, Delivery, Notice};
use crate::base::ids::ServerId;
use crate::base::off_thread::OffThread;
use crate::base::time::Moment;
use crate::guild::Errand;
use crate::stats::Span;
use crate::store::{Error, StoredErrand};

const AT_ONCE: u32 = 16;
const TOO_OLD: Duration = Duration::from_secs(6 * 24 * 60 * 60);
const SHORTEST_PAUSE: Duration = Duration::from_secs(5);
const LONGEST_PAUSE: Duration = Duration::from_secs(5 * 60);

impl App {
    /// Returns once something may be due. Until then it reads nothing.
    pub async fn wait_for_outbox(&self) {
        self.live.outbox.wait(&self.clock).await;
    }

    /// Has the next few errands that are due carried out, side by side. `deliver` is given a nonce
    /// that is the same for every attempt, and fails with any wait that was asked for.
    pub async fn run_outbox<F>(&self, deliver: impl Fn(ServerId, Delivery, u64) -> F)
    where
        F: Future<Output = Result<(), Option<Duration>>>,
    {
        let reading = OffThread::begin();
        let errands = self.reader.outbox(AT_ONCE).await;
        drop(reading);
        let Ok(errands) =
            errands.inspect_err(|why| tracing::error!("could not read the outbox: {why}"))
        else {
            return self.live.outbox.note(self.now() + SHORTEST_PAUSE);
        };
        let Some(mut next) = errands.first().map(|errand| errand.due) else {
            return;
        };
        let (now, deliver) = (self.now(), &deliver);
        let due: Vec<StoredErrand> = errands
            .into_iter()
            .filter(|errand| errand.due <= now)
            .collect();
        let tried = join_all(due.into_iter().map(|stored| async move {
            let outcome = match self.delivery(stored).await {
                Ok(Some(delivery)) => {
                    deliver(stored.server, delivery, stored.server.0 ^ stored.id.0).await
                }
                Ok(None) => Ok(()),
                Err(why) => {
                    tracing::error!(
                        "could not read what to announce in server {}: {why}",
                        stored.server
                    );
                    Err(None)
                }
            };
            (
                stored.id,
                outcome.err().map(|wait| self.next_try(stored, wait)),
            )
        }));
        let tried = tried.await;
        if !tried.is_empty() && !self.notify(Notice::ErrandsTried(tried)).await {
            next = self.now() + SHORTEST_PAUSE * 6;
        }
        self.live.outbox.note(next);
    }

    /// The pause doubles, by being as long as the trouble has lasted.
    fn next_try(&self, stored: StoredErrand, asked: Option<Duration>) -> Moment {
        let failing_for = Duration::from_millis(self.now().0.abs_diff(stored.since.0));
        self.now() + asked.unwrap_or(failing_for.clamp(SHORTEST_PAUSE, LONGEST_PAUSE))
    }

    /// `None` if there is no longer anything to do.
    async fn delivery(&self, stored: StoredErrand) -> Result<Option<Delivery>, Error> {
        let id = stored.server;
        let is_wanted = stored.since + TOO_OLD > self.now() && !self.is_outside(id);
        let Some((errand, server)) = stored
            .errand
            .zip(self.live.lock().server(id))
            .filter(|_| is_wanted)
        else {
            return Ok(None);
        };
        let _reading = OffThread::begin();
        let champion = server.settings.announcements.champion_role.as_deref();
        let announcement = match errand {
            Errand::TakeRole(role, user) => return Ok(Some(Delivery::TakeRole { role, user })),
            Errand::GiveRole(role, user) => {
                return Ok(champion.map(|champion| Delivery::GiveRole {
                    role,
                    user,
                    set_by: champion.set_by,
                }));
            }
            Errand::PostRoleTrouble => champion.and_then(|champion| {
                Some(Announcement::RoleTrouble(champion.role, champion.trouble?))
            }),
            Errand::PostShake(number) => match self.reader.open_round(id, number).await? {
                Some(shake) => self.shake_result(shake).await?.map(Announcement::Shake),
                None => None,
            },
            Errand::PostWeek(week) => self
                .standings(id, Span::week(week))
                .await?
                .map(|all| Announcement::Week(week, all)),
            Errand::PostSeason(season) => self
                .standings(id, Span::season(season))
                .await?
                .map(|all| Announcement::Season(season, all)),
        };
        let channel = server.settings.announcements.channel;
        Ok(channel
            .zip(announcement)
            .map(|(channel, announcement)| Delivery::Post(channel, announcement)))
    }
}
