//! Dealing and playing rounds.

use std::sync::Arc;

use super::admission::{check_channel, shortfall, was_kicked};
use super::finding::{seated, table_at, table_for, table_to_move_at};
use super::seats::{save, unseat};
use super::settling::{close, close_duel, settle, void_round};
use super::stakes::{all_agree, return_barred_shares, wait_for_answers};
use super::throwing::{follow, play, play_automatic_turns};
use crate::app::engine::{Report, Transaction, Wait};
use crate::app::protocol::{Closed, Event, Fault, Refusal, Reply, Request};
use crate::base::ids::ChannelId;
use crate::game::{By, CupStep, Decision};
use crate::game::{Move, Part, Person, Player, Stamp, Table};
use crate::store::Error;

pub async fn deal(
    tx: &mut Transaction<'_>,
    request: &Request,
    stamp: Option<Stamp>,
) -> Result<(), Fault> {
    let mut current = table_for(tx, request, stamp)?;
    // Practice moves on while someone waits, and any Deal button will do to end it.
    let cuts_in = current.is_practising() && request.view(&current).part() == Part::NextRound;
    if !cuts_in {
        current = table_at(tx, request, stamp)?;
    }
    let (mut table, dealer) = seated(tx, request, &current).await?;
    if cuts_in {
        let voided = void_round(tx, &mut table);
        return_barred_shares(tx, &mut table).await?;
        tx.events
            .extend(voided.map(|_| Event::PracticeEnded(request.caller.who.name.clone())));
    } else if table.round().is_some() {
        return Err(Refusal::RoundUnderWay(request.view(&current)).into());
    }
    begin_round(tx, request, &mut table, dealer).await?;
    carry_on(tx, table).await
}

/// Returns the answer if that is private, and so is not the table.
pub async fn make_move(
    tx: &mut Transaction<'_>,
    request: &Request,
    action: Move,
    stamp: Option<Stamp>,
) -> Result<Option<Reply>, Fault> {
    let current = table_to_move_at(tx, request, stamp)?;
    let (mut table, decision) = prepare_to_move(tx, request, &current, action).await?;
    let is_private = table.cup_step().is_some();
    if let Some(decision) = decision {
        make(tx, request, &mut table, decision, action)?;
    }
    let answer = is_private.then(|| Reply::Cup(request.view(&table)));
    carry_on_after_move(tx, table).await?;
    Ok(answer)
}

fn make(
    tx: &mut Transaction<'_>,
    request: &Request,
    table: &mut Table,
    decision: Decision,
    action: Move,
) -> Result<(), Fault> {
    match play(tx, table, decision, action, By::Player) {
        Ok(events) => Ok(follow(tx, table, events)?),
        Err(why) => Err(Refusal::Illegal(why, request.view(table)).into()),
    }
}

/// Returns the answer if that is private, and so is not the table.
pub async fn quick_roll(
    tx: &mut Transaction<'_>,
    request: &Request,
    stamp: Option<Stamp>,
) -> Result<Option<Reply>, Fault> {
    let current = table_to_move_at(tx, request, stamp)?;
    let (mut table, mut next) = prepare_to_move(tx, request, &current, Move::Roll).await?;
    if next.is_some_and(|decision| decision.has_choice()) {
        return Err(Refusal::HasChoice(request.view(&current)).into());
    }
    let is_private = table.cup_step().is_some();
    while let Some(decision) = next {
        make(tx, request, &mut table, decision, Move::Roll)?;
        next = table
            .round()
            .and_then(|round| round.rolls_on_for(decision.player));
        let in_the_open = next.filter(|_| !is_private);
        tx.events
            .extend(in_the_open.map(|next| Event::Threw(next.turn)));
    }
    let answer = is_private.then(|| Reply::Cup(request.view(&table)));
    carry_on_after_move(tx, table).await?;
    Ok(answer)
}

async fn carry_on_after_move(tx: &mut Transaction<'_>, table: Table) -> Result<(), Fault> {
    let final_at = table.kind.leaving_forfeits().then_some(table.place);
    let is_under_cups = table.cup_step().is_some();
    carry_on(tx, table).await?;
    // A private throw is not news. Even an edit that changed nothing would give it away.
    tx.news
        .retain(|news| !is_under_cups || !news.events.is_empty());
    tx.reports.extend(final_at.map(Report::FinalistMoved));
    Ok(())
}

/// Returns a copy of the table for the caller to move at, and their decision. If their roll opens a
/// round, the round is dealt first, and someone else may then have the first move.
async fn prepare_to_move(
    tx: &mut Transaction<'_>,
    request: &Request,
    current: &Arc<Table>,
    action: Move,
) -> Result<(Table, Option<Decision>), Fault> {
    let (mut table, player) = seated(tx, request, current).await?;
    if table
        .seat(player)
        .is_some_and(|seat| seat.ejected && seat.absent)
    {
        let is_kicked = was_kicked(tx, &table, request.caller.who.user);
        return Err(if is_kicked {
            Refusal::Kicked
        } else {
            Refusal::Banned
        }
        .into());
    }
    if table.round().is_some() {
        let decision = table
            .awaiting(player)
            .ok_or_else(|| Refusal::NotYourTurn(request.view(current)))?;
        return Ok((table, Some(decision)));
    }
    if action != Move::Roll || !table.may_open(player) {
        return Err(Refusal::NoRoundYet(request.view(current)).into());
    }
    begin_round(tx, request, &mut table, player).await?;
    play_automatic_turns(tx, &mut table)?;
    let decision = table.awaiting(player);
    Ok((table, decision))
}

/// Acts on a table whose deadline has passed. Nothing happens if a move got in first.
pub async fn time_out(tx: &mut Transaction<'_>, channel: ChannelId) -> Result<(), Fault> {
    let Some(current) = tx
        .table(channel)
        .filter(|table| tx.is_overdue(Wait::at(table)))
    else {
        return Ok(());
    };
    let mut table = Table::clone(&current);
    let Some(round) = current.round() else {
        return Ok(close(tx, table, Closed::Idle).await?);
    };
    if table.cup_step() == Some(CupStep::Answering) && tx.is_still_unshown(&table) {
        return Ok(close(tx, table, Closed::RaiseUnseen).await?);
    }
    for (seat, Decision { player, .. }) in current.decisions() {
        let is_out = table.kind.leaving_forfeits() && !round.log().has_moved(player);
        if let Some(person) = seat.occupant.person() {
            let now = tx.now;
            let must_wait = tx.change_member_record(table.place.server, person.user, |record| {
                record.note_timeout(channel, now);
                record.wait_ends(channel, now).is_some()
            });
            let name = person.name.clone();
            tx.events.push(match is_out {
                true => Event::MissedFinal(name),
                false => Event::TimedOut {
                    name,
                    must_wait,
                    is_last_round: !table.kind.has_open_seats(),
                },
            });
        }
        unseat(tx, &mut table, player);
        if is_out {
            return carry_on_without(tx, table, player).await;
        }
    }
    carry_on(tx, table).await
}

/// Unseats those who cannot cover the stakes, takes them from the rest, and deals. It deals nothing if
/// someone must first agree to the stakes.
pub async fn begin_round(
    tx: &mut Transaction<'_>,
    request: &Request,
    table: &mut Table,
    dealer: Player,
) -> Result<(), Fault> {
    check_channel(tx, request)?;
    if let Some(missing) = table.missing_duellist() {
        return Err(Refusal::DuelNotAccepted(missing.name.clone()).into());
    }
    let server = table.place.server;
    let mut rules = tx.server(server).settings.next_rules(table);
    wait_for_answers(tx, table).await?;
    let people: Vec<Person> = table.people().cloned().collect();
    if people.len() < 2 {
        rules = rules.unstaked();
    }
    if !all_agree(tx, request, table, rules, dealer)? {
        return Ok(());
    }
    tx.load(people.iter().map(|person| person.id).collect::<Vec<_>>())
        .await?;
    for person in &people {
        if let Some(short) = shortfall(tx, table, &rules, person)? {
            tx.events.push(Event::Unseated(person.name.clone(), short));
            unseat(tx, table, Player::Person(person.id));
        }
    }

    if table.people().count() < 2 {
        rules = rules.unstaked();
    }
    // If the dealer was just unseated and one person is left, do not deal them into practice.
    let may_practise = table.seat(dealer).is_some() && table.kind.has_open_seats();
    if table.people().count() >= 2 || may_practise {
        let number = tx.next_round_number(server);
        let dealt = table.deal(number, rules, tx.now);
        follow(
            tx,
            table,
            dealt.map_err(|why| Error::Damaged(why.to_string()))?,
        )?;
    }
    Ok(())
}

/// Plays on until a person is waited for, and settles a round that has ended. Then it saves
/// the table, or closes it if nobody is left or a duel has lost a player.
pub async fn carry_on(tx: &mut Transaction<'_>, mut table: Table) -> Result<(), Fault> {
    play_automatic_turns(tx, &mut table)?;
    if table.round().is_some_and(|round| round.outcome().is_some()) {
        settle(tx, &mut table).await?;
    }
    match table.round() {
        None if table.kind.is_dealt_once() => close(tx, table, Closed::FinalOver).await?,
        None if table.missing_duellist().is_some() && table.yet_to_agree().next().is_none() => {
            close_duel(tx, table).await?
        }
        None if table.host().is_none() => close(tx, table, Closed::Empty).await?,
        _ => save(tx, table),
    }
    Ok(())
}

/// Carries on after someone has left or been banned, except that a final stops and reports it.
pub async fn carry_on_without(
    tx: &mut Transaction<'_>,
    table: Table,
    player: Player,
) -> Result<(), Fault> {
    let Some(finalist) = player.person().filter(|_| table.kind.leaving_forfeits()) else {
        return carry_on(tx, table).await;
    };
    tx.reports
        .push_back(Report::FinalistLeft(table.place, finalist));
    save(tx, table);
    Ok(())
}
