//! Checks daily shakes, tournaments and titles against the turns that they came from.

use futures_util::TryStreamExt;
use std::collections::{BTreeSet, HashMap};

use super::report::Report;
use crate::base::choice::Choice;
use crate::base::ids::{PlayerId, ServerId, TableId, TournamentId, TournamentNumber};
use crate::base::time::Day;
use crate::game::{OpenRound, OpenTurn, Phase, Streak, Tournament};
use crate::ledger::Chips;
use crate::record::OpenRecord;
use crate::stats::Contest;
use crate::store::{Error, Scan, StoredOpenRound};

pub async fn check(scan: &mut Scan, report: &mut Report) -> Result<(), Error> {
    let mut played = None;
    scan.each_open_round(None, |read| {
        let flaw = read
            .map_err(|why| why.to_string())
            .and_then(|(stored, turns)| {
                check_server_streak(&stored, !turns.is_empty(), &mut played)
                    .and(check_round(&stored, &turns))
                    .map_err(|why| {
                        format!(
                            "round {} of server {}: {why}",
                            stored.round.number, stored.server
                        )
                    })
            });
        report.rounds += 1;
        report.check(flaw.is_ok(), || flaw.unwrap_err());
        Ok::<(), Error>(())
    })
    .await?;

    let mut last: Option<(PlayerId, Streak)> = None;
    let mut streaks = scan.streaks();
    while let Some((player, streak)) = streaks.try_next().await? {
        let Some(streak) = streak else { continue };
        let before = last
            .replace((player, streak))
            .filter(|&(whose, _)| whose == player)
            .map(|(_, before)| before);
        // Downtime or a change of time zone can carry a streak over a gap.
        let yesterday = before
            .filter(|_| streak.length > 1)
            .map_or(streak.day.plus(-1), |before| before.day);
        let follows = streak == Streak::after(before, yesterday, streak.day);
        report.check(follows, || {
            format!(
                "player {player}'s streak on {} does not follow from their earlier turns",
                streak.day.date()
            )
        });
    }

    Ok(())
}

/// `played` is the last day so far on which anyone played, and the streak that it made.
fn check_server_streak(
    stored: &StoredOpenRound,
    is_played: bool,
    played: &mut Option<(ServerId, Day, u32)>,
) -> Result<(), String> {
    let Some(day) = stored.round.day() else {
        return Ok(());
    };
    let last = played.filter(|&(server, ..)| server == stored.server);
    let streak = last.map_or(0, |(.., streak)| streak);
    let is_next_day = last.is_some_and(|(_, last, _)| last.plus(1) == day);
    let unbroken = if is_next_day { streak } else { 0 };
    let before = stored.round.streak_before.unwrap_or(unbroken);
    if is_played {
        *played = Some((stored.server, day, before.saturating_add(1)));
    }
    // Downtime or a change of time zone can carry a streak over a gap.
    if before == unbroken || before == streak {
        Ok(())
    } else {
        Err("the server's streak does not follow from its earlier days".into())
    }
}

fn check_round(stored: &StoredOpenRound, turns: &[(PlayerId, OpenTurn)]) -> Result<(), String> {
    let round = &stored.round;
    let mut recounted = OpenRound::new(round.number, round.occasion, round.legs, round.seed);
    (recounted.last_move, recounted.streak_before) = (round.last_move, round.streak_before);
    for (_, turn) in turns {
        if turn.legs() != round.legs {
            return Err("a player has the wrong number of turns in it".into());
        }
        recounted.recount(&round.fresh_turn(), turn);
    }
    if recounted != *round {
        return Err("its count of scores is not that of its turns".into());
    }
    let Some(closing) = &stored.closing else {
        return Ok(());
    };
    let record = OpenRecord::new(round, closing, turns, |_| None);
    record.check_result().map_err(|flaw| flaw.to_string())
}

/// Takes each running tournament's account out of `held`, and adds its buy-ins to `staked`.
pub async fn check_tournaments(
    scan: &mut Scan,
    held: &mut HashMap<TableId, Chips>,
    staked: &mut HashMap<PlayerId, Chips>,
    report: &mut Report,
) -> Result<(), Error> {
    let mut untitled = BTreeSet::new();
    let mut tournaments = scan.tournaments(None);
    while let Some(row) = tournaments.try_next().await? {
        let which = format!("tournament {} of server {}", row.id.number, row.id.server);
        match row.tournament {
            Err(why) => report.add(format!("{which} is damaged ({why})")),
            Ok(Tournament {
                phase: Phase::Won(champion),
                ..
            }) => _ = untitled.insert((row.id, champion)),
            Ok(tournament) if tournament.is_over() => {}
            Ok(tournament) => {
                let (prize, in_ledger) = (
                    tournament.prize(),
                    held.remove(&row.account).unwrap_or_default(),
                );
                report.check(prize == in_ledger, || {
                    format!("{which} shows a prize of {prize}; the ledger gives it {in_ledger}")
                });
                for &player in &tournament.entrants {
                    *staked.entry(player).or_default() += tournament.terms.buy_in;
                }
            }
        }
    }
    drop(tournaments);

    let mut titles = scan.titles(None);
    while let Some((server, title, home)) = titles.try_next().await? {
        let id = TournamentId::new(server, TournamentNumber(title.number.cast_unsigned()));
        let is_earned = home == Some(server)
            && (title.contest != Contest::Tournament || untitled.remove(&(id, title.player)));
        report.check(is_earned, || {
            format!(
                "player {} has a title that they did not win: {} {} of server {server}",
                title.player,
                title.contest.word(),
                title.number
            )
        });
    }
    drop(titles);
    for (id, champion) in untitled {
        report.add(format!(
            "player {champion} lacks the title for tournament {} of server {}",
            id.number, id.server
        ));
    }
    Ok(())
}
