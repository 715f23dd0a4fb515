use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use crate::{Batch, Marks, Searcher};

use crate::cli::failure::Failure;
use crate::cli::input::{self, Input};
use crate::cli::output;
use crate::cli::pairs::{Pair, Pairs};
use crate::cli::progress::{Progress, Watch};
use crate::cli::question::Options;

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
    /// The map, which needs no K or H; with --empty, leave it out
    #[arg(required_unless_present = "empty")]
    map: Option<PathBuf>,
    /// The pairs, or a Moving AI .scen file; standard input if absent or `-`
    #[arg(conflicts_with = "empty")]
    pairs: Option<PathBuf>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    options: Options,
}

type Answer = Result<Option<u32>, crate::Error>;

pub fn run(args: &Args) -> Result<(), Failure> {
    let [map_file, pairs_file] = args.files()?;
    let is_typed =
        input::is_typed(pairs_file) || args.options.empty.is_none() && input::is_typed(map_file);
    let watch = Watch::start_unless(is_typed);
    let board = args.options.map(map_file, [Marks::Any; 2], &watch)?.into_board();
    let input = Input::open(pairs_file, "pairs")?;
    let file_len = input.len;
    let mut source = Pairs::new(input, &board, args.options.coords());

    let threads =
        args.threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let mut searchers: Vec<Searcher> =
        (0..threads.min(MOST_THREADS)).map(|_| args.options.searcher()).collect();
    let mut batches: Vec<Batch<'_>> =
        searchers.iter_mut().map(|searcher| searcher.batch(&board)).collect();
    let (mut out, mut pairs, mut pairs_read) = (output::stdout_beside(&watch), Vec::new(), 0);
    watch.counting("pairs", file_len);
    loop {
        pairs.clear();
        // The pairs above a bad line are still answered.
        let may_go_on = source.read_some(&mut pairs);
        pairs_read += pairs.len() as u64;
        let share_read = source.bytes_read as f64 / file_len.unwrap_or(1) as f64;
        watch.set_total(pairs_read.max((pairs_read as f64 / share_read) as u64));
        for answer in answer_all(&mut batches, &pairs, &watch) {
            output::write_jumps(&mut out, answer?, args.options.json)?;
        }
        out.flush()?;
        if !may_go_on? {
            return Ok(());
        }
    }
}

impl Args {
    /// The map's file and the pairs'.
    fn files(&self) -> Result<[Option<&Path>; 2], Failure> {
        let (first, second) = (self.map.as_deref(), self.pairs.as_deref());
        if self.options.empty.is_some() {
            Ok([None, first])
        } else if input::is_stdin(first) && input::is_stdin(second) {
            Err(Failure::new("the map and the pairs cannot both come from standard input"))
        } else {
            Ok([first, second])
        }
    }
}

/// Threads take small shares as they come free, since pairs differ widely in cost.
fn answer_all(batches: &mut [Batch<'_>], pairs: &[Pair], progress: &Progress) -> Vec<Answer> {
    let mut answers = vec![Ok(None); pairs.len()];
    let share = (pairs.len() / (128 * batches.len())).max(1);
    let shares = Mutex::new(pairs.chunks(share).zip(answers.chunks_mut(share)));
    let work = |batch: &mut Batch<'_>| {
        while let Some((pairs, answers)) = shares.lock().ok().and_then(|mut shares| shares.next()) {
            for (&[from, to], answer) in pairs.iter().zip(answers) {
                *answer = batch.distance(from, to);
            }
            progress.add(pairs.len() as u64);
        }
    };
    thread::scope(|scope| {
        let mut batches = batches.iter_mut().take(pairs.len());
        let own = batches.next();
        for batch in batches {
            // If a thread is refused, the others take its share.
            let _ = thread::Builder::new().spawn_scoped(scope, || work(batch));
        }
        own.map(work);
    });
    answers
}
