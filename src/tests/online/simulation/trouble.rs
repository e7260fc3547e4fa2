//! What goes wrong, at random, and the times that the referee must allow for.

use std::time::Duration;

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::json;
use tokio::time::{Instant, sleep};

use crate::base::off_thread::OffThread;
use crate::store::tests::count;
use crate::tests::bar::DAY;
use crate::tests::online::fake::{Channel, Effect, Route, User};
use crate::tests::online::harness::Online;

const PASSING: [Effect; 5] = [
    Effect::Refuse(503, 0),
    Effect::Hang,
    Effect::Limit(0.4),
    Effect::Limit(25.0),
    Effect::LoseAnswer,
];
const OUTLASTS_TOKENS: Duration = Duration::from_secs(16 * 60);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Rest {
        refuses: bool,
    },
    Shard {
        shard: usize,
        resumes: bool,
    },
    Server {
        shard: usize,
    },
    /// The wall clock is wrong by so many days.
    Clock {
        days: i64,
    },
}

struct Outage {
    kind: Kind,
    began: Instant,
    ends: Instant,
}

pub struct Trouble {
    /// One for each shard, each in its own server.
    channels: Vec<Channel>,
    outages: Vec<Outage>,
    /// When each shard's table could last be reached again.
    back: Vec<Instant>,
    restarted: Option<Instant>,
    /// When Discord last refused calls for good.
    refused: Option<Instant>,
    /// After a wrong clock or a restore, a day or a week can close twice.
    pub has_rewritten_history: bool,
}

impl Trouble {
    pub fn new(channels: Vec<Channel>) -> Self {
        Self {
            back: vec![Instant::now(); channels.len()],
            channels,
            outages: Vec::new(),
            restarted: None,
            refused: None,
            has_rewritten_history: false,
        }
    }

    pub fn is_over(&self) -> bool {
        self.outages.is_empty()
    }

    pub fn lets_people_type(&self, shard: usize) -> bool {
        self.outages
            .iter()
            .all(|outage| outage.kind != Kind::Server { shard })
    }

    /// Since when a move could have reached the bot without a break, if one could `at` that moment.
    pub fn reachable_since(&self, shard: usize, at: Instant) -> Option<Instant> {
        let is_down = self.cutting_off(shard).any(|outage| outage.began < at);
        (!is_down).then_some(self.back[shard])
    }

    /// Whether something since `moment` lets the bot go on without showing a table.
    pub fn excuses_since(&self, moment: Instant) -> bool {
        self.restarted.max(self.refused) >= Some(moment)
    }

    fn cutting_off(&self, cut: usize) -> impl Iterator<Item = &Outage> {
        self.outages.iter().filter(move |outage| {
            matches!(outage.kind, Kind::Shard { shard, .. } | Kind::Server { shard } if shard == cut)
        })
    }

    /// Ends what is due to end, and now and then starts something new.
    pub async fn stir(&mut self, online: &mut Online, random: &mut StdRng) {
        let now = Instant::now();
        self.ease(online, now);
        let shard = random.random_range(0..self.channels.len());
        let is_reachable = self.cutting_off(shard).count() == 0;
        let is_rest_up = !self
            .outages
            .iter()
            .any(|outage| matches!(outage.kind, Kind::Rest { .. }));
        let effect = *PASSING.choose(random).unwrap();
        let mut lasts = Duration::from_secs(random.random_range(1..40));
        let kind = match random.random_range(0..2500) {
            0..60 => {
                let route = *[Route::BY_TOKEN, Route::BY_CHANNEL]
                    .concat()
                    .choose(random)
                    .unwrap();
                return online.fake.fault(route, random.random_range(1..4), effect);
            }
            60..90 => {
                let latencies = [0..=0, 100..=400, 100..=400, 100..=2500];
                return online
                    .network
                    .set_latency(latencies.choose(random).unwrap().clone());
            }
            90..100 => return online.step_wall_clock(*[120, -3600].choose(random).unwrap()),
            100..102 if is_reachable && online.metrics.interactions.get() < 60 => {
                let status = User::new(99, "Loud").types(self.channels[shard], "/sccrew status");
                return (0..60).for_each(|_| _ = online.fake.send(&status));
            }
            102..107 => return self.restart(online, lasts).await,
            110..126 if is_rest_up => {
                online.fake.outage(effect);
                if random.random_ratio(1, 20) {
                    lasts = OUTLASTS_TOKENS;
                }
                Kind::Rest { refuses: false }
            }
            126..128 if is_rest_up => {
                online.fake.outage(Effect::Refuse(403, 50001));
                Kind::Rest { refuses: true }
            }
            130..145 if is_reachable => {
                online.shards().cut(shard as u64);
                Kind::Shard {
                    shard,
                    resumes: random.random(),
                }
            }
            145..152 if is_reachable => {
                let server = self.channels[shard].server.unwrap();
                online.fake.state().unavailable.push(server);
                let outage = json!({ "id": server.to_string(), "unavailable": true });
                online.fake.dispatch(server, "GUILD_DELETE", &outage);
                Kind::Server { shard }
            }
            152..156 => {
                let days = *[20, 70, 400, -400].choose(random).unwrap();
                online.step_wall_clock(days * DAY);
                self.has_rewritten_history = true;
                Kind::Clock { days }
            }
            _ => return,
        };
        self.outages.push(Outage {
            kind,
            began: now,
            ends: now + lasts,
        });
    }

    pub fn ease(&mut self, online: &Online, now: Instant) {
        if self
            .outages
            .iter()
            .any(|outage| outage.kind == Kind::Rest { refuses: true })
        {
            self.refused = Some(now);
        }
        for outage in self.outages.extract_if(.., |outage| outage.ends <= now) {
            match outage.kind {
                Kind::Rest { .. } => online.fake.recover(),
                Kind::Clock { days } => online.step_wall_clock(-days * DAY),
                Kind::Shard { shard, resumes } => {
                    if resumes {
                        online.shards().resume(shard as u64);
                    } else {
                        online.shards().log_in(&online.fake, shard as u64);
                    }
                    self.back[shard] = now;
                }
                Kind::Server { shard } => {
                    let server = self.channels[shard].server.unwrap();
                    online
                        .fake
                        .state()
                        .unavailable
                        .retain(|&down| down != server);
                    online.fake.dispatch(
                        server,
                        "GUILD_CREATE",
                        &json!({ "id": server.to_string() }),
                    );
                    self.back[shard] = now;
                }
            }
        }
    }

    async fn restart(&mut self, online: &mut Online, down_for: Duration) {
        online.stop().await;
        sleep(down_for).await;
        online.restart().await;
        self.note_restart();
    }

    /// Puts the bot back to its last daily copy. Whoever has been banned since must stay banned.
    pub async fn restore(&mut self, online: &mut Online) {
        online.stop().await;
        let banned = async |online: &Online| {
            count(&online.path(), "marks WHERE detail ->> 'is_banned'").await
        };
        let reading = OffThread::begin();
        let before = banned(online).await;
        drop(reading);
        online.restore().await;
        let _reading = OffThread::begin();
        assert_eq!(banned(online).await, before);
        self.has_rewritten_history = true;
        self.note_restart();
    }

    fn note_restart(&mut self) {
        self.outages
            .retain(|outage| !matches!(outage.kind, Kind::Shard { .. }));
        self.back.fill(Instant::now());
        self.restarted = Some(Instant::now());
    }
}
