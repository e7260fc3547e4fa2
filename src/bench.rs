//! What `benches/` needs from inside the crate. Not part of the public API.

use std::collections::VecDeque;
use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use crate::app::{Action, App, Caller, Command, OpenMove, Reply, Request, Someone, Sources};
use crate::base::ids::{ChannelId, InteractionId, Place, RoundNumber, ServerId, UserId};
use crate::base::time::Moment;
use crate::game::{Chosen, Format, MAX_SEATS, Mode, Name, Player, Round, Rules, Seed};
use crate::odds::{Advice, Policy, Solution, formats, perfect, simulate};
use crate::store::Location;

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

/// Fills a database with three-player staked rounds, through the real commands. Users are
/// numbered from 1 and take equal shares of the rounds.
pub async fn fill(path: &Path, server: u64, players: u64, rounds: u64) -> Result<(), String> {
    let hours_ahead = Arc::new(AtomicU64::new(0));
    let skew = hours_ahead.clone();
    let clock =
        Arc::new(move || Moment::now() + Duration::from_secs(3600 * skew.load(Ordering::Relaxed)));
    let app = App::open(
        &Location::File(path.into()),
        Sources {
            clock,
            ..Sources::real()
        },
    )
    .await;
    let app = app.map_err(|why| why.to_string())?;
    let place = Place {
        server: ServerId(server),
        channel: ChannelId(1),
        parent: None,
    };
    let (mut last_id, mut answers) = (0, VecDeque::new());

    // The bot plays for those who leave, so a round needs no answer read and many share a commit.
    let start = Action::Start(Chosen::default());
    let script = [
        (0, start),
        (1, Action::Join(None)),
        (2, Action::Join(None)),
        (0, Action::Deal(None)),
    ];
    let script = [
        &script[..],
        &[2, 1, 0].map(|seat| (seat, Action::Leave(None))),
    ]
    .concat();
    for round in 0..rounds {
        let trio = round * players.div_ceil(3) / rounds;
        for (seat, action) in script.iter().cloned() {
            let user = (trio * 3 + (round + seat) % 3) % players + 1;
            last_id += 1;
            answers.push_back(app.submit(request(last_id, place, user, action)));
        }
        let sweeps = (round + 1) % 10_000 == 0 || round + 1 == rounds;
        let in_flight = if sweeps { 0 } else { 900 };
        for answer in answers.drain(..answers.len().saturating_sub(in_flight)) {
            if let Reply::Refused(why) = answer.await {
                return Err(format!("a command was refused: {why:?}"));
            }
        }
        if sweeps {
            // Old interactions are swept away, as they would be in a bot's life.
            hours_ahead.store(2, Ordering::Relaxed);
            app.sweep().await;
            hours_ahead.store(0, Ordering::Relaxed);
        }
    }
    app.close().await;
    Ok(())
}

/// Fills a database with servers numbered from 1, in each of which three people took yesterday's
/// daily turn, and some did not finish it.
pub async fn fill_with_shakes(path: &Path, servers: u64) -> Result<(), String> {
    let clock = Arc::new(|| Moment(Moment::now().0 - 86_400_000));
    let app = App::open(
        &Location::File(path.into()),
        Sources {
            clock,
            ..Sources::real()
        },
    )
    .await;
    let app = app.map_err(|why| why.to_string())?;
    let quick = Action::OpenMove(OpenMove {
        round: RoundNumber(1),
        step: 0,
        action: None,
    });
    let script = [
        (1, Action::Daily),
        (1, quick.clone()),
        (2, quick.clone()),
        (3, quick),
    ];
    for server in 1..=servers {
        let place = Place {
            server: ServerId(server),
            channel: ChannelId(server),
            parent: None,
        };
        let answers = script
            .iter()
            .zip(4 * server..)
            .map(|((user, action), id)| app.submit(request(id, place, *user, action.clone())));
        for answer in answers.collect::<Vec<_>>() {
            if let Reply::Refused(why) = answer.await {
                return Err(format!("a command was refused: {why:?}"));
            }
        }
    }
    app.close().await;
    Ok(())
}

fn request(id: u64, place: Place, user: u64, action: Action) -> Request {
    let who = Someone {
        user: UserId(user),
        name: Name::new(&format!("Player {user}")),
    };
    Request {
        id: InteractionId(id),
        place,
        locale: None,
        caller: Caller {
            who,
            moderator: false,
            manager: false,
        },
        command: Command::Action(action),
    }
}
