//! `solve` and the options that the search commands share. The manual's examples test the rest.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::harness::{
    self, KNIGHTPATH, SAMPLE, TINY, command, files, judge, knightpath, on_files, run,
};

#[test]
fn the_pitfalls() {
    judge(KNIGHTPATH.as_ref(), "tests/inputs/pitfalls");
}

#[test]
fn the_solution_for_judges_compiles_bare_in_every_edition() {
    let folder = tempfile::tempdir().unwrap();
    for edition in ["2018", "2021", "2024"] {
        let solution = harness::compile(
            include_str!("../../judge/solution.rs"),
            &["--edition", edition],
            folder.path(),
        );
        judge(&solution, "tests/inputs/pitfalls");
        assert_eq!(
            run(
                &mut Command::new(&solution),
                fs::read_to_string(SAMPLE).unwrap() + TINY
            )
            .answer(),
            "5\n1\n"
        );
    }
}

#[test]
fn saved_forms_give_7_and_damaged_files_exit_2() {
    for file in files("tests/inputs/same", "txt") {
        let outcome = on_files("", &[&file]);
        assert_eq!(
            (outcome.code, outcome.stdout.as_str()),
            (Some(0), "7\n"),
            "{file:?}"
        );
    }
    for file in files("tests/inputs/refused", "txt") {
        on_files("", &[&file]).expect(2, &format!("error: {}: line ", file.display()));
    }
    knightpath("tests/inputs/same/title.txt", "").expect(0, "skipped a title");
    knightpath("tests/inputs/same/header-swapped.txt", "").expect(0, "columns come first");
}

#[test]
fn files_and_standard_input_are_answered_in_order() {
    assert_eq!(
        knightpath(&format!("{SAMPLE} - {SAMPLE}"), format!("{TINY}2 1\nKH\n")).answer(),
        "5\n1\n-1\n5\n"
    );
    let outcome = knightpath("--json", format!("{TINY}2 1\nKH\n2 1\nK?\n"));
    outcome.expect(2, "line 7, column 2, map 3");
    assert_eq!(outcome.stdout, "{\"jumps\":1}\n{\"jumps\":null}\n");
}

#[test]
fn each_map_is_answered_before_the_next_is_sent() {
    let mut child = command("")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        child
            .stdin
            .as_ref()
            .unwrap()
            .write_all(TINY.as_bytes())
            .unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "1");
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_command_name_wins_over_a_file_name() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("count"), TINY).unwrap();
    let in_folder = |arguments: &str| {
        run(
            command(arguments).current_dir(&folder),
            fs::read(SAMPLE).unwrap(),
        )
        .answer()
    };
    assert_eq!(
        (in_folder("count"), in_folder("./count")),
        ("8\n".into(), "1\n".into())
    );
    assert_eq!(
        in_folder("--json count"),
        "{\"jumps\":5,\"routes\":\"8\"}\n"
    );
}

#[test]
fn answers_at_the_edges_of_the_interface() {
    for (arguments, input, output) in [
        ("route --json", "2 1 KH", r#"{"jumps":null,"route":null}"#),
        (
            "route --json --all",
            "2 1 KH",
            r#"{"jumps":null,"route":null,"squares":[]}"#,
        ),
        (
            "route --json --coords screen",
            TINY,
            r#"{"jumps":1,"route":[[0,0],[2,1]]}"#,
        ),
        (
            "route --json --all --to a2",
            TINY,
            r#"{"jumps":0,"route":[[1,2]],"squares":[[1,2]]}"#,
        ),
        ("count --json", "2 1 KH", r#"{"jumps":null,"routes":"0"}"#),
        ("count --from 3,1", TINY, "1"),
        ("count --nearest", "3 2 K.K H.H", "2"),
        (
            "field --json",
            "3 2 K*. ...",
            r#"{"field":[[0,null,-1],[-1,-1,1]]}"#,
        ),
        ("field --within 0", TINY, "0 -1 -1\n-1 -1 -1"),
        ("--from a1 --to c2", "3 2 KKH .HH", "1"),
        (
            "--empty 9x9 --from a1 --to i9 --leaper 0,1 --leaper 1,1",
            "",
            "8",
        ),
        ("--empty 9x9 --from a1 --to i9 --piece KING", "", "8"),
        ("--empty 9x9 --from i1 --to g5 --jump -1,2", "", "2"),
        (
            "--empty 9x9 --from i1 --to g5 --jump -1,2 --coords screen",
            "",
            "-1",
        ),
        ("--piece xiangqi-horse", "3 2 K*. ..H", "-1"),
        (
            "count --piece xiangqi-horse --jump 2,-1 --leaper 1,2",
            TINY,
            "1",
        ),
        (
            "count --list --json",
            TINY,
            r#"{"jumps":1,"route":[[1,2],[3,1]]}"#,
        ),
        (
            "--endless --from -1,2 --to (1,4) --json",
            "",
            r#"{"jumps":4}"#,
        ),
        (
            "--empty 600x600 --from 1,1 --to 511,1 --leaper 255,0",
            "",
            "2",
        ),
    ] {
        assert_eq!(
            knightpath(arguments, input).answer(),
            format!("{output}\n"),
            "{arguments}"
        );
    }
}

#[test]
fn a_route_of_more_than_26_squares_is_numbered() {
    assert!(
        knightpath("route --empty 51x2 --from 1,1 --to 51,2", "")
            .answer()
            .contains(" Z<")
    );
    assert!(
        knightpath("route --empty 53x2 --from 1,1 --to 53,1", "")
            .answer()
            .contains(" 26<")
    );
    let wide = knightpath("route --empty 201x2 --from 1,1 --to 5,1", "");
    wide.expect(0, "-o route.svg");
    assert_eq!(wide.stdout, "2 jumps: 1,1 -> 3,2 -> 5,1\n");
    assert!(
        knightpath("route", "2 1 KH")
            .answer()
            .ends_with("There is no route.\n")
    );
}

#[test]
fn bad_usage_is_named() {
    for (arguments, input, complaint) in [
        ("--leaper 0,0", TINY, "goes nowhere"),
        ("--jump 0,0", TINY, "goes nowhere"),
        ("--piece rook", TINY, "janggi-elephant"),
        (
            "--endless --from 0,0 --to 1,1 --piece king",
            "",
            "knight only",
        ),
        (
            "--from 1,99999999999999999999",
            TINY,
            "1,99999999999999999999 is off",
        ),
        ("--cells start=S", TINY, "it is in no role"),
        ("--cells start=S", "3 2 ... ..H", "no start (S)"),
        ("route --animate -o route.png", TINY, "SVG only"),
        ("--leaper 1,256", TINY, "limit of 255"),
        ("--from 4,1", TINY, "off the 3 x 2 map"),
        ("--from 0,0", TINY, "count from 1"),
        ("--to 2,2", "3 2 K*. ..H", "on an obstacle"),
        ("--from a1 --from a2", TINY, "--nearest"),
        ("--empty 8x8 --from a1", "", "needs --to"),
        (
            "--empty 1048577x1 --from a1 --to b1",
            "",
            "limit of 1048576",
        ),
        ("--empty 8x8 map.txt", "", "cannot be used with"),
        ("route", &TINY.repeat(2), "only `solve` takes several"),
        ("route -o route.gif", TINY, ".svg or .png"),
        ("missing\x1b[2J", "", "missing\\u{1b}[2J"),
    ] {
        knightpath(arguments, input).expect(2, complaint);
    }
}

#[test]
fn the_version_names_the_instruction_set() {
    assert!(
        knightpath("--version", "")
            .answer()
            .contains(knightpath::instruction_set())
    );
}

#[test]
fn each_commands_help_starts_with_its_line_in_the_list() {
    let help = knightpath("--help", "").answer();
    let list = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands = Vec::from_iter(list.map_while(|line| line.trim().split_once(' ')));
    assert!(commands.len() > 10, "{help}");
    for (name, summary) in commands.into_iter().filter(|(name, _)| *name != "help") {
        let own_help = knightpath(&format!("help {name}"), "").answer();
        assert_eq!(own_help.lines().next(), Some(summary.trim()));
    }
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(
            knightpath(&format!("completions {shell}"), "")
                .answer()
                .contains("leaper")
        );
    }
}

#[test]
fn routes_are_listed_once_each() {
    let listed = knightpath(&format!("count --list {SAMPLE}"), "").answer();
    assert_eq!(
        (
            listed.lines().count(),
            std::collections::BTreeSet::from_iter(listed.lines()).len()
        ),
        (8, 8)
    );
    assert!(
        listed
            .lines()
            .all(|line| line.starts_with("2,3 -> ") && line.ends_with(" -> 10,6"))
    );
    assert_eq!(knightpath("count --list", "2 1 KH").answer(), "");
}

#[test]
fn an_option_without_effect_gets_a_warning_and_a_hint_names_no_missing_one() {
    for arguments in [
        "generate --kind open --obstacles 50",
        "--coords screen",
        "--empty 3x3 --from a1 --to b3 --cells open=0",
    ] {
        knightpath(arguments, TINY).expect(0, "has no effect");
    }
    for map in [
        "3 2 ... ..H",
        "3 2 KK. ..H",
        "SooX\nooXE\n",
        &TINY.repeat(2),
    ] {
        let audit = knightpath("audit -", map);
        assert!(
            audit.code == Some(2) && !audit.stderr.contains("--"),
            "{audit:?}"
        );
    }
}
