//! How a finished round was won and lost.

mod chart;
mod choices;

use super::buttons;
use super::figures::Figure;
use super::language::say;
use super::message::{Block, Button, Hand, Line, Message};
use super::press::Press;
use super::verify;
use super::voice::Voice;
use crate::app::RoundReview;
use crate::game::Player;
use crate::stats::Swing;

pub fn review(voice: Voice<'_>, reviewed: &RoundReview) -> Message {
    let voice = voice.under(reviewed.over.ended.log().rules);
    if let Some(page) = reviewed.page {
        return choices::page(voice, reviewed, page);
    }
    let number = reviewed.over.ended.log().number;
    let mut lines = vec![Line::Subheading(say!(
        voice,
        "review-title",
        round = number.0
    ))];
    lines.extend(
        reviewed
            .review
            .swing
            .iter()
            .flat_map(|throw| swing(voice, reviewed, throw)),
    );
    lines.extend(luck_and_play(voice, reviewed));
    let (some_choices, all_choices) = choices::in_brief(voice, reviewed);
    lines.extend(some_choices);
    lines.extend(seal(voice, reviewed));
    let (chart, legend) = chart::chart(voice, reviewed);
    lines.extend([Line::Gap, legend]);
    let record = Button::quiet(say!(voice, "button-record"), Press::Verify(number));
    let buttons = all_choices
        .into_iter()
        .chain([record, buttons::home(voice)])
        .collect();
    Message {
        attachment: Some(chart),
        ..Message::private(vec![Block::Lines(lines), Block::Buttons(buttons)])
    }
}

fn name(voice: Voice<'_>, reviewed: &RoundReview, player: Player) -> String {
    voice.among(&reviewed.over.players, player)
}

fn figure(reviewed: &RoundReview, value: f64) -> Figure {
    Figure {
        goal: reviewed.review.goal,
        value,
        is_exact: reviewed.review.is_exact,
    }
}

fn swing(voice: Voice<'_>, reviewed: &RoundReview, swing: &Swing) -> [Line; 3] {
    let thrower = name(voice, reviewed, swing.thrower);
    let who = name(voice, reviewed, reviewed.over.ended.log().seats[swing.seat]);
    let before = figure(reviewed, swing.before).number(voice, 0);
    let after = figure(reviewed, swing.after).phrase(voice, 0);
    [
        Line::Text(say!(
            voice,
            "review-swing",
            throw = swing.throw,
            who = thrower
        )),
        Line::Dice(Hand::of(&swing.turn)),
        Line::Text(say!(
            voice,
            "review-swing-moved",
            who = who,
            before = before,
            after = after
        )),
    ]
}

fn luck_and_play(voice: Voice<'_>, reviewed: &RoundReview) -> Vec<Line> {
    let (review, seats) = (&reviewed.review, &reviewed.over.ended.log().seats);
    let Some(seat) = seats.iter().position(|&seat| Some(seat) == reviewed.reader) else {
        return Vec::new();
    };
    let (luck, cost) = review.luck_and_cost(seats[seat], seat);
    let start = figure(reviewed, review.timeline[0][seat]).phrase(voice, 1);
    let side = if luck < 0.0 { "against" } else { "with" };
    let mut own = review
        .decisions
        .iter()
        .filter(|decision| decision.player == seats[seat]);
    let play = if cost > 0.0 {
        say!(
            voice,
            "review-play-cost",
            amount = figure(reviewed, cost).amount(voice)
        )
    } else if own.next().is_some() {
        say!(voice, "review-play-perfect")
    } else {
        say!(voice, "review-play-none")
    };
    vec![
        Line::Gap,
        Line::Text(say!(voice, "review-you", start = start)),
        Line::Text(say!(
            voice,
            "review-luck",
            side = side,
            amount = figure(reviewed, luck).amount(voice)
        )),
        Line::Text(play),
    ]
}

fn seal(voice: Voice<'_>, reviewed: &RoundReview) -> [Line; 3] {
    let verdict = verify::verdict(voice, reviewed.over.ended.log().number, reviewed.checks_out);
    let digits = reviewed.over.ended.seed.commitment().seal();
    [
        Line::Gap,
        Line::Text(verdict),
        Line::Small(say!(voice, "verify-seal", digits = digits)),
    ]
}
