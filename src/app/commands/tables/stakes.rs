//! Agreeing to a table's stakes, and single shares of its pot going home.

use super::admission::was_kicked;
use super::seats::minding_the_host;
use crate::app::commands::accounts;
use crate::app::engine::Transaction;
use crate::app::protocol::{Event, Request};
use crate::app::protocol::{Fault, Refusal};
use crate::base::ids::PlayerId;
use crate::game::Player;
use crate::game::{Rules, Table};
use crate::ledger::{Chips, Pot};
use crate::store::Error;

/// Checks that everyone seated has agreed to what a round under `rules` could cost them. A server's
/// settings can raise that without a word at the table. The dealer is asked in private, and any
/// others lose their seats until they join again.
pub fn all_agree(
    tx: &mut Transaction<'_>,
    request: &Request,
    table: &mut Table,
    rules: Rules,
    dealer: Player,
) -> Result<bool, Refusal> {
    let stake = rules.stake();
    if dealer
        .person()
        .is_some_and(|id| !table.has_agreed(id, stake))
    {
        return Err(Refusal::StakesRose(request.view(table), rules));
    }
    if table.unwilling(stake).next().is_none() {
        return Ok(true);
    }
    let (now, mut unseated) = (tx.now, Vec::new());
    minding_the_host(tx, table, |table| unseated = table.ask_again(stake, now));
    tx.events.push(Event::RulesChanged {
        unseated,
        refunded: Chips::ZERO,
    });
    Ok(false)
}

/// Refuses a deal while those who were asked to agree to higher stakes still have time to do so.
pub async fn wait_for_answers(tx: &mut Transaction<'_>, table: &Table) -> Result<(), Fault> {
    let Some(until) = table.waits_until(tx.now) else {
        return Ok(());
    };
    let (asked, mut names) = (Vec::from_iter(table.yet_to_agree()), Vec::new());
    tx.load(asked.clone()).await?;
    for id in asked {
        let account = tx.account(id)?;
        let person = account.person.as_ref().filter(|_| !account.is_banned);
        names.extend(person.map(|person| person.name.clone()));
    }
    if names.is_empty() {
        Ok(())
    } else {
        Err(Refusal::AwaitingAgreement(names, until).into())
    }
}

/// After a round, anyone who has been kicked or banned gets back their share of a carried pot.
pub async fn return_barred_shares(
    tx: &mut Transaction<'_>,
    table: &mut Table,
) -> Result<(), Error> {
    let owners: Vec<PlayerId> = table.pot.shares().map(|(id, _)| id).collect();
    tx.load(owners.clone()).await?;
    for id in owners {
        let account = tx.account(id)?;
        let (is_banned, user) = (account.is_banned, account.user());

        if is_banned || user.is_some_and(|user| was_kicked(tx, table, user)) {
            return_share(tx, table, id).await?;
        }
    }
    Ok(())
}

pub async fn return_share(
    tx: &mut Transaction<'_>,
    table: &mut Table,
    id: PlayerId,
) -> Result<(), Error> {
    let chips = table.pot.share(id);
    if chips > Chips::ZERO {
        table.pot = table
            .pot
            .shares()
            .filter(|&(owner, _)| owner != id)
            .collect();
        accounts::refund(tx, table.id, &Pot::from_iter([(id, chips)])).await?;
        let name = tx
            .account(id)?
            .person
            .as_ref()
            .map(|person| person.name.clone());
        tx.events
            .extend(name.map(|name| Event::ShareReturned(name, chips)));
    }
    Ok(())
}
