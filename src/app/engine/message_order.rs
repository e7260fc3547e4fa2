//! Keeps a table's messages in the order in which their moves were committed.

use std::collections::HashMap;

use tokio::sync::oneshot;
use tokio::sync::oneshot::error::TryRecvError;

use crate::base::ids::ChannelId;

/// A message's place in its table's line. Dropping it lets the next message go.
#[derive(Debug, Default)]
pub struct Ticket {
    ahead: Option<oneshot::Receiver<()>>,
    _own: Option<oneshot::Sender<()>>,
}

impl Ticket {
    /// Waits until the message ahead has been sent or given up on.
    pub async fn wait(&mut self) {
        if let Some(ahead) = &mut self.ahead {
            let _ = ahead.await;
            self.ahead = None;
        }
    }
}

/// The last ticket given out in each channel.
#[derive(Debug, Default)]
pub struct MessageOrder(HashMap<ChannelId, oneshot::Receiver<()>>);

impl MessageOrder {
    pub fn ticket(&mut self, channel: ChannelId) -> Ticket {
        let (own, behind) = oneshot::channel();
        Ticket {
            ahead: self.0.insert(channel, behind),
            _own: Some(own),
        }
    }

    /// Forgets the channels whose last message has gone.
    pub fn sweep(&mut self) {
        self.0
            .retain(|_, last| last.try_recv() == Err(TryRecvError::Empty));
    }
}
