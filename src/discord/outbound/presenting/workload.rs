//! How much showing and tidying is under way, over all channels.

use tokio::sync::watch;

#[derive(Clone)]
pub struct Workload {
    in_hand: watch::Sender<usize>,
    /// With this much in hand, reveals are left out.
    heavy: usize,
}

/// Counts towards the workload until it is dropped.
pub struct Busy(Workload);

impl Workload {
    /// A big bot has hundreds of cards on their way at any time, so what is heavy goes by the host.
    pub fn within(connections: usize) -> Self {
        Self {
            in_hand: watch::Sender::new(0),
            heavy: connections / 4,
        }
    }

    pub fn begin(&self) -> Busy {
        self.in_hand.send_modify(|count| *count += 1);
        Busy(self.clone())
    }

    pub fn is_heavy(&self) -> bool {
        *self.in_hand.borrow() >= self.heavy
    }

    pub async fn finished(&self) {
        let _ = self.in_hand.subscribe().wait_for(|count| *count == 0).await;
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        self.0.in_hand.send_modify(|count| *count -= 1);
    }
}
