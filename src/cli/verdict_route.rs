//! The drawing in the report of `stress`: the right route, beside the program's own if that is wrong.

use std::io::{self, Write};

use crate::board::Board;
use crate::cli::report::{RouteReport, WIDEST};
use crate::draw::Drawing;
use crate::judge::run::Run;
use crate::problem::built_in;
use crate::problem::case::{Point, square};
use crate::problem::route_check::BadStep;
use crate::problem::{Extent, Problem};

/// The most lines that an input may take together with its drawing.
const DRAWN_LINES: usize = 16;
/// A wrong route is hard to follow without its drawing, so that may take more.
const LINES_WITH_A_WRONG_ROUTE: usize = 28;
const LISTED_JUMPS: u32 = 8;
const GAP: usize = 4;

/// Draws the first case or square that differs, if there is room. `input_lines` is `None` if the input is not shown.
pub fn write_routes(
    out: &mut impl Write,
    problem: &Problem,
    run: &Run,
    bad_step: Option<&BadStep>,
    input_lines: Option<usize>,
) -> io::Result<()> {
    let Some(input_lines) = input_lines.filter(|_| run.test.has_known_answers()) else {
        return Ok(());
    };
    let (sample, nth) = run.first_wrong();
    let (columns, rows) = (sample.size.0 as u32, sample.size.1 as u32);
    let (max_lines, drawings) =
        if bad_step.is_some() { (LINES_WITH_A_WRONG_ROUTE, 2) } else { (DRAWN_LINES, 1) };
    let fits = input_lines + rows as usize <= max_lines && columns <= WIDEST / 2 / drawings;
    let is_cow = built_in::is_cow(problem);
    if !fits && !is_cow {
        return Ok(());
    }
    let empty = Board::new(columns, rows).map_err(io::Error::other)?;
    let board = sample.board.as_deref().unwrap_or(&empty);
    let [starts, goals] = [sample.ends[0], sample.goal(nth)].map(|end| [square(end)]);
    let drawn = |route: &[Point]| {
        let drawing = Drawing::new(board).coords(problem.coords).ends(&starts, &goals);
        let drawing =
            drawing.chess_names(problem.has_chess_names).rows_down(problem.numbers_rows_from_one());
        drawing.route_through(&Vec::from_iter(route.iter().copied().map(square))).to_string()
    };
    let due = sample.due_route(problem, nth);
    match bad_step {
        Some(step) => {
            let title = if due.is_empty() { "The board:" } else { "A right route:" };
            let own = format!("Its route:\n{}", drawn(&step.shown(sample)));
            write!(out, "\n{}", side_by_side(&own, &format!("{title}\n{}", drawn(&due))))?;
        }
        None if fits => write!(out, "\n{}", drawn(&due))?,
        None => {}
    }
    let route = sample.route(nth);
    if problem.extent == Extent::Quarter {
        writeln!(out, "The board's corner is at the top left.")?;
    } else if route.as_ref().is_none_or(|route| route.jumps() <= LISTED_JUMPS && is_cow) {
        RouteReport { route: route.as_ref(), squares: None, coords: problem.coords, rows }
            .write_text(out, None)?;
    }
    Ok(())
}

/// Both have equally many lines, in ASCII.
fn side_by_side(left: &str, right: &str) -> String {
    let width = left.lines().map(str::len).max().unwrap_or(0) + GAP;
    left.lines().zip(right.lines()).map(|(left, right)| format!("{left:width$}{right}\n")).collect()
}
