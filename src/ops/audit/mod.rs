//! Works out every balance again from the ledger, and every total from the rounds.

mod duels;
mod open_rounds;
mod report;

pub use report::Report;

use futures_util::TryStreamExt;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use crate::base::ids::{PlayerId, ServerId, TableId};
use crate::base::time::Moment;
use crate::game::{EndedRound, Player};
use crate::guild::Account;
use crate::ledger::Chips;
use crate::stats::{Career, Span, Totals};
use crate::store::{Award, Error, Flows, Reader, Scan, StoredRound};

/// Players checked in each pass over the rounds. It is what bounds the memory used.
const SLICE: u64 = 50_000;

/// What the rounds and the ledger say about one player.
#[derive(Default)]
struct Expected {
    career: Career,
    totals: Vec<(Span, Totals)>,
    flows: Flows,
    prizes: Chips,
    forgotten: bool,
}

impl Expected {
    fn add_to_boards(&mut self, spans: [Span; 4], more: Totals, now: Moment) {
        for span in spans.into_iter().filter(|&span| is_kept(span, now)) {
            match self.totals.iter_mut().find(|(known, _)| *known == span) {
                Some((_, sum)) => *sum += more,
                None => self.totals.push((span, more)),
            }
        }
    }

    fn add_award(&mut self, award: Award, now: Moment) {
        self.career.totals += award.totals;
        self.prizes += award.prize;
        self.add_to_boards(Span::covering(award.season, award.day), award.totals, now);
    }
}

/// `progress` hears how many rounds have been read, and how many will be.
pub async fn audit(
    reader: &Reader,
    now: Moment,
    progress: impl Fn(u64, u64),
) -> Result<Report, Error> {
    let mut scan = reader.scan().await?;
    // Boards that the bot has deleted are not missed, even if the clock has since been put back.
    let now = now.max(scan.bot_row().await?.clock.furthest());
    let mut report = Report {
        players: scan.count_players().await?,
        rounds: scan.count_rounds().await?,
        ..Report::default()
    };
    for (id, server) in scan.servers().await? {
        report.check(!server.settings_unreadable, || format!("server {id} has settings that cannot be read; `/sccrew-admin settings reset:true` replaces them"));
    }
    let table_rounds = report.rounds;
    open_rounds::check(&mut scan, &mut report).await?;
    let purged = scan.being_purged().await?;
    let staked = check_tables(&mut scan, &purged, &mut report).await?;

    let mut duels = duels::Duels::read(&mut scan).await?;
    let slices = player_slices(&mut scan).await?;
    let (mut read, to_read) = (0, table_rounds * slices.len() as u64);
    for (pass, players) in slices.iter().enumerate() {
        let mut expected = BTreeMap::new();
        let mut rounds = scan.rounds();
        while let Some(round) = rounds.try_next().await? {
            read += 1;
            progress(read, to_read);
            if round
                .as_ref()
                .is_ok_and(|round| purged.contains(&round.server))
            {
                continue;
            }
            // Every pass meets the same rounds; only the first reports on them.
            if let (0, Ok(round)) = (pass, &round) {
                duels.count(round);
            }
            let counted = round
                .map_err(|why| why.to_string())
                .and_then(|round| count_round(&round, players, now, pass == 0, &mut expected));
            if let (0, Err(why)) = (pass, counted) {
                report.add(why);
            }
        }
        drop(rounds);
        // A row that cannot be read has been reported already.
        scan.each_award(|award| {
            if let Some(award) = award.ok().filter(|award| players.contains(&award.player.0)) {
                expected
                    .entry(award.player)
                    .or_default()
                    .add_award(award, now);
            }
        })
        .await?;
        check_players(
            &mut scan,
            players,
            now,
            expected,
            (&staked, &purged),
            &mut report,
        )
        .await?;
    }
    duels.check(&mut report);
    Ok(report)
}

/// Ranges of at most [`SLICE`] ids that together cover every player id in use.
async fn player_slices(scan: &mut Scan) -> Result<Vec<Range<u64>>, Error> {
    const HIGHEST_ID: u64 = i64::MAX.cast_unsigned();
    let mut slices = Vec::new();
    let mut from = 0;
    while let Some(start) = scan.next_player(from).await?.filter(|&id| id < HIGHEST_ID) {
        from = (start + SLICE).min(HIGHEST_ID);
        slices.push(start..from);
    }
    Ok(slices)
}

/// Each open table and tournament holds what the ledger gave it, and each closed one nothing.
/// Returns what every player has at stake.
async fn check_tables(
    scan: &mut Scan,
    purged: &[ServerId],
    report: &mut Report,
) -> Result<HashMap<PlayerId, Chips>, Error> {
    let mut held: HashMap<TableId, Chips> =
        scan.table_balances(purged).await?.into_iter().collect();
    let mut staked: HashMap<PlayerId, Chips> = HashMap::new();
    scan.each_table(|row| {
        let in_ledger = held.remove(&row.id).unwrap_or_default();
        match row.table {
            Ok(table) => {
                let pot = table.pot.total();
                report.check(pot == in_ledger, || {
                    format!(
                        "the table in channel {} shows a pot of {pot}; the ledger gives it {in_ledger}",
                        row.channel
                    )
                });
                table.pot.shares().for_each(|(player, chips)| *staked.entry(player).or_default() += chips);
            }
            Err(why) => report.add(format!("the table in channel {} is damaged ({why}); restart the bot to refund it", row.channel)),
        }
    })
    .await?;
    open_rounds::check_tournaments(scan, &mut held, &mut staked, report).await?;
    for (table, chips) in held {
        report.add(format!("closed table {table} still holds {chips} chips"));
    }
    Ok(staked)
}

fn is_kept(span: Span, now: Moment) -> bool {
    !Span::expired(now)
        .iter()
        .any(|expired| expired.contains(&span))
}

fn count_round(
    round: &StoredRound,
    players: &Range<u64>,
    now: Moment,
    replay: bool,
    expected: &mut BTreeMap<PlayerId, Expected>,
) -> Result<(), String> {
    let ended = &round.ended;
    let flawed = |why: String| {
        format!(
            "round {} of server {}: {why}",
            ended.log().number,
            round.server
        )
    };
    for (player, tally) in round
        .tallies
        .iter()
        .filter(|(id, _)| players.contains(&id.0))
    {
        let expected = expected.entry(*player).or_default();
        expected.career.add(tally);
        expected.add_to_boards(Span::covering(round.season, round.day), tally.totals, now);
    }
    if replay {
        if EndedRound::new(ended.round.clone(), ended.seed, &ended.stakes) != *ended {
            return Err(flawed("its result does not follow from its moves".into()));
        }
        if !ended.round.accounts_for(&ended.stakes) {
            return Err(flawed("its stakes do not follow from its moves".into()));
        }
        for &(id, tally) in &round.tallies {
            let player = Player::Person(id);
            let wins = i64::from(ended.winner == Some(player) && round.was_counted());
            if tally.totals.wins != wins || tally.totals.net != ended.net(player) {
                return Err(flawed(format!(
                    "its result is not what it counted for player {id}"
                )));
            }
        }
    }
    Ok(())
}

async fn check_players(
    scan: &mut Scan,
    players: &Range<u64>,
    now: Moment,
    mut expected: BTreeMap<PlayerId, Expected>,
    (staked, purged): (&HashMap<PlayerId, Chips>, &[ServerId]),
    report: &mut Report,
) -> Result<(), Error> {
    let mut going = BTreeSet::new();
    let mut flows = scan.flows(players);
    while let Some((player, sums)) = flows.try_next().await? {
        expected.entry(player).or_default().flows = sums;
    }
    drop(flows);
    let mut without_account: BTreeSet<PlayerId> = expected.keys().copied().collect();
    let mut accounts = scan.accounts(players);
    while let Some(account) = accounts.try_next().await? {
        without_account.remove(&account.id());
        if purged.contains(&account.server) {
            going.insert(account.id());
            continue;
        }
        let expected = expected.entry(account.id()).or_default();
        expected.forgotten = account.person.is_none();
        if account.is_banned {
            expected
                .totals
                .iter_mut()
                .for_each(|(span, _)| *span = span.hidden());
        }
        check_account(
            &account,
            expected,
            staked.get(&account.id()).copied().unwrap_or_default(),
            report,
        );
    }
    drop(accounts);
    for player in without_account {
        report.add(format!(
            "player {player} has transfers or rounds but no account"
        ));
    }

    // Forgotten players have no board totals. For the rest, each stored total is taken off the
    // expected list, so whatever stays on the list is missing from the database.
    expected.retain(|_, expected| !expected.forgotten);
    let mut totals = scan.totals(players);
    while let Some((player, span, stored)) = totals.try_next().await? {
        let due = expected
            .get_mut(&player)
            .map(|expected| &mut expected.totals);
        let summed = due
            .and_then(|totals| totals.extract_if(.., |(known, _)| *known == span).next())
            .map(|(_, sum)| sum);
        report.check(summed == Some(stored) || !is_kept(span, now) || going.contains(&player), || {
            format!(
                "player {player} has board totals {stored:?} in span {}; the rounds add up to {:?}",
                span.0,
                summed.unwrap_or_default()
            )
        });
    }
    drop(totals);
    for (player, expected) in expected {
        report.check(expected.totals.is_empty(), || {
            format!(
                "player {player} is missing from {} board period(s)",
                expected.totals.len()
            )
        });
    }
    Ok(())
}

fn check_account(account: &Account, expected: &Expected, at_stake: Chips, report: &mut Report) {
    let who = || {
        format!(
            "player {} ({} in server {})",
            account.id(),
            crate::record::label(account.id(), account.user()),
            account.server
        )
    };
    let (purse, flows, net) = (account.purse, expected.flows, expected.career.totals.net);
    let balance = flows.from_bank + flows.from_tables;
    report.check(purse.chips == balance, || {
        format!(
            "{} has {} chips; their transfers add up to {balance}",
            who(),
            purse.chips
        )
    });
    report.check(purse.staked == at_stake, || {
        format!(
            "{} shows {} at stake; open tables hold {at_stake}",
            who(),
            purse.staked
        )
    });
    report.check(flows.prizes == expected.prizes, || {
        format!(
            "{} was paid {} in prizes; the days they won add up to {}",
            who(),
            flows.prizes,
            expected.prizes
        )
    });
    let won = flows.from_tables + at_stake;
    report.check(won == net, || {
        format!(
            "{} is {won:+} at the tables by the ledger, but {net:+} by the rounds",
            who()
        )
    });
    match account.career {
        Some(career) => report.check(career == expected.career, || {
            format!(
                "{} has all-time figures that their rounds do not add up to",
                who()
            )
        }),
        None => report.add(format!(
            "{} has all-time figures that cannot be read; they are rebuilt when they next play",
            who()
        )),
    }
    report.check(account.trail.is_some(), || {
        format!(
            "{} has a chart of chips that cannot be read; their stats go without it",
            who()
        )
    });
}
