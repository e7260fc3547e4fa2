//! Someone's own turn in an open round: its dice and its buttons.

use super::language::say;
use super::message::{Button, Hand, Line, Weight};
use super::press::Press;
use super::voice::{Voice, dotted};
use super::{buttons, table};
use crate::app::OpenMove;
use crate::base::ids::RoundNumber;
use crate::game::{Commitment, Move, OpenTurn, Score, Turn};

/// Every throw, the latest large.
pub fn dice(turn: &OpenTurn) -> Vec<Line> {
    let mut earlier = turn.throws();
    earlier.pop();
    let mut lines: Vec<Line> = earlier
        .iter()
        .map(|turn| Line::EarlierThrow(Hand::of(turn)))
        .collect();
    lines.push(Line::Dice(Hand::of(&turn.now())));
    lines
}

/// What the dice of an unfinished turn amount to.
pub fn progress(voice: Voice<'_>, turn: &Turn) -> Vec<Line> {
    let mut lines = vec![Line::Text(dotted(
        table::amounts_to(voice, turn).into_iter().chain([say!(
            voice,
            "card-rolls-left",
            rolls = turn.rolls_left()
        )]),
    ))];
    let lesson = match turn.rolls() {
        0 => Some(say!(voice, "card-order")),
        _ => table::too_early(voice, turn),
    };
    lines.extend(lesson.map(Line::Small));
    lines
}

/// Such as "You scored 9".
pub fn scored(voice: Voice<'_>, turn: &Turn) -> String {
    match turn.score() {
        Score::NOTHING => say!(voice, "own-bust", banked = turn.banked().len()),
        Score::MIDNIGHT => say!(voice, "own-midnight"),
        score => say!(voice, "own-score", score = score.0),
    }
}

/// Keep is bright from a cargo of `good`.
pub fn moves(voice: Voice<'_>, round: RoundNumber, turn: &OpenTurn, good: Score) -> Vec<Button> {
    let (now, step) = (turn.now(), turn.plays().len() as u8);
    let press = |action: Option<Move>| {
        Press::OpenMove(OpenMove {
            round,
            step,
            action,
        })
    };
    let button = |action: Move, weight: Weight| {
        Button::new(
            buttons::move_label(voice, action, &now),
            press(Some(action)),
            weight,
        )
    };
    if now.is_over() {
        return Vec::new();
    }
    let mut moves = vec![button(Move::Roll, Weight::Primary)];
    if now.has_choice() {
        moves.push(button(
            Move::Keep,
            if now.score() >= good {
                Weight::Good
            } else {
                Weight::Quiet
            },
        ));
    } else if now.rolls_left() > 1 {
        moves.push(Button::new(
            say!(voice, "button-quick"),
            press(None),
            Weight::Quiet,
        ));
    }
    moves
}

pub fn seal(voice: Voice<'_>, round: RoundNumber, commitment: Commitment) -> Line {
    Line::Small(say!(
        voice,
        "open-seal",
        round = round.0,
        digits = commitment.seal()
    ))
}
