//! What the daily shake and a tournament's stages share: opening a round, taking a turn in it and
//! closing it.

use crate::app::engine::Transaction;
use crate::app::protocol::OpenMove;
use crate::base::ids::{InteractionId, PlayerId, ServerId};
use crate::game::{By, Closing, Illegal, Legs, Move, Occasion, OpenRound, OpenTurn, Score};
use crate::ledger::Chips;
use crate::odds::move_alone;
use crate::store::{Error, Turns};

pub fn begin_open_round(
    tx: &mut Transaction<'_>,
    server: ServerId,
    occasion: Occasion,
    legs: Legs,
) -> OpenRound {
    let round = OpenRound::new(
        tx.next_round_number(server),
        occasion,
        legs,
        tx.chance.seed(),
    );
    tx.save_open_round(server, round, None);
    round
}

/// The turn after `tap`. It is unchanged if the button was for an earlier move.
pub fn tapped(
    tx: &mut Transaction<'_>,
    round: &mut OpenRound,
    before: &OpenTurn,
    tap: OpenMove,
    nonce: InteractionId,
) -> OpenTurn {
    let mut turn = before.clone();
    if usize::from(tap.step) != turn.plays().len() {
        return turn;
    }
    match tap.action {
        Some(action) => _ = make_move(tx, round, &mut turn, (action, nonce), By::Player),
        None => {
            // Quick roll stops at the end of a leg too, so that each is seen.
            while !turn.now().has_choice()
                && turn.legs_left() == before.legs_left()
                && make_move(tx, round, &mut turn, (Move::Roll, nonce), By::Player).is_ok()
            {
            }
        }
    }
    if turn != *before {
        round.last_move = Some(nonce);
    }
    turn
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    Withdrawn,
    Restored,
}

/// Withdraws someone's turn from the round, or restores it. Returns false if they had not begun a turn.
pub async fn set_withdrawn(
    tx: &mut Transaction<'_>,
    server: ServerId,
    round: &mut OpenRound,
    player: PlayerId,
    entry: Entry,
) -> Result<bool, Error> {
    let before = tx.open_turn(server, round, player).await?;
    if before.plays().is_empty() {
        return Ok(false);
    }
    let mut after = before.clone();
    after.is_withdrawn = entry == Entry::Withdrawn;
    tx.save_open_turn(server, round, player, (&before, &after));
    Ok(true)
}

/// Finishes every turn that was begun, aiming at `point` if there is one.
pub async fn play_out(
    tx: &mut Transaction<'_>,
    server: ServerId,
    round: &mut OpenRound,
    point: Option<Score>,
) -> Result<(), Error> {
    for (player, before) in tx
        .open_turns(server, round.number, Turns::Unfinished)
        .await?
    {
        let mut turn = before.clone();
        while let Some(last) = turn
            .throws()
            .last()
            .copied()
            .filter(|_| turn.score().is_none())
        {
            let chosen = (move_alone(&turn.now(), point), last.nonce);
            make_move(tx, round, &mut turn, chosen, By::Bot)
                .map_err(|why| Error::Damaged(why.to_string()))?;
        }
        tx.save_open_turn(server, round, player, (&before, &turn));
    }
    Ok(())
}

/// Closes the round. It is void if `winners` is `None`.
pub fn close_open_round(
    tx: &mut Transaction<'_>,
    server: ServerId,
    round: OpenRound,
    winners: Option<Vec<PlayerId>>,
    prize: Chips,
) {
    let closing = Closing {
        at: tx.now,
        season: tx.server(server).season,
        void: winners.is_none(),
        winners: winners.unwrap_or_default(),
        prize,
    };
    tx.save_open_round(server, round, Some(closing));
}

fn make_move(
    tx: &mut Transaction<'_>,
    round: &OpenRound,
    turn: &mut OpenTurn,
    (action, nonce): (Move, InteractionId),
    by: By,
) -> Result<(), Illegal> {
    let throw = |dice: usize| tx.chance.throw(&round.seed, turn.next_throw(), nonce, dice);
    turn.play(turn.now().act(action, nonce, by, throw)?)
}
