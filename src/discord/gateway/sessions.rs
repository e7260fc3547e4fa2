//! Keeps serenity's shards connected, and knows whether they really are.
//!
//! serenity's `Client` is not used: it falls back to Discord's own gateway when a request fails,
//! cannot be stopped while connecting, and has no timeout there. The shards run on a thread of
//! their own instead, which can be dropped whole and cannot hold up a move.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use futures_util::StreamExt;
use reqwest::Method;
use serde::Deserialize;
use serenity::all::{
    ConnectionStage, GatewayIntents, Http, Route, ShardId, ShardManager, ShardManagerOptions,
};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::liveness::Session;
use super::{CloseCodes, Listener};
use crate::base::shards::Shard;
use crate::discord::{Fatal, Rest};

/// Deleted channels and removals come with this. It is not privileged.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;

/// Extra heartbeats stay well inside the gateway's 120 sends a minute.
const PROBE_GAP: Duration = Duration::from_secs(1);
pub const PROBE_TIMEOUT: Duration = Duration::from_secs(5);
const QUIET_PROBE: Duration = Duration::from_secs(30);

/// Identifies left unused each day, since Discord resets the token of a bot that runs out.
const SPARE_IDENTIFIES: u64 = 10;

#[derive(Deserialize)]
pub struct Offer {
    pub url: String,
    pub shards: u32,
    pub session_start_limit: Allowance,
}

#[derive(Deserialize)]
pub struct Allowance {
    pub remaining: u64,
    reset_after: u64,
}

pub async fn offer(rest: &Rest) -> Result<Offer, Fatal> {
    Ok(rest.ask(Method::GET, Route::GatewayBot, None).await?)
}

/// Runs one session after another, with longer pauses while they keep failing.
pub async fn supervise(rest: &Rest, listener: &Listener) -> Fatal {
    let mut failures = 0;
    loop {
        let ended = match offer(rest).await {
            Ok(offer) => connect(rest, listener, offer).await,
            Err(why) => Err(why),
        };
        listener.liveness.replace(None);
        failures = match ended {
            Ok(true) => 0,
            Ok(false) => failures + 1,
            Err(why @ Fatal::Unreachable(_)) => {
                tracing::warn!("{why}");
                failures + 1
            }
            Err(fatal) => return fatal,
        };
        sleep(Duration::from_secs(2 << failures.min(7))).await;
    }
}

/// Returns whether the session ever worked.
async fn connect(rest: &Rest, listener: &Listener, offer: Offer) -> Result<bool, Fatal> {
    let shards = offer.shards.max(1);
    let allowed = offer
        .session_start_limit
        .remaining
        .saturating_sub(SPARE_IDENTIFIES);
    if allowed < shards.into() {
        let wait = Duration::from_millis(offer.session_start_limit.reset_after)
            .min(Duration::from_secs(86_400));
        tracing::error!(
            "today's gateway logins are nearly used up; waiting {} minutes so that Discord does not reset the token",
            wait.as_secs() / 60
        );
        sleep(wait).await;
        return Ok(false);
    }

    let unreachable = |why: &dyn std::fmt::Display| Fatal::Unreachable(why.to_string());
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .map_err(|why| unreachable(&why))?;
    let (manager, mut verdicts) = {
        let _inside = runtime.enter();
        ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: vec![Arc::new(listener.clone())],
            raw_event_handlers: Vec::new(),
            shard_index: 0,
            shard_init: shards,
            shard_total: shards,
            ws_url: Arc::new(offer.url.into()),
            // The shards only read the token from this. No request goes through it.
            http: Arc::new(Http::new(rest.token().header())),
            intents: INTENTS,
            presence: None,
        })
    };
    let (stop, stopped) = oneshot::channel::<()>();
    let thread = std::thread::Builder::new()
        .name("gateway".into())
        .spawn(move || runtime.block_on(stopped));
    thread.map_err(|why| unreachable(&why))?;
    listener.liveness.identifies.store(0, Ordering::Relaxed);
    listener.liveness.replace(Some(Session {
        manager: manager.clone(),
        _stop: stop,
    }));
    manager.initialize().map_err(|why| unreachable(&why))?;

    tokio::select! {
        Some(Err(why)) = verdicts.next() => Err(why.into()),
        fatal = CloseCodes::fatal() => Err(fatal),
        worked = watch_over(&manager, shards, allowed, listener) => Ok(worked),
    }
}

/// Probes when asked, until the session has been down too long or has used its identifies.
async fn watch_over(
    manager: &ShardManager,
    shards: u32,
    identifies: u64,
    listener: &Listener,
) -> bool {
    let liveness = &listener.liveness;
    // serenity starts a shard every five seconds.
    let patience = Duration::from_secs(15 + 6 * u64::from(shards));
    let (mut worked, mut last_alive) = (false, Instant::now());
    while liveness.identifies.load(Ordering::Relaxed) <= identifies {
        let started = Instant::now();
        let sent = probe(manager, shards).await;
        match (sent == Some(true), liveness.is_up()) {
            (true, false) => {
                listener.app.back_online(Shard(0));
                tracing::info!("connected to Discord with {shards} shard(s)");
            }
            (false, true) => {
                last_alive = started;
                tracing::warn!("lost the gateway; turn timers are paused until it is back");
            }
            (false, false) if last_alive.elapsed() > patience => {
                tracing::warn!("the gateway is not answering; connecting afresh");
                break;
            }
            _ => {}
        }
        worked |= sent == Some(true);
        liveness
            .alive
            .send_replace((sent == Some(true)).then_some(started));
        if sent.is_some() {
            sleep_until(started + PROBE_GAP).await;
        }
        let _ = timeout(
            if liveness.is_up() {
                QUIET_PROBE
            } else {
                PROBE_GAP
            },
            liveness.probe_wanted.notified(),
        )
        .await;
    }
    worked
}

/// Sends every shard an extra heartbeat and says whether all were acknowledged. `None` if some
/// shard is not connected. A dead connection would otherwise go unseen for over a minute.
async fn probe(manager: &ShardManager, shards: u32) -> Option<bool> {
    let mut waiting: Vec<(ShardId, Option<Duration>)> = {
        let runners = manager.runners.lock().await;
        if runners
            .values()
            .filter(|runner| runner.stage == ConnectionStage::Connected)
            .count()
            < shards as usize
        {
            return None;
        }
        runners.values().for_each(|runner| {
            runner
                .runner_tx
                .websocket_message(r#"{"op":1,"d":null}"#.into())
        });
        runners
            .iter()
            .map(|(shard, runner)| (*shard, runner.latency))
            .collect()
    };
    // An acknowledgement shows as a new latency.
    let acknowledged = async {
        while !waiting.is_empty() {
            sleep(Duration::from_millis(25)).await;
            let runners = manager.runners.lock().await;
            waiting.retain(|(shard, before)| {
                runners
                    .get(shard)
                    .is_none_or(|runner| runner.latency.is_none() || runner.latency == *before)
            });
        }
    };
    Some(timeout(PROBE_TIMEOUT, acknowledged).await.is_ok())
}
