//! What the gateway hands to the dispatcher, in the order it arrived.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};

use super::decode::Incoming;
use crate::app::{Notice, ServerEvent};
use crate::base::ids::Place;
use crate::base::locale::Locale;
use crate::discord::announcing::Unlisted;

/// How many interactions may wait to be let in. Other events do not count, because they must not be
/// lost. Each server has only a few of those, and they are handled at once.
const ROOM: usize = 8192;

pub enum Event {
    Interaction(Box<Incoming>, OwnedSemaphorePermit),
    Notice(Notice),
    ServerEvent(ServerEvent),
    /// A server is present, and has a system channel with this locale.
    Arrived(Place, Locale),
    Unlisted(Unlisted),
}

#[derive(Clone)]
pub struct Inbox {
    events: mpsc::UnboundedSender<Event>,
    room: Arc<Semaphore>,
}

impl Inbox {
    pub fn new() -> (Self, mpsc::UnboundedReceiver<Event>) {
        let (events, receiver) = mpsc::unbounded_channel();
        let room = Arc::new(Semaphore::new(ROOM));
        (Self { events, room }, receiver)
    }

    /// Returns false if the inbox is full.
    pub fn interaction(&self, incoming: Incoming) -> bool {
        let place = self.room.clone().try_acquire_owned();
        place.is_ok_and(|place| {
            self.events
                .send(Event::Interaction(Box::new(incoming), place))
                .is_ok()
        })
    }

    pub fn arrived(&self, system_channel: Place, locale: Locale) {
        let _ = self.events.send(Event::Arrived(system_channel, locale));
    }

    pub fn unlisted(&self, unlisted: Unlisted) {
        let _ = self.events.send(Event::Unlisted(unlisted));
    }

    pub fn notice(&self, notice: Notice) {
        let _ = self.events.send(Event::Notice(notice));
    }

    pub fn server_event(&self, event: ServerEvent) {
        let _ = self.events.send(Event::ServerEvent(event));
    }
}
