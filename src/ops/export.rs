//! A server's data as JSON, written as it is read.

use std::collections::HashMap;
use std::io::{self, Write};

use serde::Serialize;

use crate::base::ids::ServerId;
use crate::guild::Account;
use crate::ledger::Chips;
use crate::record::{self, FORMAT, Record};
use crate::store::{self, Reader};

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
        })
    }
}

/// Writes a JSON array's items, one to a line.
struct Items<'a, W> {
    out: &'a mut W,
    any: bool,
}

impl<W: Write> Items<'_, W> {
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

/// Returns false, after writing an empty export, if nothing is stored for the server. `progress`
/// hears how many rounds have been read, and how many will be.
pub async fn export(
    reader: &Reader,
    server: ServerId,
    mut out: impl Write,
    progress: impl Fn(u64, u64),
) -> Result<bool, Error> {
    let mut scan = reader.scan().await?;
    let rounds = scan.count_rounds_in(server).await?;

    write!(out, r#"{{"format":{FORMAT},"guild":"{server}","players":["#)?;
    let mut users = HashMap::new();
    let mut items = Items {
        out: &mut out,
        any: false,
    };
    let mut unreadable = Vec::new();
    scan.each_account_in(server, |account| {
        users.extend(account.user().map(|user| (account.id(), user)));
        if account.career.is_none() {
            // Its career is rebuilt below, once the connection is free.
            unreadable.push(account);
            return Ok(());
        }
        items.push(&Player::new(&account)?)
    })
    .await?;
    for mut account in unreadable {
        scan.mend(&mut account).await?;
        items.push(&Player::new(&account)?)?;
    }

    write!(out, "\n],\"rounds\":[")?;
    let mut read = 0;
    let mut items = Items {
        out: &mut out,
        any: false,
    };
    scan.each_round_in(server, |round| {
        read += 1;
        progress(read, rounds.unwrap_or(0));
        if round.ended.void {
            return Ok(());
        }
        items.push(
            &Record::new(&round.ended, round.at, |id| users.get(&id).copied())
                .map_err(store::Error::Damaged)?,
        )
    })
    .await?;
    writeln!(out, "\n]}}")?;
    out.flush()?;
    Ok(rounds.is_some())
}
