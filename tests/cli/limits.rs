//! Endless input, little memory, full disks and closed pipes.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::harness::{KNIGHTPATH, Outcome, run};

/// Runs a shell line in which `$0` is the command, with 400 MB of address space.
fn shell(line: &str) -> Outcome {
    run(
        Command::new("bash").args(["-c", &format!("ulimit -v 400000; {line}"), KNIGHTPATH]),
        "",
    )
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
        (
            r"(echo 60000 60000; head -c 60000 /dev/zero | tr '\0' .)",
            "after 1 of 60000",
        ),
    ] {
        shell(&format!("{source} | \"$0\"")).expect(2, complaint);
    }
    shell("\"$0\" query --empty 8x8 /dev/zero").expect(2, "limit of 4096 bytes");
    shell("\"$0\" validate /dev/zero").expect(3, "line 1");
}

#[test]
#[ignore = "long"]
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
#[ignore = "long"]
fn a_huge_title_or_row_is_refused_in_little_memory() {
    let row = |character: &str| format!("echo 3; yes '{character}' | tr -d '\\n' | head -c 60M");
    let title = |words: &str| format!("yes '{words}' | tr -d '\\n' | head -c 16383K");
    for (source, arguments, complaint) in [
        (title("a b "), "", "no map"),
        (
            title("a,") + "; echo; echo 3 2 K.. ..?",
            "",
            "unknown character",
        ),
        (row("."), "--problem knightjump", "a row must have 3 cells"),
        (row("。"), "--problem knightjump", "a row must have 3 cells"),
        (
            row(".") + r" | tr . '\377'",
            "--problem knightjump",
            "a row must have 3 cells",
        ),
    ] {
        shell(&format!(
            "ulimit -v 262144; ({source}) | \"$0\" {arguments}"
        ))
        .expect(2, complaint);
    }
}

#[test]
fn trouble_with_a_file_is_one_line() {
    for (arguments, complaint) in [
        ("missing.txt", "missing.txt: No such file"),
        ("examples", "examples: Is a directory"),
        (
            "examples/sample.txt >/dev/full",
            "standard output: No space",
        ),
        (
            "route examples/sample.txt >/dev/full",
            "standard output: No space",
        ),
        ("generate >/dev/full", "standard output: No space"),
        ("--help >/dev/full", "standard output: No space"),
        (
            "route examples/sample.txt -o missing/route.svg",
            "missing/route.svg: No such file",
        ),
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
        ": | \"$0\" count --list --empty 900x900 --from a1 --to 900,900",
        ": | \"$0\" field --empty 900x900 --from a1",
        ": | \"$0\" generate --size 900x900",
    ] {
        assert_eq!(
            shell(&format!("{line} | head -n 1; exit ${{PIPESTATUS[1]}}"))
                .answer()
                .lines()
                .count(),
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

#[test]
#[ignore = "long"]
fn no_room_for_our_files_is_never_the_programs_fault() {
    let folder = tempfile::tempdir().unwrap();
    let scratch = folder.path().display();
    // With so many KiB for a file, the build fails; the output is cut short; the input cannot be
    // written.
    for (kibibytes, arguments) in [
        (4, "tests/programs/cow.c"),
        (4, "tests/programs/cow.c tests/programs/cow.cpp"),
        (100, "--problem cses-grid -- \"$0\" --problem cses-grid"),
        (1, "-- \"$0\""),
    ] {
        let limit = format!("ulimit -f {kibibytes}; export TMPDIR='{scratch}'");
        let mut bash = Command::new("bash");
        let line = format!("{limit}; \"$0\" stress --timeout 20 {arguments}");
        let outcome = run(bash.args(["-c", &line, KNIGHTPATH]), "");
        outcome.expect(2, "no fault of the program: File too large");
        assert_eq!(
            (&*outcome.stdout, folder.path().read_dir().unwrap().count()),
            ("", 0)
        );
    }
}

#[test]
#[ignore = "long"]
fn memory_for_marks_and_routes_runs_out_with_an_error() {
    let marks = r"(echo 8000 8000; yes $(head -c 7999 /dev/zero | tr '\0' K)H | head -n 8000)";
    shell(&format!("{marks} | \"$0\" route --nearest")).expect(2, "not enough memory");
    // 128 MB of marks fit only if they are not copied again and again.
    let marks = r"(echo 80 200000; yes $(head -c 79 /dev/zero | tr '\0' K)H | head -n 200000)";
    assert_eq!(
        shell(&format!(
            "{marks} | \"$0\" route --nearest | tail -n 1 | cut -c -6"
        ))
        .answer(),
        "1 jump\n"
    );
}

#[test]
fn a_closed_pipe_does_not_change_a_verdict() {
    for (arguments, code) in [
        ("validate README.md", 3),
        ("audit examples/sample.txt", 1),
        ("stress -- echo 0", 1),
    ] {
        let outcome = shell(&format!(
            "exec 3> >(:); wait $!; ulimit -c 0; \"$0\" {arguments} >&3"
        ));
        assert_eq!(outcome.code, Some(code), "{outcome:?}");
    }
}

#[test]
fn long_work_shows_a_spinner_on_a_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("unread.svg");
    run(Command::new("mkfifo").arg(&pipe), "").answer();
    let drawing = format!("route examples/sample.txt -o {}", pipe.display());
    let listing = "count --list --empty 300x300 --from a1 --to 300,300 >/dev/null";
    // None of these ends by itself.
    for arguments in [listing, &drawing, "< <(sleep 100)"] {
        let screen = screen_up_to_a_spinner(arguments);
        assert!(
            screen.contains(SPINNER) && !screen.contains("0/0"),
            "{arguments}: {screen:?}"
        );
    }
}

const SPINNER: [char; 6] = ['⠁', '⠉', '⠙', '⠚', '⠒', '⠂'];

/// `script` gives the command a terminal, and hangs it up when it is killed.
fn screen_up_to_a_spinner(arguments: &str) -> String {
    let line = format!("stty cols 80 rows 24; timeout --foreground 60 {KNIGHTPATH} {arguments}");
    let mut script = Command::new("script");
    script
        .args(["-qec", &line, "/dev/null"])
        .env("SHELL", "bash")
        .env("TERM", "xterm");
    let mut script = script
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut frames = BufReader::new(script.stdout.take().unwrap()).split(b'\r');
    let mut screen = String::new();
    while !screen.contains(SPINNER)
        && let Some(frame) = frames.next()
    {
        screen += &String::from_utf8(frame.unwrap()).unwrap();
    }
    script.kill().unwrap();
    script.wait().unwrap();
    screen
}
