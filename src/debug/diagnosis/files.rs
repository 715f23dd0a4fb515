//! A program that wants files in place of standard input and output.

use super::Found;
use super::evidence::{Evidence, MIN_RUNS};
use super::finding::Finding;
use crate::judge::run::Run;
use crate::judge::{Error, Files};

const NOT_FOUND: &[&str] =
    &["FileNotFoundError", "FileNotFoundException", "NoSuchFileException", "kind: NotFound"];
const EXTENSIONS: [&str; 6] = ["in", "inp", "out", "txt", "ans", "dat"];
/// Each pair of names costs a few runs.
const MAX_NAMES: usize = 3;
/// A longer string is a sentence.
const MAX_NAME_BYTES: usize = 40;

pub fn uses_files(evidence: &Evidence<'_>) -> Found {
    let is_constant =
        evidence.runs.iter().all(|run| run.exit.stdout == evidence.failure.exit.stdout);
    if !is_constant || evidence.program.terms.files.is_some() {
        return Ok(None);
    }
    let attempt = |files: Files| -> Result<Vec<Run>, Error> {
        // With the wrong files, a program may well wait for ever.
        let mut program = evidence.program.hurried_if(true);
        program.terms.files = Some(files);
        evidence.all_runs().take(MIN_RUNS).map(|run| program.run(&run.test)).collect()
    };
    let bare = attempt(Files::default())?.swap_remove(0);
    let made = own_file(&bare);
    // The names are right if the program passes with them, or at least starts to answer.
    let mut best = None;
    let mut best_score = (0, false);
    for files in candidates(&evidence.program.judge.text, made) {
        let runs = attempt(files.clone())?;
        let passes = runs.iter().filter(|run| !run.failed() && run.exit.stdout != bare.exit.stdout);
        let varies =
            runs.iter().any(|run| run.has_ended_well() && run.exit.stdout != runs[0].exit.stdout);
        let score = (passes.count(), varies);
        if score > best_score {
            (best, best_score) = (Some(files), score);
        }
    }
    let made = made.map(str::to_owned).filter(|_| bare.exit.stdout.trim().is_empty());
    Ok(best
        .map(Finding::UsesFiles)
        .or(made.map(Finding::MakesFile))
        .or(bare.complains_of(NOT_FOUND).then_some(Finding::LacksFile)))
}

/// A file that a run made. The dumps of a crash are not the program's own.
fn own_file(run: &Run) -> Option<&str> {
    let is_dump = |name: &str| name.starts_with("core") || name.starts_with("hs_err");
    run.exit.new_files.iter().map(String::as_str).filter(|name| !is_dump(name)).min()
}

/// Each likely way to give the file names in a text their roles.
fn candidates(text: &str, made: Option<&str>) -> Vec<Files> {
    let is_name = |word: &&str| {
        word.rsplit_once('.').is_some_and(|(stem, extension)| {
            (1..MAX_NAME_BYTES).contains(&stem.len())
                && stem.chars().all(|c| c.is_alphanumeric() || "._-".contains(c))
                && EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension))
        })
    };
    let mut choices = vec![None];
    for name in made.into_iter().chain(text.split(['"', '\'', '\0']).filter(is_name)) {
        if choices.len() <= MAX_NAMES && !choices.contains(&Some(name)) {
            choices.push(Some(name));
        }
    }
    let pairs =
        choices.iter().flat_map(|&input| choices.iter().map(move |&output| (input, output)));
    pairs
        .filter(|&(input, output)| input != output && (made.is_none() || output == made))
        .map(|(input, output)| Files {
            input: input.map(Into::into),
            output: output.map(Into::into),
        })
        .collect()
}
