//! What a presenter has yet to do. New work is merged into it, so it never grows.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, oneshot};
use tokio::time::{Instant, timeout_at};
use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;

use super::plan::Placement;
use crate::app::News;
use crate::discord::outbound::{ReturnAddress, Tapped, Token};
use crate::game::Stamp;
use crate::view::Message;

/// How long an interaction may wait for a presenter that is finishing a call. Deferring costs a
/// command two more calls and a placeholder, so it is kept for a channel that is really behind.
const GRACE: Duration = Duration::from_millis(300);

/// A table's news, and how it is to be shown.
pub struct Update {
    pub news: News,
    /// The news is fresh, so there is time for suspense.
    pub may_reveal: bool,
    pub placement: Placement,
    pub nonce: u64,
}

impl Update {
    pub fn new(news: News, placement: Placement) -> Self {
        Self {
            news,
            placement,
            may_reveal: true,
            nonce: rand::random(),
        }
    }

    /// Merges this into an update that is `waiting`, if one is.
    pub fn add_to(mut self, waiting: &mut Option<Self>) {
        if let Some(earlier) = waiting.take() {
            // Readiness is held back on purpose, so it is no sign that the channel is behind.
            self.may_reveal &= earlier.may_reveal
                && (earlier.news.is_only_readiness() || self.news.is_only_readiness());
            self.news = earlier.news.merged_with(self.news);
            self.placement = self.placement.max(earlier.placement);
        }
        *waiting = Some(self);
    }
}

pub struct Reminder {
    /// The move that it is about.
    pub stamp: Stamp,
    pub message: Message,
    pub nonce: u64,
    pub attempts: u8,
}

/// An interaction that the presenter may answer. If it does not, it hands the address back.
pub struct Offer {
    pub address: ReturnAddress,
    declined: oneshot::Sender<ReturnAddress>,
}

impl Offer {
    pub fn decline(self) {
        let _ = self.declined.send(self.address);
    }
}

#[derive(Default)]
pub struct Work {
    pub offer: Option<Offer>,
    pub update: Option<Update>,
    pub reminder: Option<Reminder>,
    /// A card whose tap was refused, so that it may be dead.
    pub stale: Vec<Tapped>,
    /// The card of a tap that was deferred, and so never reaches the presenter as an offer.
    pub deferred_tap: Option<Tapped>,
    /// A stage's clock has been stopped until its card has been shown afresh.
    pub is_stalled: bool,
    has_new_token: bool,
    /// Set whenever there is work, and counts towards the bot's workload until that is done.
    pub busy: Option<TaskTrackerToken>,
}

impl Work {
    /// Whether an interaction is waiting, or there is news of more than who is ready.
    pub fn is_pressing(&self) -> bool {
        let news = self.update.as_ref().map(|update| &update.news);
        self.offer.is_some() || news.is_some_and(|news| !news.is_only_readiness())
    }
}

#[derive(Default)]
pub struct Backlog {
    work: Mutex<Work>,
    /// The newest token whose interaction has been acknowledged.
    pub token: Mutex<Option<Token>>,
    workload: TaskTracker,
    added: Notify,
    /// The presenter is waiting for work, rather than doing some.
    is_waiting: AtomicBool,
    fell_idle: Notify,
    /// The latest news could not be shown, and only a tap can change that.
    pub is_hidden: AtomicBool,
    /// The latest news is of a final in which nobody has moved, and it could not be shown.
    pub is_final_unseen: AtomicBool,
}

impl Backlog {
    pub fn new(workload: TaskTracker) -> Self {
        Self {
            workload,
            ..Self::default()
        }
    }

    /// Adds work and wakes the presenter.
    pub fn give(&self, add: impl FnOnce(&mut Work)) {
        let mut work = self.work.lock();
        add(&mut work);
        work.busy.get_or_insert_with(|| self.workload.token());
        drop(work);
        self.added.notify_one();
    }

    /// Has `news` shown in a new message, unless it only says who is ready.
    pub fn announce(&self, news: News) {
        let placement = match news.is_only_readiness() {
            true => Placement::LiveCard,
            false => Placement::NewMessage,
        };
        self.give(|work| Update::new(news, placement).add_to(&mut work.update));
    }

    pub fn wake(&self) {
        self.give(|_| {});
    }

    pub fn lend(&self, token: Token) {
        *self.token.lock() = Some(token);
        self.give(|work| work.has_new_token = true);
    }

    /// Offers an interaction along with the work that it has caused, and waits for it to be answered.
    /// The address comes back if the presenter has no answer, or has not begun one `at_latest`.
    pub async fn offer(
        &self,
        address: ReturnAddress,
        update: Option<Update>,
        at_latest: Instant,
    ) -> Option<ReturnAddress> {
        let ((declined, mut returned), id) = (oneshot::channel(), address.id);
        self.give(|work| {
            update
                .into_iter()
                .for_each(|update| update.add_to(&mut work.update));
            // Only the newest offer is kept, since one answer shows everything.
            if let Some(earlier) = work.offer.replace(Offer { address, declined }) {
                earlier.decline();
            }
        });
        if let Ok(answer) = timeout_at(at_latest.min(Instant::now() + GRACE), &mut returned).await {
            return answer.ok();
        }
        let untouched = self
            .work
            .lock()
            .offer
            .take_if(|offer| offer.address.id == id);
        match untouched {
            Some(offer) => Some(offer.address),
            None => returned.await.ok(),
        }
    }

    pub fn is_idle(&self) -> bool {
        self.is_waiting.load(Ordering::Relaxed) && self.work.lock().busy.is_none()
    }

    pub async fn idle(&self) {
        loop {
            let fell_idle = self.fell_idle.notified();
            if self.is_idle() {
                return;
            }
            fell_idle.await;
        }
    }

    /// Returns once there is work.
    pub async fn filled(&self) {
        self.until(|work| {
            self.is_waiting
                .store(work.busy.is_none(), Ordering::Relaxed);
            if work.busy.is_none() {
                self.fell_idle.notify_waiters();
            }
            work.busy.is_some()
        })
        .await;
    }

    /// Returns once there is newer news, or a new way to speak.
    pub async fn overtaken(&self) {
        self.until(|work| work.update.is_some() || work.offer.is_some() || work.has_new_token)
            .await;
    }

    pub async fn until(&self, is_ready: impl Fn(&Work) -> bool) {
        while !is_ready(&self.work.lock()) {
            self.added.notified().await;
        }
    }

    pub fn take(&self) -> Work {
        std::mem::take(&mut *self.work.lock())
    }
}
