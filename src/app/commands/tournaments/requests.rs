//! The taps and typed commands that reach a tournament.

use std::sync::Arc;

use super::calling::start_now;
use super::ending::cancel;
use super::entering::{enter, take_out};
use crate::app::commands::tables;
use crate::app::engine::Transaction;
use crate::app::protocol::{
    Action, Fault, Refusal, Reply, Request, TournamentAction, TournamentStep,
};
use crate::base::ids::{TournamentId, TournamentNumber};
use crate::game::{Phase, Tournament};

/// `None` if the answer is the final's table.
pub async fn act_on_tournament(
    tx: &mut Transaction<'_>,
    request: &Request,
    number: TournamentNumber,
    action: TournamentAction,
) -> Result<Option<Reply>, Fault> {
    let id = TournamentId::new(request.place.server, number);
    let before = tx.running_tournament(id).ok_or(Refusal::TournamentOver)?;
    let mut tournament = Tournament::clone(&before);
    tournament.nonce = request.id;
    let step = match action {
        TournamentAction::Enter => {
            enter(tx, request, tournament).await?;
            TournamentStep::Entered
        }
        TournamentAction::Withdraw | TournamentAction::Forfeit => {
            let player = tx.find(id.server, request.caller.who.user).await?;
            let player = player
                .filter(|player| tournament.left.contains(player))
                .ok_or(Refusal::NotEntered)?;
            let step = match tournament.phase {
                Phase::SignUp => TournamentStep::Withdrew,
                _ if action == TournamentAction::Withdraw => {
                    return Ok(Some(Reply::AskForfeit(number)));
                }
                Phase::Final(_) => return tables::leave(tx, request, None).await.map(|()| None),
                _ => TournamentStep::Forfeited,
            };
            take_out(tx, tournament, player).await?;
            step
        }
        TournamentAction::StartNow | TournamentAction::StartEarly => {
            if !start_now(
                tx,
                request,
                tournament,
                action == TournamentAction::StartEarly,
            )
            .await?
            {
                return Ok(Some(Reply::AskStartEarly(before)));
            }
            TournamentStep::Started
        }
        TournamentAction::Cancel => {
            cancel(tx, request, tournament).await?;
            TournamentStep::Cancelled
        }
    };
    let has_closed_the_final = matches!(before.phase, Phase::Final(_));
    Ok((!has_closed_the_final).then_some(Reply::Tournament(before, step)))
}

/// Carries out a typed table command, such as `/sccrew leave`, that is about the tournament instead.
pub async fn take_typed_command(
    tx: &mut Transaction<'_>,
    request: &Request,
    action: &Action,
    tournament: Arc<Tournament>,
) -> Result<Option<Reply>, Fault> {
    let meant = match (action, tournament.phase) {
        (Action::Join(..), _) => TournamentAction::Enter,
        (Action::Leave(_) | Action::LeaveRound(..), _) => TournamentAction::Withdraw,
        (Action::End(None), _) => {
            request.require_moderator()?;
            return Ok(Some(Reply::AskCancel(tournament)));
        }
        (_, Phase::Stage(round)) => return Err(Refusal::StageByButtons(round).into()),
        _ => {
            return Err(tables::table_for(tx, request, None)
                .map_or_else(
                    |none| none,
                    |table| Refusal::NotSeated(request.view(&table)),
                )
                .into());
        }
    };
    act_on_tournament(tx, request, tournament.number, meant).await
}
