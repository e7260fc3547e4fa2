//! The one scheduler: it times out turns, closes idle tables and sweeps the database.

use std::sync::Arc;
use std::time::Duration;

use super::gateway::Liveness;
use super::outbound::Presenters;
use crate::app::{App, Reply};
use crate::base::shards::Shard;

const AT_ONCE: usize = 64;
const SWEEP_EVERY: Duration = Duration::from_secs(10);

pub async fn run(app: App, liveness: Arc<Liveness>, presenters: Arc<Presenters>) {
    let sweeping = async {
        loop {
            // Never purge before connecting: a server may have added the bot back meanwhile.
            liveness.connected().await;
            app.sweep().await;
            presenters.sweep();
            tokio::time::sleep(SWEEP_EVERY).await;
        }
    };
    tokio::join!(sweeping, time_out(&app, &liveness, &presenters));
}

async fn time_out(app: &App, liveness: &Liveness, presenters: &Arc<Presenters>) {
    loop {
        app.wait_for_deadline(Shard(0)).await;
        // Time nobody out until the gateway is shown to be alive, or their move could be lost.
        let due_by = app.tick();
        liveness.confirm(due_by).await;
        let mut progress = true;
        while std::mem::take(&mut progress) {
            for reply in app.time_out(Shard(0), due_by, AT_ONCE).await {
                progress |= matches!(reply, Reply::Table(_) | Reply::Reminder { .. });
                presenters.announce(reply);
            }
        }
    }
}
