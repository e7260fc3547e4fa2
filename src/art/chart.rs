//! The kinds of chart, and drawing bars and a line of chips.

use super::canvas::{Anchor, Canvas};
use super::style::{DIM, GOLD, GRID, GROUND, LABEL_SIZE, MARGIN, TEXT, WIDTH, heading};
use super::timeline::Timeline;
use crate::base::digits::Digits;
use crate::ledger::Chips;

const PANEL: f32 = 330.0;

#[derive(Clone, Debug)]
pub struct Bars {
    pub title: String,
    /// Each bar's label and its chance, from 0 to 1.
    pub bars: Vec<(String, f64)>,
}

#[derive(Clone, Debug)]
pub enum Chart {
    /// Panels, one above another.
    Bars(Vec<Bars>),
    Timeline(Timeline),
    Line {
        title: String,
        across: String,
        points: Vec<(u64, Chips)>,
    },
}

impl Chart {
    pub fn png(&self, digits: Digits) -> Option<Vec<u8>> {
        let height = match self {
            Self::Bars(panels) => PANEL * panels.len() as f32,
            Self::Line { .. } | Self::Timeline(_) => 420.0,
        };
        let mut canvas = Canvas::new(WIDTH as u32, height as u32)?;
        canvas.rounded([0.0, 0.0, WIDTH, height], 20.0, GROUND);
        match self {
            Self::Bars(panels) => panels
                .iter()
                .enumerate()
                .for_each(|(at, panel)| bars(&mut canvas, PANEL * at as f32, panel, digits)),
            Self::Timeline(timeline) => timeline.draw(&mut canvas, height, digits)?,
            Self::Line {
                title,
                across,
                points,
            } => line(&mut canvas, height, title, across, points, digits)?,
        }
        canvas.png()
    }
}

fn bars(canvas: &mut Canvas, top: f32, panel: &Bars, digits: Digits) {
    heading(canvas, &panel.title, top);
    let (ceiling, floor) = (top + 104.0, top + PANEL - 54.0);
    let count = panel.bars.len();
    let slot = (WIDTH - 2.0 * MARGIN) / count as f32;
    let tallest = panel
        .bars
        .iter()
        .map(|(_, chance)| *chance)
        .fold(f64::MIN_POSITIVE, f64::max);
    // A full table has room to label only some of its bars.
    let every = ((canvas.text_width("00.0", LABEL_SIZE) + 4.0) / slot).ceil() as usize;
    for (at, (label, chance)) in panel.bars.iter().enumerate() {
        let middle = MARGIN + slot * (at as f32 + 0.5);
        let peak = floor - (floor - ceiling) * (chance / tallest) as f32;
        let half = (slot * 0.38).min(60.0);
        canvas.rounded(
            [middle - half, peak.min(floor - 2.0), middle + half, floor],
            6.0,
            GOLD,
        );
        if at + 1 == count || (at % every == 0 && at + every < count) {
            canvas.text(
                &digits.fraction(chance * 100.0, 1),
                (middle, peak - 10.0),
                Anchor::Middle,
                LABEL_SIZE,
                TEXT,
            );
            canvas.text(
                label,
                (middle, floor + 32.0),
                Anchor::Middle,
                LABEL_SIZE,
                DIM,
            );
        }
    }
}

fn line(
    canvas: &mut Canvas,
    height: f32,
    title: &str,
    across: &str,
    points: &[(u64, Chips)],
    digits: Digits,
) -> Option<()> {
    heading(canvas, title, 0.0);
    let values = || points.iter().map(|(_, chips)| chips.0);
    let (lowest, highest, &(span, _)) = (values().min()?, values().max()?, points.last()?);
    // The smallest round step that covers the values in about four lines.
    let mut steps = (0..18).flat_map(|power| [1, 2, 5].map(|lead| lead * 10_i64.pow(power)));
    let step = steps.find(|&step| highest.saturating_sub(lowest) / 4 < step)?;
    let (bottom, top) = (
        lowest.div_euclid(step),
        highest.saturating_sub(1).div_euclid(step) + 1,
    );
    let top = top.max(bottom + 1);
    let tick = |line: i64| Chips(line.saturating_mul(step));

    let (left, right) = (
        MARGIN + canvas.text_width(&digits.whole(tick(top).0), LABEL_SIZE) + 14.0,
        WIDTH - MARGIN - 8.0,
    );
    let (ceiling, floor) = (92.0, height - 66.0);
    let y = |chips: Chips| {
        floor
            - (floor - ceiling) * (chips - tick(bottom)).0 as f32
                / (tick(top) - tick(bottom)).0 as f32
    };
    for chips in (bottom..=top).map(tick) {
        canvas.line(&[(left, y(chips)), (right, y(chips))], 2.0, GRID);
        canvas.text(
            &digits.whole(chips.0),
            (left - 14.0, y(chips) + 8.0),
            Anchor::End,
            LABEL_SIZE,
            DIM,
        );
    }
    let under = [
        ("0", left, Anchor::Start),
        (across, (left + right) / 2.0, Anchor::Middle),
        (&digits.whole(span.cast_signed()), right, Anchor::End),
    ];
    for (text, x, anchor) in under {
        canvas.text(text, (x, floor + 40.0), anchor, LABEL_SIZE, DIM);
    }
    let path: Vec<(f32, f32)> = points
        .iter()
        .map(|&(at, chips)| {
            (
                left + (right - left) * at as f32 / span.max(1) as f32,
                y(chips),
            )
        })
        .collect();
    canvas.line(&path, 6.0, GOLD);
    canvas.circle(*path.last()?, 9.0, GOLD);
    Some(())
}

#[cfg(test)]
mod tests {
    use tiny_skia::Pixmap;

    use super::*;
    use crate::art::canvas::Colour;

    /// The rows in which `column` of the decoded picture has this colour.
    fn rows(chart: &Chart, column: u32, colour: Colour) -> Vec<u32> {
        let picture = Pixmap::decode_png(&chart.png(Digits::ENGLISH).unwrap()).unwrap();
        let has_colour = |row: &u32| {
            let pixel = picture.pixel(column, *row).unwrap();
            [pixel.red(), pixel.green(), pixel.blue()] == colour
        };
        (0..picture.height()).filter(has_colour).collect()
    }

    #[test]
    fn bars_are_as_tall_as_their_chances_and_have_a_title() {
        let bars = [0.4, 0.2, 0.1]
            .map(|chance| ("seat".to_owned(), chance))
            .into();
        let chart = Chart::Bars(vec![Bars {
            title: "Hammer".into(),
            bars,
        }]);
        let heights = [137, 360, 583].map(|column| rows(&chart, column, GOLD).len());
        assert_eq!(heights, [172, 86, 43]);
        assert!(
            rows(&chart, 30, TEXT).len() > 15,
            "the stem of the title's H"
        );
    }

    #[test]
    fn the_line_rises_and_falls_with_the_chips() {
        let points = vec![(0, Chips(1000)), (1, Chips(1400)), (2, Chips(800))];
        let chart = Chart::Line {
            title: "Chips".into(),
            across: "rounds".into(),
            points,
        };
        let [start, peak, end] = [130, 400, 680].map(|column| rows(&chart, column, GOLD)[0]);
        assert!(peak < start && start < end, "{start}, {peak}, {end}");
    }
}
