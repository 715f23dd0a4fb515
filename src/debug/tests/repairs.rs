//! Repairs as text, before and after.

use std::sync::OnceLock;

use crate::debug::faults;
use crate::debug::mutations::code::Code;
use crate::debug::mutations::{Clues, ranked_edits};
use crate::debug::repair::Bundle;
use crate::inputs::{self, Fault};
use crate::judge::RunOptions;
use crate::judge::run::{Exit, Run};
use crate::judge::source::{Language, Sources};
use crate::problem::{Test, built_in};

const PROGRAMS: [(Language, &str); 5] = [
    (Language::C, "cow.c"),
    (Language::Cpp, "cow-stl.cpp"),
    (Language::Python, "cow.py"),
    (Language::Java, "cow.java"),
    (Language::JavaScript, "cow.js"),
];

/// Each edit of a text, likeliest first.
fn edited(language: Language, text: &str, suspects: &[Fault]) -> Vec<String> {
    static TEST: OnceLock<Test> = OnceLock::new();
    let problem = built_in::named("cow").unwrap();
    let test = TEST.get_or_init(|| inputs::for_stress(problem, 0, 1).next().unwrap());
    let failure = &Run::new(test.clone(), &RunOptions::default(), Exit::default());
    let file = &Sources::of_one_file(language, "a", text).files[0];
    let code = &Code::with_fields(language, text);
    let edits = ranked_edits(
        &Clues {
            code,
            problem,
            failure,
        },
        &faults::focus(suspects),
    );
    edits
        .iter()
        .map(|edit| edit.applied_to(file).text().into())
        .collect()
}

/// Checks that a cause brings this repair among the first eight, which share the first build.
#[track_caller]
pub fn check_repair(cause: Fault, extension: &str, before: &str, after: &str) {
    let language = Language::of(format!("a.{extension}").as_ref()).unwrap();
    let mut first = edited(language, before, &[cause]);
    first.truncate(8);
    assert!(first.iter().any(|text| text == after), "{first:#?}");
}

#[test]
fn a_slip_in_the_bounds_is_not_hidden_by_a_second_test_of_them() {
    let text = "n, m = input()\nif not (0 <= a < n or 0 <= b < m): continue\nif t[a][b]: f()";
    let edits = edited(Language::Python, text, &[Fault::LeavesMap]);
    assert!(!edits.is_empty() && edits.iter().all(|it| !it.contains("if a >= 0")));
}

/// A compiler accepts much that our tokens misread, such as a macro that hides a bracket.
#[test]
fn any_text_gives_edits_that_apply_and_keep_its_lines() {
    const SCRAPS: [&str; 14] = [
        "", "(", ")", "[", "}", "{", ";", "\n", "\"", "é", "-", "#", ",", " for ",
    ];
    let mut rng = fastrand::Rng::with_seed(0);
    let mut applied = 0;
    for (language, name) in PROGRAMS {
        let whole = std::fs::read_to_string(format!("tests/programs/{name}")).unwrap();
        for _ in 0..150 {
            let start = rng.usize(..whole.len());
            let part = &whole[start..rng.usize(start..=whole.len())];
            let mut pieces = Vec::from_iter(part.split_inclusive(|_| true));
            for _ in 0..rng.usize(..6) {
                pieces.insert(rng.usize(..=pieces.len()), rng.choice(SCRAPS).unwrap());
            }
            let text = pieces.concat();
            Bundle::of(language, &Sources::of_one_file(language, name, &text).files);
            for edited in edited(language, &text, &[]) {
                let [before, after] = [&text, &edited].map(|it| it.matches('\n').count());
                assert!(after == before || language == Language::Python && after > before);
                applied += 1;
            }
        }
    }
    assert!(applied > 10_000, "{applied}");
}
