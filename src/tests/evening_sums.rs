//! Works an evening out again from the stored rounds, for the simulations to compare.

use futures_util::TryStreamExt;
use std::collections::BTreeMap;
use std::path::Path;

use crate::app::App;
use crate::base::ids::{Place, PlayerId};
use crate::base::off_thread::OffThread;
use crate::game::{Player, Stakes};
use crate::store::{self, StoredRound};

const THREE_HOURS: i64 = 3 * 60 * 60;

/// Checks the channel's evening, and returns how many rounds it has. If the wall clock has jumped,
/// the evening may have begun with any round, so only its figures are checked.
pub async fn check(app: &App, database: &Path, place: Place, has_clock_jumped: bool) -> u32 {
    let (evening, mut rounds) = loop {
        let (before, rounds) = (
            app.evening(place),
            rounds_between_people(database, place).await,
        );
        // Everything queued is committed and published by now, so a round that ended meanwhile shows.
        app.is_writable().await;
        if before == app.evening(place) {
            break (before.unwrap_or_default(), rounds);
        }
    };
    if has_clock_jumped {
        rounds.drain(..rounds.len() - evening.rounds as usize);
    } else {
        let ends: Vec<i64> = rounds
            .iter()
            .map(|round| round.at)
            .chain([app.now()])
            .map(|at| at.seconds())
            .collect();
        let last_gap = ends
            .windows(2)
            .rposition(|pair| pair[1] - pair[0] > THREE_HOURS);
        rounds.drain(..last_gap.map_or(0, |before| before + 1));
    }
    let tabs = evening.standings(Stakes::Pot).into_iter();
    let kept: BTreeMap<PlayerId, [i64; 4]> = tabs
        .map(|tab| (tab.id, [tab.rounds, tab.wins, tab.net.0, tab.drinks]))
        .collect();
    assert_eq!(
        (evening.rounds as usize, kept),
        (rounds.len(), sums(&rounds))
    );
    evening.rounds
}

async fn rounds_between_people(database: &Path, place: Place) -> Vec<StoredRound> {
    let (_reading, mut rounds) = (OffThread::begin(), Vec::new());
    let reader = store::inspect(database).await.unwrap();
    let mut scan = reader.scan().await.unwrap();
    let all: Vec<StoredRound> = scan.rounds_in(place.server).try_collect().await.unwrap();
    for round in all {
        let ended = &round.ended;
        let has_mattered = ended.log().was_played() || ended.is_settled();
        if round.channel == place.channel
            && !ended.void
            && !ended.log().is_practice()
            && has_mattered
        {
            rounds.push(round);
        }
    }
    drop(scan);
    reader.close().await;
    rounds
}

/// Each player's rounds, wins, net chips and drinks bought. Someone with none of those is left out.
fn sums(rounds: &[StoredRound]) -> BTreeMap<PlayerId, [i64; 4]> {
    let mut sums: BTreeMap<PlayerId, [i64; 4]> = BTreeMap::new();
    for ended in rounds.iter().map(|round| &round.ended) {
        let seats = ended
            .log()
            .seats
            .iter()
            .filter(|_| ended.log().was_played());
        for id in seats.filter_map(|seat| seat.person()) {
            let [rounds, wins, _, drinks] = sums.entry(id).or_default();
            *rounds += 1;
            *wins += i64::from(ended.winner == Some(Player::Person(id)));
            *drinks += i64::from(ended.buyer == Some(Player::Person(id)));
        }
        for (id, _) in ended.stakes.shares().filter(|_| ended.is_settled()) {
            sums.entry(id).or_default()[2] += ended.net(Player::Person(id)).0;
        }
    }
    sums
}
