//! The drawing in the report of `stress`: the right route, beside the program's own if that is
//! wrong.

use std::io::{self, Write};

use crate::board::{Coords, Error, Route};
use crate::cli::cow::is_cow;
use crate::cli::route_report::{RouteReport, WIDEST};
use crate::debug::Picture;
use crate::draw::Drawing;
use crate::judge::run::Run;
use crate::problem::{Numbering, Point, Problem, Size};

/// The most lines that an input may take together with its drawing.
const DRAWN_LINES: usize = 16;
/// A wrong route is hard to follow without its drawing, so that may take more.
const LINES_WITH_A_WRONG_ROUTE: usize = 28;
const LISTED_JUMPS: usize = 8;
const GAP: usize = 4;

/// Draws the first case or square that differs, if there is room beside its input.
pub fn write_drawing(out: &mut impl Write, problem: &Problem, run: &Run) -> io::Result<()> {
    let Some(picture) = Picture::new(problem, run, WIDEST as i32) else {
        return Ok(());
    };
    let Size { columns, rows } = picture.case.size;
    let (max_lines, drawings) = match picture.wrong_route {
        Some(_) => (LINES_WITH_A_WRONG_ROUTE, 2),
        None => (DRAWN_LINES, 1),
    };
    let fits = run.test.input.lines().count() + rows as usize <= max_lines
        && columns as u32 <= WIDEST / 2 / drawings;
    let route = &picture.right_route;
    if fits {
        write!(
            out,
            "\n{}",
            drawn(problem.numbering, &picture).map_err(io::Error::other)?
        )?;
        if !problem.has_far_edges() {
            writeln!(out, "The board's corner is at the top left.")?;
        } else if route.is_empty() {
            writeln!(out, "There is no route.")?;
        }
    }
    if is_cow(problem) && (1..=LISTED_JUMPS + 1).contains(&route.len()) {
        let route = Route::new(route.iter().map(|at| at.square()).collect());
        let (coords, rows) = (Coords::Statement, rows as u32);
        RouteReport {
            route: Some(&route),
            squares: None,
            coords,
            rows,
        }
        .write_text(out, None)?;
    }
    Ok(())
}

fn drawn(numbering: Numbering, picture: &Picture<'_>) -> Result<String, Error> {
    let board = picture.case.to_board()?;
    let [starts, goals] = [picture.case.start, picture.goal].map(|end| [end.square()]);
    let coords = if numbering == Numbering::FromZero {
        Coords::Screen
    } else {
        Coords::Statement
    };
    let with_route = |route: &[Point]| {
        Drawing::new(&board)
            .coords(coords)
            .ends(&starts, &goals)
            .chess_names(numbering == Numbering::Chess)
            .rows_down(numbering == Numbering::FromOne)
            .route_through(&Vec::from_iter(route.iter().map(|at| at.square())))
            .to_string()
    };
    let right = with_route(&picture.right_route);
    let Some(wrong) = &picture.wrong_route else {
        return Ok(right);
    };
    let title = if picture.right_route.is_empty() {
        "The board:"
    } else {
        "A right route:"
    };
    Ok(side_by_side(
        &format!("Its route:\n{}", with_route(wrong)),
        &format!("{title}\n{right}"),
    ))
}

/// Both have equally many lines, in ASCII.
fn side_by_side(left: &str, right: &str) -> String {
    let width = left.lines().map(str::len).max().unwrap_or(0) + GAP;
    left.lines()
        .zip(right.lines())
        .map(|(left, right)| format!("{left:width$}{right}\n"))
        .collect()
}
