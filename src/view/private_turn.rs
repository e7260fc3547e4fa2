//! A turn that only its player sees: the dice so far, and the buttons that move them on.

use super::language::say;
use super::voice::dotted;
use super::{Button, Hand, Line, Press, Voice, buttons, table};
use crate::game::{Move, Score, Turn};
use crate::odds::clear_move_alone;

/// The turn as it stands `now`, under its `earlier` throws.
pub fn dice(voice: Voice<'_>, earlier: &[Turn], now: &Turn) -> Vec<Line> {
    let mut lines = Vec::from_iter(
        earlier
            .iter()
            .map(|then| Line::EarlierThrow(Hand::of(then))),
    );
    let rolls_left = say!(voice, "card-rolls-left", rolls = now.rolls_left());
    let progress = table::amounts_to(voice, now)
        .into_iter()
        .chain([rolls_left]);
    lines.extend([Line::Dice(Hand::of(now)), Line::Text(dotted(progress))]);
    lines.extend(table::too_early(voice, now).map(Line::Small));
    lines
}

/// `point` is the score that the turn has to reach, if there is one. `press` is given `None` for Quick roll.
pub fn moves(
    voice: Voice<'_>,
    now: &Turn,
    point: Option<Score>,
    press: impl Fn(Option<Move>) -> Press,
) -> Vec<Button> {
    if now.is_over() {
        Vec::new()
    } else if now.has_choice() {
        let best = clear_move_alone(now, point);
        let first = (best.unwrap_or(Move::Keep), best.is_some());
        buttons::choices(voice, now, first, |action| press(Some(action)))
    } else {
        buttons::throws(voice, now, press(Some(Move::Roll)), press(None))
    }
}
