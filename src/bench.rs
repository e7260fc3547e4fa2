//! What `benches/` needs from inside the crate. Not part of the public API.

use std::collections::VecDeque;
use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use futures_util::future::BoxFuture;

use crate::app::{
    Action, App, Caller, Command, OpenMove, Outcome, Reply, Request, Someone, Sources,
};
use crate::base::ids::{ChannelId, InteractionId, Place, RoundNumber, ServerId, UserId};
use crate::base::time::Moment;
use crate::game::{Chosen, Format, MAX_SEATS, Mode, Name, Player, Round, Rules, Seed};
use crate::odds::{Advice, Policy, Problem, Solution, formats, perfect, simulate};
use crate::store::{Backups, Location};

/// The slowest format's time to solve all 20 seats from cold, the mean time of a look-up at a
/// full table, and the bytes that every solution takes together.
pub fn solver() -> (Duration, Duration, usize) {
    let (mut slowest, mut looking, mut look_ups, mut bytes) =
        (Duration::ZERO, Duration::ZERO, 0, 0);
    for format in formats() {
        let started = Instant::now();
        let solution = Solution::solve(format, Policy::Perfect);
        slowest = slowest.max(started.elapsed());
        bytes += solution.bytes();

        let plain = Rules::default().unstaked();
        let rules = match format {
            Format::Classic { cargo, one_shake } => Rules {
                cargo,
                one_shake,
                ..plain
            },
            Format::Race | Format::FullRace => Rules {
                mode: Mode::Race,
                ..plain
            },
        };
        perfect(format);
        let seats: Vec<Player> = (1..=MAX_SEATS as u8).map(Player::Computer).collect();
        for mut round in
            (0..200).filter_map(|number| Round::new(RoundNumber(number), rules, seats.clone()).ok())
        {
            loop {
                let started = Instant::now();
                let Some(advice) = black_box(Advice::for_round(&round)) else {
                    break;
                };
                looking += started.elapsed();
                look_ups += 1;
                let nonce = InteractionId(round.log().number.0);
                simulate::play(&mut round, advice.best, &Seed([0; 32]), nonce);
            }
        }
    }
    (slowest, looking / look_ups, bytes)
}

/// The time that Buy a roll takes to solve at a full table, and the bytes that its solution takes.
pub fn buying_solver() -> (Duration, usize) {
    let rules = Rules {
        mode: Mode::Buy,
        ..Rules::default()
    };
    let seats = (1..=MAX_SEATS as u8).map(Player::Computer).collect();
    let problem = Problem::of_next_round(&rules, seats).expect("it has a solver of its own");
    let started = Instant::now();
    let solved = problem.solve();
    (started.elapsed(), solved.bytes())
}

/// Plays commands into a database, with many to a commit.
struct Filler {
    app: App,
    last_id: u64,
    answers: VecDeque<BoxFuture<'static, Outcome>>,
}

impl Filler {
    /// Within the committer's queue.
    const IN_FLIGHT: usize = 900;

    async fn open(
        path: &Path,
        clock: impl Fn() -> Moment + Send + Sync + 'static,
    ) -> Result<Self, String> {
        let sources = Sources {
            clock: Arc::new(clock),
            ..Sources::real()
        };
        let app = App::open(&Location::File(path.into()), &Backups::Off, sources).await;
        Ok(Self {
            app: app.map_err(|why| why.to_string())?,
            last_id: 0,
            answers: VecDeque::new(),
        })
    }

    /// Every server has one channel, with the same id.
    async fn play(&mut self, server: u64, user: u64, action: Action) -> Result<(), String> {
        self.last_id += 1;
        let request = Request {
            id: InteractionId(self.last_id),
            place: Place::new(ServerId(server), ChannelId(server)),
            locale: None,
            caller: Caller {
                who: Someone {
                    user: UserId(user),
                    name: Name::new(&format!("Player {user}")),
                },
                moderator: false,
                manager: false,
            },
            command: Command::Action(action),
        };
        self.answers.push_back(Box::pin(self.app.submit(request)));
        self.wait_for_all_but(Self::IN_FLIGHT).await
    }

    async fn wait_for_all_but(&mut self, latest: usize) -> Result<(), String> {
        for answer in self
            .answers
            .drain(..self.answers.len().saturating_sub(latest))
        {
            if let Reply::Refused(why) = answer.await.answer {
                return Err(format!("a command was refused: {why:?}"));
            }
        }
        Ok(())
    }

    async fn close(mut self) -> Result<(), String> {
        self.wait_for_all_but(0).await?;
        self.app.close().await;
        Ok(())
    }
}

/// Fills a database with three-player staked rounds, through the real commands. Users are
/// numbered from 1 and take equal shares of the rounds.
pub async fn fill(path: &Path, server: u64, players: u64, rounds: u64) -> Result<(), String> {
    let hours_ahead = Arc::new(AtomicU64::new(0));
    let skew = hours_ahead.clone();
    let clock = move || Moment::now() + Duration::from_secs(3600 * skew.load(Ordering::Relaxed));
    let mut filler = Filler::open(path, clock).await?;

    // The bot plays for those who leave, so a round needs no answer read. It counts only if someone moves.
    let script = [
        (0, Action::Start(Chosen::default())),
        (1, Action::Join(None, None)),
        (2, Action::Join(None, None)),
        (0, Action::QuickRoll(None)),
        (2, Action::Leave(None)),
        (1, Action::Leave(None)),
        (0, Action::Leave(None)),
    ];
    for round in 0..rounds {
        let trio = round * players.div_ceil(3) / rounds;
        for (seat, action) in script.iter().cloned() {
            let user = (trio * 3 + (round + seat) % 3) % players + 1;
            filler.play(server, user, action).await?;
        }
        if (round + 1) % 10_000 == 0 || round + 1 == rounds {
            filler.wait_for_all_but(0).await?;
            // Old interactions are swept away, as they would be in a bot's life.
            hours_ahead.store(2, Ordering::Relaxed);
            filler.app.sweep().await;
            hours_ahead.store(0, Ordering::Relaxed);
        }
    }
    filler.close().await
}

/// Fills a database with servers numbered from 1, in each of which three people took yesterday's
/// daily turn, and some did not finish it.
pub async fn fill_with_shakes(path: &Path, servers: u64) -> Result<(), String> {
    let mut filler = Filler::open(path, || Moment(Moment::now().0 - 86_400_000)).await?;
    let quick = Action::OpenMove(OpenMove {
        round: RoundNumber(1),
        step: 0,
        action: None,
    });
    for server in 1..=servers {
        filler.play(server, 1, Action::Daily).await?;
        for user in 1..=3 {
            filler.play(server, user, quick.clone()).await?;
        }
    }
    filler.close().await
}

/// Fills a database with these servers, in each of which someone has opened a table and left.
pub async fn fill_with_servers(path: &Path, servers: &[u64]) -> Result<(), String> {
    let mut filler = Filler::open(path, Moment::now).await?;
    for &server in servers {
        filler
            .play(server, 1, Action::Start(Chosen::default()))
            .await?;
        filler.play(server, 1, Action::Leave(None)).await?;
    }
    filler.close().await
}
