//! Changing a table's rules between rounds, without breaking up the party.

use std::sync::Arc;

use super::admission::{check_channel, shortfall};
use super::finding::{require_a_host, seated, table_for};
use super::seats::save;
use crate::app::commands::accounts;
use crate::app::engine::Transaction;
use crate::app::protocol::{Event, Fault, Refusal, Request};
use crate::app::protocol::{Reply, RulesPage, RulesPanel};
use crate::game::{Rules, Table};
use crate::ledger::Chips;

/// The panel names no table, so it works at whichever one the caller now hosts. The answer is the
/// panel again, to confirm the change.
pub async fn apply_rules(
    tx: &mut Transaction<'_>,
    request: &Request,
    rules: Rules,
) -> Result<Reply, Fault> {
    let (table, server) = (
        table_for(tx, request, None)?,
        tx.server(request.place.server),
    );
    let rules = server.settings.limit(rules);
    let is_host = table
        .host()
        .is_some_and(|host| host.user == request.caller.who.user);
    if !is_host || rules != table.rules {
        change_rules(tx, request, table, rules).await?;
    }
    Ok(Reply::RulesPanel(Box::new(RulesPanel {
        table: request.view(&*table_for(tx, request, None)?),
        server,
        page: RulesPage::Game,
        draft: Some(rules),
        is_applied: true,
    })))
}

pub async fn change_rules(
    tx: &mut Transaction<'_>,
    request: &Request,
    current: Arc<Table>,
    rules: Rules,
) -> Result<(), Fault> {
    check_channel(tx, request)?;
    require_a_host(&current)?;
    let caller = request.caller.who.user;
    let Some(host) = current.host().filter(|host| host.user == caller) else {
        return Err(Refusal::OnlyHostChangesRules(request.view(&current), rules).into());
    };
    if current.kind.is_duel() {
        return Err(Refusal::DuelRulesFixed.into());
    }
    if current.round().is_some() {
        return Err(Refusal::RoundUnderWay(request.view(&current)).into());
    }
    let settings = &tx.server(request.place.server).settings;
    let (before, after) = (settings.next_rules(&current), settings.in_play(rules));
    let (mut table, _) = seated(tx, request, &current).await?;
    let (mut unseated, mut refunded) = (Vec::new(), Chips::ZERO);
    if !after.has_the_stakes_of(&before) {
        refunded = accounts::refund(tx, table.id, &std::mem::take(&mut table.pot)).await?;
        table.agree(host.id, after.stake());
        unseated = table.ask_again(after.stake(), tx.now);
        // A Join button that names no stake must not seat anyone at a higher one.
        if after.stake() > before.stake() {
            table.take_new_id();
        }
        tx.load([host.id]).await?;
        if let Some(short) = shortfall(tx, &table, &after, host)? {
            return Err(Refusal::TooDearToChoose(short, after).into());
        }
    }
    if !table.change_rules(rules) {
        return Err(Refusal::TableFull.into());
    }
    tx.events.push(Event::RulesChanged { unseated, refunded });
    save(tx, table);
    Ok(())
}
