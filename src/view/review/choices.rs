//! Each real choice in a round, with the best move and what any other cost.

use super::name;
use crate::app::RoundReview;
use crate::game::{Move, PassKind, Verdict};
use crate::stats::Decision;
use crate::view::buttons::{self, move_label};
use crate::view::figures::Figure;
use crate::view::language::say;
use crate::view::message::{Block, Button, Line, Message, Tone};
use crate::view::press::Press;
use crate::view::voice::{Voice, dotted};

/// How many fit beside the rest of the story, and on a page of their own.
const IN_BRIEF: usize = 4;
const ON_A_PAGE: usize = 8;

/// All of them if they fit. Otherwise the reader's and the costliest, and a button for the rest.
pub fn in_brief(voice: Voice<'_>, reviewed: &RoundReview) -> (Vec<Line>, Option<Button>) {
    let all = &reviewed.review.decisions;
    let weight = |at: &usize| {
        (
            Some(all[*at].player) == reviewed.reader,
            all[*at].advice.cost(all[*at].act.action),
        )
    };
    let mut shown: Vec<usize> = (0..all.len()).collect();
    shown.sort_by(|one, other| {
        weight(other)
            .partial_cmp(&weight(one))
            .unwrap_or(one.cmp(other))
    });
    shown.truncate(IN_BRIEF);
    shown.sort_unstable();
    let mut lines = vec![Line::Gap];
    lines.extend(
        shown
            .iter()
            .flat_map(|&at| decision(voice, reviewed, &all[at])),
    );
    if all.is_empty() {
        lines.push(Line::Text(say!(voice, "review-no-choices")));
    }
    let label = say!(voice, "button-choices", count = all.len());
    let rest = Button::quiet(label, Press::Choices(reviewed.over.ended.log().number, 0));
    (lines, (all.len() > IN_BRIEF).then_some(rest))
}

/// Pages count from 1. Page 0 is the first as a new message, so that the story stays.
pub fn page(voice: Voice<'_>, reviewed: &RoundReview, asked: u16) -> Message {
    let (all, number) = (&reviewed.review.decisions, reviewed.over.ended.log().number);
    let last = all.len().div_ceil(ON_A_PAGE).max(1) as u16;
    let page = asked.clamp(1, last);
    let mut lines = vec![Line::Subheading(say!(
        voice,
        "review-choices-title",
        round = number.0
    ))];
    let listed = all
        .iter()
        .skip(usize::from(page - 1) * ON_A_PAGE)
        .take(ON_A_PAGE);
    lines.extend(listed.flat_map(|choice| decision(voice, reviewed, choice)));
    let turn_to = |label: String, page: u16| Button::quiet(label, Press::Choices(number, page));
    let mut buttons = Vec::new();
    buttons.extend((page > 1).then(|| turn_to(say!(voice, "button-previous"), page - 1)));
    buttons.extend((page < last).then(|| turn_to(say!(voice, "button-next"), page + 1)));
    buttons.push(buttons::home(voice));
    if last > 1 {
        lines.push(Line::Small(say!(voice, "board-page", page = page)));
    }
    Message {
        in_place: asked > 0,
        ..Message::private(vec![
            Block::Card(Tone::Calm, lines),
            Block::Buttons(buttons),
        ])
    }
}

fn decision(voice: Voice<'_>, reviewed: &RoundReview, decision: &Decision) -> [Line; 2] {
    let Decision {
        turn, advice, act, ..
    } = decision;
    let verdict = if decision.is_mistake() {
        "mistake"
    } else {
        "best"
    };
    let who = name(voice, reviewed, decision.player);
    let made = if turn.is_at_an_offer() {
        let (score, price) = (turn.score().0, voice.rules.bet().0);
        match (act.action == Move::Buy, decision.is_mistake()) {
            (true, false) => say!(
                voice,
                "review-good-buy",
                who = who,
                score = score,
                price = price
            ),
            (true, true) => say!(
                voice,
                "review-bad-buy",
                who = who,
                score = score,
                price = price
            ),
            (false, false) => say!(voice, "review-good-pass", who = who, score = score),
            (false, true) => say!(voice, "review-missed-bargain", who = who, score = score),
        }
    } else {
        say!(
            voice,
            "review-choice",
            verdict = verdict,
            who = who,
            score = turn.score().0,
            rolls = turn.rolls_left(),
            action = move_label(voice, act.action, turn)
        )
    };
    let mut notes = vec![say!(
        voice,
        "review-best",
        action = move_label(voice, advice.best, turn)
    )];
    for &(action, _) in advice
        .choices
        .iter()
        .filter(|(action, _)| *action != advice.best)
    {
        let amount = Figure::of(advice, advice.cost(action)).amount(voice);
        notes.push(say!(
            voice,
            "review-costs",
            action = move_label(voice, action, turn),
            amount = amount
        ));
    }
    notes.extend(match decision.pass {
        PassKind::Leg(_) if !voice.rules.is_match() => None,
        PassKind::Leg(leg) => Some(say!(
            voice,
            "card-leg",
            leg = leg,
            legs = voice.rules.rounds
        )),
        PassKind::RollOff | PassKind::DrinksRollOff => Some(say!(voice, "card-roll-off")),
    });
    notes.extend((act.verdict == Some(Verdict::Hinted)).then(|| say!(voice, "review-hinted")));
    [Line::Text(made), Line::Small(dotted(notes))]
}
