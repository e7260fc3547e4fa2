//! Entering a tournament, and leaving it by choice or by a ban.

use std::sync::Arc;

use super::ending::strike_off;
use super::stages::{advance, close_stage};
use crate::app::commands::{accounts, open_rounds};
use crate::app::engine::Transaction;
use crate::app::protocol::{Fault, Refusal, Request, Shortfall};
use crate::base::ids::{ChannelId, PlayerId, ServerId};
use crate::game::{MAX_ENTRANTS, Phase, Terms, Tournament};
use crate::ledger::Chips;
use crate::store::Error;

pub async fn enter(
    tx: &mut Transaction<'_>,
    request: &Request,
    mut tournament: Tournament,
) -> Result<(), Fault> {
    let (
        id,
        Terms {
            account, buy_in, ..
        },
    ) = (tournament.id(), tournament.terms);
    if tournament.phase != Phase::SignUp {
        return Err(Refusal::SignUpClosed.into());
    }
    if tx
        .member_record(id.server, request.caller.who.user)
        .is_banned
    {
        return Err(Refusal::Banned.into());
    }
    let player = accounts::enrol(tx, id.server, &request.caller.who)
        .await?
        .id;
    if tournament.entrants.contains(&player) {
        return Err(Refusal::AlreadyEntered.into());
    }
    if tournament.entrants.len() >= MAX_ENTRANTS {
        return Err(Refusal::TournamentFull.into());
    }
    accounts::top_up(tx, id.server, player)?;
    if buy_in > Chips::ZERO && !tx.transfer(player, |purse| purse.stake(account, buy_in))? {
        let has = tx.account(player)?.purse.chips;
        return Err(Refusal::BuyInTooDear(Shortfall { needs: buy_in, has }).into());
    }
    tournament.entrants.push(player);
    tournament.left.push(player);
    tx.save_tournament(tournament);
    Ok(())
}

/// Withdraws someone who has been banned or forgotten. A finalist is taken out at the table instead.
pub async fn take_out_of_tournaments(
    tx: &mut Transaction<'_>,
    server: ServerId,
    player: PlayerId,
) -> Result<(), Error> {
    for tournament in tx.tournaments_in(server) {
        if tournament.left.contains(&player) && !matches!(tournament.phase, Phase::Final(_)) {
            take_out(tx, Arc::unwrap_or_clone(tournament), player).await?;
        }
    }
    Ok(())
}

/// The channel of a running tournament that will record a result for this player, even if they are out.
pub fn tournament_awaiting_result(
    tx: &Transaction<'_>,
    server: ServerId,
    player: PlayerId,
) -> Option<ChannelId> {
    let counts = |tournament: &Arc<Tournament>| {
        tournament.phase != Phase::SignUp && tournament.entrants.contains(&player)
    };
    let found = tx.tournaments_in(server).into_iter().find(counts);
    found.map(|tournament| tournament.terms.place.channel)
}

pub async fn take_out(
    tx: &mut Transaction<'_>,
    mut tournament: Tournament,
    player: PlayerId,
) -> Result<(), Error> {
    let server = tournament.id().server;
    tournament.left.retain(|&other| other != player);
    let is_free_to_go = match tournament.phase {
        Phase::AwaitingTable => tournament.excuses_absence(),
        phase => phase == Phase::SignUp,
    };
    if is_free_to_go {
        strike_off(tx, &mut tournament, player).await?;
    }
    match (tournament.phase, tournament.left.as_slice()) {
        (Phase::SignUp, _) => {}
        (Phase::Stage(number), _) => {
            if let Some(mut round) = tx.open_round(server, number) {
                open_rounds::set_withdrawn(
                    tx,
                    server,
                    &mut round,
                    player,
                    open_rounds::Entry::Withdrawn,
                )
                .await?;
                if round.finished() as usize >= tournament.left.len() {
                    return close_stage(tx, tournament, round).await;
                }
            }
        }
        (_, [_]) => return advance(tx, tournament).await,
        _ => {}
    }
    tx.save_tournament(tournament);
    Ok(())
}
