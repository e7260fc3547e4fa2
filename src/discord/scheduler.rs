//! The one scheduler: it times out turns, closes idle tables and sweeps the database.

use std::sync::Arc;
use std::time::Duration;

use super::gateway::Liveness;
use super::outbound::Sender;
use crate::app::{App, Reply};

const AT_ONCE: usize = 64;
const SWEEP_EVERY: Duration = Duration::from_secs(10);

pub async fn run(app: App, liveness: Arc<Liveness>, sender: Arc<Sender>) {
    let sweeping = async {
        loop {
            // Never purge before connecting: a server may have added the bot back meanwhile.
            liveness.connected().await;
            app.sweep().await;
            tokio::time::sleep(SWEEP_EVERY).await;
        }
    };
    tokio::join!(sweeping, time_out(&app, &liveness, &sender));
}

async fn time_out(app: &App, liveness: &Liveness, sender: &Arc<Sender>) {
    loop {
        app.wait_for_deadline().await;
        // Time nobody out until the gateway is shown to be alive, or their move could be lost.
        let due_by = app.now();
        liveness.confirm(due_by).await;
        let mut progress = true;
        while std::mem::take(&mut progress) {
            for answer in app.time_out(due_by, AT_ONCE).await {
                if let Reply::Table(news) = &answer.reply {
                    progress = true;
                    sender.announce(news.table.place.channel, answer).await;
                }
            }
        }
    }
}
