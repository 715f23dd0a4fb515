//! A program that wants files in place of standard input and output.

use std::fs;
use std::io::Read;

use super::inquiry::Inquiry;
use crate::contest::fault::Fault;
use crate::contest::program::Run;
use crate::run::error::Error;
use crate::run::process::Files;

const NOT_FOUND: [&str; 4] =
    ["FileNotFoundError", "FileNotFoundException", "NoSuchFileException", "kind: NotFound"];
const MOST_NAMES: usize = 3;

pub fn uses_files(inquiry: &mut Inquiry<'_, '_>) -> Result<bool, Error> {
    let launch = &inquiry.program.launch;
    let is_constant = inquiry.runs.iter().all(|run| run.exit.stdout == inquiry.failure.exit.stdout);
    if !is_constant || launch.files.as_ref().is_some_and(|files| *files != Files::default()) {
        return Ok(false);
    }
    let attempt = |files: Files| {
        let program = inquiry.program.launched_as(launch.with_files(files));
        program.expect_hangs();
        let tests = [inquiry.failure].into_iter().chain(&inquiry.runs).take(4);
        tests.map(|run| program.probe(run.test.clone())).collect::<Result<Vec<Run>, _>>()
    };
    let bare = attempt(Files::default())?.swap_remove(0);
    // The names are right if the program passes with them, or at least starts to answer.
    let mut best: Option<(usize, Files)> = None;
    for files in candidates(&text_of(inquiry), bare.exit.stray_file.clone()) {
        let runs = attempt(files.clone())?;
        let varies =
            runs.iter().any(|run| run.has_ended_well() && run.exit.stdout != runs[0].exit.stdout);
        let score = 2 * runs
            .iter()
            .filter(|run| !run.failed() && run.exit.stdout != bare.exit.stdout)
            .count()
            + usize::from(varies);
        best = best
            .take()
            .filter(|(best, _)| *best >= score)
            .or((score > 0).then_some((score, files)));
    }
    let finding = if let Some((_, Files { input, output })) = best {
        let uses = [
            input.as_ref().map(|name| format!("reads {name}")),
            output.as_ref().map(|name| format!("writes {name}")),
        ];
        let [input, output] = [input, output].map(|name| name.unwrap_or("-".to_owned()));
        format!(
            "It {}: add `--files {input},{output}` to test it that way.",
            Vec::from_iter(uses.into_iter().flatten()).join(" and ")
        )
    } else if let Some(name) = bare.exit.stray_file.filter(|_| bare.exit.stdout.trim().is_empty()) {
        format!("It prints nothing, and makes the file {name}.")
    } else if NOT_FOUND.iter().any(|sign| bare.exit.stderr.contains(sign)) {
        "It stops because a file that it opens is not there.".to_owned()
    } else {
        return Ok(false);
    };
    inquiry.name(Fault::UsesFiles, finding)
}

/// The source, or else the start of each file that the command names.
fn text_of(inquiry: &Inquiry<'_, '_>) -> String {
    let command = inquiry.program.launch.command.iter().map(std::path::Path::new);
    let paths =
        inquiry.program.source.map_or_else(|| Vec::from_iter(command), |source| vec![source]);
    let mut bytes = Vec::new();
    for path in paths.into_iter().filter(|path| path.is_file()) {
        // What cannot be read names no files.
        let _ = fs::File::open(path).and_then(|file| file.take(8 << 20).read_to_end(&mut bytes));
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Each likely way to give the file names in a text their roles.
fn candidates(text: &str, made: Option<String>) -> Vec<Files> {
    let is_name = |word: &&str| {
        let (stem, extension) = word.rsplit_once('.').unwrap_or((word, ""));
        let is_plain = (1..40).contains(&stem.len())
            && stem.chars().all(|c| c.is_alphanumeric() || "._-".contains(c));
        is_plain
            && ["in", "inp", "out", "txt", "ans", "dat"]
                .contains(&extension.to_ascii_lowercase().as_str())
    };
    let mut names = Vec::from_iter(made.clone());
    for name in text.split(['"', '\'', '\0']).filter(is_name) {
        names.extend(
            (names.len() < MOST_NAMES && !names.iter().any(|known| known == name))
                .then(|| name.to_owned()),
        );
    }
    let choices = Vec::from_iter([None].into_iter().chain(names.into_iter().map(Some)));
    let pairs = choices.iter().flat_map(|input| {
        choices.iter().map(|output| Files { input: input.clone(), output: output.clone() })
    });
    pairs
        .filter(|files| files.input != files.output && (made.is_none() || files.output == made))
        .collect()
}
