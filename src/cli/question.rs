//! The options that the search commands share, and the question that they add up to.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};

use super::failure::{self, Failure};
use super::input::{self, Input};
use super::progress::{Progress, Watch};
use super::values;
use crate::board::{Board, Coords, Piece, Puzzle, Square};
use crate::draw::Drawing;
use crate::map::{Cells, Marks};
use crate::pairs::{Named, Surface, square};
use crate::search::Searcher;

#[derive(Args)]
pub struct Options {
    /// Move this piece in place of the knight; repeat, or mix with --leaper and --jump, to combine
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = values::piece())]
    piece: Vec<Piece>,
    /// Jump A one way and B the other, in any direction
    #[arg(long, value_name = "A,B", value_parser = values::leaper)]
    leaper: Vec<Piece>,
    /// Make this jump, one way only; right and up are positive, or down with --coords screen
    #[arg(long, value_name = "DX,DY", allow_hyphen_values = true, value_parser = values::jump)]
    jump: Vec<(i32, i32)>,
    /// The map's characters, if they are not . * K H: open=0,blocked=1,start=S,goal=E
    #[arg(long, value_name = "ROLE=CHARACTERS,...")]
    cells: Option<Cells>,
    /// Use a map of this size with no obstacles, in place of a file
    #[arg(long, value_name = "COLUMNSxROWS", value_parser = values::size)]
    pub empty: Option<(u32, u32)>,
    /// How X,Y is read and printed [default: statement]
    #[arg(long, value_enum)]
    coords: Option<Numbering>,
    /// Print one JSON object for each answer
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Numbering {
    /// From 1 at the bottom left
    Statement,
    /// From 0 at the top left
    Screen,
}

#[derive(Args)]
pub struct Ends {
    /// Start here in place of the map's K: X,Y or a chess name such as e4
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    from: Vec<Named>,
    /// End here in place of the map's H
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    to: Vec<Named>,
    /// Allow several starts and goals, and answer for the nearest pair
    #[arg(long)]
    nearest: bool,
}

// The arguments of a command that takes one map. A doc comment would replace the first line of its
// help.
#[derive(Args)]
pub struct OneMap {
    /// The map; standard input if absent or `-`
    #[arg(conflicts_with = "empty")]
    file: Option<PathBuf>,
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Needed,
    Optional,
}

fn first_given(options: &[(&'static str, bool)]) -> Option<&'static str> {
    options
        .iter()
        .find(|(_, is_given)| *is_given)
        .map(|&(name, _)| name)
}

impl Options {
    pub fn piece(&self) -> Piece {
        let down = if self.coords() == Coords::Screen {
            1
        } else {
            -1
        };
        let jumps = self
            .jump
            .iter()
            .filter_map(|&(dx, dy)| Piece::jump((dx, down * dy), &[]).ok());
        let pieces = self.piece.iter().chain(&self.leaper).cloned().chain(jumps);
        pieces
            .reduce(|all, one| all.combined_with(&one))
            .unwrap_or_default()
    }

    pub fn coords(&self) -> Coords {
        match self.coords {
            None | Some(Numbering::Statement) => Coords::Statement,
            Some(Numbering::Screen) => Coords::Screen,
        }
    }

    pub fn cells(&self) -> Cells {
        self.cells.clone().unwrap_or_default()
    }

    pub fn any_given(&self) -> Option<&'static str> {
        first_given(&[
            ("--piece", !self.piece.is_empty()),
            ("--leaper", !self.leaper.is_empty()),
            ("--jump", !self.jump.is_empty()),
            ("--cells", self.cells.is_some()),
            ("--empty", self.empty.is_some()),
            ("--coords", self.coords.is_some()),
            ("--json", self.json),
        ])
    }

    /// Warns of options that will change nothing.
    pub fn warn_of_idle(&self, reads_map: bool, uses_numbers: bool) {
        if self.cells.is_some() && (!reads_map || self.empty.is_some()) {
            failure::warn("--cells has no effect, since no map is read");
        }
        if self.coords.is_some() && !uses_numbers && self.jump.is_empty() {
            failure::warn("--coords has no effect, since no X,Y is read or printed");
        }
    }

    /// The closed formula is the knight's alone.
    pub fn check_endless(&self) -> Result<(), Failure> {
        let is_knight = self.piece() == Piece::knight();
        is_knight.then_some(()).ok_or_else(|| {
            Failure::new("--endless is for the knight only")
                .with_hint("for another piece, use --empty with a large size")
        })
    }

    /// The map of `--empty`, or else the one in `file`.
    pub fn map(
        &self,
        file: Option<&Path>,
        marks: [Marks; 2],
        progress: &Progress,
    ) -> Result<Puzzle, Failure> {
        match self.empty {
            Some((columns, rows)) => Ok(Puzzle::new(Board::new(columns, rows)?, [], [])?),
            None => Input::open(file, "a map")?
                .tracked(progress)
                .only_map(marks, Some(self.cells())),
        }
    }
}

impl Ends {
    pub fn any_given(&self) -> Option<&'static str> {
        first_given(&[
            ("--from", !self.from.is_empty()),
            ("--to", !self.to.is_empty()),
            ("--nearest", self.nearest),
        ])
    }

    pub fn has_numbers(&self) -> bool {
        self.from.iter().chain(&self.to).any(Named::is_numbers)
    }

    /// The fewest jumps between `--from` and `--to` on the endless board.
    pub fn endless_distance(&self, coords: Coords) -> Result<Option<u64>, Failure> {
        self.marks(Goal::Needed)?;
        let points = |flag: &str, given: &[Named]| {
            if given.is_empty() {
                return Err(Failure::new(format!(
                    "--endless has no marks, so it needs {flag}"
                )));
            }
            let place = |named: &Named| {
                Surface { size: None, coords }
                    .place(named)
                    .map_err(|cause| Failure::new(format!("{flag} {cause}")))
            };
            given.iter().map(place).collect::<Result<Vec<_>, _>>()
        };
        let (starts, goals) = (points("--from", &self.from)?, points("--to", &self.to)?);
        Ok(starts
            .iter()
            .flat_map(|&from| {
                goals
                    .iter()
                    .map(move |&to| crate::search::endless_distance(from, to))
            })
            .min())
    }

    /// How many starts and goals the map itself may have.
    pub fn marks(&self, goal: Goal) -> Result<[Marks; 2], Failure> {
        let marks = |flag: &str, given: &[Named], is_needed: bool| match (
            given.len(),
            self.nearest,
            is_needed,
        ) {
            (2.., false, _) => Err(Failure::new(format!("{flag} is given more than once"))
                .with_hint("add --nearest to allow several")),
            (1.., ..) | (0, true, false) => Ok(Marks::Any),
            (0, true, true) => Ok(Marks::AtLeastOne),
            (0, false, true) => Ok(Marks::One),
            (0, false, false) => Ok(Marks::AtMostOne),
        };
        Ok([
            marks("--from", &self.from, true)?,
            marks("--to", &self.to, goal == Goal::Needed)?,
        ])
    }

    /// Puts `--from` and `--to` in place of the map's marks.
    pub fn apply(&self, map: Puzzle, coords: Coords, goal: Goal) -> Result<Puzzle, Failure> {
        let (board, starts, goals) = map.into_parts();
        let surface = Surface::of(&board, coords);
        let place = |flag: &str, named: &Named| match surface.place(named).map(square) {
            Ok(square) if board.is_open(square) => Ok(square),
            Ok(_) => Err(Failure::new(format!("{flag} {named} is on an obstacle"))),
            Err(off_map) => Err(Failure::new(format!("{flag} {off_map}"))),
        };
        let choose = |flag: &str, given: &[Named], marked: Vec<Square>, is_needed: bool| match given
        {
            [] if is_needed && marked.is_empty() => Err(Failure::new(format!(
                "--empty has no marks, so it needs {flag}"
            ))),
            [] => Ok(marked),
            _ => given.iter().map(|named| place(flag, named)).collect(),
        };
        let starts = choose("--from", &self.from, starts, true)?;
        let goals = choose("--to", &self.to, goals, goal == Goal::Needed)?;
        Ok(Puzzle::from_parts(board, starts, goals))
    }
}

impl OneMap {
    /// Reads the map. Progress shows for as long as the watch is kept.
    pub fn read(
        &self,
        goal: Goal,
        prints_numbers: bool,
    ) -> Result<(Puzzle, Searcher, Watch), Failure> {
        let file = self.file.as_deref();
        self.options
            .warn_of_idle(true, prints_numbers || self.ends.has_numbers());
        let watch = Watch::start_unless(self.options.empty.is_none() && input::is_typed(file));
        let map = self.options.map(file, self.ends.marks(goal)?, &watch)?;
        let puzzle = self.ends.apply(map, self.options.coords(), goal)?;
        watch.busy("searching");
        Ok((puzzle, Searcher::for_piece(self.options.piece()), watch))
    }

    pub fn drawing<'a>(&self, puzzle: &'a Puzzle) -> Drawing<'a> {
        Drawing::new(puzzle.board())
            .coords(self.options.coords())
            .ends(puzzle.starts(), puzzle.goals())
    }
}
