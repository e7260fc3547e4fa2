//! A tournament's stages, and moving on from each.

use std::sync::Arc;

use super::ending::{conclude, strike_off};
use super::finals::{RoundInTheWay, take_the_table};
use crate::app::commands::open_rounds;
use crate::app::engine::{Transaction, Wait};
use crate::app::protocol::{Fault, OpenMove, Refusal, Reply, Request, StageTurn};
use crate::base::ids::{TournamentId, TournamentNumber};
use crate::game::{FINALISTS, Occasion, OpenRound, Phase, Tournament, VoidReason};
use crate::ledger::Chips;
use crate::store::{Error, Turns};

pub async fn move_in_stage(
    tx: &mut Transaction<'_>,
    request: &Request,
    mut round: OpenRound,
    number: TournamentNumber,
    tap: OpenMove,
) -> Result<Reply, Fault> {
    let id = TournamentId::new(request.place.server, number);
    let tournament = tx.running_tournament(id).ok_or(Refusal::TournamentOver)?;
    let player = tx.find(id.server, request.caller.who.user).await?;
    let player = player
        .filter(|player| tournament.left.contains(player))
        .ok_or(Refusal::NotInStage)?;
    let before = tx.open_turn(id.server, &round, player).await?;
    let turn = open_rounds::tapped(tx, &mut round, &before, tap, request.id);
    let stage = tournament.stages.len() + 1;
    if turn != before {
        tx.save_open_turn(id.server, &mut round, player, (&before, &turn));
    }
    if round.finished() as usize >= tournament.left.len() {
        close_stage(tx, Arc::unwrap_or_clone(tournament), round).await?;
    } else {
        tx.show_tournament(id);
    }
    Ok(Reply::StageTurn(Box::new(StageTurn {
        tournament: id,
        stage,
        round: round.number,
        turn,
    })))
}

/// Acts on a tournament whose timer has run out. Nothing happens if a move got in first.
pub async fn move_on(tx: &mut Transaction<'_>, id: TournamentId) -> Result<(), Error> {
    let is_due = |tournament: &Tournament| {
        Wait::in_tournament(tournament).is_some_and(|wait| tx.is_overdue(wait))
    };
    let Some(tournament) = tx.tournament(id).filter(is_due) else {
        return Ok(());
    };
    let Phase::Stage(number) = tournament.phase else {
        return take_the_table(tx, tournament, RoundInTheWay::IsVoid).await;
    };
    match tx.open_round(id.server, number) {
        Some(round) => close_stage(tx, tournament, round).await,
        None => conclude(tx, tournament, Phase::Void(VoidReason::Damaged)).await,
    }
}

pub async fn close_stage(
    tx: &mut Transaction<'_>,
    mut tournament: Tournament,
    mut round: OpenRound,
) -> Result<(), Error> {
    let server = tournament.id().server;
    open_rounds::play_out(tx, server, &mut round, None).await?;
    let turns = tx.open_turns(server, round.number, Turns::All).await?;
    if tournament.excuses_absence() {
        for player in tournament.entrants.clone() {
            if turns
                .get(&player)
                .is_none_or(|turn| turn.plays().is_empty())
            {
                strike_off(tx, &mut tournament, player).await?;
            }
        }
    }
    tournament.end_stage(&round, |player| turns.get(&player)?.score());
    open_rounds::close_open_round(
        tx,
        server,
        round,
        Some(tournament.left.clone()),
        Chips::ZERO,
    );
    advance(tx, tournament).await
}

/// Moves on to a stage, the final or the ending, depending on how many entrants are left.
pub async fn advance(tx: &mut Transaction<'_>, mut tournament: Tournament) -> Result<(), Error> {
    match *tournament.left {
        [] => conclude(tx, tournament, Phase::Void(VoidReason::NobodyRolled)).await,
        _ if tournament.entrants.len() < 2 => {
            conclude(tx, tournament, Phase::Void(VoidReason::TooFew)).await
        }
        [champion] if tournament.have_all_moved() => {
            conclude(tx, tournament, Phase::Won(champion)).await
        }
        [_, _, ..] if tournament.left.len() <= FINALISTS => {
            take_the_table(tx, tournament, RoundInTheWay::MayFinish).await
        }
        // Someone who is left alone before they have moved gets a stage to make their move in.
        _ => {
            let round = open_rounds::begin_open_round(
                tx,
                tournament.id().server,
                Occasion::Stage(tournament.number),
                tournament.legs,
            );
            tournament.phase = Phase::Stage(round.number);
            tx.save_tournament(tournament);
            Ok(())
        }
    }
}
