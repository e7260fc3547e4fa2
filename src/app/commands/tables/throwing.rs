//! Making one move, for a person or in their place, and following up what the round says came of it.

use crate::app::engine::Transaction;
use crate::app::protocol::{Event, Fault};
use crate::game::{
    Act, By, Decision, Illegal, Move, Play, Player, Round, RoundEvent, Seat, Seed, Table, Verdict,
};
use crate::odds::{Advice, move_under_the_cup};
use crate::store::Error;

/// Plays for computers and absent people, until the round waits only for people who are there.
pub fn play_automatic_turns(tx: &mut Transaction<'_>, table: &mut Table) -> Result<(), Fault> {
    let is_automatic = |seat: &Seat| seat.absent || seat.occupant.person().is_none();
    loop {
        let next = table.decisions().find(|(seat, _)| is_automatic(seat));
        let Some(((_, decision), round)) = next.zip(table.round()) else {
            return Ok(());
        };
        let action = match decision.if_absent() {
            Some(action) => action,
            None => best_move(
                tx,
                &round.seen_by(Some(decision.player)),
                decision,
                table.seed(),
            )?,
        };
        let events = play(tx, table, decision, action, By::Bot)
            .map_err(|why| Error::Damaged(why.to_string()))?;
        follow(tx, table, events)?;
    }
}

fn best_move(
    tx: &Transaction<'_>,
    round: &Round,
    decision: Decision,
    seed: &Seed,
) -> Result<Move, Fault> {
    if let Some(cups) = round.cups() {
        // The bot chooses no bets for a person, so only a computer needs a lot.
        let lot = match decision.player {
            Player::Computer(number) => seed.lot(number),
            Player::Person(_) => 1.0,
        };
        return Ok(move_under_the_cup(cups, decision, lot));
    }
    let advice = match Advice::if_solved(round) {
        Ok(advice) => advice,
        Err(problem) if tx.unsolvable.contains(&problem) => Advice::at_once(round),
        Err(problem) => return Err(Fault::Unsolved(problem)),
    };
    Ok(advice.map_or(Move::Roll, |advice| advice.best))
}

pub fn play(
    tx: &mut Transaction<'_>,
    table: &mut Table,
    decision: Decision,
    action: Move,
    by: By,
) -> Result<Vec<RoundEvent>, Illegal> {
    let (round, nonce) = (table.round().ok_or(Illegal::Over)?, table.nonce);
    let dice = decision.dice_for(action)?;
    let faces = tx
        .chance
        .throw(table.seed(), round.next_throw(), nonce, dice);
    let mut act = Act::new(action, nonce, faces, by);
    if by == By::Player && decision.has_choice() && round.rules().mode.has_advice() {
        act.verdict = judge(tx, table, round, action);
    }
    let player = decision.player;
    table.apply(Play { player, act }, tx.now)
}

/// Posts a round's events to the ledger, and makes news of them. Whoever stakes chips has been loaded.
pub fn follow(
    tx: &mut Transaction<'_>,
    table: &Table,
    events: Vec<RoundEvent>,
) -> Result<(), Error> {
    let occupant = |player: Player| table.seat(player).map(|seat| seat.occupant.clone());
    for event in events {
        let news = match event {
            RoundEvent::Staked(id, chips) => {
                if !tx.transfer(id, |purse| purse.stake(table.id, chips))? {
                    return Err(Error::Damaged(format!(
                        "player {id} staked chips that they lack"
                    )));
                }
                None
            }
            RoundEvent::TurnEnded(turn) => {
                occupant(turn.player).map(|who| Event::TurnEnded(who, turn))
            }
            RoundEvent::PassBegan(kind, players) => Some(Event::PassBegan {
                kind,
                legs: table.round().map_or(1, |round| round.rules().rounds),
                players: players.into_iter().filter_map(occupant).collect(),
            }),
            RoundEvent::TurnBegan => Some(Event::TurnBegan),
            RoundEvent::Readied => Some(Event::Readied),
            RoundEvent::CupsLifted => Some(Event::CupsLifted),
        };
        tx.events.extend(news);
    }
    Ok(())
}

/// Takes a finalist who is out of the tournament out of its final too, so that nobody plays against
/// a score that cannot win.
pub fn withdraw(tx: &mut Transaction<'_>, table: &mut Table, player: Player) -> Result<(), Error> {
    let events = table.withdraw(player, tx.now);
    follow(tx, table, events)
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
