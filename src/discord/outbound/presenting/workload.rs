//! How much showing and tidying is under way, over all channels.

use tokio::sync::watch;

/// With this much in hand, reveals are left out.
const HEAVY: usize = 100;

#[derive(Clone, Default)]
pub struct Workload(watch::Sender<usize>);

/// Counts towards the workload until it is dropped.
pub struct Busy(Workload);

impl Workload {
    pub fn begin(&self) -> Busy {
        self.0.send_modify(|count| *count += 1);
        Busy(self.clone())
    }

    pub fn is_heavy(&self) -> bool {
        *self.0.borrow() >= HEAVY
    }

    pub async fn finished(&self) {
        let _ = self.0.subscribe().wait_for(|count| *count == 0).await;
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        self.0.0.send_modify(|count| *count -= 1);
    }
}
