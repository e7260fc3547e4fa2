//! A die's face, drawn to be read at the size of an emoji on a dark or a light page.

use super::canvas::Canvas;
use crate::game::Face;

/// Banked dice are gold on navy and loose ones black on white, so they differ without colour too.
pub fn die(face: Face, banked: bool) -> Option<Vec<u8>> {
    let gold = [255, 201, 64];
    let (edge, body, pip) = if banked {
        (gold, [18, 48, 96], gold)
    } else {
        ([112, 118, 130], [252, 251, 247], [22, 24, 30])
    };
    let mut canvas = Canvas::new(128, 128)?;
    canvas.rounded([2.0, 2.0, 126.0, 126.0], 32.0, edge);
    canvas.rounded([8.0, 8.0, 120.0, 120.0], 25.0, body);
    for cell in face.pip_cells() {
        let centre = |step: u8| 34.0 + 30.0 * f32::from(step);
        canvas.circle(
            (centre(cell % 3), centre(cell / 3)),
            if face.pips() == 1 { 17.0 } else { 12.0 },
            pip,
        );
    }
    canvas.png()
}
