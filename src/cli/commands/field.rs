use std::io::{self, Write};

use crate::board::{Board, Field, Square};
use crate::cli::failure::Failure;
use crate::cli::picture::Picture;
use crate::cli::question::{Goal, OneMap};
use crate::cli::{output, values};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  knightpath field --empty 8x8 --from d4 --within 2
  knightpath field map.txt -o heat.png")]
pub struct Args {
    #[command(flatten)]
    map: OneMap,
    /// Stop at this many jumps
    #[arg(long, value_name = "N")]
    within: Option<u32>,
    /// Write a heat map, FILE.svg or FILE.png, in place of the text
    #[arg(short, long, value_name = "FILE", value_parser = values::picture())]
    output: Option<Picture>,
    /// Make the picture, an SVG, show the search level by level
    #[arg(long, requires = "output")]
    animate: bool,
}

/// The punctuation of a table.
struct Format {
    open: &'static str,
    between_cells: &'static str,
    between_rows: &'static str,
    close: &'static str,
    obstacle: &'static str,
}

const TEXT: Format = Format {
    open: "",
    between_cells: " ",
    between_rows: "\n",
    close: "\n",
    obstacle: "*",
};
const JSON: Format = Format {
    open: r#"{"field":[["#,
    between_cells: ",",
    between_rows: "],[",
    close: "]]}\n",
    obstacle: "null",
};

pub fn run(args: &Args) -> Result<(), Failure> {
    args.output
        .iter()
        .try_for_each(|picture| picture.check(args.animate))?;
    let (puzzle, mut searcher, watch) = args.map.read(Goal::Optional, args.output.is_some())?;
    let field = searcher.field(puzzle.board(), puzzle.starts(), args.within)?;
    watch.busy("drawing");
    if let Some(picture) = &args.output {
        picture.save(&args.map.drawing(&puzzle).field(&field), args.animate)?;
    }
    let format = match (args.map.options.json, &args.output) {
        (true, _) => JSON,
        (false, None) => TEXT,
        (false, Some(_)) => return Ok(()),
    };
    output::print(&watch, |out| {
        write_table(out, puzzle.board(), &field, &format)
    })
}

fn write_table(
    out: &mut impl Write,
    board: &Board,
    field: &Field,
    format: &Format,
) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    for y in 0..board.rows() {
        for x in 0..board.columns() {
            let before = match (x, y) {
                (0, 0) => format.open,
                (0, _) => format.between_rows,
                _ => format.between_cells,
            };
            let cell = match field.get(Square::new(x, y)) {
                Some(jumps) => digits.format(jumps),
                None if board.is_open(Square::new(x, y)) => "-1",
                None => format.obstacle,
            };
            out.write_all(before.as_bytes())?;
            out.write_all(cell.as_bytes())?;
        }
    }
    out.write_all(format.close.as_bytes())
}
