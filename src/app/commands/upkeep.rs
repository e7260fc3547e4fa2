//! Changes that no player asked for: channels and servers coming and going, and damaged tables.

use std::time::Duration;

use super::{accounts, announcements, settings, tables, tournaments};
use crate::app::engine::Transaction;
use crate::app::protocol::{Closed, Notice};
use crate::base::ids::{Place, ServerId};
use crate::game::Table;
use crate::guild::Membership;
use crate::store::{Damaged, Error};

const PUT_OFF_FOR: Duration = Duration::from_secs(10 * 60);

pub async fn take_notice(tx: &mut Transaction<'_>, notice: &Notice) -> Result<(), Error> {
    match *notice {
        Notice::Up => {
            if tx.note_up() {
                tournaments::void_interrupted(tx).await?;
            }
        }
        Notice::PutOff(server, item) => tx.schedule(server, item, tx.now + PUT_OFF_FOR),
        Notice::ChannelGone(server, gone) => {
            announcements::note_channel_gone(tx, server, gone);
            settings::note_channel_gone(tx, server, gone);
            let is_gone = |place: Place| place.channel == gone || place.parent == Some(gone);
            tournaments::drop_weeklies(tx, server, is_gone);
            close_all(tx, server, is_gone).await?
        }
        Notice::RoleGone(server, role) => announcements::note_role_gone(tx, server, role),
        Notice::Removed(server) => {
            set_membership(tx, server, Membership::Removed(tx.latest_time())).await?
        }
        Notice::Membership(ref servers) => {
            for &(server, is_member) in servers {
                let was = tx.server(server).membership;
                set_membership(tx, server, was.after_listing(is_member, tx.latest_time())).await?;
            }
        }
        Notice::Renamed(server, ref who) => {
            if tx.find(server, who.user).await?.is_some() {
                accounts::enrol(tx, server, who).await?;
            }
        }
        Notice::Damaged(Damaged::Tournament(account, id)) => {
            tournaments::refund_damaged_tournament(tx, id, account).await?
        }
        Notice::CardPosted(id, card) => tx.note_card_posted(id, card),
        Notice::CardUnseen(id, phase) => tournaments::void_unseen(tx, id, phase).await?,
        Notice::ErrandTried(id, again) => tx.changes.errands_tried.push((id, again)),
        Notice::RoleTaken(server, worn, trouble) => {
            announcements::note_role_taken(tx, server, worn, trouble)
        }
        Notice::Posted(server, channel, failed) => {
            announcements::note_posted(tx, server, channel, failed)
        }
        Notice::RoleMoved(server, role, trouble) => {
            announcements::note_role_moved(tx, server, role, trouble)
        }
        Notice::Damaged(Damaged::Table(table, server, channel)) => {
            tournaments::note_table_lost(tx, server, channel);
            let pot = tx.writer.pot_in_ledger(table).await?;
            accounts::refund(tx, table, &pot).await?;
            tx.changes.tables.insert(channel, None);
        }
    }
    Ok(())
}

/// Notes that a command has been given in a server, if anything is stored about it.
pub fn mark_played(tx: &mut Transaction<'_>, id: ServerId) {
    let Some(server) = tx.known_server(id) else {
        return;
    };
    let played = tx.played_now(id, &server);
    if played != (server.membership, server.last_played) {
        let server = tx.server_mut(id);
        (server.membership, server.last_played) = played;
    }
}

async fn set_membership(
    tx: &mut Transaction<'_>,
    id: ServerId,
    membership: Membership,
) -> Result<(), Error> {
    if let Some(known) = tx.known_server(id) {
        // Roles that could not be moved while the bot was out are moved now.
        if known.membership.is_out() && membership == Membership::Member {
            tx.changes.outboxes_to_retry.push(id);
        }
        tx.server_mut(id).membership = membership;
    }
    if let Membership::Removed(_) = membership {
        close_all(tx, id, |_| true).await?;
    }
    Ok(())
}

async fn close_all(
    tx: &mut Transaction<'_>,
    server: ServerId,
    doomed: impl Fn(Place) -> bool,
) -> Result<(), Error> {
    tournaments::void_tournaments(tx, server, &doomed).await?;
    for current in tx.tables_in(server) {
        if doomed(current.place) {
            tables::close(tx, Table::clone(&current), Closed::Gone).await?;
        }
    }
    // There is nowhere left to show these tables.
    tx.news.clear();
    Ok(())
}
