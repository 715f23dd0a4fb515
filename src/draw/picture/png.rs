use std::io;

use tiny_skia::{
    Color, ColorU8, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke,
    Transform,
};

use super::palette::{self, Colour};
use super::scene::{Scene, Shape};
use crate::Drawing;

/// Room for a mark on an edge square.
const MARGIN: u32 = 10;

pub(super) fn encode(drawing: &Drawing<'_>) -> io::Result<Vec<u8>> {
    let scene = Scene::new(drawing, u32::MAX);
    let [across, down] = scene.axes;
    let mut canvas = Pixmap::new(across.pixels + 2 * MARGIN, down.pixels + 2 * MARGIN)
        .ok_or(io::ErrorKind::InvalidInput)?;
    canvas.fill(Color::WHITE);
    let width = canvas.width();
    for (x, y) in (0..down.pixels).flat_map(|y| (0..across.pixels).map(move |x| (x, y))) {
        let block =
            y * down.blocks / down.pixels * across.blocks + x * across.blocks / across.pixels;
        let [red, green, blue] = scene.blocks[block as usize];
        let pixel = (y + MARGIN) * width + x + MARGIN;
        canvas.pixels_mut()[pixel as usize] =
            ColorU8::from_rgba(red, green, blue, 255).premultiply();
    }
    for shape in &scene.shapes {
        paint_shape(&mut canvas, shape);
    }
    canvas.encode_png().map_err(io::Error::other)
}

/// Returns `None` for a shape with no extent.
fn paint_shape(canvas: &mut Pixmap, shape: &Shape) -> Option<()> {
    let inset = Transform::from_translate(MARGIN as f32, MARGIN as f32);
    let (path, width, colour) = match *shape {
        Shape::Line { ref points, width, colour } => {
            let mut path = PathBuilder::new();
            path.move_to(points.first()?.0, points.first()?.1);
            points[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
            (path.finish()?, width, colour)
        }
        Shape::Spot { centre: (x, y), radius, colour, is_round } => {
            let bounds = Rect::from_ltrb(x - radius, y - radius, x + radius, y + radius)?;
            let path = if is_round {
                PathBuilder::from_oval(bounds)?
            } else {
                PathBuilder::from_rect(bounds)
            };
            canvas.fill_path(&path, &paint(colour), FillRule::Winding, inset, None);
            (path, 1.0, palette::PAPER)
        }
    };
    let stroke =
        Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    canvas.stroke_path(&path, &paint(colour), &stroke, inset, None);
    Some(())
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}
