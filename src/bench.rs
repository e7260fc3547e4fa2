//! What `benches/` needs from inside the crate. Not part of the public API.

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use crate::app::{Act, App, Caller, Command, Reply, Request, Someone, Sources};
use crate::game::{Chosen, MAX_SEATS, Move, Name, Play, Player, Round, Rules, Seed};
use crate::ids::{ChannelId, InteractionId, Place, RoundNumber, ServerId, UserId};
use crate::moment::Moment;
use crate::odds::{Advice, FORMATS, Policy, Solution};
use crate::store::Location;

/// The slowest format's time to solve all 20 seats from cold, the mean time of a look-up at a
/// full table, and the bytes that every solution takes together.
pub fn solver() -> (Duration, Duration, usize) {
    let (mut slowest, mut looking, mut look_ups, mut bytes) = (Duration::ZERO, Duration::ZERO, 0, 0);
    for format in FORMATS {
        let started = Instant::now();
        let solution = Solution::solve(format, Policy::Perfect);
        slowest = slowest.max(started.elapsed());
        bytes += solution.bytes();

        let rules = Rules { mode: format.mode, cargo: format.cargo, one_shake: format.one_shake, ..Rules::default() };
        let seats: Vec<Player> = (1..=MAX_SEATS as u8).map(Player::Computer).collect();
        for mut round in (0..200).filter_map(|number| Round::new(RoundNumber(number), rules, seats.clone()).ok()) {
            while let Some((_, turn)) = round.up() {
                let started = Instant::now();
                let action = black_box(Advice::following(&solution, &round)).map_or(Move::Roll, |advice| advice.best);
                looking += started.elapsed();
                look_ups += 1;
                let nonce = InteractionId(round.log().number.0);
                let faces = Seed([0; 32]).throw(round.next_throw(), nonce, turn.dice_for(action).unwrap_or(0));
                let _ = round.play(Play { action, nonce, faces, automatic: true });
            }
        }
    }
    (slowest, looking / look_ups, bytes)
}

/// Fills a database by playing three-player rounds through the real commands. Users are numbered
/// from 1 and take equal shares of the rounds.
pub async fn fill(path: &Path, server: u64, players: u64, rounds: u64) -> Result<(), String> {
    const TABLES: u64 = 500;
    let ahead = Arc::new(AtomicU64::new(0));
    let skew = ahead.clone();
    let clock = Arc::new(move || Moment::now() + Duration::from_secs(skew.load(Ordering::Relaxed)));
    let app = App::open(&Location::File(path.into()), Sources { clock, ..Sources::real() })
        .await
        .map_err(|why| why.to_string())?;
    let mut last_id = 0;
    let mut submit = |table: u64, user: u64, act: Act| {
        last_id += 1;
        let who = Someone { user: UserId(user), name: Name::new(&format!("Player {user}")) };
        let place = Place { server: ServerId(server), channel: ChannelId(table + 1), parent: None };
        let caller = Caller { who, moderator: true, manager: false };
        app.submit(Request { id: InteractionId(last_id), place, caller, command: Command::Act(act) })
    };

    let tables = players.div_ceil(3);
    for first in (0..tables).step_by(TABLES as usize) {
        // Each open table with the rounds it has left to play.
        let mut open: Vec<(u64, u64)> =
            (first..tables.min(first + TABLES)).map(|table| (table, (rounds + table) / tables)).collect();
        loop {
            let mut answers = Vec::new();
            open.retain_mut(|(number, left)| {
                let table = app.table(ChannelId(*number + 1));
                let seated = table.as_ref().map_or(0, |table| table.seats().len() as u64);
                let up = table
                    .as_ref()
                    .and_then(|table| table.up())
                    .and_then(|(seat, turn)| Some((seat.occupant.person()?.user.0, turn)));
                let user = |seat: u64| (*number * 3 + seat) % players + 1;
                let (user, act) = match up {
                    Some((up, turn)) => {
                        (up, Act::Move(if turn.score().0 >= 7 { Move::Keep } else { Move::Roll }, None))
                    }
                    None if seated < 3 => (user(seated), Act::Start(Chosen::default())),
                    None if *left == 0 => (user(0), Act::End),
                    None => (user(0), Act::Deal(None)),
                };
                *left -= u64::from(act == Act::Deal(None));
                let goes_on = act != Act::End;
                answers.push(submit(*number, user, act));
                goes_on
            });
            if answers.is_empty() {
                break;
            }
            for answer in answers {
                if let Reply::Refused(why) = answer.await.reply {
                    return Err(format!("a command was refused: {why:?}"));
                }
            }
        }
        // Moving the clock on lets the sweep drop these interactions, as it would in a bot's life.
        ahead.fetch_add(3601, Ordering::Relaxed);
        app.sweep().await;
        ahead.fetch_sub(3601, Ordering::Relaxed);
    }
    app.close().await;
    Ok(())
}
