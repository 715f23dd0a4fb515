//! The numbers on a map and along its edges.

use super::font;
use super::ground::Block;
use super::palette;
use super::shape::{Anchor, Cue, Shape};
use super::view::View;
use crate::board::Square;

/// The size at which the longest number fits a square.
pub(super) fn fitted(view: View<'_>) -> f32 {
    let largest = view
        .drawing
        .farthest()
        .unwrap_or(0)
        .max(view.drawing.route.len() as u32);
    font::SIZE.min(view.pitch() * 1.1 / largest.to_string().len() as f32)
}

/// The field's number on each square that no end covers. The view must be roomy.
pub(super) fn distances(view: View<'_>, blocks: &[Block]) -> Vec<(Cue, Shape)> {
    let columns = view.drawing.board.columns();
    let label = |(index, block): (u32, &Block)| {
        let square = Square::new(index % columns, index / columns);
        let (jumps, shade) = view.drawing.jumps_to(square).zip(block.shade)?;
        let colour = palette::text_on(palette::heat(shade.into()));
        Some((
            Cue::Shade(shade),
            Shape::centred(jumps, view.centre(square), fitted(view), colour),
        ))
    };
    (0..).zip(blocks).filter_map(label).collect()
}

/// The field's numbers again, on top of the ends that are not the route's. The view must be roomy.
pub(super) fn on_ends(view: View<'_>) -> impl Iterator<Item = (Cue, Shape)> {
    let drawing = view.drawing;
    let squares = (0..drawing.board.rows())
        .flat_map(|y| (0..drawing.board.columns()).map(move |x| Square::new(x, y)));
    let ends = squares.filter(|at| {
        (drawing.starts.contains(at) || drawing.goals.contains(at)) && !drawing.route.contains(at)
    });
    ends.filter_map(move |at| {
        let (jumps, farthest) = drawing.jumps_to(at).zip(drawing.farthest())?;
        let cue = Cue::Shade(palette::shade(jumps, farthest) as u8);
        Some((
            cue,
            Shape::centred(jumps, view.centre(at), fitted(view), palette::PAPER),
        ))
    })
}

/// On every square of the route if there is room, else on flags at intervals.
pub(super) fn steps(view: View<'_>) -> Vec<Shape> {
    let route = view.drawing.route;
    let steps = route
        .iter()
        .enumerate()
        .filter(|&(_, &square)| view.drawing.board.contains(square));
    if view.is_roomy() {
        return steps
            .map(|(jumps, &at)| {
                Shape::centred(jumps, view.centre(at), fitted(view), palette::PAPER)
            })
            .collect();
    }
    let (last, every) = (
        route.len().saturating_sub(1),
        round_step(route.len() as f32 / 12.0) as usize,
    );
    let flagged =
        steps.filter(|&(jumps, _)| jumps == last || jumps % every == 0 && jumps + every / 2 < last);
    let flag = |(jumps, &square): (usize, &Square)| {
        let size = (font::width(&jumps.to_string(), font::SIZE) + 6.0, 17.0);
        let (x, y) = view.centre(square);
        let centre = (x.min(view.size().0 + 24.0 - size.0 / 2.0), y - 18.5);
        [
            Shape::Box {
                centre,
                size,
                rounding: 4.0,
                colour: palette::INK,
                rim: None,
            },
            Shape::centred(jumps, centre, font::SIZE, palette::PAPER),
        ]
    };
    flagged.flat_map(flag).collect()
}

pub(super) fn axes(view: View<'_>) -> impl Iterator<Item = Shape> {
    let (drawing, [across, down], (_, height)) = (view.drawing, view.axes, view.size());
    let every =
        round_step((font::width(&across.squares.to_string(), font::SIZE) + 12.0) / across.pitch());
    let columns =
        (0..across.squares).filter(move |&x| drawing.column_number(x).is_multiple_of(every));
    let every = round_step(2.0 * font::SIZE / down.pitch());
    let rows = (0..down.squares).filter(move |&y| drawing.row_number(y).is_multiple_of(every));
    columns
        .map(move |x| {
            Shape::label(
                drawing.column_number(x),
                (across.centre(x), height + 16.0),
                Anchor::Middle,
            )
        })
        .chain(rows.map(move |y| {
            Shape::label(drawing.row_number(y), (-10.0, down.centre(y)), Anchor::End)
        }))
}

/// The least of 1, 2, 5, 10, 20 and so on that is at least `least`.
pub(super) fn round_step(least: f32) -> u32 {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
    steps.find(|&step| step as f32 >= least).unwrap_or(u32::MAX)
}
