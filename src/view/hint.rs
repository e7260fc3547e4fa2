//! The best move, and how the others compare.

use super::language::say;
use super::{Block, Line, Message, Voice, buttons, odds};
use crate::game::Turn;
use crate::odds::{Advice, Goal};

pub fn hint(voice: Voice<'_>, turn: &Turn, advice: &Advice) -> Message {
    let best = buttons::move_label(voice, advice.best, turn);
    let mut lines = vec![Line::Text(say!(voice, "hint-best", action = best))];
    for &(action, value) in &advice.choices {
        let figure = match advice.goal {
            Goal::Win => say!(voice, "chance-to-win", chance = voice.percent(value, 1)),
            Goal::TopThePass | Goal::CatchTheLeader => {
                say!(voice, "chance-to-top", chance = voice.roughly(value))
            }
            Goal::BestAverage => say!(voice, "hint-average", score = voice.decimal(value, 1)),
        };
        let action = buttons::move_label(voice, action, turn);
        lines.push(Line::Text(say!(
            voice,
            "hint-choice",
            action = action,
            figure = figure
        )));
    }
    lines.push(Line::Small(match advice.goal {
        Goal::Win => say!(voice, "hint-exact"),
        Goal::TopThePass => odds::not_exact(voice),
        Goal::CatchTheLeader => say!(voice, "hint-last-leg"),
        Goal::BestAverage => say!(voice, "hint-early-leg"),
    }));
    Message::private(vec![Block::Lines(lines)])
}
