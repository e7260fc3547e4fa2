//! One round at each of 100 tables of twenty, classic and then under the cup.
//!
//! Everyone takes three seconds over each tap, keeps any cargo, and never uses Quick roll. Under the cup they
//! raise on 10 or more and call on 8 or more. Suspense is off.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{Instant, sleep};

use crate::fake::party::{By, Party, without_suspense};
use crate::fake::{Channel, Fake, User, cups};
use crate::measure::cpu;
use crate::scenes::{BUSY, Wire, stage_on};

const SEATS: u64 = 20;
const PAUSE: Duration = Duration::from_secs(3);

/// Returns the number of taps.
async fn play_round(fake: &Fake, party: &mut Party) -> usize {
    party.deal(fake).await;
    if !party.in_round() {
        return 1 + cups::play_round(fake, party, PAUSE, |_, score| (score >= 10, score >= 8))
            .await;
    }
    let mut taps = 1;
    while party.in_round() {
        sleep(PAUSE).await;
        party.step(fake, By::Tapping).await;
        taps += 1;
    }
    taps
}

pub async fn cups() {
    for mode in ["classic", "cups"] {
        let (fake, home) = stage_on(Wire::Tls).await;
        {
            // The players read the channel, so the fake has to keep its messages.
            let mut state = fake.state();
            (state.lax, state.skips_rules) = (false, true);
        }
        let bot = home.start().await;
        without_suspense(&fake).await;
        let options = format!("mode:{mode}");
        let seating = (0..BUSY).map(async |table| {
            let users =
                (1..=SEATS).map(|seat| User::new(table * SEATS + seat, &format!("Sailor{seat}")));
            Party::seat(&fake, Channel::new(table), users.collect(), &options).await
        });
        let mut parties = join_all(seating).await;
        let before = cpu(bot.pid());
        let rounds = parties.iter_mut().zip(0..).map(async |(party, place)| {
            sleep(PAUSE * place / BUSY as u32).await;
            let began = Instant::now();
            (play_round(&fake, party).await, began.elapsed())
        });
        let (taps, times): (Vec<usize>, Vec<Duration>) = join_all(rounds).await.into_iter().unzip();
        let (taps, used) = (
            taps.into_iter().sum::<usize>() as u32,
            cpu(bot.pid()) - before,
        );
        println!(
            "{mode}: {:.1?} a round on average; {taps} taps, at {} µs of CPU each",
            times.into_iter().sum::<Duration>() / BUSY as u32,
            (used / taps).as_micros()
        );
    }
}
