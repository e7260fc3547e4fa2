//! A server's data as JSON, written as it is read.

use futures_util::TryStreamExt;
use std::collections::HashMap;
use std::io::{self, Write};

use serde::Serialize;

use crate::base::ids::{ChannelId, PlayerId, RoundNumber, ServerId, TournamentNumber, UserId};
use crate::base::time::Week;
use crate::game::{Phase, Tournament};
use crate::guild::Account;
use crate::ledger::Chips;
use crate::record::{self, FORMAT, OpenRecord, Record};
use crate::stats::Contest;
use crate::store::{self, Reader, Scan};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error(transparent)]
    Output(#[from] io::Error),
}

#[derive(Serialize)]
struct Player<'a> {
    id: String,
    name: Option<&'a str>,
    rounds: i64,
    wins: i64,
    chips: Chips,
    staked: Chips,
    net: Chips,
    days_won: i64,
}

impl<'a> Player<'a> {
    fn new(account: &'a Account) -> Result<Self, store::Error> {
        let unreadable = || store::Error::Damaged(format!("player {}'s figures", account.id()));
        let totals = account.career.ok_or_else(unreadable)?.totals;
        Ok(Self {
            id: record::label(account.id(), account.user()),
            name: account.person.as_ref().map(|person| person.name.as_str()),
            rounds: totals.rounds,
            wins: totals.wins,
            chips: account.purse.chips,
            staked: account.purse.staked,
            net: totals.net,
            days_won: totals.days,
        })
    }
}

#[derive(Serialize)]
struct PastTournament {
    number: TournamentNumber,
    channel: String,
    ended_at: i64,
    buy_in: Chips,
    entrants: Vec<String>,
    /// The numbers of its open rounds.
    stages: Vec<RoundNumber>,
    /// `None` if it was void.
    winner: Option<String>,
    prize: Chips,
}

impl PastTournament {
    fn new(tournament: &Tournament, label: impl Fn(PlayerId) -> String) -> Option<Self> {
        let winner = match tournament.phase {
            Phase::Won(champion) => Some(label(champion)),
            _ => None,
        };
        Some(Self {
            number: tournament.number,
            channel: tournament.terms.place.channel.to_string(),
            ended_at: tournament.ended?.at.seconds(),
            buy_in: tournament.terms.buy_in,
            entrants: tournament.entrants.iter().copied().map(&label).collect(),
            stages: tournament.stages.iter().map(|stage| stage.round).collect(),
            prize: if winner.is_some() {
                tournament.prize()
            } else {
                Chips::ZERO
            },
            winner,
        })
    }
}

#[derive(Serialize)]
struct PastTitle {
    contest: Contest,
    /// A week is named by its Monday, and the others by number.
    name: String,
    player: String,
}

/// How many rounds of their duels one player has won against another.
#[derive(Serialize)]
struct DuelWins {
    winner: String,
    loser: String,
    wins: u64,
}

/// Writes a JSON array's items, one to a line.
struct Items<'a, W> {
    out: &'a mut W,
    any: bool,
}

impl<'a, W: Write> Items<'a, W> {
    /// Ends the list before it.
    fn next_list(out: &'a mut W, key: &str) -> io::Result<Self> {
        write!(out, "\n],\"{key}\":[")?;
        Ok(Self { out, any: false })
    }

    fn push(&mut self, item: &impl Serialize) -> Result<(), Error> {
        self.out
            .write_all(if std::mem::replace(&mut self.any, true) {
                b",\n"
            } else {
                b"\n"
            })?;
        Ok(serde_json::to_writer(&mut *self.out, item).map_err(io::Error::from)?)
    }
}

/// `guild` is a server's id or a conversation's channel's.
///
/// Returns false, after writing an empty export, if nothing is stored for it. `progress`
/// hears how many rounds have been read, and how many will be.
pub async fn export(
    reader: &Reader,
    guild: u64,
    mut out: impl Write,
    progress: impl Fn(u64, u64),
) -> Result<bool, Error> {
    let mut scan = reader.scan().await?;
    let conversation = ServerId::of_conversation(ChannelId(guild));
    let is_conversation = scan.count_rounds_in(conversation).await?.is_some();
    let server = if is_conversation {
        conversation
    } else {
        ServerId(guild)
    };
    let rounds = scan.count_rounds_in(server).await?;

    write!(out, r#"{{"format":{FORMAT},"guild":"{guild}","players":["#)?;
    let mut users = HashMap::new();
    let mut items = Items {
        out: &mut out,
        any: false,
    };
    let mut unreadable = Vec::new();
    let mut accounts = scan.accounts_in(server);
    while let Some(account) = accounts.try_next().await? {
        users.extend(account.user().map(|user| (account.id(), user)));
        if account.career.is_none() {
            // Its career is rebuilt below, once the connection is free.
            unreadable.push(account);
            continue;
        }
        items.push(&Player::new(&account)?)?;
    }
    drop(accounts);
    for mut account in unreadable {
        scan.mend(&mut account).await?;
        items.push(&Player::new(&account)?)?;
    }

    let mut read = 0;
    let mut items = Items::next_list(&mut out, "rounds")?;
    let mut played = scan.rounds_in(server);
    while let Some(round) = played.try_next().await? {
        read += 1;
        progress(read, rounds.unwrap_or(0));
        if round.ended.void {
            continue;
        }
        items.push(&Record::new(&round.ended, round.at, |id| {
            users.get(&id).copied()
        }))?;
    }
    drop(played);
    export_open_rounds(&mut scan, server, &users, &mut out).await?;
    let label = |id: PlayerId| record::label(id, users.get(&id).copied());
    let mut items = Items::next_list(&mut out, "duels")?;
    for (winner, loser, wins) in scan.duel_records(Some(server)).await? {
        items.push(&DuelWins {
            winner: label(winner),
            loser: label(loser),
            wins,
        })?;
    }
    writeln!(out, "\n]}}")?;
    out.flush()?;
    Ok(rounds.is_some())
}

/// Only what is over, since a round that is still open has a secret seed and hidden scores.
async fn export_open_rounds(
    scan: &mut Scan,
    server: ServerId,
    users: &HashMap<PlayerId, UserId>,
    out: &mut impl Write,
) -> Result<(), Error> {
    let user_of = |id: PlayerId| users.get(&id).copied();
    let label = |id: PlayerId| record::label(id, user_of(id));

    let mut items = Items::next_list(out, "open_rounds")?;
    scan.each_open_round(Some(server), |read| {
        let (stored, turns) = read?;
        match stored
            .closing
            .filter(|closing| !closing.void && !turns.is_empty())
        {
            Some(closing) => items.push(&OpenRecord::new(&stored.round, &closing, &turns, user_of)),
            None => Ok(()),
        }
    })
    .await?;

    let mut items = Items::next_list(out, "tournaments")?;
    let mut tournaments = scan.tournaments(Some(server));
    while let Some(row) = tournaments.try_next().await? {
        PastTournament::new(&row.whole()?, label).map_or(Ok(()), |past| items.push(&past))?;
    }
    drop(tournaments);

    let mut items = Items::next_list(out, "titles")?;
    let mut titles = scan.titles(Some(server));
    while let Some((_, title, _)) = titles.try_next().await? {
        let name = match title.contest {
            Contest::Week => Week(title.number).monday().date().to_string(),
            Contest::Season | Contest::Tournament => title.number.to_string(),
        };
        items.push(&PastTitle {
            contest: title.contest,
            name,
            player: label(title.player),
        })?;
    }

    Ok(())
}
