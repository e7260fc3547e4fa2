//! What the gateway hands to the dispatcher, in the order it arrived.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};

use super::decode::Incoming;
use crate::app::{Notice, Sighting};

/// Interactions that may wait to be let in. Other events must not be lost, and take no room from
/// them: there are a few for each server at most, and each is dealt with at once.
const ROOM: usize = 8192;

pub enum Event {
    Interaction(Box<Incoming>, OwnedSemaphorePermit),
    Notice(Notice),
    Sighting(Sighting),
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

    /// False if there is no room for it.
    pub fn interaction(&self, incoming: Incoming) -> bool {
        let place = self.room.clone().try_acquire_owned();
        place.is_ok_and(|place| {
            self.events
                .send(Event::Interaction(Box::new(incoming), place))
                .is_ok()
        })
    }

    pub fn notice(&self, notice: Notice) {
        let _ = self.events.send(Event::Notice(notice));
    }

    pub fn sighting(&self, sighting: Sighting) {
        let _ = self.events.send(Event::Sighting(sighting));
    }
}
