//! What a problem file means: the inputs that it reads, and the answers that it prints.

use knightpath::inputs;
use knightpath::problem::{Answer, Case, Problem, Solver};
use std::collections::BTreeSet;

use crate::problem;

fn answers(problem: &Problem, input: &str) -> String {
    spoilt_answers(problem, input, |_, jumps| jumps)
}

pub fn spoilt_answers(problem: &Problem, input: &str, spoil: fn(&Case, u32) -> u32) -> String {
    let mut output = Vec::new();
    let mut case_number = 0;
    let read = problem.read_all(input.as_bytes(), |case| {
        let mut answer = Vec::new();
        Solver::shared(|solver| solver.answer(problem, case, &mut answer)).unwrap();
        let jumps = &Vec::from_iter(answer.iter().map(|jumps| jumps.map(|it| spoil(case, it))));
        case_number += 1;
        let route = |goal| Solver::shared(|solver| solver.expected_route(problem, case, goal));
        let route = &case.goal().map(route).unwrap_or_default();
        problem.print(
            case,
            Answer {
                case_number,
                jumps,
                route,
            },
            &mut output,
        );
    });
    read.map_or_else(
        |error| error.to_string(),
        |()| String::from_utf8(output).unwrap(),
    )
}

/// These files are of version 1, and must mean this for good.
#[test]
fn files_of_version_1_keep_their_meaning() {
    for (name, input, output) in [
        (
            "dungeon",
            "2\n2 3\nS#E\n...\n1 3\nE#S\n",
            "Escaped in 2min.\nNo way out!\n",
        ),
        ("downhill", "3 2\n0 1 1\n1 1 0\n", "1\n"),
        ("downhill", "2 2\n0 0\n0 0\n", "0\n"),
        ("horse", "3\n(1,1) -> (2,3)\nooo\nooo\nooo\n", "1\n"),
        ("horse", "3 ( 1 , 1 )->(2,3) oXo\nooo\nooo\n", "-1\n"),
        (
            "horse",
            "3\n(1,2) -> (2,3)\noxo\nooo\nooo\n",
            "line 5: the start is on an obstacle",
        ),
        ("horse", "3\n(1;1)", "line 2: `,` is due, but here is `;1)`"),
        (
            "dungeon",
            "21",
            "line 1: the number of cases must be a whole number from 0 to 20, but here is `21`",
        ),
        (
            "zebra",
            "5 5 c3\n",
            &format!(
                "From c3 on 5 rows:\n{0}{0}x  x  0  x  x  \n{0}{0}",
                "x  x  x  x  x  \n"
            ),
        ),
        (
            "numbered",
            "3 a1 b3\n3 a1 b2\n0 0\n",
            "Case 1: 2 squares\nCase 2: no way from a1\n",
        ),
        (
            "numbered",
            "3 a1 a1\n0 0\n3 a1 a1",
            "line 3: nothing may follow the last case, but here is `3`",
        ),
        (
            "walled",
            "3 6\n######\n#S.#.#\n######\n",
            "# # # # # #\n# 0 1 # ? #\n# # # # # #\n",
        ),
        (
            "walled",
            "3 3\n###\n#S.\n###\n",
            "line 3: the border must be all obstacles, but has a .",
        ),
        (
            "listed",
            "4 1,1\n2\n2 3\n3 3\n3: (3,2); (1,2); (1,3)",
            "3 goals: 1 3 2\n",
        ),
        ("listed", "3 1,1\n0\n1: (2,2)", "1 goals: none\n"),
        (
            "listed",
            "3 1,1\n1\n2 2\n2: (2,3); (2,2)",
            "line 4: a goal is on an obstacle",
        ),
        (
            "listed",
            "3 1,1\n1\n4 2",
            "line 3: an obstacle's row must be a whole number from 1 to 3, but here is `4`",
        ),
        (
            "routed",
            "2\n3 a1 c3\n3 a1 a1",
            "1: east, east, north, north (4)\n2:  (0)\n",
        ),
        (
            "zebra",
            "5 5 f1\n",
            "line 1: a square must be from a1 to e5, but here is `f1`",
        ),
    ] {
        assert_eq!(answers(&problem(name), input), output);
    }
}

#[test]
fn a_file_may_give_its_judges_limits() {
    let limits = |keys: &str| {
        let file =
            format!("version = 1\ninput = '{{start}} {{goal}}'\noutput = '{{jumps}}'\n{keys}");
        let problem = crate::load(format!("{file}\nside = 8").as_bytes()).unwrap();
        let millis = problem.judge.time.map(|time| time.as_millis());
        (
            millis,
            problem.judge.memory_bytes,
            problem.judge.defines_online_judge,
        )
    };
    assert_eq!(limits(""), (None, None, true));
    assert_eq!(
        limits("time = 2\nonline-judge = true"),
        (Some(2000), None, true)
    );
    assert_eq!(
        limits("time = 0.5\nmemory = 64\nonline-judge = false"),
        (Some(500), Some(64 << 20), false)
    );
}

#[test]
fn a_files_text_is_kept_as_it_is_written() {
    let file = r#"version = 1
        input = "{side}\n{map}"
        output = "✔\u{fe0f} {jumps}"
        no-route = 9223372036854775807
        cells = "open=。,blocked=×,start=Ｓ,goal=e"
        side = [3, 9]"#;
    let problem = &crate::load(file.replace(r"\u{fe0f}", "\u{fe0f}").as_bytes()).unwrap();
    let inputs = String::from_iter(inputs::for_stress(problem, 0, 20).map(|test| test.input));
    let cells = BTreeSet::from_iter(inputs.chars().filter(|c| !c.is_ascii_digit() && *c != '\n'));
    assert_eq!(cells, BTreeSet::from(['。', '×', 'Ｓ', 'e']));
    for input in ["3\nＳ。×\n。。e\n。。。", "3\nS.x\n..e\n..."] {
        assert_eq!(answers(problem, input), "✔\u{fe0f} 1\n");
    }
    assert_eq!(answers(problem, "3 S.. .e. ..."), "9223372036854775807\n");
}

#[test]
fn a_no_route_without_a_value_keeps_its_braces() {
    let file =
        "version = 1\ninput = '{start} {goal}'\noutput = '{jumps}'\nside = 3\nno-route = ':}}'";
    assert_eq!(
        answers(&crate::load(file.as_bytes()).unwrap(), "a1 b2"),
        ":}}\n"
    );
}

#[test]
fn spaces_pasted_from_a_web_page_are_plain_ones_unless_escaped() {
    let file = r#"version = 1
        input = "{start} {goal}"
        output = "需要 {jumps} 步，\u00a0完"
        side = 8"#;
    for space in [" ", "\u{a0}", "\u{3000}", " \u{200b}"] {
        let problem = &crate::load(file.replace(' ', space).as_bytes()).unwrap();
        let input = problem.write(&inputs::example(problem).unwrap());
        assert!(input.is_ascii(), "{input:?}");
        assert_eq!(answers(problem, "a1 b3"), "需要 1 步，\u{a0}完\n");
    }
}
