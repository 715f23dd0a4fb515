use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::thread;

use crate::cli::failure::{self, Failure};
use crate::cli::input::{self, Input};
use crate::cli::output;
use crate::cli::progress::{Progress, Watch};
use crate::cli::question::Options;
use crate::map::pairs::{Named, PairLines, Step};
use crate::{Marks, PairError, Searcher, endless_distance, threads};

/// Each thread has a searcher's memory, so a slip of the finger must not start millions.
const MOST_THREADS: usize = 256;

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
        let place = |named: &Named| named.on_endless_board(coords);
        let answer = |(): &mut (), from, to| Ok(Some(endless_distance(from, to)));
        return args.answer_stream(None, &watch, place, &mut [()], answer);
    }
    let board = args.options.map(map_file, [Marks::Any; 2], &watch)?.into_board();
    let threads =
        args.threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let mut searchers = vec![Searcher::for_piece(args.options.piece()); threads.min(MOST_THREADS)];
    let mut batches = Vec::from_iter(searchers.iter_mut().map(|searcher| searcher.batch(&board)));
    let size = Some((board.columns(), board.rows()));
    let place = |named: &Named| named.on(&board, coords);
    args.answer_stream(size, &watch, place, &mut batches, |batch, from, to| {
        Ok(batch.distance(from, to)?.map(u64::from))
    })
}

/// Appends the pairs that one read brings, up to any bad line. Returns whether more may follow.
fn read_some<T>(
    lines: &mut PairLines<Input>,
    place: impl Fn(&Named) -> Result<T, String>,
    pairs: &mut Vec<(T, T)>,
) -> Result<bool, PairError> {
    lines.wait()?;
    loop {
        match lines.step(&place)? {
            Step::Pair(pair) => pairs.push(pair),
            Step::Drained => return Ok(true),
            Step::End => return Ok(false),
        }
    }
}

impl Args {
    /// Answers the pairs as they arrive, on a map of this size or on the endless board.
    fn answer_stream<T: Copy + Sync, W: Send>(
        &self,
        size: Option<(u32, u32)>,
        progress: &Progress,
        place: impl Fn(&Named) -> Result<T, String>,
        workers: &mut [W],
        answer: impl Fn(&mut W, T, T) -> Result<Option<u64>, crate::Error> + Sync,
    ) -> Result<(), Failure> {
        let [mut map_file, pairs_file] = self.files()?;
        let input = Input::open(pairs_file, "pairs")?;
        let (name, file_len) = (input.name.clone(), input.len);
        let (mut lines, mut out) = (PairLines::new(input, size), output::stdout_beside(progress));
        let (mut pairs, mut pairs_read) = (Vec::new(), 0);
        progress.counting("pairs", file_len);
        loop {
            pairs.clear();
            // The pairs above a bad line are still answered.
            let may_go_on = read_some(&mut lines, &place, &mut pairs);
            input::pass_on(std::mem::take(&mut lines.parser.warnings), &name, progress);
            if let Some(named) = &lines.parser.map_name
                && let Some(file) = map_file.take().filter(|&file| is_other_file(file, named))
            {
                progress.aside(|| {
                    failure::warn(format!(
                        "{name}: the scenario is for {named}, but the map is {}",
                        file.display()
                    ))
                });
            }
            pairs_read += pairs.len() as u64;
            let share_read = lines.bytes_read as f64 / file_len.unwrap_or(1) as f64;
            progress.set_total(pairs_read.max((pairs_read as f64 / share_read) as u64));
            let mut answers = vec![None; pairs.len()];
            threads::answer_all(workers, &pairs, &mut answers, |worker, &(from, to)| {
                progress.add(1);
                answer(worker, from, to)
            })?;
            for jumps in answers {
                output::write_jumps(&mut out, jumps, self.options.json)?;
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

    /// The map's file and the pairs'.
    fn files(&self) -> Result<[Option<&Path>; 2], Failure> {
        let (first, second) = (self.map.as_deref(), self.pairs.as_deref());
        if self.options.empty.is_some() || self.endless {
            Ok([None, first])
        } else if input::is_stdin(first) && input::is_stdin(second) {
            Err(Failure::new("the map and the pairs cannot both come from standard input"))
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
