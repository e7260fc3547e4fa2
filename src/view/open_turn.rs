//! Someone's own turns in an open round: their dice and their buttons.

use super::language::say;
use super::message::{Button, Hand, Line};
use super::press::Press;
use super::private_turn;
use super::voice::{Voice, bold};
use crate::app::OpenMove;
use crate::base::ids::RoundNumber;
use crate::game::{Commitment, FinishedLeg, OpenTurn, Score};

/// A row of dice for each turn that is over.
pub fn finished(voice: Voice<'_>, turn: &OpenTurn) -> Vec<Line> {
    let row = |leg: &FinishedLeg| {
        let words = match leg.turn.score() {
            Score::NOTHING => say!(voice, "own-bust", banked = leg.turn.banked().len()),
            Score::MIDNIGHT => say!(voice, "own-midnight"),
            score => bold(&voice.score(score)),
        };
        Line::Throw(Hand::of(&leg.turn), words)
    };
    turn.finished().iter().map(row).collect()
}

/// The turns that are over, and under them the total or the turn in play.
pub fn lines(voice: Voice<'_>, turn: &OpenTurn) -> Vec<Line> {
    let mut lines = finished(voice, turn);
    if let Some(score) = turn.score() {
        lines.push(Line::Heading(say!(voice, "own-score", score = score.0)));
        return lines;
    }
    if !turn.legs().is_one() {
        lines.push(Line::Text(say!(
            voice,
            "own-leg",
            leg = turn.finished().len() + 1,
            legs = turn.legs().count(),
            total = turn.total().0
        )));
    }
    let (now, mut earlier) = (turn.now(), turn.throws_of_leg());
    earlier.pop();
    lines.extend(private_turn::dice(voice, &earlier, &now));
    lines.extend(
        turn.plays()
            .is_empty()
            .then(|| Line::Small(say!(voice, "card-order"))),
    );
    lines
}

/// `point` is the score that this turn has to reach, if there is one.
pub fn moves(
    voice: Voice<'_>,
    round: RoundNumber,
    turn: &OpenTurn,
    point: Option<Score>,
) -> Vec<Button> {
    let step = turn.plays().len() as u8;
    private_turn::moves(voice, &turn.now(), point, |action| {
        Press::OpenMove(OpenMove {
            round,
            step,
            action,
        })
    })
}

pub fn seal(voice: Voice<'_>, round: RoundNumber, commitment: Commitment) -> Line {
    Line::Small(say!(
        voice,
        "open-seal",
        round = round.0,
        digits = commitment.seal()
    ))
}
