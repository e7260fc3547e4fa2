//! Everyone's prospects, throw by throw. Names go in the message, since no font has them all.

use super::{figure, name};
use crate::app::RoundReview;
use crate::art::{Chart, Timeline};
use crate::odds::Goal;
use crate::view::language::say;
use crate::view::message::{Attachment, Content, Line};
use crate::view::voice::{Voice, dotted};

/// In the order of the chart's colours.
const SWATCHES: [&str; Timeline::COLOURED] = ["🟨", "🟦", "🟥", "🟩", "🟪"];
const SPARKS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const MOST_SPARKS: usize = 16;

/// The chart, and its legend.
pub fn chart(voice: Voice<'_>, reviewed: &RoundReview) -> (Attachment, Line) {
    let (review, players) = (&reviewed.review, &reviewed.over.ended.log().seats);
    let scale = if review.goal.is_in_chips() {
        voice.rules.amount.0 as f64
    } else {
        100.0
    };
    let line = |seat: usize| {
        Vec::from_iter(
            review
                .timeline
                .iter()
                .map(|values| review.goal.figure(values[seat]) * scale),
        )
    };
    let by_seat: Vec<Vec<f64>> = (0..players.len()).map(line).collect();
    let peak = |line: &Vec<f64>| line.iter().copied().fold(f64::MIN, f64::max);
    let peaks: Vec<f64> = by_seat.iter().map(peak).collect();
    let highest = |seat: usize| (Some(players[seat]) == reviewed.reader, peaks[seat]);
    // The reader is always told apart, and then whoever got furthest.
    let mut seats: Vec<usize> = (0..players.len()).collect();
    seats.sort_by(|&one, &other| {
        highest(other)
            .partial_cmp(&highest(one))
            .unwrap_or(one.cmp(&other))
    });
    let lines: Vec<Vec<f64>> = seats.iter().map(|&seat| by_seat[seat].clone()).collect();

    let named = seats
        .iter()
        .zip(SWATCHES)
        .map(|(&seat, swatch)| format!("{swatch}\u{A0}{}", name(voice, reviewed, players[seat])));
    let mut legend: Vec<String> = named.collect();
    if let Some(count @ 1..) = seats.len().checked_sub(SWATCHES.len()) {
        legend.push(say!(voice, "review-others", count = count));
    }
    let range = match review.goal {
        goal if goal.is_in_chips() => lines
            .iter()
            .flatten()
            .fold((-1.0, 1.0), |(low, high): (f64, f64), &value| {
                (low.min(value), high.max(value))
            }),
        _ => (0.0, 100.0),
    };
    let in_words = |((&seat, line), swatch): ((&usize, &Vec<f64>), &str)| {
        let end = figure(reviewed, review.timeline[review.timeline.len() - 1][seat]);
        Line::Text(format!(
            "{swatch} {} {}",
            sparks(line, range),
            end.phrase(voice, 0)
        ))
    };
    let title = match review.goal {
        Goal::Win | Goal::CarriedPot => say!(voice, "review-chart-win"),
        Goal::Drinks => say!(voice, "review-chart-drinks"),
        Goal::Chips | Goal::Buying => say!(voice, "review-chart-chips"),
    };
    let attachment = Attachment {
        file_name: "review.png".into(),
        alt: say!(
            voice,
            "review-chart-alt",
            title = &title,
            throws = review.throws[review.throws.len() - 1]
        ),
        fallback: seats
            .iter()
            .zip(&lines)
            .zip(SWATCHES)
            .map(in_words)
            .collect(),
        content: Content::Chart(
            Chart::Timeline(Timeline {
                title: if review.is_exact {
                    title
                } else {
                    say!(voice, "review-chart-estimated", title = title)
                },
                across: say!(voice, "review-chart-across"),
                range,
                steps: review.throws.clone(),
                lines,
                marked: review.swing.as_ref().map(|swing| swing.throw),
            }),
            voice.digits,
        ),
    };
    (attachment, Line::Text(dotted(legend)))
}

fn sparks(line: &[f64], (low, high): (f64, f64)) -> String {
    let count = line.len().min(MOST_SPARKS);
    let spark = |at: usize| {
        let value = line[at * (line.len() - 1) / (count - 1).max(1)];
        let level = ((value - low) / (high - low) * 7.0).round() as usize;
        SPARKS[level.min(7)]
    };
    (0..count).map(spark).collect()
}
