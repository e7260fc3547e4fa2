//! `sccrew run`: starting the bot, and stopping it cleanly.

use std::io::{self, Write};
use std::pin::pin;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tracing_subscriber::filter::{FilterExt, filter_fn};
use tracing_subscriber::prelude::*;

use super::signals::stop_signal;
use super::{Failure, Outcome, configured_database, open_app, rest};
use crate::base::metrics::Metrics;
use crate::config::Config;
use crate::discord::{Bot, Fatal, Liveness};
use crate::ops::copier::Copier;
use crate::ops::monitor::Monitor;
use crate::store::{Copies, Location};

/// With logging off and closing the database, these stay within five seconds.
const FINISH_WORK: Duration = Duration::from_secs(3);
const CLOSE_DATABASE: Duration = Duration::from_millis(1500);

pub async fn run() -> Outcome {
    let mut stop = pin!(stop_signal()?);
    let config = Config::load()?;

    let rest = rest(&config)?;
    let (database, http_addr) = (configured_database(&config)?, config.http_addr()?);
    let backups = config.backups()?;
    start_logging(&config)?;

    let app = tokio::select! {
        app = open_app(&database, &backups) => app?,
        () = &mut stop => return Ok(ExitCode::SUCCESS),
    };
    let (liveness, metrics) = (Arc::new(Liveness::default()), Arc::new(Metrics::default()));
    let copies = match &database {
        Location::File(path) => Some(Copies::new(path, &backups)),
        Location::Memory => None,
    };
    let mut monitoring = JoinSet::new();
    if let Some(address) = http_addr {
        let listener = TcpListener::bind(address)
            .await
            .map_err(|why| format!("cannot listen on {address}: {why}; change SCCREW_HTTP_ADDR"))?;
        tracing::info!(
            "serving /healthz and /metrics on http://{}",
            listener.local_addr()?
        );
        monitoring.spawn(
            Monitor {
                app: app.clone(),
                liveness: liveness.clone(),
                rest: rest.health(),
                metrics: metrics.clone(),
                copies: copies.clone(),
            }
            .serve(listener),
        );
    }

    let mut bot = None;
    let running = async {
        let (ready, application) = Bot::prepare(app.clone(), rest, liveness, metrics).await?;
        let _ = writeln!(
            io::stdout(),
            "Invite the bot to a server: {}",
            application.invite_link()
        );
        if let Some(link) = application.user_install_link() {
            let _ = writeln!(
                io::stdout(),
                "Add it to your account, to play anywhere: {link}"
            );
        }
        let bot = bot.insert(ready);
        bot.connect().await?;
        Err::<ExitCode, _>(bot.failure().await)
    };
    let copying = async {
        match copies {
            Some(copies) => {
                Copier {
                    app: app.clone(),
                    copies,
                }
                .run()
                .await
            }
            None => std::future::pending().await,
        }
    };
    let outcome = tokio::select! {
        () = copying => Err(Fatal::Stopped("the daily copy").into()),
        fatal = running => fatal.map_err(Into::into),
        () = app.closed() => Err(Fatal::Stopped("the database writer").into()),
        Some(_) = monitoring.join_next() => Err(Fatal::Stopped("the health check").into()),
        () = stop => Ok(ExitCode::SUCCESS),
    };
    if let Some(bot) = bot {
        bot.stop(FINISH_WORK).await;
    }
    let _ = tokio::time::timeout(CLOSE_DATABASE, app.close()).await;
    tracing::info!("stopped; open tables will carry on at the next start");
    outcome
}

/// Only the bot's own events are logged, whatever the filter: libraries put tokens in theirs.
fn start_logging(config: &Config) -> Result<(), Failure> {
    let ours = filter_fn(|metadata| metadata.target().starts_with("sccrew"));
    let log = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    Ok(tracing_subscriber::registry()
        .with(log.with_filter(ours.and(config.log_filter()?)))
        .try_init()?)
}
