//! Naming the champions of weeks and seasons.

use super::{accounts, announcements};
use crate::app::engine::Transaction;
use crate::app::protocol::{Fault, Refusal, Reply, Request};
use crate::base::ids::{PlayerId, Season, ServerId};
use crate::base::time::Week;
use crate::guild::{AgendaItem, Errand};
use crate::stats::{Contest, Span, Title};
use crate::store::Error;

pub async fn close_week(
    tx: &mut Transaction<'_>,
    server: ServerId,
    week: Week,
) -> Result<(), Error> {
    // The week may not be over after all, if the time zone has changed since the agenda was read.
    if tx.today(server).week() <= week {
        accounts::schedule_week(tx, server, week);
        return Ok(());
    }
    if put_off_for_boards(tx, server, AgendaItem::CloseWeek(week)) {
        return Ok(());
    }
    // If the clock turns out to be ahead, the next round puts this week back on the agenda.
    tx.server_mut(server)
        .counted_week
        .take_if(|counted| *counted == week);
    // A clock that was behind has dated some rounds in a week that already has its champions.
    if is_settled(tx, server, week) && !tx.is_clock_behind() {
        return Ok(());
    }
    let champions = crown(tx, server, Contest::Week, week.0, Span::week(week), None).await?;
    if !champions.is_empty() {
        give_role(tx, server, champions).await?;
    }
    announcements::post_morning_after(tx, server, Errand::PostWeek(week), week.sunday());
    Ok(())
}

fn is_settled(tx: &Transaction<'_>, server: ServerId, week: Week) -> bool {
    tx.server(server).settings.calendar.end_of(week.sunday()) <= tx.settled()
}

async fn give_role(
    tx: &mut Transaction<'_>,
    server: ServerId,
    champions: Vec<PlayerId>,
) -> Result<(), Error> {
    tx.load(champions.clone()).await?;
    let mut users = Vec::new();
    for champion in champions {
        let account = tx.account(champion)?;
        users.extend(account.user().filter(|_| !account.is_banned));
    }
    announcements::move_champion_role(tx, server, users);
    Ok(())
}

/// Passes last week's title and the role to the next best, if the `banned` player has won them. That
/// week's board and Monday's post both leave the banned out, and the title must agree with them.
pub async fn dethrone(
    tx: &mut Transaction<'_>,
    server: ServerId,
    banned: PlayerId,
) -> Result<(), Error> {
    let week = tx.today(server).plus(-7).week();
    if tx.writer.is_champion_of(banned, week).await? {
        tx.changes.uncrowned.push((server, week));
        let champions = crown(
            tx,
            server,
            Contest::Week,
            week.0,
            Span::week(week),
            Some(banned),
        )
        .await?;
        give_role(tx, server, champions).await?;
    }
    Ok(())
}

/// Takes back the titles of weeks that a wrong clock has closed before their end. Each is crowned
/// again when it is really over.
pub async fn reopen_weeks(tx: &mut Transaction<'_>) -> Result<(), Error> {
    // A server's own date can be this far behind, just after a change of zone.
    let earliest = tx.now.utc_day().plus(-3).week();
    for (server, week) in tx.writer.weeks_crowned_from(earliest).await? {
        let this_week = tx.today(server).week();
        if week >= this_week {
            tx.changes.uncrowned.push((server, week));
            accounts::schedule_week(tx, server, week);
            let reigning = tx.writer.champions_before(server, this_week).await?;
            give_role(tx, server, reigning).await?;
        }
    }
    Ok(())
}

/// The standings are read once this is committed, when no round can add to them.
pub fn end_season(
    tx: &mut Transaction<'_>,
    request: &Request,
    season: Season,
) -> Result<Reply, Fault> {
    request.require_manager()?;
    let server = tx.server_mut(request.place.server);
    if server.season != season {
        return Err(Refusal::SeasonAlreadyEnded.into());
    }
    server.season.0 += 1;
    tx.schedule(
        request.place.server,
        AgendaItem::CrownSeason(season),
        tx.now,
    ); // The answer itself is the standings.
    if tx
        .server(request.place.server)
        .settings
        .announcements
        .channel
        != Some(request.place.channel)
    {
        announcements::post(tx, request.place.server, Errand::PostSeason(season), tx.now);
    }
    Ok(Reply::SeasonEnded {
        by: request.caller.who.name.clone(),
        server: request.place.server,
        season,
        standings: Vec::new(),
    })
}

pub async fn crown_season(
    tx: &mut Transaction<'_>,
    server: ServerId,
    season: Season,
) -> Result<(), Error> {
    if put_off_for_boards(tx, server, AgendaItem::CrownSeason(season)) {
        return Ok(());
    }
    crown(
        tx,
        server,
        Contest::Season,
        season.0.cast_signed(),
        Span::season(season),
        None,
    )
    .await?;
    Ok(())
}

/// Puts the item off if someone was banned or forgotten in this batch. The boards are read from the
/// database, so that change has to be written first.
fn put_off_for_boards(tx: &mut Transaction<'_>, server: ServerId, item: AgendaItem) -> bool {
    let must_wait = tx.are_boards_outdated(server);
    if must_wait {
        tx.schedule(server, item, tx.now);
    }
    must_wait
}

/// Gives a title to everyone level on the most wins.
async fn crown(
    tx: &mut Transaction<'_>,
    server: ServerId,
    contest: Contest,
    number: i64,
    span: Span,
    banned: Option<PlayerId>,
) -> Result<Vec<PlayerId>, Error> {
    let winners = tx.writer.top_winners(server, span, banned).await?;
    for &(player, figure) in &winners {
        tx.changes.titles.push((
            server,
            Title {
                contest,
                number,
                player,
                figure,
            },
        ));
    }
    Ok(winners.into_iter().map(|(player, _)| player).collect())
}
