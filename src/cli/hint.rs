//! The hint for a map that cannot be read, from a command that takes a search's options.

use super::cow::is_cow;
use crate::executor::System;
use crate::map::{ReadError, ReadErrorKind as Kind};
use crate::problem::{Problem, built_in};

/// `head` is the start of the input, which may be cut short.
pub fn with_options(error: &ReadError, (head, is_cut): (&[u8], bool)) -> Option<String> {
    let hint = error.hint()?;
    let others = Vec::from_iter(
        built_in::all()
            .filter(|it| !is_cow(it) && fits(it, head, is_cut))
            .map(Problem::name),
    );
    if !others.is_empty() {
        let names = others.join(" or --problem ");
        return Some(format!(
            "this is an input of another problem; try `knightpath solve` with --problem {names}"
        ));
    } else if let Some(cells) = error.suggested_cells() {
        let cells = System::HERE.shell_word(&cells.to_string());
        return Some(format!(
            "if the map is in other characters, say which is which; check this guess: --cells \
             {cells}"
        ));
    }
    let option = match error.kind() {
        Kind::UnknownCharacter(_) => "; --cells names other characters",
        Kind::NoStart => ", or give --from",
        Kind::NoGoal => ", or give --to",
        Kind::SecondStart { .. } | Kind::SecondGoal { .. } => ", or give --nearest",
        Kind::SecondMap => "; only `solve` takes several",
        _ => "",
    };
    Some(format!("{hint}{option}"))
}

/// Whether a text is an input of the problem, or if it `is_cut` the start of one.
fn fits(problem: &Problem, text: &[u8], is_cut: bool) -> bool {
    let mut cases = 0;
    let read = problem.read_all(text, |_| cases += 1);
    cases > 0 && read.is_ok() || is_cut && cases > 1000
}
