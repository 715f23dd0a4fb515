use std::io::{self, Write};

use crate::{Coords, Drawing, Route, Square};

use crate::cli::failure::{self, Failure};
use crate::cli::output::{self, Picture};
use crate::cli::question::{Goal, OneMap};
use crate::cli::values;

/// The most columns that are drawn as text.
pub const WIDEST: u32 = 80;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  knightpath route map.txt
  knightpath route --all map.txt -o routes.svg
  knightpath route --empty 8x8 --from a1 --to h8 --json")]
pub struct Args {
    #[command(flatten)]
    map: OneMap,
    /// Also mark every square that lies on some shortest route
    #[arg(long)]
    all: bool,
    /// Write a picture, FILE.svg or FILE.png, in place of the text
    #[arg(short, long, value_name = "FILE", value_parser = values::picture())]
    output: Option<Picture>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let (puzzle, (route, squares)) = args.map.answer(Goal::Needed, |searcher, puzzle| {
        let (board, from, to) = (puzzle.board(), puzzle.starts(), puzzle.goals());
        let squares = args.all.then(|| searcher.route_squares(board, from, to)).transpose()?;
        Ok((searcher.route(board, from, to)?, squares))
    })?;
    let drawing = args.map.drawing(&puzzle).highlight(squares.as_deref().unwrap_or_default());
    let drawing = route.as_ref().map_or(drawing, |route| drawing.route(route));
    let (coords, rows) = (args.map.options.coords(), puzzle.board().rows());
    let report = Report { route: route.as_ref(), squares: squares.as_deref(), coords, rows };
    if let Some(picture) = &args.output {
        picture.save(&drawing)?;
    }
    if args.map.options.json {
        output::print(|out| report.write_json(out))?;
    } else if args.output.is_none() {
        let fits = puzzle.board().columns() <= WIDEST;
        output::print(|out| report.write_text(out, fits.then_some(drawing)))?;
        if !fits {
            failure::note("the map is too wide to draw as text; add -o route.svg or -o route.png");
        }
    } else if route.is_none() {
        failure::note("there is no route, so the picture shows only the map");
    }
    Ok(())
}

pub struct Report<'a> {
    pub route: Option<&'a Route>,
    /// Those on any shortest route, if they were asked for.
    pub squares: Option<&'a [Square]>,
    pub coords: Coords,
    pub rows: u32,
}

impl Report<'_> {
    pub fn write_text(&self, out: &mut impl Write, drawing: Option<Drawing<'_>>) -> io::Result<()> {
        if let Some(drawing) = drawing {
            writeln!(out, "{drawing}")?;
        }
        let Some(route) = self.route else { return writeln!(out, "There is no route.") };
        write!(out, "{} jump{}: ", route.jumps(), if route.jumps() == 1 { "" } else { "s" })?;
        self.write_list(out, route.squares(), ["", " -> ", "\n"])?;
        if let Some(squares) = self.squares {
            let verb = if squares.len() == 1 { "square lies" } else { "squares lie" };
            write!(out, "{} {verb} on a shortest route", squares.len())?;
            match drawing {
                Some(_) => writeln!(out, "; + marks those off this one.")?,
                None => self.write_list(out, squares, [": ", " ", "\n"])?,
            }
        }
        Ok(())
    }

    fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        const ARRAYS: [&str; 3] = ["[[", "],[", "]]"];
        write!(out, r#"{{"jumps":{},"route":"#, output::json_number(self.route.map(Route::jumps)))?;
        match self.route {
            Some(route) => self.write_list(out, route.squares(), ARRAYS)?,
            None => write!(out, "null")?,
        }
        if let Some(squares) = self.squares {
            write!(out, r#","squares":"#)?;
            self.write_list(
                out,
                squares,
                if squares.is_empty() { ["[", "", "]"] } else { ARRAYS },
            )?;
        }
        writeln!(out, "}}")
    }

    fn write_list(
        &self,
        out: &mut impl Write,
        squares: &[Square],
        [open, between, close]: [&str; 3],
    ) -> io::Result<()> {
        write!(out, "{open}")?;
        for (index, &square) in squares.iter().enumerate() {
            let (x, y) = self.coords.numbers(square, self.rows);
            write!(out, "{}{x},{y}", if index == 0 { "" } else { between })?;
        }
        write!(out, "{close}")
    }
}
