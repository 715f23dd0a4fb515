use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::solve_problem;
use crate::board::Puzzle;
use crate::cli::cow::is_cow;
use crate::cli::failure::Failure;
use crate::cli::input::{self, Input};
use crate::cli::output::{self, Out};
use crate::cli::progress::{Progress, Watch};
use crate::cli::question::{Ends, Goal, Options};
use crate::cli::{hint, values};
use crate::map::Reader;
use crate::problem::Problem;
use crate::search::Searcher;

/// A search of a smaller map ends before anyone could read that it began.
const LARGE_MAP: u64 = 1 << 22;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  knightpath solve map.txt
  knightpath solve --empty 8x8 --from a1 --to h8 --piece camel
  knightpath solve --problem uva439 input.txt")]
pub struct Args {
    /// Files of maps; standard input if absent or `-`
    #[arg(value_name = "FILE", conflicts_with = "empty")]
    files: Vec<PathBuf>,
    /// Use a board with no edges or obstacles, in place of a file
    #[arg(long, conflicts_with_all = ["files", "empty"])]
    endless: bool,
    /// Read and answer the input of this problem: a name or a .toml file [default: cow]
    #[arg(long, value_name = "NAME", value_parser = values::problem)]
    problem: Option<&'static Problem>,
    #[command(flatten)]
    ends: Ends,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let mut files: Vec<Option<&Path>> =
        args.files.iter().map(|file| Some(file.as_path())).collect();
    if files.is_empty() {
        files.push(None);
    }
    if let Some(problem) = args.problem.filter(|problem| !is_cow(problem)) {
        let (endless, name) = (args.endless.then_some("--endless"), problem.name());
        if let Some(option) = endless
            .or(args.ends.any_given())
            .or(args.options.any_given())
        {
            let reason = "whose statement fixes the input and the output";
            return Err(Failure::new(format!(
                "{option} makes no sense with --problem {name}, {reason}"
            )));
        }
        return files
            .into_iter()
            .try_for_each(|file| solve_problem::solve(problem, file));
    }
    args.options
        .warn_of_idle(!args.endless, args.ends.has_numbers());
    if args.endless {
        args.options.check_endless()?;
        let jumps = args.ends.endless_distance(args.options.coords())?;
        return output::print(&Progress::default(), |out| {
            output::write_jumps(out, jumps, args.options.json)
        });
    }
    let watch = Watch::start_unless(
        args.options.empty.is_none() && files.iter().copied().any(input::is_typed),
    );
    let out = RefCell::new(output::stdout_beside(&watch));
    let searcher = Searcher::for_piece(args.options.piece());
    let mut solver = Solver {
        args,
        searcher,
        out: &out,
        progress: &watch,
    };
    let solved = match args.options.empty {
        Some(_) => solver.answer(
            args.options
                .map(None, args.ends.marks(Goal::Needed)?, &watch)?,
        ),
        None => files
            .into_iter()
            .try_for_each(|file| solver.answer_all(file)),
    };
    // First, because a failed write also stops the reading.
    out.borrow_mut().flush()?;
    solved
}

struct Solver<'a> {
    args: &'a Args,
    searcher: Searcher,
    out: &'a RefCell<Out>,
    progress: &'a Progress,
}

impl Solver<'_> {
    fn answer_all(&mut self, file: Option<&Path>) -> Result<(), Failure> {
        let [starts, goals] = self.args.ends.marks(Goal::Needed)?;
        self.out.borrow_mut().flush()?;
        let input = Input::open(file, "a map")?.tracked(self.progress);
        let (name, len) = (input.name.clone(), input.len);
        let mut reader = Reader::new(AnswersFirst {
            input,
            out: self.out,
        })
        .starts(starts)
        .goals(goals)
        .cells(self.args.options.cells());
        loop {
            let next = reader.next();
            input::pass_on(reader.take_warnings(), &name, self.progress);
            let Some(map) = next else { return Ok(()) };
            let map = map.map_err(|error| {
                Failure::of_map(&name, &error, hint::with_options(&error, reader.head()))
            })?;
            let is_large =
                u64::from(map.board().columns()) * u64::from(map.board().rows()) >= LARGE_MAP;
            if is_large {
                self.progress.busy("searching");
            }
            self.answer(map)?;
            if is_large {
                self.progress.reading(len);
            }
        }
    }

    fn answer(&mut self, map: Puzzle) -> Result<(), Failure> {
        let puzzle = self
            .args
            .ends
            .apply(map, self.args.options.coords(), Goal::Needed)?;
        let jumps = self
            .searcher
            .distance(puzzle.board(), puzzle.starts(), puzzle.goals())?;
        let out = &mut *self.out.borrow_mut();
        Ok(output::write_jumps(
            out,
            jumps.map(u64::from),
            self.args.options.json,
        )?)
    }
}

/// Sends the answers so far before each read, since a read may wait.
struct AnswersFirst<'a> {
    input: Input,
    out: &'a RefCell<Out>,
}

impl Read for AnswersFirst<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.out.borrow_mut().flush()?;
        self.input.read(buffer)
    }
}
