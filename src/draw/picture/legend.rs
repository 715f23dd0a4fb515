//! The keys below a map. They flow like words, and the page grows to hold them.

use super::font;
use super::labels::round_step;
use super::palette::{self, Colour};
use super::shape::{Anchor, Point, Shape};
use super::view::View;

const LINE: f32 = 24.0;
const SWATCH: f32 = 14.0;
const GAP: f32 = 16.0;
const SHADE_WIDTH: f32 = 8.0;
const LONGEST_CAPTION: usize = 100;

pub(super) struct Legend {
    pub(super) shapes: Vec<Shape>,
    /// The bottom right corner of all that it holds.
    pub(super) extent: Point,
    width: f32,
    /// Where the next key goes.
    pen: Point,
}

impl Legend {
    pub(super) fn new(view: View<'_>, top: f32, width: f32) -> Self {
        let drawing = view.drawing;
        let mut legend = Self {
            shapes: Vec::new(),
            extent: (width, top),
            width,
            pen: (0.0, top),
        };
        let (jumps, farthest) = (drawing.route.len().checked_sub(1), drawing.farthest());
        if drawing.lacks_route {
            legend.add_notice("There is no route");
        }
        let keys = [
            (!drawing.starts.is_empty() || jumps.is_some())
                .then(|| (palette::START, "start".to_owned())),
            (!drawing.goals.is_empty() || jumps.is_some())
                .then(|| (palette::GOAL, "goal".to_owned())),
            Some((
                palette::obstacle(drawing.field.is_some()),
                "obstacle".to_owned(),
            )),
            jumps.map(|jumps| (palette::ROUTE, format!("route: {}", in_words(jumps)))),
            farthest.map(|_| (palette::OPEN, "not reached".to_owned())),
            (!drawing.highlights.is_empty()).then(|| (palette::HIGHLIGHT, tidied(drawing.caption))),
        ];
        for (colour, name) in keys.into_iter().flatten() {
            let is_a_spot = [palette::START, palette::ROUTE].contains(&colour)
                || colour == palette::HIGHLIGHT && view.network().is_some();
            legend.add_key(colour, name, is_a_spot);
        }
        farthest
            .into_iter()
            .for_each(|farthest| legend.add_scale(farthest));
        legend
    }

    /// Makes room for something, on a new line if need be. Returns its left end.
    fn place(&mut self, width: f32) -> Point {
        if self.pen.0 > 0.0 && self.pen.0 + width > self.width {
            self.pen = (0.0, self.pen.1 + LINE);
        }
        let at = self.pen;
        self.pen.0 += width + GAP;
        self.extent = (self.extent.0.max(at.0 + width), at.1 + SWATCH / 2.0);
        at
    }

    fn add_notice(&mut self, notice: &str) {
        let size = (font::width(notice, font::SIZE) + 12.0, SWATCH + 6.0);
        let (x, y) = self.place(size.0);
        let centre = (x + size.0 / 2.0, y);
        self.shapes.push(Shape::Box {
            centre,
            size,
            rounding: 4.0,
            colour: palette::INK,
            rim: None,
        });
        self.shapes
            .push(Shape::centred(notice, centre, font::SIZE, palette::PAPER));
    }

    fn add_key(&mut self, colour: Colour, name: String, is_a_spot: bool) {
        let (x, y) = self.place(SWATCH + 5.0 + font::width(&name, font::SIZE));
        let rounding = if is_a_spot { SWATCH / 2.0 } else { 0.0 };
        let (centre, size) = ((x + SWATCH / 2.0, y), (SWATCH, SWATCH));
        self.shapes.push(Shape::Box {
            centre,
            size,
            rounding,
            colour,
            rim: Some(palette::GRID),
        });
        self.shapes
            .push(Shape::label(name, (x + SWATCH + 5.0, y), Anchor::Start));
    }

    /// A bar of the shades, with round distances below it.
    fn add_scale(&mut self, farthest: u32) {
        let (name, bar) = (
            in_words(farthest as usize),
            SHADE_WIDTH * palette::HEAT_SHADES as f32,
        );
        let (x, y) = self.place(SWATCH + bar + 6.0 + font::width(&name, font::SIZE));
        let left = (x + SWATCH).round();
        self.shapes.push(Shape::label(0, (x, y), Anchor::Start));
        self.shapes
            .extend((0..palette::HEAT_SHADES).map(|shade| Shape::Box {
                // Each overlaps the next, so that no seam shows at any zoom.
                centre: (left + SHADE_WIDTH * (shade as f32 + 0.5) + 0.5, y),
                size: (SHADE_WIDTH + 1.0, SWATCH),
                rounding: 0.0,
                colour: palette::heat(shade),
                rim: None,
            }));
        self.shapes
            .push(Shape::label(name, (left + bar + 6.0, y), Anchor::Start));

        let per_jump = (bar - SHADE_WIDTH) / farthest.max(1) as f32;
        let every = round_step((font::width(&farthest.to_string(), font::SIZE) + 16.0) / per_jump);
        let (top, bottom) = (y + SWATCH / 2.0, y + SWATCH / 2.0 + 4.0);
        for jumps in (every..farthest).step_by(every as usize) {
            let x = (left + SHADE_WIDTH / 2.0 + per_jump * jumps as f32).floor() + 0.5;
            let points = vec![((x, top), false), ((x, bottom), true)];
            self.shapes.push(Shape::Lines {
                points,
                width: 1.0,
                colour: palette::INK,
            });
            self.shapes
                .push(Shape::label(jumps, (x, bottom + 9.0), Anchor::Middle));
            self.extent.1 = bottom + 16.0;
        }
    }
}

fn in_words(jumps: usize) -> String {
    format!("{jumps} jump{}", if jumps == 1 { "" } else { "s" })
}

/// One line, without the characters that XML forbids.
fn tidied(caption: &str) -> String {
    let tidy = |character: char| match character {
        _ if character.is_whitespace() => ' ',
        '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    let cut = caption.chars().nth(LONGEST_CAPTION).map(|_| '…');
    caption
        .chars()
        .take(LONGEST_CAPTION)
        .map(tidy)
        .chain(cut)
        .collect()
}
