//! Endless input, little memory, full disks and closed pipes.

use std::process::Command;

use crate::harness::{KNIGHTPATH, Outcome, run};

/// Runs a shell line in which `$0` is the command, with 400 MB of address space.
fn shell(line: &str) -> Outcome {
    run(Command::new("bash").args(["-c", &format!("ulimit -v 400000; {line}"), KNIGHTPATH]), "")
}

#[test]
fn endless_input_is_refused() {
    for (source, complaint) in [
        (r"tr '\0' . </dev/zero", "limit of 1048576"),
        (r"yes '. ' | tr -d '\n'", "limit of 1048576"),
        (r"(echo 3 2; tr '\0' . </dev/zero)", "limit of 1048576"),
        ("yes .", "limit of 1048576"),
        ("yes The cow jumped over the moon", "100 lines"),
        (r"yes The cow jumped | tr '\n' ' '", "limit of 16 MiB"),
        (r"tr '\0' 1 </dev/zero", "limit of 16 MiB"),
        ("cat /dev/zero", "NUL"),
        ("echo 60000 60000 K.H", "3 of 60000 cells"),
        (r"(echo 60000 60000; head -c 60000 /dev/zero | tr '\0' .)", "after 1 of 60000"),
    ] {
        shell(&format!("{source} | \"$0\"")).expect(2, complaint);
    }
    shell("\"$0\" query --empty 8x8 /dev/zero").expect(2, "limit of 4096 bytes");
    shell("\"$0\" validate /dev/zero").expect(3, "line 1");
}

#[test]
fn memory_that_cannot_be_had_is_an_error() {
    for arguments in [
        "--empty 65536x65536 --from a1 --to h8",
        "route --empty 40000x40000 --from a1 --to h8",
        "count --empty 50000x50000 --from a1 --to 49000,49000 --leaper 2,3",
        "field --empty 20000x20000 --from a1",
        "generate --size 65536x65536",
    ] {
        shell(&format!("\"$0\" {arguments}")).expect(2, "not enough memory");
    }
}

#[test]
fn trouble_with_a_file_is_one_line() {
    for (arguments, complaint) in [
        ("missing.txt", "missing.txt: No such file"),
        ("examples", "examples: Is a directory"),
        ("examples/sample.txt >/dev/full", "standard output: No space"),
        ("route examples/sample.txt >/dev/full", "standard output: No space"),
        ("generate >/dev/full", "standard output: No space"),
        ("--help >/dev/full", "standard output: No space"),
        ("route examples/sample.txt -o missing/route.svg", "missing/route.svg: No such file"),
    ] {
        let outcome = shell(&format!("\"$0\" {arguments}"));
        outcome.expect(2, complaint);
        assert_eq!(outcome.stderr.lines().count(), 1, "{outcome:?}");
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    for line in [
        "yes 3 2 K.. ..H 2>&- | \"$0\"",
        "yes a1 h8 2>&- | \"$0\" query --empty 8x8",
        ": | \"$0\" field --empty 900x900 --from a1",
        ": | \"$0\" generate --size 900x900",
    ] {
        assert_eq!(
            shell(&format!("{line} | head -n 1; exit ${{PIPESTATUS[1]}}")).answer().lines().count(),
            1
        );
    }
}

#[test]
fn a_failed_write_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("route.svg");
    std::fs::write(&picture, "old").unwrap();
    let line = format!(
        "trap '' XFSZ; ulimit -f 1; \"$0\" route examples/sample.txt -o '{}'",
        picture.display()
    );
    shell(&line).expect(2, "File too large");
    assert_eq!(std::fs::read_to_string(&picture).unwrap(), "old");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
