//! What charts share. Each has its own dark ground, so it reads the same in any theme, and text
//! large enough for a phone that shows it at half size.

use super::canvas::{Anchor, Canvas, Colour};

pub const WIDTH: f32 = 720.0;
pub const MARGIN: f32 = 26.0;
pub const TITLE_SIZE: f32 = 34.0;
pub const LABEL_SIZE: f32 = 27.0;
pub const GROUND: Colour = [16, 32, 58];
pub const GRID: Colour = [58, 78, 110];
pub const TEXT: Colour = [244, 246, 250];
pub const DIM: Colour = [176, 190, 212];
pub const GOLD: Colour = [255, 201, 64];

/// The title of a panel that begins at `top`, shrunk if its language needs more room.
pub fn heading(canvas: &mut Canvas, title: &str, top: f32) {
    let fit = (WIDTH - 2.0 * MARGIN) / canvas.text_width(title, TITLE_SIZE);
    canvas.text(
        title,
        (MARGIN, top + 52.0),
        Anchor::Start,
        TITLE_SIZE * fit.min(1.0),
        TEXT,
    );
}
