//! Decides when a shard may log in. Discord allows a few logins every five seconds, and a fixed number
//! each day.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use reqwest::Method;
use serde::Deserialize;
use serenity::all::Route;
use tokio::time::{Instant, sleep, sleep_until};

use crate::base::shards::{Shard, Shards};
use crate::discord::{Fatal, Rest};

/// The least time between two logins in one lane. Discord asks for five seconds.
const GAP: Duration = Duration::from_millis(5100);

/// Logins left unused each day, since Discord resets the token of a bot that runs out.
const SPARE: u64 = 10;
/// More logins in a day than a healthy shard needs.
const MANY: u64 = 5;

/// After this the gateway's address and the count are asked for again.
const STALE: Duration = Duration::from_secs(60);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Deserialize)]
pub struct GatewayInfo {
    pub url: String,
    pub shards: u32,
    pub session_start_limit: Limit,
}

#[derive(Deserialize)]
pub struct Limit {
    pub remaining: u64,
    reset_after: u64,
    #[serde(default)]
    max_concurrency: u32,
}

pub async fn gateway_info(rest: &Rest) -> Result<GatewayInfo, Fatal> {
    Ok(rest.ask(Method::GET, Route::GatewayBot, None).await?)
}

struct Allowance {
    url: String,
    left: u64,
    refills: Instant,
    asked: Instant,
    /// Each shard's logins since the last refill.
    used: HashMap<Shard, u64>,
}

impl Allowance {
    fn new(info: GatewayInfo) -> Self {
        let limit = info.session_start_limit;
        Self {
            url: info.url,
            left: limit.remaining,
            refills: Instant::now() + Duration::from_millis(limit.reset_after).min(DAY),
            asked: Instant::now(),
            used: HashMap::new(),
        }
    }
}

pub struct Logins {
    rest: Arc<Rest>,
    pub shards: Shards,
    allowance: Mutex<Allowance>,
    /// There is a lane for each login that Discord allows at once. It holds the time when its next login
    /// may start.
    lanes: Vec<tokio::sync::Mutex<Instant>>,
}

/// A shard's turn to log in. The next in its lane waits until this is used or dropped.
pub struct Login<'a> {
    logins: &'a Logins,
    shard: Shard,
    lane: tokio::sync::MutexGuard<'a, Instant>,
}

impl Login<'_> {
    pub fn mark_used(mut self) {
        *self.lane = Instant::now() + GAP;
        let mut allowance = self.logins.allowance.lock();
        allowance.left = allowance.left.saturating_sub(1);
        *allowance.used.entry(self.shard).or_default() += 1;
    }
}

impl Logins {
    /// Asks Discord how to connect, for as long as it takes.
    pub async fn ask(rest: Arc<Rest>) -> Result<Self, Fatal> {
        let mut pause = Duration::from_secs(2);
        loop {
            match gateway_info(&rest).await {
                Ok(info) => return Ok(Self::new(rest, info)),
                Err(Fatal::Token) => return Err(Fatal::Token),
                Err(why) => tracing::warn!("{why}"),
            }
            sleep(pause).await;
            pause = (pause * 2).min(4 * STALE);
        }
    }

    fn new(rest: Arc<Rest>, info: GatewayInfo) -> Self {
        let shards = Shards::new(info.shards);
        let at_once = info
            .session_start_limit
            .max_concurrency
            .clamp(1, shards.count());
        Self {
            rest,
            shards,
            allowance: Mutex::new(Allowance::new(info)),
            lanes: (0..at_once).map(|_| Instant::now().into()).collect(),
        }
    }

    pub fn url(&self) -> String {
        self.allowance.lock().url.clone()
    }

    pub async fn wait_for_turn(&self, shard: Shard) -> Result<Login<'_>, Fatal> {
        self.leave_some_for_others(shard).await;
        let lane = self.lanes[shard.0 as usize % self.lanes.len()].lock().await;
        sleep_until(*lane).await;
        loop {
            self.refresh().await?;
            // Every other lane may be about to use one too.
            if self.allowance.lock().left >= SPARE + self.lanes.len() as u64 {
                return Ok(Login {
                    logins: self,
                    shard,
                    lane,
                });
            }
            let wait = (self.allowance.lock().refills - Instant::now()).max(STALE);
            tracing::error!(
                "today's gateway logins are nearly used up; waiting {} minutes so that Discord does not reset the token",
                wait.as_secs() / 60
            );
            sleep(wait).await;
        }
    }

    /// A shard that keeps failing stops early, so that each of the others can still log in twice.
    async fn leave_some_for_others(&self, shard: Shard) {
        let refills = {
            let allowance = self.allowance.lock();
            let reserve = SPARE + self.lanes.len() as u64 + 2 * u64::from(self.shards.count() - 1);
            let is_greedy = allowance.used.get(&shard).is_some_and(|&used| used >= MANY);
            (is_greedy && allowance.left < reserve).then_some(allowance.refills)
        };
        if let Some(refills) = refills.filter(|&refills| refills > Instant::now()) {
            tracing::error!(
                "shard {shard} keeps failing, and leaves the last of today's logins to the others"
            );
            sleep_until(refills).await;
        }
    }

    async fn refresh(&self) -> Result<(), Fatal> {
        if self.allowance.lock().asked.elapsed() < STALE {
            return Ok(());
        }
        self.allowance.lock().asked = Instant::now();
        match gateway_info(&self.rest).await {
            Ok(info) => {
                let (mut known, mut fresh) = (self.allowance.lock(), Allowance::new(info));
                // Discord's count may not include our latest logins yet.
                if Instant::now() < known.refills {
                    fresh.left = fresh.left.min(known.left);
                    fresh.refills = known.refills;
                    fresh.used = std::mem::take(&mut known.used);
                }
                *known = fresh;
            }
            Err(Fatal::Token) => return Err(Fatal::Token),
            Err(why) => tracing::warn!("{why}"),
        }
        Ok(())
    }
}
