//! Making one move, for a person or in their place, and telling of it.

use crate::app::engine::Transaction;
use crate::app::protocol::{Event, Fault, FinishedTurn};
use crate::game::{Act, By, Player};
use crate::game::{Illegal, Move, Play, Round, Seat, Table, Turn, Verdict};
use crate::odds::Advice;
use crate::store::Error;

fn is_automatic(seat: &Seat) -> bool {
    seat.absent || seat.occupant.person().is_none()
}

/// Plays for computers and absent people.
pub fn play_automatic_turns(tx: &mut Transaction<'_>, table: &mut Table) -> Result<(), Fault> {
    while let Some(((seat, turn), round)) = table.up().zip(table.round())
        && is_automatic(seat)
    {
        let advice = match turn.has_choice().then(|| Advice::if_solved(round)) {
            None => None,
            Some(Ok(advice)) => advice,
            Some(Err(problem)) if tx.unsolvable.contains(&problem) => Advice::at_once(round),
            Some(Err(problem)) => return Err(Fault::Unsolved(problem)),
        };
        play(
            tx,
            table,
            advice.map_or(Move::Roll, |advice| advice.best),
            By::Bot,
        )
        .map_err(|why| Error::Damaged(why.to_string()))?;
    }
    Ok(())
}

pub fn play(
    tx: &mut Transaction<'_>,
    table: &mut Table,
    action: Move,
    by: By,
) -> Result<Turn, Illegal> {
    let ((seat, before), round) = table.up().zip(table.round()).ok_or(Illegal::Over)?;
    let (nonce, passes) = (table.nonce, round.passes().count());
    let dice = before.dice_for(action)?;
    let faces = tx
        .chance
        .throw(table.seed(), round.next_throw(), nonce, dice);
    let turn = before.after(action, faces)?;
    // The turn is described from the round as it stood before the move, since the move can end the pass.
    let finished = turn.is_over().then(|| FinishedTurn {
        who: seat.occupant.clone(),
        rules: *round.rules(),
        turn,
        last_move: (before, action),
        could_decide: dice > 0 && round.hangs_on_this_turn(),
        aim: round.aim(),
        standing: round.compare(turn.score()),
        total: round.total_with(&turn),
    });
    let verdict = if by == By::Bot || !before.has_choice() {
        None
    } else {
        judge(tx, table, round, action)
    };
    table.play(
        Play {
            player: seat.player(),
            act: Act {
                verdict,
                ..Act::new(action, nonce, faces, by)
            },
        },
        tx.now,
    )?;
    if let Some(finished) = finished {
        tx.events.push(Event::TurnEnded(Box::new(finished)));
        announce_next_turn(tx, table, passes);
    }
    Ok(turn)
}

/// Takes a finalist who is out of the tournament out of its final too, so that nobody plays against
/// a score that cannot win.
pub fn withdraw(tx: &mut Transaction<'_>, table: &mut Table, player: Player) {
    let passes = table.round().map_or(0, |round| round.passes().count());
    let was_up = table.awaited() == player;
    if table.withdraw(player, tx.now) && was_up {
        announce_next_turn(tx, table, passes);
    }
}

/// `None` if no move was surely worse than another, or in the moment before the pass is solved.
fn judge(tx: &Transaction<'_>, table: &Table, round: &Round, action: Move) -> Option<Verdict> {
    if tx.was_hinted(table) {
        return Some(Verdict::Hinted);
    }
    let advice = Advice::if_solved(round)
        .ok()?
        .filter(Advice::has_a_mistake_to_make)?;
    Some(if advice.is_mistake(action) {
        Verdict::Mistake
    } else {
        Verdict::Best
    })
}

/// `passes` is how many had begun before the last turn ended.
fn announce_next_turn(tx: &mut Transaction<'_>, table: &Table, passes: usize) {
    let Some(round) = table.round().filter(|round| round.up().is_some()) else {
        return;
    };
    let pass = round.pass();
    if round.passes().count() > passes {
        let seats = pass.order.iter().filter_map(|&player| table.seat(player));
        let players = seats.map(|seat| seat.occupant.clone()).collect();
        tx.events.push(Event::PassBegan {
            kind: pass.kind,
            legs: round.rules().rounds,
            players,
        });
    }
    tx.events.push(Event::TurnBegan);
}
