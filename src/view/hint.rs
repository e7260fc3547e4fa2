//! The best move, and how the others compare.

use super::figures::Figure;
use super::language::say;
use super::{Block, Line, Message, Voice, buttons};
use crate::game::Turn;
use crate::odds::Advice;

pub fn hint(voice: Voice<'_>, turn: &Turn, advice: &Advice) -> Message {
    let best = buttons::move_label(voice, advice.best, turn);
    let mut lines = vec![Line::Text(say!(voice, "hint-best", action = best))];
    for &(action, value) in &advice.choices {
        let figure = Figure::of(advice, value).phrase(voice, 1);
        let action = buttons::move_label(voice, action, turn);
        lines.push(Line::Text(say!(
            voice,
            "hint-choice",
            action = action,
            figure = figure
        )));
    }
    lines.push(Line::Small(if advice.is_exact {
        say!(voice, "hint-exact")
    } else {
        say!(voice, "hint-estimate")
    }));
    lines.push(Line::Small(say!(voice, "hint-no-credit")));
    Message::private(vec![Block::Lines(lines)])
}
