//! The options that the search commands share, and the question that they add up to.

use std::path::{Path, PathBuf};

use crate::{Board, Coords, Drawing, Marks, Piece, Puzzle, Searcher, Square};
use clap::{Args, ValueEnum};

use crate::cli::failure::Failure;
use crate::cli::input::{self, Input};
use crate::cli::progress::{Progress, Watch};
use crate::cli::values::{self, Named};

#[derive(Args, Default)]
pub struct Options {
    /// Jump A one way and B the other, in place of 1,2; repeat to combine pieces
    #[arg(long, value_name = "A,B", value_parser = values::leaper)]
    leaper: Vec<Piece>,
    /// Use a map of this size with no obstacles, in place of a file
    #[arg(long, value_name = "COLUMNSxROWS", value_parser = values::size)]
    pub empty: Option<(u32, u32)>,
    /// How X,Y is read and printed
    #[arg(long, value_enum, default_value_t)]
    coords: Numbering,
    /// Print one JSON object for each answer
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Numbering {
    /// From 1 at the bottom left
    #[default]
    Statement,
    /// From 0 at the top left
    Screen,
}

#[derive(Args, Default)]
pub struct Ends {
    /// Start here in place of the map's K: X,Y or a chess name such as e4
    #[arg(long, value_name = "SQUARE")]
    from: Vec<Named>,
    /// End here in place of the map's H
    #[arg(long, value_name = "SQUARE")]
    to: Vec<Named>,
    /// Allow several starts and goals, and answer for the nearest pair
    #[arg(long)]
    nearest: bool,
}

/// The arguments of a command that takes one map.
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

impl Options {
    pub fn searcher(&self) -> Searcher {
        let pieces = self.leaper.iter().cloned();
        Searcher::for_piece(pieces.reduce(|all, one| all.combined_with(&one)).unwrap_or_default())
    }

    pub fn coords(&self) -> Coords {
        match self.coords {
            Numbering::Statement => Coords::Statement,
            Numbering::Screen => Coords::Screen,
        }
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
            None => Input::open(file, "a map")?.tracked(progress).only_map(marks),
        }
    }
}

impl Ends {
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
        Ok([marks("--from", &self.from, true)?, marks("--to", &self.to, goal == Goal::Needed)?])
    }

    /// Puts `--from` and `--to` in place of the map's marks.
    pub fn apply(&self, map: Puzzle, coords: Coords, goal: Goal) -> Result<Puzzle, Failure> {
        let place = |flag: &str, named: Named| match named.on(map.board(), coords) {
            Ok(square) if map.board().is_open(square) => Ok(square),
            Ok(_) => Err(Failure::new(format!("{flag} {named} is on an obstacle"))),
            Err(off_map) => Err(Failure::new(format!("{flag} {off_map}"))),
        };
        let choose =
            |flag: &str, given: &[Named], marked: &[Square], is_needed: bool| match (given, marked)
            {
                ([], []) if is_needed => {
                    Err(Failure::new(format!("--empty has no marks, so it needs {flag}")))
                }
                ([], _) => Ok(marked.to_vec()),
                _ => given.iter().map(|&named| place(flag, named)).collect(),
            };
        let starts = choose("--from", &self.from, map.starts(), true)?;
        let goals = choose("--to", &self.to, map.goals(), goal == Goal::Needed)?;
        Ok(Puzzle::new(map.into_board(), starts, goals)?)
    }
}

impl OneMap {
    /// Reads the map and runs `search` on it, with progress shown meanwhile.
    pub fn answer<T>(
        &self,
        goal: Goal,
        search: impl FnOnce(&mut Searcher, &Puzzle) -> Result<T, crate::Error>,
    ) -> Result<(Puzzle, T), Failure> {
        let file = self.file.as_deref();
        let watch = Watch::start_unless(self.options.empty.is_none() && input::is_typed(file));
        let map = self.options.map(file, self.ends.marks(goal)?, &watch)?;
        let puzzle = self.ends.apply(map, self.options.coords(), goal)?;
        watch.busy("searching");
        let answer = search(&mut self.options.searcher(), &puzzle)?;
        Ok((puzzle, answer))
    }

    pub fn drawing<'a>(&self, puzzle: &'a Puzzle) -> Drawing<'a> {
        Drawing::new(puzzle.board())
            .coords(self.options.coords())
            .ends(puzzle.starts(), puzzle.goals())
    }
}
