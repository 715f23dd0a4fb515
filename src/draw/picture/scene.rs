//! Everything on the page.

use super::axis::Axis;
use super::ground::{self, Block};
use super::legend::Legend;
use super::shape::{Cue, Point, Shape};
use super::view::View;
use super::{labels, marks};
use crate::draw::drawing::Drawing;

/// Where the map's top left corner is, which leaves room for row numbers and flags.
pub(super) const ORIGIN: (u32, u32) = (72, 30);
const MARGIN: f32 = 32.0;
const NARROWEST: f32 = 440.0;

pub(super) struct Scene {
    pub(super) page: Point,
    pub(super) axes: [Axis; 2],
    pub(super) blocks: Vec<Block>,
    /// From the bottom up.
    pub(super) shapes: Vec<(Cue, Shape)>,
}

impl Scene {
    pub(super) fn new(drawing: &Drawing<'_>, most_blocks: u32) -> Self {
        let view = View::new(drawing, most_blocks);
        let filled = if view.network().is_some() {
            drawing.highlight(&[])
        } else {
            *drawing
        };
        let (blocks, (width, height)) = (ground::blocks(&filled, view.axes), view.size());
        let (always, result) = (|shape| (Cue::Always, shape), |shape| (Cue::Result, shape));
        let mut shapes = Vec::new();
        if view.is_roomy() {
            shapes.push(always(marks::grid(view)));
            shapes.extend(labels::distances(view, &blocks));
            shapes.sort_by_key(|&(cue, _)| cue);
        }
        shapes.extend(marks::network(view).into_iter().map(result));
        shapes.extend(marks::route(view).into_iter().map(result));
        shapes.extend(marks::ends(view));
        if view.is_roomy() {
            shapes.extend(labels::on_ends(view));
        }
        shapes.extend(labels::steps(view).into_iter().map(result));
        let legend = Legend::new(view, height + 44.0, width.max(NARROWEST));
        shapes.extend(labels::axes(view).chain(legend.shapes).map(always));
        let (right, bottom) = (
            ORIGIN.0 as f32 + legend.extent.0,
            ORIGIN.1 as f32 + legend.extent.1,
        );
        Self {
            page: ((right + MARGIN).ceil(), (bottom + MARGIN / 2.0).ceil()),
            axes: view.axes,
            blocks,
            shapes,
        }
    }
}
