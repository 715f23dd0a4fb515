use std::io;

use ab_glyph::{Font, OutlineCurve};
use tiny_skia::{
    Color, ColorU8, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke,
    Transform,
};

use super::font::{self, FONT};
use super::palette::Colour;
use super::scene::{ORIGIN, Scene};
use super::shape::{Anchor, Point, Shape};
use crate::draw::drawing::Drawing;

pub(super) fn encode(drawing: &Drawing<'_>) -> io::Result<Vec<u8>> {
    let scene = Scene::new(drawing, u32::MAX);
    let [across, down] = scene.axes;
    let mut canvas =
        Pixmap::new(scene.page.0 as u32, scene.page.1 as u32).ok_or(io::ErrorKind::InvalidInput)?;
    canvas.fill(Color::WHITE);
    let (width, colours) = (
        canvas.width(),
        Vec::from_iter(scene.blocks.iter().map(|block| block.colour())),
    );
    for (x, y) in (0..down.pixels).flat_map(|y| (0..across.pixels).map(move |x| (x, y))) {
        let block =
            y * down.blocks / down.pixels * across.blocks + x * across.blocks / across.pixels;
        let [red, green, blue] = colours[block as usize];
        let pixel = (y + ORIGIN.1) * width + x + ORIGIN.0;
        canvas.pixels_mut()[pixel as usize] =
            ColorU8::from_rgba(red, green, blue, 255).premultiply();
    }
    for (_, shape) in &scene.shapes {
        paint_shape(&mut canvas, shape);
    }
    canvas.encode_png().map_err(io::Error::other)
}

/// Returns `None` for a shape with no extent.
fn paint_shape(canvas: &mut Pixmap, shape: &Shape) -> Option<()> {
    let inset = Transform::from_translate(ORIGIN.0 as f32, ORIGIN.1 as f32);
    let (path, fill, outline) = match *shape {
        Shape::Lines {
            ref points,
            width,
            colour,
        } => (lines(points)?, None, Some((width, colour))),
        Shape::Box {
            centre,
            size,
            rounding,
            colour,
            rim,
        } => (
            rounded(centre, size, rounding)?,
            Some(colour),
            rim.map(|rim| (1.0, rim)),
        ),
        Shape::Text {
            ref content,
            at,
            anchor,
            size,
            colour,
        } => (letters(content, at, anchor, size)?, Some(colour), None),
    };
    if let Some(colour) = fill {
        canvas.fill_path(&path, &paint(colour), FillRule::Winding, inset, None);
    }
    let (width, colour) = outline?;
    let stroke = Stroke {
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    canvas.stroke_path(&path, &paint(colour), &stroke, inset, None);
    Some(())
}

fn lines(points: &[(Point, bool)]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for &((x, y), is_joined) in points {
        if is_joined && !path.is_empty() {
            path.line_to(x, y)
        } else {
            path.move_to(x, y)
        }
    }
    path.finish()
}

fn rounded((x, y): Point, (width, height): Point, radius: f32) -> Option<Path> {
    /// How far from a corner the handles of a quarter circle lie, in radii.
    const HANDLE: f32 = 0.4477;
    let mut path = PathBuilder::new();
    // Clockwise from the top right: each corner, and the directions in and out of it.
    for (side, way_in, way_out) in [
        ((1.0, -1.0), (1.0, 0.0), (0.0, 1.0)),
        ((1.0, 1.0), (0.0, 1.0), (-1.0, 0.0)),
        ((-1.0, 1.0), (-1.0, 0.0), (0.0, -1.0)),
        ((-1.0, -1.0), (0.0, -1.0), (1.0, 0.0)),
    ] {
        let along = |(dx, dy): Point, by: f32| {
            (
                x + side.0 * width / 2.0 + dx * by,
                y + side.1 * height / 2.0 + dy * by,
            )
        };
        let (a, b) = (along(way_in, -radius), along(way_in, -radius * HANDLE));
        let (c, d) = (along(way_out, radius * HANDLE), along(way_out, radius));
        if path.is_empty() {
            path.move_to(a.0, a.1)
        } else {
            path.line_to(a.0, a.1)
        }
        path.cubic_to(b.0, b.1, c.0, c.1, d.0, d.1);
    }
    path.close();
    path.finish()
}

fn letters(text: &str, (x, y): Point, anchor: Anchor, size: f32) -> Option<Path> {
    let before = match anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => 0.5,
        Anchor::End => 1.0,
    };
    let (mut left, baseline) = (
        x - before * font::width(text, size),
        (y + 0.35 * size).round(),
    );
    let (mut path, scale) = (PathBuilder::new(), font::scale(size));
    for character in text.chars() {
        let place = |at: ab_glyph::Point| (left + at.x * scale, baseline - at.y * scale);
        let mut pen = None;
        for curve in FONT
            .outline(FONT.glyph_id(character))
            .into_iter()
            .flat_map(|outline| outline.curves)
        {
            let [from, b, c, to] = match curve {
                OutlineCurve::Line(from, to) => [from, from, to, to].map(place),
                OutlineCurve::Cubic(from, b, c, to) => [from, b, c, to].map(place),
                OutlineCurve::Quad(from, bend, to) => {
                    let [from, bend, to] = [from, bend, to].map(place);
                    let handle =
                        |end: Point| ((end.0 + 2.0 * bend.0) / 3.0, (end.1 + 2.0 * bend.1) / 3.0);
                    [from, handle(from), handle(to), to]
                }
            };
            if pen.replace(to) != Some(from) {
                path.move_to(from.0, from.1);
            }
            path.cubic_to(b.0, b.1, c.0, c.1, to.0, to.1);
        }
        left += font::advance(character, size);
    }
    path.finish()
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}
