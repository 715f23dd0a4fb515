use std::convert::identity;
use std::io::{Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::thread;

use crate::cli::failure::{self, Failure};
use crate::cli::feed::{IsReady, feed};
use crate::cli::input::{self, Input};
use crate::cli::output::{self, Out};
use crate::cli::progress::{Progress, Watch};
use crate::cli::question::Options;
use crate::map::Marks;
use crate::pairs::{Pair, PairError, PairLines, Step, Surface, square};
use crate::search::{Batch, Searcher, endless_distance};

/// Each thread has a searcher's memory, so a slip of the finger must not start millions.
const MOST_THREADS: usize = 256;
/// Pairs can share a search only if they are gathered together. On a small map searches are cheap,
/// and fewer pairs at a time stay in the cache.
const GATHERED_PER_SQUARE: u64 = 16;
const LEAST_GATHERED: u64 = 1 << 14;
const MOST_GATHERED: u64 = 1 << 18;

#[derive(clap::Args)]
#[command(after_help = "\
A pair is a line of `X Y X Y`, `X,Y X,Y` or `a1 h8`.

Examples:
  knightpath query map.txt pairs.txt
  knightpath query arena.map arena.map.scen
  echo a1 h8 | knightpath query --empty 8x8")]
pub struct Args {
    /// The map, which needs no K or H; with --empty or --endless, leave it out
    #[arg(required_unless_present_any = ["empty", "endless"])]
    map: Option<PathBuf>,
    /// The pairs, or a Moving AI .scen file; standard input if absent or `-`
    #[arg(conflicts_with_all = ["empty", "endless"])]
    pairs: Option<PathBuf>,
    /// Use a board with no edges or obstacles, in place of a map
    #[arg(long, conflicts_with = "empty")]
    endless: bool,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    options: Options,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let ([map_file, pairs_file], coords) = (args.files()?, args.options.coords());
    args.options.warn_of_idle(!args.endless, true);
    let watch = Watch::start_unless(
        input::is_typed(pairs_file) || map_file.is_some() && input::is_typed(map_file),
    );
    if args.endless {
        args.options.check_endless()?;
        if args.threads.is_some() {
            failure::warn("--threads has no effect with --endless, which needs no search");
        }
        let surface = Surface { size: None, coords };
        return args.answer_stream(surface, identity, &watch, |pairs, _, out| {
            args.write(
                out,
                pairs
                    .iter()
                    .map(|&(from, to)| Some(endless_distance(from, to))),
            )
        });
    }
    let board = args
        .options
        .map(map_file, [Marks::Any; 2], &watch)?
        .into_board();
    let threads = args
        .threads
        .or_else(|| thread::available_parallelism().ok())
        .map_or(1, NonZeroUsize::get);
    let mut searchers = vec![Searcher::for_piece(args.options.piece()); threads.min(MOST_THREADS)];
    let mut batches = Vec::from_iter(searchers.iter_mut().map(|searcher| searcher.batch(&board)));
    let squares = |(from, to)| (square(from), square(to));
    args.answer_stream(
        Surface::of(&board, coords),
        squares,
        &watch,
        |pairs, other_map, out| {
            // A map may have been renamed, but its own scenario has no end on an obstacle.
            if let Some(other_map) = other_map
                && pairs
                    .iter()
                    .any(|&(from, to)| !board.is_open(from) || !board.is_open(to))
            {
                return Err(Failure::new(format!(
                    "{other_map}, on which some ends are obstacles"
                )));
            }
            let progress = |answered: usize| {
                watch.add(answered as u64);
                Ok::<(), crate::board::Error>(())
            };
            let answers = Batch::distances_in_threads(&mut batches, pairs, progress)?;
            args.write(out, answers.map(|jumps| jumps.map(u64::from)))
        },
    )
}

/// Appends the pairs that are at hand, up to about `most` or any bad line. Returns whether more may
/// follow.
#[inline(never)]
fn gather<T: PartialEq>(
    (lines, is_ready): (&mut PairLines<impl Read>, &IsReady),
    surface: Surface,
    convert: impl Fn(Pair) -> (T, T),
    pairs: &mut Vec<(T, T)>,
    most: usize,
) -> Result<bool, PairError> {
    lines.wait()?;
    loop {
        lines.take_clean(u64::MAX, surface, |pair| pairs.push(convert(pair)));
        match lines.step(surface)? {
            Step::Pair(pair) => pairs.push(convert(pair)),
            Step::Drained if is_ready.get() && pairs.len() < most && !have_one_end(pairs) => {
                lines.wait()?
            }
            Step::Drained => return Ok(true),
            Step::End => return Ok(false),
        }
    }
}

/// Whether they are many, and have one start or one goal. A batch keeps its search for the next
/// such pairs.
fn have_one_end<T: PartialEq>(pairs: &[(T, T)]) -> bool {
    pairs.len() as u64 >= LEAST_GATHERED
        && (pairs.iter().all(|pair| pair.0 == pairs[0].0)
            || pairs.iter().all(|pair| pair.1 == pairs[0].1))
}

impl Args {
    /// Answers the pairs as they arrive, in the form that `convert` gives them. If a scenario names
    /// another map, `answer` also gets a sentence that says so.
    fn answer_stream<T: PartialEq>(
        &self,
        surface: Surface,
        convert: impl Fn(Pair) -> (T, T),
        progress: &Progress,
        mut answer: impl FnMut(&[(T, T)], Option<&str>, &mut Out) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let [map_file, pairs_file] = self.files()?;
        let input = Input::open(pairs_file, "pairs")?;
        let (name, file_len) = (input.name.clone(), input.len);
        let squares = surface
            .size
            .map_or(0, |(columns, rows)| u64::from(columns) * u64::from(rows));
        let most = (GATHERED_PER_SQUARE * squares).clamp(LEAST_GATHERED, MOST_GATHERED) as usize;
        let (bytes, is_ready) = feed(input);
        let (mut lines, mut out) = (PairLines::new(bytes), output::stdout_beside(progress));
        let (mut pairs, mut pairs_read, mut has_warned) = (Vec::new(), 0, false);
        progress.counting("pairs", file_len);
        loop {
            pairs.clear();
            // The pairs above a bad line are still answered.
            let may_go_on = gather((&mut lines, &is_ready), surface, &convert, &mut pairs, most);
            input::pass_on(lines.parser.take_warnings(), &name, progress);
            let other_map = map_file
                .zip(lines.parser.map_name())
                .and_then(|(file, named)| {
                    let file = is_other_file(file, named).then(|| file.display())?;
                    Some(format!(
                        "{name}: the scenario is for {named}, but the map is {file}"
                    ))
                });
            pairs_read += pairs.len() as u64;
            let share_read = lines.bytes_read as f64 / file_len.unwrap_or(1) as f64;
            progress.set_total(pairs_read.max((pairs_read as f64 / share_read) as u64));
            answer(&pairs, other_map.as_deref(), &mut out)?;
            if let Some(warning) = other_map.filter(|_| !has_warned) {
                progress.aside(|| failure::warn(warning));
                has_warned = true;
            }
            progress.set_position(pairs_read);
            out.flush()?;
            let may_go_on = may_go_on.map_err(|error| match error.io_error() {
                Some(error) => Failure::of_file(&name, error),
                None => Failure::of_file(&name, error),
            });
            if !may_go_on? {
                return Ok(());
            }
        }
    }

    fn write(
        &self,
        out: &mut Out,
        answers: impl Iterator<Item = Option<u64>>,
    ) -> Result<(), Failure> {
        Ok(output::write_all_jumps(out, answers, self.options.json)?)
    }

    /// The map's file and the pairs'.
    fn files(&self) -> Result<[Option<&Path>; 2], Failure> {
        let (first, second) = (self.map.as_deref(), self.pairs.as_deref());
        if self.options.empty.is_some() || self.endless {
            Ok([None, first])
        } else if input::is_stdin(first) && input::is_stdin(second) {
            Err(Failure::new(
                "the map and the pairs cannot both come from standard input",
            ))
        } else {
            Ok([first, second])
        }
    }
}

/// Folders do not count: a scenario names its map as it lay on its author's disk.
fn is_other_file(map: &Path, named: &str) -> bool {
    let own = map.file_name().filter(|_| !input::is_stdin(Some(map)));
    own.is_some_and(|own| named.rsplit(['/', '\\']).next() != own.to_str())
}
