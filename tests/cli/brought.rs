//! Files as people bring them, each with what must happen to it.

use std::fs;
use std::path::Path;

use crate::harness::on_files;

#[test]
fn every_map_holds() {
    hold("brought", 40);
    hold("files", 19);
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
            assert!(may_guess || !outcome.stderr.contains("this guess"), "{file}: {outcome:?}");
        } else if expect == "mention" {
            assert!(outcome.stderr.contains(value), "{file}: {outcome:?}");
        } else {
            assert_eq!(outcome.code, Some(0), "{file}: {outcome:?}");
            let warnings =
                outcome.stderr.lines().filter(|line| line.starts_with("warning: ")).count();
            assert_eq!(warnings, outcome.stderr.lines().count(), "{file}: {outcome:?}");
            assert!(warnings > 0 || expect == "answer", "{file}: {outcome:?}");
            assert!(outcome.stdout.split_whitespace().eq(value.split(' ')), "{file}: {outcome:?}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn every_program_holds() {
    let folder = Path::new("tests/inputs/programs");
    let cases = fs::read_to_string(folder.join("cases.tsv")).unwrap();
    assert_eq!(cases.lines().skip(1).count(), 17);
    for case in cases.lines().skip(1) {
        let [file, problem, expect, words] = Vec::from_iter(case.split('\t'))[..] else {
            panic!("{case}")
        };
        if !crate::sources::can_build(file) {
            continue;
        }
        // These spare the test some minutes. The fault that convicted a right program showed on any input.
        let options = match expect {
            "passes" => "--cases 2 --timeout 20",
            "too-much-memory" => "--memory 32 --timeout 20",
            "missing-return" => "--timeout 0.2",
            _ => "--cases 40",
        };
        let mut stress = crate::harness::command(&format!("stress --problem {problem} {options}"));
        let outcome = crate::harness::run(stress.arg(file).current_dir(folder), "");
        let holds = match expect {
            "passes" => outcome.code == Some(0),
            "any" => true,
            name => {
                outcome.code == Some(1) && outcome.stdout.contains(&format!("Likely cause: {name}"))
            }
        };
        let is_said = outcome.stdout.contains(words) || outcome.stderr.contains(words);
        assert!(holds && is_said, "{file}: {outcome:?}");
    }
}
