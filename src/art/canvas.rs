//! The few shapes and the text that the pictures are made of.

use ab_glyph::{Font, FontRef, ScaleFont};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

/// Red, green and blue.
pub type Colour = [u8; 3];

/// Which part of a text sits at the given place.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

pub struct Canvas {
    pixels: Pixmap,
    font: FontRef<'static>,
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

impl Canvas {
    pub fn new(width: u32, height: u32) -> Option<Self> {
        Some(Self {
            pixels: Pixmap::new(width, height)?,
            font: FontRef::try_from_slice(dejavu::sans::regular()).ok()?,
        })
    }

    pub fn png(&self) -> Option<Vec<u8>> {
        self.pixels.encode_png().ok()
    }

    fn fill(&mut self, path: Option<Path>, colour: Colour) {
        if let Some(path) = path {
            self.pixels.fill_path(
                &path,
                &paint(colour),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
    }

    pub fn circle(&mut self, (x, y): (f32, f32), radius: f32, colour: Colour) {
        self.fill(PathBuilder::from_circle(x, y, radius), colour);
    }

    pub fn rounded(&mut self, [left, top, right, bottom]: [f32; 4], radius: f32, colour: Colour) {
        let radius = radius.min((right - left) / 2.0).min((bottom - top) / 2.0);
        let mut path = PathBuilder::new();
        path.move_to(left, top + radius);
        path.quad_to(left, top, left + radius, top);
        path.line_to(right - radius, top);
        path.quad_to(right, top, right, top + radius);
        path.line_to(right, bottom - radius);
        path.quad_to(right, bottom, right - radius, bottom);
        path.line_to(left + radius, bottom);
        path.quad_to(left, bottom, left, bottom - radius);
        path.close();
        self.fill(path.finish(), colour);
    }

    pub fn line(&mut self, points: &[(f32, f32)], width: f32, colour: Colour) {
        let mut path = PathBuilder::new();
        for (at, &(x, y)) in points.iter().enumerate() {
            if at == 0 {
                path.move_to(x, y)
            } else {
                path.line_to(x, y)
            }
        }
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path.finish() {
            self.pixels
                .stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        }
    }

    pub fn text_width(&self, text: &str, size: f32) -> f32 {
        let font = self.font.as_scaled(size);
        text.chars()
            .map(|letter| font.h_advance(font.glyph_id(letter)))
            .sum()
    }

    /// `y` is the baseline.
    pub fn text(
        &mut self,
        text: &str,
        (x, y): (f32, f32),
        anchor: Anchor,
        size: f32,
        colour: Colour,
    ) {
        let mut x = match anchor {
            Anchor::Start => x,
            Anchor::Middle => x - self.text_width(text, size) / 2.0,
            Anchor::End => x - self.text_width(text, size),
        };
        let font = self.font.as_scaled(size);
        for letter in text.chars() {
            let glyph = font.glyph_id(letter);
            if let Some(outline) = font.outline_glyph(glyph.with_scale_and_position(size, (x, y))) {
                let corner = outline.px_bounds().min;
                let (width, pixels) = (self.pixels.width() as usize, self.pixels.data_mut());
                outline.draw(|across, down, cover| {
                    let (column, row) = (
                        corner.x as usize + across as usize,
                        corner.y as usize + down as usize,
                    );
                    // Text only ever lies on an opaque ground, so its alpha is left alone.
                    for (channel, ink) in pixels
                        .iter_mut()
                        .skip((row * width + column) * 4)
                        .zip(colour)
                    {
                        *channel = (f32::from(*channel)
                            + (f32::from(ink) - f32::from(*channel)) * cover.min(1.0))
                            as u8;
                    }
                });
            }
            x += font.h_advance(glyph);
        }
    }
}
