//! The table of programs and verdicts. `web/tests/verdicts.spec.ts` holds the page to the same one.

use std::fs;
use std::process::Command;

use crate::harness::{command, run};
use crate::sources::can_build;

const FOLDER: &str = "tests/inputs/programs";

#[test]
#[ignore = "long"]
fn every_program_gets_its_verdict() {
    let table = fs::read_to_string(format!("{FOLDER}/cases.tsv")).unwrap();
    assert!(table.lines().count() > 20);
    for row in table.lines().skip(1) {
        let [file, problem, verdict, _in_the_page, words] = Vec::from_iter(row.split('\t'))[..]
        else {
            panic!("{row}")
        };
        if !can_build(file) {
            continue;
        }
        // These spare the test some minutes. The fault that convicted a right program showed on any
        // input.
        let options = match verdict {
            "passes" | "is-not-blamed" => "--cases 2 --timeout 20",
            "too-much-memory" => "--timeout 20",
            "missing-return" => "--timeout 0.2",
            "fails" if words == "sleeps" => "--timeout 0.2",
            "fails" => "",
            _ => "--cases 40",
        };
        let mut stress = command(&format!(
            "stress --hint cause --problem {problem} {options} {file}"
        ));
        let outcome = run(stress.current_dir(FOLDER), "");
        let has_no_verdict = outcome.code == Some(2) && outcome.stderr.contains("no verdict");
        let holds = match verdict {
            "passes" => outcome.code == Some(0),
            "fails" => outcome.code == Some(1),
            "not-built" => outcome.code == Some(2) && outcome.stderr.contains("does not build"),
            "no-verdict" => has_no_verdict,
            "is-not-blamed" => outcome.code == Some(0) || has_no_verdict,
            // What `void main` leaves as its exit code depends on the compiler.
            "passes-or-exit-code" => {
                outcome.code == Some(0) || outcome.stdout.starts_with("Crash (exit status")
            }
            "needs-python2" => match Command::new("python2").arg("-V").output() {
                Ok(python) if python.status.success() => outcome.code == Some(0),
                _ => outcome.code == Some(2),
            },
            name => {
                outcome.code == Some(1) && outcome.stdout.contains(&format!("Likely cause: {name}"))
            }
        };
        let is_said = outcome.stdout.contains(words) || outcome.stderr.contains(words);
        assert!(holds && is_said, "{file}: {outcome:?}");
    }
}
