//! Rounds that have ended. No seed of a round that is still being played may come from here.

use std::collections::{BTreeSet, HashMap};

use super::shared::{require_advice, work_out};
use super::table;
use crate::app::App;
use crate::app::protocol::{Event, Fault, Refusal, Reply, Request, RoundOver, RoundReview};
use crate::base::ids::{Place, PlayerId, RoundNumber, TableId, UserId};
use crate::base::off_thread::OffThread;
use crate::game::{EndedRound, Occupant, Player, Table};
use crate::guild::Account;
use crate::record::{self, AnyRecord, OpenRecord, Record};
use crate::stats::Review;
use crate::store::{StoredOpenRound, StoredRound, Turns, Which};

/// A bigger open round's record holds only the turns of whoever asked and of the first winners.
const MOST_TURNS_ATTACHED: u32 = 1000;
const MOST_WINNERS_ATTACHED: usize = 50;

pub async fn record(
    app: &App,
    request: &Request,
    number: Option<RoundNumber>,
) -> Result<Reply, Fault> {
    let record = match stored_round(app, request.place, number).await {
        Err(Fault::Refused(Refusal::NotATableRound(number))) => {
            AnyRecord::Open(open_record(app, request, number).await?)
        }
        stored => {
            let (round, accounts) = stored?;
            AnyRecord::Table(record_of(&round, &accounts))
        }
    };
    let checked = work_out(move || Reply::Record {
        checks_out: record.check().is_ok(),
        record: Box::new(record),
    });
    Ok(checked.await?)
}

async fn open_record(
    app: &App,
    request: &Request,
    number: RoundNumber,
) -> Result<OpenRecord, Fault> {
    let server = request.place.server;
    let stored = app.reader.open_round(server, number).await?;
    let Some(StoredOpenRound {
        round,
        closing: Some(mut closing),
        ..
    }) = stored
    else {
        return Err(Refusal::RoundStillSealed(number).into());
    };
    let mut turns = Vec::new();
    if round.entrants() <= MOST_TURNS_ATTACHED {
        turns = app.reader.open_turns((server, number), Turns::All).await?;
    } else {
        closing.winners.truncate(MOST_WINNERS_ATTACHED);
        let own = app
            .reader
            .account(server, request.caller.who.user)
            .await?
            .map(|account| account.id());
        for player in BTreeSet::from_iter(closing.winners.iter().copied().chain(own)) {
            turns.extend(
                app.reader
                    .open_turns((server, number), Turns::Of(player))
                    .await?,
            );
        }
    }
    let players: Vec<PlayerId> = turns.iter().map(|(player, _)| *player).collect();
    let accounts = app.reader.accounts(&players).await?;
    let users: HashMap<PlayerId, UserId> = accounts
        .iter()
        .filter_map(|account| Some((account.id(), account.user()?)))
        .collect();
    Ok(OpenRecord::new(&round, &closing, &turns, |id| {
        users.get(&id).copied()
    }))
}

pub async fn result(app: &App, request: &Request, number: RoundNumber) -> Result<Reply, Fault> {
    let place = request.place;
    let table = app
        .table(place.channel)
        .filter(|table| table.seat_of(request.caller.who.user).is_some());
    let (round, accounts) = stored_round(app, place, Some(number)).await?;
    Ok(Reply::Result {
        over: Box::new(finished(round.ended, accounts)?),
        evening: app.evening(place),
        seat: table.map(|table| table.stamp().table_only()),
    })
}

/// The channel's table as it stands, with the result of its last round if no other has begun. `None`
/// if the news is not about the table `asking`, or cannot be read.
pub async fn missed_news(app: &App, place: Place, asking: Option<TableId>) -> Option<Reply> {
    let _reading = OffThread::begin();
    let stored = stored_round(app, place, None).await.ok();
    let played_at = stored.as_ref().and_then(|(round, _)| round.table);
    let last =
        stored.and_then(|(round, accounts)| finished(round.ended, accounts).ok().map(Box::new));
    let Some(table) = app.table(place.channel) else {
        return last
            .filter(|_| asking.is_none() || asking == played_at)
            .map(Reply::Missed);
    };
    if asking.is_some_and(|asking| asking != table.id) {
        return None;
    }
    let server = app.live.lock().server(place.server)?;
    let mut news = table::status(app, table, server);
    let last = last.filter(|_| news.table.round().is_none() && played_at == Some(news.table.id));
    news.events.extend(last.map(Event::RoundOver));
    Some(Reply::Table(news))
}

pub async fn review(
    app: &App,
    request: &Request,
    number: Option<RoundNumber>,
    page: Option<u16>,
) -> Result<Reply, Fault> {
    let (round, accounts) = stored_round(app, request.place, number).await?;
    require_advice(round.ended.round.rules())?;
    let record = record_of(&round, &accounts);
    let own = accounts
        .iter()
        .find(|account| account.user() == Some(request.caller.who.user));
    let reader = own.map(|account| Player::Person(account.id()));
    let over = finished(round.ended, accounts)?;
    let reviewed = work_out(move || RoundReview {
        review: Review::of(&over.ended.round),
        checks_out: record::check(&record).is_ok(),
        over,
        reader,
        page,
    });
    Ok(Reply::Review(Box::new(reviewed.await?)))
}

/// The round, or else the channel's last, with the accounts of everyone it names.
async fn stored_round(
    app: &App,
    place: Place,
    number: Option<RoundNumber>,
) -> Result<(StoredRound, Vec<Account>), Fault> {
    let which = number.map_or(Which::LastIn(place.channel), Which::Number);
    let Some(round) = app.reader.round(place.server, which).await? else {
        if let Some(number) = number
            && app.reader.open_round(place.server, number).await?.is_some()
        {
            return Err(Refusal::NotATableRound(number).into());
        }
        return Err(why_no_round(app, place, number).into());
    };
    let seated = round
        .ended
        .log()
        .seats
        .iter()
        .filter_map(|seat| seat.person());
    let staked = round.ended.stakes.shares().map(|(id, _)| id);
    let ids: Vec<PlayerId> = seated.chain(staked).collect();
    let accounts = app.reader.accounts(&ids).await?;
    Ok((round, accounts))
}

fn why_no_round(app: &App, place: Place, number: Option<RoundNumber>) -> Refusal {
    let being_played = |table: &Table| {
        let round = table
            .round()
            .filter(|_| table.place.server == place.server)?;
        Some(round.log().number)
    };
    let live = app.live.lock();
    let sealed = match number {
        None => live
            .table(place.channel)
            .and_then(|table| being_played(&table)),
        Some(number) => {
            let channels = live.channels_in(place.server).into_iter();
            let mut playing = channels.filter_map(|channel| being_played(&*live.table(channel)?));
            playing.find(|&playing| playing == number)
        }
    };
    sealed.map_or(Refusal::NoSuchRound(number), Refusal::RoundStillSealed)
}

fn record_of(round: &StoredRound, accounts: &[Account]) -> Record {
    let user_of = |id: PlayerId| accounts.iter().find(|account| account.id() == id)?.user();
    Record::new(&round.ended, round.at, user_of)
}

fn finished(ended: EndedRound, accounts: Vec<Account>) -> Result<RoundOver, Fault> {
    if ended.void {
        return Err(Refusal::VoidRound(ended.log().number).into());
    }
    let people = accounts.into_iter().filter_map(|account| account.person);
    let mut players: Vec<Occupant> = people.map(Occupant::Person).collect();
    for seat in &ended.log().seats {
        if let Player::Computer(number) = *seat {
            players.push(Occupant::Computer(number));
        }
    }
    Ok(RoundOver {
        ended,
        players,
        balance: None,

        tonight: None,
        head_to_head: None,
    })
}
