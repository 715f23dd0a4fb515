//! Elements are written one by one, so that no tree of them is ever in memory.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};

use svg::node::element::{Animate, Path, Rectangle, Text, Title};

use super::axis::Axis;
use super::ground::Block;
use super::palette::{self, Colour};
use super::scene::{ORIGIN, Scene};
use super::shape::{Anchor, Cue, Shape};
use crate::draw::drawing::Drawing;

/// Each run of blocks is a piece of text, so an SVG affords fewer than a PNG, and an animation
/// fewer still.
const MOST_BLOCKS: u32 = 525;
const MOST_ANIMATED_BLOCKS: u32 = 350;
/// In seconds: the longest frame, the longest search, and how long the result stays.
const FRAME: f32 = 0.8;
const SEARCH: f32 = 6.0;
const RESULT: f32 = 3.0;

/// The cues that get a frame, in order. It is empty for a still picture.
struct Timeline(Vec<Cue>);

pub(super) fn write(drawing: &Drawing<'_>, is_animated: bool, out: impl Write) -> io::Result<()> {
    let scene = Scene::new(
        drawing,
        if is_animated {
            MOST_ANIMATED_BLOCKS
        } else {
            MOST_BLOCKS
        },
    );
    let (mut out, (width, height)) = (BufWriter::new(out), scene.page);
    let shades = scene
        .blocks
        .iter()
        .filter_map(|block| block.shade.map(Cue::Shade));
    let mut timeline = Timeline(Vec::new());
    for cue in shades.chain([Cue::Result]).filter(|_| is_animated) {
        if let Err(place) = timeline.0.binary_search(&cue) {
            timeline.0.insert(place, cue);
        }
    }
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" font-family="sans-serif">"#
    )?;
    writeln!(
        out,
        "{}",
        Title::new(format!(
            "A map of {} x {} squares",
            drawing.board.columns(),
            drawing.board.rows()
        ))
    )?;
    writeln!(
        out,
        "{}",
        Rectangle::new()
            .set("width", width)
            .set("height", height)
            .set("fill", hex(palette::PAPER))
    )?;
    writeln!(
        out,
        r#"<g transform="translate({} {})">"#,
        ORIGIN.0, ORIGIN.1
    )?;
    write_ground(&mut out, &scene, &timeline)?;
    for shapes in scene.shapes.chunk_by(|a, b| a.0 == b.0) {
        timeline.group(&mut out, shapes[0].0, |out| {
            shapes
                .iter()
                .try_for_each(|(_, shape)| write_shape(out, shape))
        })?;
    }
    writeln!(out, "</g>\n</svg>")?;
    out.flush()
}

impl Timeline {
    /// Writes a group that is hidden until its cue.
    fn group<W: Write>(
        &self,
        out: &mut W,
        cue: Cue,
        content: impl FnOnce(&mut W) -> io::Result<()>,
    ) -> io::Result<()> {
        if cue == Cue::Always || self.0.is_empty() {
            return content(out);
        }
        // The first frame is the bare map.
        let (frames, frame) = (
            self.0.len() as f32,
            self.0.partition_point(|&earlier| earlier < cue) + 1,
        );
        let each = FRAME.min(SEARCH / frames);
        let whole = frames * each + RESULT;
        let appear = Animate::new()
            .set("attributeName", "opacity")
            .set("calcMode", "discrete")
            .set("values", "0;1")
            .set("keyTimes", format!("0;{:.4}", frame as f32 * each / whole))
            .set("dur", format!("{whole:.2}s"))
            .set("repeatCount", "indefinite");
        writeln!(out, "<g>\n{appear}")?;
        content(out)?;
        writeln!(out, "</g>")
    }
}

fn write_ground(out: &mut impl Write, scene: &Scene, timeline: &Timeline) -> io::Result<()> {
    let scale = |axis: Axis| axis.pixels as f32 / axis.blocks as f32;
    let (across, down) = (scale(scene.axes[0]), scale(scene.axes[1]));
    writeln!(
        out,
        r#"<g transform="scale({across} {down})" shape-rendering="crispEdges">"#
    )?;
    if timeline.0.is_empty() {
        write_layer(out, scene, timeline, |block| {
            Some((Cue::Always, block.colour()))
        })?;
    } else {
        write_layer(out, scene, timeline, |block| {
            Some((Cue::Always, block.plain))
        })?;
        write_layer(out, scene, timeline, |block| {
            block
                .shade
                .map(|shade| (Cue::Shade(shade), palette::heat(shade.into())))
        })?;
        write_layer(out, scene, timeline, |block| {
            block
                .is_highlighted
                .then_some((Cue::Result, palette::HIGHLIGHT))
        })?;
    }
    writeln!(out, "</g>")
}

/// One path for each colour, made of runs along the rows.
fn write_layer(
    out: &mut impl Write,
    scene: &Scene,
    timeline: &Timeline,
    paint: impl Fn(Block) -> Option<(Cue, Colour)>,
) -> io::Result<()> {
    let mut paths = BTreeMap::<(Cue, Colour), String>::new();
    for (y, row) in scene
        .blocks
        .chunks(scene.axes[0].blocks as usize)
        .enumerate()
    {
        let mut x = 0;
        for run in Vec::from_iter(row.iter().map(|&block| paint(block))).chunk_by(|a, b| a == b) {
            if let Some(paint) = run[0] {
                *paths.entry(paint).or_default() += &format!("M{x} {y}h{0}v1h-{0}z", run.len());
            }
            x += run.len();
        }
    }
    paths.into_iter().try_for_each(|((cue, colour), path)| {
        timeline.group(out, cue, |out| {
            writeln!(
                out,
                "{}",
                Path::new().set("fill", hex(colour)).set("d", path)
            )
        })
    })
}

fn write_shape(out: &mut impl Write, shape: &Shape) -> io::Result<()> {
    let short = |length: f32| (length * 10.0).round() / 10.0;
    match *shape {
        Shape::Lines {
            ref points,
            width,
            colour,
        } => {
            let step = |(index, &((x, y), is_joined))| {
                format!(
                    "{}{x:.1} {y:.1}",
                    if is_joined && index > 0 { 'L' } else { 'M' }
                )
            };
            let path = Path::new()
                .set("d", String::from_iter(points.iter().enumerate().map(step)))
                .set("fill", "none");
            writeln!(
                out,
                "{}",
                path.set("stroke", hex(colour))
                    .set("stroke-width", width)
                    .set("stroke-linejoin", "round")
            )
        }
        Shape::Box {
            centre: (x, y),
            size: (width, height),
            rounding,
            colour,
            rim,
        } => {
            let placed = Rectangle::new()
                .set("x", short(x - width / 2.0))
                .set("y", short(y - height / 2.0));
            let sized = placed
                .set("width", short(width))
                .set("height", short(height))
                .set("rx", short(rounding));
            writeln!(
                out,
                "{}",
                sized
                    .set("fill", hex(colour))
                    .set("stroke", rim.map_or("none".to_owned(), hex))
            )
        }
        Shape::Text {
            ref content,
            at: (x, y),
            anchor,
            size,
            colour,
        } => {
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            let text = Text::new(content)
                .set("x", short(x))
                .set("y", short(y + 0.35 * size));
            writeln!(
                out,
                "{}",
                text.set("text-anchor", anchor)
                    .set("font-size", short(size))
                    .set("fill", hex(colour))
            )
        }
    }
}

fn hex([red, green, blue]: Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
