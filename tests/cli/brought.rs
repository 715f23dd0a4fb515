//! Files as people bring them, each with what must happen to it.

use std::fs;
use std::path::Path;

use crate::harness::on_files;

#[test]
fn every_map_holds() {
    hold("brought", 40);
    hold("files", 19);
    hold("ambiguous", 12);
}

fn hold(folder: &str, count: usize) {
    let folder = Path::new("tests/inputs").join(folder);
    let cases = fs::read_to_string(folder.join("cases.tsv")).unwrap();
    assert_eq!(cases.lines().skip(1).count(), count);
    for case in cases.lines().skip(1) {
        let [file, arguments, expect, value] = Vec::from_iter(case.split('\t'))[..] else {
            panic!("{case}")
        };
        let outcome = on_files(arguments, &[&folder.join(file)]);
        if expect == "refusal" {
            outcome.expect(2, value);
            // Where the cause is another, a guess at the cells would lead to a wrong answer.
            let may_guess = value == "--cells" || value.starts_with("line ");
            assert!(
                may_guess || !outcome.stderr.contains("this guess"),
                "{file}: {outcome:?}"
            );
        } else {
            assert_eq!(outcome.code, Some(0), "{file}: {outcome:?}");
            let warnings = outcome
                .stderr
                .lines()
                .filter(|line| line.starts_with("warning: "))
                .count();
            assert_eq!(
                warnings,
                outcome.stderr.lines().count(),
                "{file}: {outcome:?}"
            );
            assert!(
                outcome.stdout.split_whitespace().eq(value.split(' ')),
                "{file}: {outcome:?}"
            );
        }
    }
}
