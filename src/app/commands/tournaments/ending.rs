//! The end of a tournament, where every buy-in is paid out or returned.

use std::sync::Arc;

use super::series::drop_weekly;
use crate::app::commands::{accounts, open_rounds, tables};
use crate::app::engine::Transaction;
use crate::app::protocol::{Closed, Fault, Request};
use crate::base::ids::{Place, PlayerId, ServerId, TableId, TournamentId};
use crate::game::{Ended, Occasion, Phase, PostedCard, Terms, Tournament, VoidReason};
use crate::guild::AgendaItem;
use crate::ledger::Pot;
use crate::ledger::{Chips, Reason};
use crate::stats::{Contest, Title, tournament_scoring};
use crate::store::Error;

pub async fn cancel(
    tx: &mut Transaction<'_>,
    request: &Request,
    tournament: Tournament,
) -> Result<(), Fault> {
    request.require_moderator()?;
    let closing = Closed::By(request.caller.who.name.clone());
    Ok(end_early(tx, tournament, Phase::Void(VoidReason::Cancelled), closing).await?)
}

/// Returns a player's buy-in, and leaves the tournament as if they had never entered.
pub async fn strike_off(
    tx: &mut Transaction<'_>,
    tournament: &mut Tournament,
    player: PlayerId,
) -> Result<(), Error> {
    tournament.left.retain(|&other| other != player);
    tournament.entrants.retain(|&other| other != player);
    let Terms {
        account, buy_in, ..
    } = tournament.terms;
    accounts::refund(tx, account, &Pot::from_iter([(player, buy_in)])).await?;
    Ok(())
}

/// Concludes a tournament, and closes its final if that is being played.
pub async fn end_early(
    tx: &mut Transaction<'_>,
    tournament: Tournament,
    ending: Phase,
    closing: Closed,
) -> Result<(), Error> {
    let table = tx.table(tournament.terms.place.channel);
    conclude(tx, tournament, ending).await?;
    if let Some(table) = table.filter(|table| table.kind.tournament().is_some()) {
        tables::close(tx, Arc::unwrap_or_clone(table), closing).await?;
    }
    Ok(())
}

/// Voids every tournament that was under way when a downtime began.
pub async fn void_interrupted(tx: &mut Transaction<'_>) -> Result<(), Error> {
    for id in tx.tournament_ids() {
        if let Some(tournament) = tx
            .tournament(id)
            .filter(|tournament| tournament.phase != Phase::SignUp)
        {
            end_early(
                tx,
                tournament,
                Phase::Void(VoidReason::Late),
                Closed::FinalVoid,
            )
            .await?;
        }
    }
    Ok(())
}

/// Voids a tournament that is still in the `phase` whose first card could not be shown.
pub async fn void_unseen(
    tx: &mut Transaction<'_>,
    id: TournamentId,
    phase: Phase,
) -> Result<(), Error> {
    match tx
        .tournament(id)
        .filter(|tournament| tournament.phase == phase)
    {
        Some(tournament) => {
            end_early(
                tx,
                tournament,
                Phase::Void(VoidReason::Unseen),
                Closed::FinalVoid,
            )
            .await
        }
        None => Ok(()),
    }
}

/// Voids each tournament that has started with this player among its entrants.
pub async fn void_entered_by(
    tx: &mut Transaction<'_>,
    server: ServerId,
    player: PlayerId,
) -> Result<(), Error> {
    for tournament in tx.tournaments_in(server) {
        if tournament.phase != Phase::SignUp && tournament.entrants.contains(&player) {
            let ending = Phase::Void(VoidReason::EntrantErased);
            end_early(
                tx,
                Arc::unwrap_or_clone(tournament),
                ending,
                Closed::FinalVoid,
            )
            .await?;
        }
    }
    Ok(())
}

/// Voids the tournaments in channels that have been deleted, or in a server that the bot has left.
pub async fn void_tournaments(
    tx: &mut Transaction<'_>,
    server: ServerId,
    is_gone: impl Fn(Place) -> bool,
) -> Result<(), Error> {
    for tournament in tx
        .tournaments_in(server)
        .into_iter()
        .filter(|tournament| is_gone(tournament.terms.place))
    {
        conclude(
            tx,
            Arc::unwrap_or_clone(tournament),
            Phase::Void(VoidReason::Gone),
        )
        .await?;
    }
    Ok(())
}

pub async fn refund_damaged_tournament(
    tx: &mut Transaction<'_>,
    id: TournamentId,
    account: TableId,
) -> Result<(), Error> {
    // An earlier week's tournament may share the account with one that is running.
    if !tx
        .tournaments_in(id.server)
        .iter()
        .any(|other| other.terms.account == account)
    {
        let held = tx.writer.pot_in_ledger(account).await?;
        accounts::refund(tx, account, &held).await?;
    }
    void_stage(tx, id);
    tx.put_tournament(id, None);
    Ok(())
}

/// The only way in which a tournament ends. `ending` is won or void.
pub async fn conclude(
    tx: &mut Transaction<'_>,
    mut tournament: Tournament,
    ending: Phase,
) -> Result<(), Error> {
    let (
        id,
        Terms {
            place,
            account,
            buy_in,
            is_weekly,
            ..
        },
    ) = (tournament.id(), tournament.terms);
    let (day, season) = (tx.today(id.server), tx.server(id.server).season);
    tournament.phase = ending;
    tournament.ended = Some(Ended {
        at: tx.now,
        day,
        season,
    });
    tx.unschedule(id.server, AgendaItem::StartTournament(id.number));
    void_stage(tx, id);

    tx.load(tournament.entrants.clone()).await?;
    for &player in &tournament.entrants {
        let (paid, reason) = match ending {
            Phase::Won(champion) if champion == player => (tournament.prize(), Reason::Payout),
            Phase::Won(_) => (Chips::ZERO, Reason::Payout),
            _ => (buy_in, Reason::Refund),
        };
        tx.transfer(player, |purse| purse.release(account, buy_in, paid, reason))?;
    }
    for (player, totals) in tournament_scoring(&tournament) {
        tx.account(player)?.count(totals);
        accounts::count(tx, id.server, day, player, totals);
    }

    match ending {
        Phase::Won(player) => {
            let (number, figure) = (id.number.0.cast_signed(), tournament.entrants.len() as i64);
            tx.changes.titles.push((
                id.server,
                Title {
                    contest: Contest::Tournament,
                    number,
                    player,
                    figure,
                },
            ));
        }
        Phase::Void(VoidReason::Cancelled) if is_weekly => drop_weekly(tx, place),
        Phase::Void(VoidReason::Gone) => {
            tournament.posted = Some(PostedCard {
                phase: ending,
                message: None,
            })
        }
        _ => {}
    }
    tx.save_tournament(tournament);
    Ok(())
}

fn void_stage(tx: &mut Transaction<'_>, id: TournamentId) {
    for round in tx.open_rounds_in(id.server) {
        if round.occasion == Occasion::Stage(id.number) {
            open_rounds::close_open_round(tx, id.server, round, None, Chips::ZERO);
        }
    }
}
