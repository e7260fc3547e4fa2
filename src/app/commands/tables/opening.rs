//! Opening a table or a duel.

use super::admission::{check_channel, check_chips, check_conduct};
use super::evenings;
use super::finding::table_for;
use super::house_rules::change_rules;
use super::seating::join;
use super::seats::save;
use crate::app::commands::accounts;
use crate::app::engine::Transaction;
use crate::app::protocol::{Event, Fault, Opening, Refusal, Request, Someone};
use crate::game::{Chosen, Duellist, Rule, Rules, Table, TableKind};
use crate::guild::Settings;

/// `base` with `chosen` on top, if the server's limits allow that.
fn chosen_rules(settings: &Settings, base: Rules, chosen: &Chosen) -> Result<Rules, Refusal> {
    let rules = base.with(chosen)?;
    if rules.has_chosen_stakes(chosen) && rules.stakes.uses_chips() && !settings.chips {
        return Err(Refusal::ChipsOff);
    }
    if chosen.has(Rule::Stakes) && !settings.allows_stakes(rules.stakes) {
        return Err(Refusal::StakesOff);
    }
    if chosen.has(Rule::Timer) && rules.timer > settings.max_timer {
        return Err(Refusal::OverMaxTimer(settings.max_timer));
    }
    if chosen.has(Rule::Amount) && rules.amount > settings.max_stake {
        return Err(Refusal::OverMaxStake(settings.max_stake));
    }
    Ok(settings.limit(rules))
}

pub async fn start(
    tx: &mut Transaction<'_>,
    request: &Request,
    chosen: &Chosen,
) -> Result<(), Fault> {
    let current = table_for(tx, request, None).ok();
    if current.is_some() && chosen.0.is_empty() {
        return join(tx, request, None, None).await;
    }
    check_channel(tx, request)?;
    let settings = &tx.server(request.place.server).settings;
    match current {
        Some(table) => {
            let rules = chosen_rules(settings, table.rules, chosen)?;
            change_rules(tx, request, table, rules).await
        }
        None => {
            check_conduct(tx, request)?;
            let rules = chosen_rules(settings, settings.rules, chosen)?;
            tx.events
                .push(Event::Opened(request.caller.who.name.clone()));
            open(tx, request, rules, TableKind::Open).await
        }
    }
}

pub async fn open_under(
    tx: &mut Transaction<'_>,
    request: &Request,
    rules: Rules,
) -> Result<(), Fault> {
    let (place, who) = (request.place, &request.caller.who);
    let settings = &tx.server(place.server).settings;
    if let Ok(table) = table_for(tx, request, None) {
        // A friend tapped first. The tap agreed to these stakes, and to no higher ones.
        if settings.next_rules(&table).stake() <= settings.in_play(rules).stake() {
            return join(tx, request, None, None).await;
        }
        return Err(Refusal::OldButton(request.view(&table)).into());
    }
    check_channel(tx, request)?;
    check_conduct(tx, request)?;
    tx.events.push(Event::Opened(who.name.clone()));
    let called = evenings::take_call(tx, place, who.user);
    tx.events.push(Event::CalledBack(called));
    open(tx, request, settings.limit(rules), TableKind::Open).await
}

pub async fn duel(
    tx: &mut Transaction<'_>,
    request: &Request,
    rival: &Someone,
    chosen: &Chosen,
) -> Result<(), Fault> {
    let (server, own, now) = (request.place.server, &request.caller.who, tx.now);
    check_channel(tx, request)?;
    check_conduct(tx, request)?;
    if rival.user == own.user {
        return Err(Refusal::DuelSelf.into());
    }
    if tx.member_record(server, rival.user).is_banned {
        return Err(Refusal::DuelBanned(rival.name.clone()).into());
    }
    let settings = &tx.server(server).settings;
    let rules = chosen_rules(
        settings,
        Rules {
            bots: 0,
            ..settings.rules
        },
        chosen,
    )?;
    if table_for(tx, request, None).is_ok() {
        let amount = chosen.has(Rule::Amount).then_some(rules.amount);
        let mode = chosen.has(Rule::Mode).then_some(rules.mode);
        return Err(Refusal::TableInUse(Opening::Duel(rival.user, amount, mode)).into());
    }
    let whom = tx.pseudonym(server, rival.user);
    tx.change_member_record(server, own.user, |record| record.challenge(whom, now))
        .map_err(Refusal::TooManyChallenges)?;
    tx.events.push(Event::Challenged);
    let pair = [own, rival].map(|who| Duellist {
        user: who.user,
        name: who.name.clone(),
    });
    open(tx, request, rules, TableKind::Duel(pair)).await
}

async fn open(
    tx: &mut Transaction<'_>,
    request: &Request,
    rules: Rules,
    kind: TableKind,
) -> Result<(), Fault> {
    let host = accounts::enrol(tx, request.place.server, &request.caller.who).await?;
    let seed = tx.chance.seed();
    let mut table = Table::open(request.id, request.place, host.clone(), rules, seed, tx.now);
    table.kind = kind;
    let settings = &tx.server(request.place.server).settings;
    table.agree(host.id, settings.next_rules(&table).stake());
    check_chips(tx, request, &table, &host)?;
    save(tx, table);
    Ok(())
}
