//! Commands about one member of a server: chips, bans and being forgotten.

use super::open_rounds::Entry;
use super::{accounts, announcements, champions, daily, tables, tournaments};
use crate::app::engine::Transaction;
use crate::app::protocol::{Closed, Fault, Refusal, Reply, Request, Someone};
use crate::base::ids::{PlayerId, Pseudonym, ServerId, UserId};
use crate::game::{Player, Table};
use crate::guild::{Deed, JournalEntry};
use crate::ledger::Chips;

pub async fn grant(
    tx: &mut Transaction<'_>,
    request: &Request,
    to: &Someone,
    amount: Chips,
) -> Result<Reply, Fault> {
    request.require_manager()?;
    let person = accounts::enrol(tx, request.place.server, to).await?;
    let granted = tx.transfer(person.id, |purse| purse.grant(amount))?;
    let (name, balance) = (person.name, tx.account(person.id)?.purse.chips);
    if granted {
        Ok(Reply::Granted {
            by: request.caller.who.name.clone(),
            name,
            amount,
            balance,
        })
    } else {
        Err(Refusal::GrantOutOfRange { name, balance }.into())
    }
}

pub async fn set_ban(
    tx: &mut Transaction<'_>,
    request: &Request,
    who: &Someone,
    bans: bool,
) -> Result<Reply, Fault> {
    request.require_manager()?;
    let server = request.place.server;
    if tx.member_record(server, who.user).is_banned == bans {
        return Err(Refusal::BanUnchanged(who.name.clone(), bans).into());
    }
    let whom = tx.pseudonym(server, who.user);
    let deed = match bans {
        true => Deed::Banned(server, whom),
        false => Deed::Unbanned(server, whom),
    };
    tx.changes.journal.push(JournalEntry::new(deed));
    record_ban(tx, (server, whom), bans);
    // The list of bans needs a name for everyone on it.
    if bans && tx.find(server, who.user).await?.is_none() {
        accounts::enrol(tx, server, who).await?;
    }
    if let Some(id) = tx.find(server, who.user).await? {
        ban_account(tx, (server, who.user), id, bans).await?;
        for table in tx.tables_in(server) {
            tables::apply_ban(tx, request, &table, (id, who), bans).await?;
        }
    }
    Ok(Reply::Ban {
        by: request.caller.who.name.clone(),
        who: who.name.clone(),
        bans,
    })
}

/// For a pick from the list of bans, which has no room for a name.
pub async fn unban(
    tx: &mut Transaction<'_>,
    request: &Request,
    user: UserId,
) -> Result<Reply, Fault> {
    request.require_manager()?;
    let id = tx
        .find(request.place.server, user)
        .await?
        .ok_or(Refusal::NeedsPlayer)?;
    let person = tx.account(id)?.person.clone().ok_or(Refusal::NeedsPlayer)?;
    set_ban(
        tx,
        request,
        &Someone {
            user,
            name: person.name,
        },
        false,
    )
    .await
}

fn record_ban(tx: &mut Transaction<'_>, member: (ServerId, Pseudonym), bans: bool) {
    tx.change_record_under(member, |record| record.is_banned = bans);
    // The server is stored even if nobody has played in it, so that the ban is purged along with it.
    tx.server_mut(member.0);
}

/// All that a ban or an unban does to someone with an account, apart from their seats.
async fn ban_account(
    tx: &mut Transaction<'_>,
    (server, user): (ServerId, UserId),
    id: PlayerId,
    bans: bool,
) -> Result<(), Fault> {
    tx.account(id)?.is_banned = bans;
    tx.changes.bans.insert(id);
    let entry = if bans {
        Entry::Withdrawn
    } else {
        Entry::Restored
    };
    daily::set_withdrawn_from_shake(tx, server, id, entry).await?;
    if bans {
        tournaments::take_out_of_tournaments(tx, server, id).await?;
        announcements::take_champion_role(tx, server, user);
        champions::dethrone(tx, server, id).await?;
        tx.erase_from_evenings(server, id);
    }
    Ok(())
}

/// Carries out an entry of the journal. Nothing can be waited for, so whatever the person still has a
/// part in is void, and every stake in it goes back.
pub async fn replay(
    tx: &mut Transaction<'_>,
    entry: JournalEntry,
    named: &[(ServerId, UserId)],
) -> Result<(), Fault> {
    tx.changes.journal.push(entry);
    let bans = matches!(entry.deed, Deed::Banned(..));
    if let Some(server) = entry
        .deed
        .server()
        .filter(|&server| !tx.is_being_purged(server))
    {
        record_ban(tx, (server, entry.deed.whom()), bans);
    }
    for &(server, user) in named {
        if tx.is_being_purged(server) {
            continue;
        }
        let id = tx.find(server, user).await?;
        if let Some(id) = id.filter(|_| !matches!(entry.deed, Deed::Unbanned(..))) {
            let is_seated = |table: &Table| bans && table.seat(Player::Person(id)).is_some();
            tournaments::void_entered_by(tx, server, id).await?;
            for table in tx.tables_in(server) {
                if has_live_stake(&table, id) || is_seated(&table) {
                    tables::close(tx, Table::clone(&table), Closed::Empty).await?;
                }
            }
        }
        match (entry.deed, id) {
            (Deed::Erased(_), _) => forget(tx, server, user).await?,
            (_, Some(id)) => ban_account(tx, (server, user), id, bans).await?,
            (_, None) => {}
        }
    }
    Ok(())
}

pub async fn forget_caller(tx: &mut Transaction<'_>, request: &Request) -> Result<(), Fault> {
    let (server, user) = (request.place.server, request.caller.who.user);
    forget(tx, server, user).await?;
    // Otherwise anyone could grow the journal, and keep the file being scrubbed, by asking again.
    if !tx.changes.is_empty() {
        let deed = Deed::Erased(tx.pseudonym(server, user));
        tx.changes.journal.push(JournalEntry::new(deed));
    }
    Ok(())
}

fn has_live_stake(table: &Table, id: PlayerId) -> bool {
    table.is_playing(Player::Person(id)) || table.pot.share(id) > Chips::ZERO
}

/// The account stays, nameless, so the books balance and other people's rounds still replay.
async fn forget(tx: &mut Transaction<'_>, server: ServerId, user: UserId) -> Result<(), Fault> {
    let id = tx.find(server, user).await?;
    if let Some(id) = id {
        if let Some(channel) = tournaments::tournament_awaiting_result(tx, server, id) {
            return Err(Refusal::InTournament(channel).into());
        }
        tournaments::take_out_of_tournaments(tx, server, id).await?;
        tx.erase_from_evenings(server, id);
    }

    for current in tx.tables_in(server) {
        let player = id.map(Player::Person);
        if id.is_some_and(|id| has_live_stake(&current, id)) {
            return Err(Refusal::LiveStake(current.place.channel).into());
        }
        let mut table = Table::clone(&current);
        // A duel holds the names and ids of both, seated or not.
        if table.kind.is_duellist(user) {
            tables::close(tx, table, Closed::Empty).await?;
        } else if let Some(player) = player.filter(|&player| table.seat(player).is_some()) {
            tables::unseat(tx, &mut table, player);
            tables::carry_on(tx, table).await?;
        }
    }
    announcements::take_champion_role(tx, server, user);
    announcements::forget_user(tx, server, user);
    let Some(id) = id else {
        return Ok(());
    };
    let (purse, now) = (tx.account(id)?.purse, tx.now);
    tx.change_member_record(server, user, |record| record.note_leaving(&purse, now));
    if let Some(shake) = daily::set_withdrawn_from_shake(tx, server, id, Entry::Withdrawn).await? {
        tx.change_member_record(server, user, |record| record.note_daily_turn(shake, now));
    }
    // This drops any errand that is waiting, with their id, for the bot to be added back.
    if tx.server(server).membership.is_out() {
        tx.changes.outboxes_to_retry.push(server);
    }
    tx.account(id)?.person = None;
    Ok(())
}
