//! The whole bot, with seeded players and a Discord that has every kind of trouble.
//!
//! `SCCREW_SEEDS=7..8 cargo test --lib simulation::chosen -- --ignored` runs a seed again. It fixes
//! the players and the trouble, but not how commands that arrive together share a commit.

mod cup_table;
mod game_night;
mod referee;
mod regulars;
mod trouble;

use std::ops::Range;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use tokio::runtime::{Builder, Handle};
use tokio::time::{Instant, sleep};

use super::fake::Channel;
use super::harness::Online;
use cup_table::CupTable;
use game_night::GameNight;
use referee::{Referee, Tally};
use regulars::Regulars;
use trouble::Trouble;

const SHARDS: u64 = 2;
/// How often everyone looks at the tables. Shorter than anyone takes to move.
const TICK: Duration = Duration::from_millis(250);
const TICKS_OF_PLAY: usize = 240;
/// Enough for every round to be timed out to its end.
const MOST_TICKS_TO_SETTLE: usize = 4000;
/// Longer than the longest wait that a 429 asks for.
const TICKS_TO_CATCH_UP: usize = 160;
/// A burst of questions is 60, and a shard that resumes replays up to 40 seconds of taps. Each can be a task.
const MOST_TASKS: usize = 400;

struct Evening {
    online: Online,
    random: StdRng,
    trouble: Trouble,
    tables: Vec<(Regulars, Referee)>,
    /// Every other evening, in the first shard's server.
    game_night: Option<GameNight>,
    cup_table: CupTable,
    restores: u64,
}

impl Evening {
    async fn begin(seed: u64) -> Self {
        let mut random = StdRng::seed_from_u64(seed);
        let mut online = Online::new().await;
        let channels = Vec::from_iter((0..SHARDS).map(|shard| Channel::on_shard(shard, shard)));
        {
            let mut state = online.fake.state();
            (state.shards, state.skips_rules) = (SHARDS, true);
            state.servers = channels
                .iter()
                .filter_map(|channel| channel.server)
                .collect();
            state.messages.landings = Some(Vec::new());
            // Drawing the dice would take longer than the rest of the evening.
            let names = (1..=6).flat_map(|face| [format!("die_{face}"), format!("banked_{face}")]);
            state.emojis = names
                .map(|name| json!({ "id": "1", "name": name }))
                .collect();
        }
        online.restart().await;
        let seat = |channel: &Channel| {
            (
                Regulars::new(&online, *channel, &mut random),
                Referee::new(*channel),
            )
        };
        let tables = channels.iter().map(seat).collect();
        let mut game_night = None;
        if seed % 2 == 1 {
            game_night = Some(GameNight::begin(&online, Channel::on_shard(0, SHARDS)).await);
        }
        Self {
            online,
            random,
            trouble: Trouble::new(channels),
            tables,
            game_night,
            cup_table: CupTable::new(Channel::on_shard(0, SHARDS + 1)),
            restores: 0,
        }
    }

    async fn tick(&mut self) {
        sleep(TICK).await;
        let landings = self
            .online
            .fake
            .state()
            .messages
            .landings
            .replace(Vec::new());
        for landing in landings.into_iter().flatten() {
            match self
                .tables
                .get_mut((landing.channel - Channel::new(0).id) as usize)
            {
                Some((regulars, referee)) => {
                    referee.see(&landing);
                    regulars.see(landing.shown);
                }
                None if landing.channel == self.cup_table.channel.id => {
                    self.cup_table.see(&landing)
                }
                None => self
                    .game_night
                    .iter_mut()
                    .for_each(|night| night.see(&landing)),
            }
        }
        for (shard, (_, referee)) in self.tables.iter_mut().enumerate() {
            referee.look(self.online.app(), &self.trouble, shard);
        }
        if let Some(night) = &mut self.game_night {
            night.look(&self.online, &self.trouble);
        }
        self.cup_table.look(&self.online, &self.trouble);
        let tasks = Handle::current().metrics().num_alive_tasks();
        assert!(tasks <= MOST_TASKS, "{tasks} tasks are waiting");
    }

    async fn play(&mut self) {
        // One evening in four is put back to a copy.
        let copy_at = self.random.random_range(0..4 * TICKS_OF_PLAY);
        let restore_at = copy_at + self.random.random_range(1..TICKS_OF_PLAY / 2);
        for tick in 0..TICKS_OF_PLAY {
            self.tick().await;
            if tick == copy_at {
                self.online.copy().await;
            } else if tick == restore_at {
                self.restore().await;
            }
            self.trouble.stir(&mut self.online, &mut self.random).await;
            if let Some(night) = self
                .game_night
                .as_mut()
                .filter(|_| self.trouble.lets_people_type(0))
            {
                night.act(&self.online, &mut self.random);
            }
            if self.trouble.lets_people_type(0) {
                self.cup_table.act(&self.online, &mut self.random);
            }
            for (shard, (regulars, _)) in self.tables.iter_mut().enumerate() {
                if self.trouble.lets_people_type(shard) {
                    regulars.act(&self.online, &mut self.random);
                }
            }
        }
    }

    async fn restore(&mut self) {
        self.trouble.restore(&mut self.online).await;
        for (_, referee) in &mut self.tables {
            referee.start_again(self.online.app());
        }
        self.game_night.iter_mut().for_each(GameNight::start_again);
        self.cup_table.start_again(&self.online);
        self.restores += 1;
    }

    /// Everyone goes home, and Discord recovers in its own time.
    async fn wind_down(&mut self) {
        while !self.trouble.is_over() {
            self.tick().await;
            self.trouble.ease(&self.online, Instant::now());
        }
        self.online.fake.recover();
        self.cup_table.ask_status(&self.online);
        for (_, referee) in &mut self.tables {
            referee.check_evening(&self.online).await;
        }
        // A start goes by the wall clock, which may have been put back by hours.
        self.online.step_wall_clock(86_400);
        for waited in 0.. {
            assert!(waited < MOST_TICKS_TO_SETTLE, "a round never settled");
            self.tick().await;
            let is_night_over = self
                .game_night
                .as_ref()
                .is_none_or(|night| night.is_over(&self.online));
            if is_night_over
                && !self.cup_table.is_in_round()
                && self
                    .tables
                    .iter()
                    .all(|(_, referee)| !referee.is_in_round())
            {
                break;
            }
        }
        for _ in 0..TICKS_TO_CATCH_UP {
            self.tick().await;
        }
    }

    async fn end(mut self, tally: &mut Tally) {
        for (_, referee) in &self.tables {
            referee.finish(&self.online, &self.trouble, tally);
        }
        let books = self
            .online
            .books_of(Channel::on_shard(0, 0).server.unwrap())
            .await;
        if let Some(night) = &self.game_night {
            night.finish(&self.online, &self.trouble, &books);
            tally.stages_timed_out += night.stages_timed_out;
            tally.open_rounds += books["open_rounds"].as_array().unwrap().len();
        }
        self.cup_table.finish(&books, tally);
        tally.restores += self.restores;
        self.online.stop().await;
    }
}

/// Names the seed when an assertion fails anywhere in its run.
struct Witness(u64);

impl Drop for Witness {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!(
                "the simulation failed with SCCREW_SEEDS={}..{}",
                self.0,
                self.0 + 1
            );
        }
    }
}

fn simulate(seeds: Range<u64>) -> Tally {
    let mut tally = Tally::default();
    for seed in seeds {
        let _witness = Witness(seed);
        let runtime = Builder::new_current_thread()
            .enable_all()
            .start_paused(true)
            .build();
        runtime.unwrap().block_on(async {
            let mut evening = Evening::begin(seed).await;
            evening.play().await;
            evening.wind_down().await;
            evening.end(&mut tally).await;
        });
    }
    tally
}

/// The checks prove nothing unless there were moves and timeouts to check.
fn simulate_a_hundred(first: u64) {
    let tally = simulate(first..first + 100);
    assert!(
        tally.moves > 1000 && tally.timeouts > 100 && tally.evening_rounds > 50,
        "{tally:?}"
    );
    assert!(
        tally.cup_rounds > 100 && tally.cup_timeouts > 20,
        "{tally:?}"
    );
    assert!(
        tally.stages_timed_out > 5 && tally.open_rounds > 25 && tally.restores > 5,
        "{tally:?}"
    );
}

#[test]
fn the_first_hundred_seeds() {
    simulate_a_hundred(0);
}

#[test]
fn the_second_hundred_seeds() {
    simulate_a_hundred(100);
}

#[test]
#[ignore = "runs the seeds in SCCREW_SEEDS, or else 10,000"]
fn chosen_seeds() {
    let chosen = std::env::var("SCCREW_SEEDS").unwrap_or("0..10000".into());
    let (first, end) = chosen.split_once("..").expect("a range such as 7..8");
    println!(
        "{:?}",
        simulate(first.parse().unwrap()..end.parse().unwrap())
    );
}
