use std::collections::BTreeMap;

use svg::node::element::{Group, Path, Polyline, Rectangle, Text, Title};
use svg::{Document, Node};

use super::ground::Axis;
use super::palette::{self, Colour};
use super::scene::{Point, Scene, Shape};
use crate::{Drawing, Square};

/// Each run of blocks is a piece of text, so an SVG affords fewer than a PNG.
const MOST_BLOCKS: u32 = 525;
const FONT: f32 = 13.0;
/// Around the map: room for the row numbers, and below for column numbers and two lines of legend.
const LEFT: f32 = 64.0;
const EDGE: f32 = 28.0;
const BOTTOM: f32 = 88.0;
const LEGEND_WIDTH: f32 = 440.0;

pub(super) fn document(drawing: &Drawing<'_>) -> Document {
    let scene = Scene::new(drawing, MOST_BLOCKS);
    let (width, height) = scene.size();
    let (page_width, page_height) = (LEFT + width.max(LEGEND_WIDTH) + EDGE, EDGE + height + BOTTOM);
    let mut map =
        Group::new().set("transform", format!("translate({LEFT} {EDGE})")).add(ground(&scene));
    scene.shapes.iter().for_each(|item| map.append(shape(item)));
    let map = map
        .add(jump_numbers(drawing, &scene))
        .add(axes(drawing, &scene))
        .add(legend(drawing).set("transform", format!("translate(0 {})", height + 44.0)));
    Document::new()
        .set("viewBox", (0, 0, page_width, page_height))
        .set("width", page_width)
        .set("height", page_height)
        .set("font-family", "sans-serif")
        .set("font-size", FONT)
        .set("text-anchor", "middle")
        .add(Title::new(format!(
            "A map of {} x {} squares",
            drawing.board.columns(),
            drawing.board.rows()
        )))
        .add(rectangle((0.0, 0.0), (page_width, page_height), palette::PAPER))
        .add(map)
}

/// One path for each colour, made of runs along the rows.
fn ground(scene: &Scene) -> Group {
    let [across, down] = scene.axes;
    let mut paths = BTreeMap::<Colour, String>::new();
    for (y, row) in scene.blocks.chunks(across.blocks as usize).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            *paths.entry(run[0]).or_default() += &format!("M{x} {y}h{0}v1h-{0}z", run.len());
            x += run.len();
        }
    }
    let scale = |axis: Axis| axis.pixels as f32 / axis.blocks as f32;
    let group = Group::new()
        .set("transform", format!("scale({} {})", scale(across), scale(down)))
        .set("shape-rendering", "crispEdges");
    paths.into_iter().fold(group, |group, (colour, path)| {
        group.add(Path::new().set("fill", hex(colour)).set("d", path))
    })
}

fn shape(shape: &Shape) -> Box<dyn Node> {
    match *shape {
        Shape::Line { ref points, width, colour } => Box::new(
            Polyline::new()
                .set("points", Vec::from_iter(points.iter().map(|(x, y)| format!("{x:.1},{y:.1}"))))
                .set("fill", "none")
                .set("stroke", hex(colour))
                .set("stroke-width", width)
                .set("stroke-linejoin", "round"),
        ),
        Shape::Spot { centre: (x, y), radius, colour, is_round } => Box::new(
            rectangle((x - radius, y - radius), (2.0 * radius, 2.0 * radius), colour)
                .set("rx", if is_round { radius } else { 0.0 })
                .set("stroke", hex(palette::PAPER)),
        ),
    }
}

/// On every square if there is room, else at intervals along the route.
fn jump_numbers(drawing: &Drawing<'_>, scene: &Scene) -> Group {
    let mut group = Group::new();
    let steps =
        drawing.route.iter().enumerate().filter(|&(_, &square)| drawing.board.contains(square));
    if !scene.is_roomy() {
        let (last, every) = (
            drawing.route.len().saturating_sub(1),
            round_step(drawing.route.len() as f32 / 12.0) as usize,
        );
        for (jumps, &square) in steps
            .filter(|&(jumps, _)| jumps == last || jumps % every == 0 && jumps + every / 2 < last)
        {
            let ((x, y), width) = (scene.centre(square), text_width(&jumps.to_string()) + 6.0);
            group.append(
                rectangle((x - width / 2.0, y - 27.0), (width, 17.0), palette::INK).set("rx", 4),
            );
            group.append(text(jumps, (x, y - 18.5), palette::PAPER));
        }
        return group;
    }
    for (index, &ground) in (0..).zip(&scene.blocks) {
        let square = Square::new(index % drawing.board.columns(), index / drawing.board.columns());
        if let Some(jumps) = drawing.jumps_to(square).filter(|_| !drawing.route.contains(&square)) {
            let ground =
                if jumps == 0 && !drawing.starts.is_empty() { palette::START } else { ground };
            group.append(text(jumps, scene.centre(square), palette::text_on(ground)));
        }
    }
    steps.for_each(|(jumps, &square)| {
        group.append(text(jumps, scene.centre(square), palette::PAPER))
    });
    let largest = drawing.farthest().unwrap_or(0).max(drawing.route.len() as u32);
    group.set("font-size", FONT.min(scene.pitch() * 1.1 / largest.to_string().len() as f32))
}

fn axes(drawing: &Drawing<'_>, scene: &Scene) -> Group {
    let ([across, down], (_, height)) = (scene.axes, scene.size());
    let mut group = Group::new();
    let every = round_step((text_width(&across.squares.to_string()) + 12.0) / across.pitch());
    for x in (0..across.squares).filter(|&x| drawing.column_number(x).is_multiple_of(every)) {
        group.append(text(
            drawing.column_number(x),
            (across.centre(x), height + 16.0),
            palette::INK,
        ));
    }
    let every = round_step(2.0 * FONT / down.pitch());
    for y in (0..down.squares).filter(|&y| drawing.row_number(y).is_multiple_of(every)) {
        group.append(
            text(drawing.row_number(y), (-10.0, down.centre(y)), palette::INK)
                .set("text-anchor", "end"),
        );
    }
    group
}

fn legend(drawing: &Drawing<'_>) -> Group {
    let (jumps, range) = (drawing.route.len().checked_sub(1), drawing.farthest());
    let keys = [
        (!drawing.starts.is_empty() || jumps.is_some())
            .then(|| (palette::START, "start".to_owned())),
        (!drawing.goals.is_empty() || jumps.is_some()).then(|| (palette::GOAL, "goal".to_owned())),
        Some((palette::obstacle(drawing.field.is_some()), "obstacle".to_owned())),
        jumps.map(|jumps| {
            (palette::ROUTE, format!("route: {jumps} jump{}", if jumps == 1 { "" } else { "s" }))
        }),
        range.map(|_| (palette::OPEN, "not reached".to_owned())),
        (!drawing.highlights.is_empty())
            .then(|| (palette::HIGHLIGHT, "on a shortest route".to_owned())),
    ];
    let mut group = Group::new().set("text-anchor", "start");
    let (mut x, mut y) = (0.0, 0.0);
    for (colour, name) in keys.into_iter().flatten() {
        if x + text_width(&name) > LEGEND_WIDTH {
            (x, y) = (0.0, y + 24.0);
        }
        let rounding = if [palette::START, palette::ROUTE].contains(&colour) { 7 } else { 0 };
        group.append(
            rectangle((x, y - 7.0), (14.0, 14.0), colour)
                .set("rx", rounding)
                .set("stroke", hex(palette::GRID)),
        );
        group.append(text(&name, (x + 19.0, y), palette::INK));
        x += text_width(&name) + 30.0;
    }
    if let Some(range) = range {
        let (left, y, last) =
            (if y > 0.0 { x } else { 0.0 } + 14.0, 24.0, palette::HEAT_SHADES - 1);
        group.append(text(0, (left - 14.0, y), palette::INK));
        for shade in 0..=last {
            group.append(rectangle(
                (left + 5.0 * shade as f32, y - 7.0),
                (5.5, 14.0),
                palette::heat(shade, last),
            ));
        }
        group.append(text(
            format!("{range} jumps"),
            (left + 5.0 * last as f32 + 12.0, y),
            palette::INK,
        ));
    }
    group
}

/// The least of 1, 2, 5, 10, 20 and so on that is at least `least`.
fn round_step(least: f32) -> u32 {
    let mut steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u32.pow(power)));
    steps.find(|&step| step as f32 >= least).unwrap_or(u32::MAX)
}

/// A generous guess, since the viewer picks the font.
fn text_width(content: &str) -> f32 {
    content.len() as f32 * FONT * 0.62
}

fn text(content: impl ToString, (x, y): Point, colour: Colour) -> Text {
    Text::new(content.to_string())
        .set("x", x)
        .set("y", y)
        .set("dy", "0.35em")
        .set("fill", hex(colour))
}

fn rectangle((x, y): Point, (width, height): Point, colour: Colour) -> Rectangle {
    Rectangle::new()
        .set("x", x)
        .set("y", y)
        .set("width", width)
        .set("height", height)
        .set("fill", hex(colour))
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
