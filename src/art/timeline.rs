//! Several lines over the same steps, with one step picked out.

use super::canvas::{Anchor, Canvas, Colour};
use super::style::{DIM, GOLD, GRID, LABEL_SIZE, MARGIN, WIDTH, heading};
use crate::base::digits::Digits;

/// Yellow, blue, red, green and purple, as the square emojis are.
const COLOURS: [Colour; Timeline::COLOURED] = [
    GOLD,
    [85, 172, 238],
    [240, 80, 96],
    [120, 200, 89],
    [186, 142, 234],
];
const UNCOLOURED: Colour = [116, 132, 158];
const BAND: Colour = [44, 64, 100];

#[derive(Clone, Debug)]
pub struct Timeline {
    pub title: String,
    pub across: String,
    /// The lowest and highest value to make room for.
    pub range: (f64, f64),
    /// The step of each of a line's values. One that repeats makes the line jump.
    pub steps: Vec<usize>,
    /// The first is drawn on top.
    pub lines: Vec<Vec<f64>>,
    /// The step that ends here is picked out.
    pub marked: Option<usize>,
}

impl Timeline {
    /// How many lines get a colour of their own.
    pub const COLOURED: usize = 5;

    pub(super) fn draw(&self, canvas: &mut Canvas, height: f32, digits: Digits) -> Option<()> {
        heading(canvas, &self.title, 0.0);
        let (low, high) = self.range;
        let mut round_steps =
            (0..18).flat_map(|power| [1.0, 2.0, 5.0].map(|lead| lead * 10_f64.powi(power)));
        let step = round_steps.find(|step| (high - low) / step <= 4.0)?;
        let ticks = (low / step).floor() as i64..=(high / step).ceil() as i64;
        let label = |tick: i64| digits.fraction(tick as f64 * step, 0).replace('-', "−");
        let widest = ticks
            .clone()
            .map(|tick| canvas.text_width(&label(tick), LABEL_SIZE))
            .fold(0.0, f32::max);
        let (left, right) = (MARGIN + widest + 14.0, WIDTH - MARGIN - 8.0);
        let (ceiling, floor) = (92.0, height - 66.0);
        let steps = *self.steps.last()?;
        let x = |at: usize| left + (right - left) * at as f32 / steps.max(1) as f32;
        let (bottom, top) = (*ticks.start() as f64, *ticks.end() as f64);
        let y = |value: f64| {
            floor - (floor - ceiling) * ((value / step - bottom) / (top - bottom)) as f32
        };

        if let Some(end @ 1..) = self.marked {
            canvas.rounded(
                [x(end - 1) - 3.0, ceiling - 12.0, x(end) + 3.0, floor + 12.0],
                6.0,
                BAND,
            );
        }
        for tick in ticks {
            let level = y(tick as f64 * step);
            canvas.line(&[(left, level), (right, level)], 2.0, GRID);
            canvas.text(
                &label(tick),
                (left - 14.0, level + 8.0),
                Anchor::End,
                LABEL_SIZE,
                DIM,
            );
        }
        for (text, x, anchor) in [
            ("0", left, Anchor::Start),
            (self.across.as_str(), (left + right) / 2.0, Anchor::Middle),
            (&steps.to_string(), right, Anchor::End),
        ] {
            canvas.text(text, (x, floor + 44.0), anchor, LABEL_SIZE, DIM);
        }
        for (rank, line) in self.lines.iter().enumerate().rev() {
            let path: Vec<(f32, f32)> = self
                .steps
                .iter()
                .zip(line)
                .map(|(&at, &value)| (x(at), y(value)))
                .collect();
            let (colour, width) = COLOURS
                .get(rank)
                .map_or((UNCOLOURED, 2.0), |&colour| (colour, 5.0));
            canvas.line(&path, width, colour);
            canvas.circle(*path.last()?, width + 3.0, colour);
        }
        Some(())
    }
}
