//! The boards in a report.

use std::iter;

use knightpath::Piece;
use knightpath::debug;
use knightpath::problem::{Case, End, Leap, Mover, Numbering, Point, Problem};
use knightpath_web::Layout;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsError;

/// A case as its statement has it.
#[derive(Tsify, Serialize)]
pub struct Diagram {
    layout: Layout,
    ends: Vec<EndMark>,
    #[tsify(type = r#""statement" | "screen" | "fromOne" | "chess""#)]
    numbering: &'static str,
}

#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct EndMark {
    square: usize,
    letter: char,
    is_start: bool,
}

/// The first wrong case, with its right route.
#[derive(Tsify, Serialize)]
pub struct Picture {
    diagram: Diagram,
    /// As the board names it, unless the board cannot move it.
    piece: Option<String>,
    route: Vec<usize>,
    /// The program's own, as far as it is drawn, if that is wrong.
    wrong: Option<Vec<usize>>,
}

impl Diagram {
    /// `goal` is the one to open on the board.
    pub fn new(problem: &Problem, case: &Case, goal: Point) -> Result<Self, JsError> {
        let goals = case.goals.iter().map(|&goal| (End::Goal, goal));
        let ends = goals.chain(iter::once((End::Start, case.start)));
        let ends = ends.map(|(end, at)| EndMark {
            square: case.size.index_of(at),
            letter: problem.letter_of(end),
            is_start: end == End::Start,
        });
        Ok(Self {
            layout: Layout::new(&case.to_board()?, [case.start, goal].map(Point::square)),
            ends: ends.collect(),
            numbering: match problem.numbering {
                Numbering::Chess => "chess",
                Numbering::FromOne => "fromOne",
                Numbering::FromZero => "screen",
                Numbering::Upwards => "statement",
            },
        })
    }
}

impl Picture {
    pub fn new(problem: &Problem, picture: debug::Picture<'_>) -> Result<Self, JsError> {
        let case = picture.case;
        let placed =
            |route: Vec<Point>| Vec::from_iter(route.iter().map(|&at| case.size.index_of(at)));
        Ok(Self {
            diagram: Diagram::new(problem, case, picture.goal)?,
            piece: name_of(&case.mover),
            route: placed(picture.right_route),
            wrong: picture.wrong_route.map(placed),
        })
    }
}

/// A name, or a leaper's `A,B`.
fn name_of(mover: &Mover) -> Option<String> {
    let piece = mover.piece().ok()?;
    if let Some(name) = Piece::names().find(|name| name.parse().as_ref() == Ok(&piece)) {
        return Some(name.to_owned());
    }
    let (dx, dy) = piece.jumps().next()?;
    let leap = mover.leap().unwrap_or(Leap {
        a: dx.abs(),
        b: dy.abs(),
    });
    (Mover::Leaper(leap).piece() == Ok(piece)).then(|| format!("{},{}", leap.a, leap.b))
}
