//! What holds for every problem file, tried on random ones.

use std::ops::ControlFlow;

use fastrand::Rng;
use knightpath::debug::{Session, Settings};
use knightpath::inputs::{self, Fault};
use knightpath::judge::executor::{Build, BuildRequest, Executor, RunRequest, ToolKind};
use knightpath::judge::run::Exit;
use knightpath::judge::{Error, Solution};
use knightpath::problem::{Case, Problem, Test, built_in};

use crate::format::spoilt_answers;
use crate::rounds;

/// The choices for a file's bounds, each as `[LEAST, MOST]`.
struct Bounds<'a> {
    sides: &'a [&'a str],
    /// Both keys.
    rectangles: &'a [&'a str],
    counts: &'a [&'a str],
}

const SMALL: Bounds<'_> = Bounds {
    sides: &["[1, 9]", "[4, 26]", "[12, 14]", "[40, 45]"],
    rectangles: &["rows = [1, 12]\ncolumns = [3, 20]"],
    counts: &["[1, 5]", "[1, 100000]", "2"],
};

fn any_description(rng: &mut Rng, limits: &Bounds<'_>) -> String {
    let mut pick = |choices: &[&str]| choices[rng.usize(..choices.len())].to_owned();
    let [size, bounds] = match pick(&["square", "rectangle", "fixed"]).as_str() {
        "square" => [
            "{side}".to_owned(),
            format!("side = {}", pick(limits.sides)),
        ],
        "rectangle" => [
            pick(&["{rows} {columns}", "{columns}x{rows}"]),
            pick(limits.rectangles),
        ],
        _ => [pick(&["", "go"]), "rows = 7\ncolumns = 6".into()],
    };
    let map = pick(&[
        "",
        "\n{map}\n",
        "\n{map}\nend",
        "\n{obstacles.count}\n{obstacles}\n",
    ]);
    let mut tables = Vec::new();
    let answer = pick(&[
        "{jumps}",
        "{jumps}",
        "{rows}: {jumps}.",
        "#{case} {squares}",
        "{jumps}\n{route}",
        "[{route}] {case}",
        "{route} {squares}",
        "{{{jumps}}} \\\"jumps\\\"",
        "{start}\n{table}\n",
    ]);
    let (mut ends, mut keys) = (Vec::new(), vec![bounds]);
    for end in ["start", "goal"]
        .into_iter()
        .take(if answer.contains("table") { 1 } else { 2 })
    {
        match pick(&[
            "{E.row} {E.column}",
            "'{E.column}'，{E.row}!",
            "{E}",
            "fixed",
            "",
        ])
        .as_str()
        {
            "fixed" => keys.push(format!(
                "{end} = '{}'",
                pick(&["top-left", "top-right", "bottom-left", "bottom-right"])
            )),
            "" if end == "goal" && !map.contains("map") => tables.push("goals"),
            form => ends.push(form.replace('E', end)),
        }
    }
    let moves = pick(&[
        "leap",
        "",
        "piece = 'king'",
        "piece = 'walker'",
        "piece = 'walker-8'",
        "piece = 'shogi-knight'",
        "piece = 'janggi-elephant'",
        "piece = [[0, 2], [1, -3]]",
        "piece = [[0, 1], [1, 0]]",
    ]);
    if moves == "leap" {
        ends.push("{leap.b} {leap.a}".into())
    } else {
        keys.push(moves)
    }
    if map.contains("obstacles") {
        tables.push("obstacles");
    } else if !map.is_empty() {
        keys.push(pick(&[
            "",
            "cells = 'open=01,blocked=■s,start=S'",
            "spaced-cells = true",
            "border = true",
        ]));
        if answer.contains("table") {
            keys.push(pick(&["", "table-obstacle = 0", "table-obstacle = '#'"]));
        }
    }
    keys.push(pick(&[
        "",
        "no-route = '-1'",
        "no-route = 'NO'",
        "no-route = 0",
        "no-route = '#{case} from {start}'",
    ]));
    keys.push(pick(&[
        "",
        "cases = 'counted'",
        "cases = 'until-end'\nmost-cases = 3",
        "cases = 3",
        "cases = 'until-end'\nend-marker = '1 1'",
    ]));
    keys.push(pick(&["first = 0", "first = 1"]));
    for name in &tables {
        let item = pick(&["{row} {column}", "({column},{row})", "{square}"]);
        let separator = pick(&["", "separator = ' '", "separator = ', '"]);
        let count = pick(
            &[
                limits.counts,
                &[if *name == "goals" { "1" } else { "[0, 9]" }],
            ]
            .concat(),
        );
        keys.push(format!(
            "[{name}]\nitem = '{item}'\n{separator}\ncount = {count}"
        ));
    }
    if answer.contains("route") {
        let item = pick(&[
            "'{row} {column}'",
            "'({column}, {row})'",
            "'{square}'",
            "'{move}'\nnames = ['R', 'RD']",
        ]);
        let separator = pick(&["", "separator = ' '", "separator = '->'"]);
        let ties = pick(&["", "", "ties = 'none'", "ties = 'first'"]);
        keys.push(format!("[route]\nitem = {item}\n{separator}\n{ties}"));
    }
    let goals = if tables.contains(&"goals") {
        "\n{goals.count} {goals}"
    } else {
        ""
    };
    let ends = ends.join(" ");
    let input = pick(&[
        &format!("{size} {ends}{map}"),
        &format!("{ends}\n{size}{map}"),
        &format!("{size}{map} {ends}"),
    ]);
    format!(
        "version = 1\ninput = \"\"\"{input}{goals}\"\"\"\noutput = \"\"\"{answer}\"\"\"\n{}",
        keys.join("\n")
    )
}

#[test]
fn any_description_reads_back_what_it_writes() {
    let (mut rng, mut sound) = (Rng::with_seed(0), 0);
    for seed in 0..600 {
        let text = any_description(&mut rng, &SMALL);
        let Ok(problem) = &crate::load(text.as_bytes()) else {
            continue;
        };
        sound += 1;
        let mut solved = inputs::small(problem, &mut rng, 9);
        solved.extend(
            inputs::extremes(problem, seed)
                .into_iter()
                .map(|(_, one)| one),
        );
        for solved in solved.chunks(inputs::max_cases(problem).min(3)) {
            let test = Test::new(problem, solved.to_vec());
            let solved = &test.cases;
            let mut read = Vec::new();
            let violations = problem.violations(test.input.as_bytes());
            assert!(
                violations.is_empty(),
                "{violations:?}\n{text}\n{}",
                test.input
            );
            let mut spoilt = test.input.clone().into_bytes();
            spoilt.insert(rng.usize(..=spoilt.len()), rng.choice(*b" \t\r\n").unwrap());
            assert!(
                !problem.violations(&spoilt).is_empty(),
                "{text}\n{}",
                spoilt.escape_ascii()
            );
            let respaced = test.input.replace(' ', " \t").replace('\n', " \r\n\r\n");
            for input in [&test.input, &respaced] {
                problem
                    .read_all(input.as_bytes(), |case| read.push(case.clone()))
                    .unwrap_or_else(|error| panic!("{error}\n{text}\n{input}"));
            }
            assert_eq!(read.len(), 2 * solved.len(), "{text}");
            for (case, one) in read.iter().zip(solved) {
                let alike = |case: &Case| {
                    let ends = (case.start, case.goals.clone());
                    (
                        case.size,
                        ends,
                        case.mover.clone(),
                        case.obstacle_count(),
                        problem.write(case),
                    )
                };
                assert_eq!(alike(case), alike(one), "{text}");
                let output = &Test::alone(problem, one.clone()).expected;
                let numbers = one.answer.iter().map(|&jumps| jumps.into()).collect();
                assert_eq!(
                    problem.numbers_in(one, output),
                    Some(numbers),
                    "{text}\n{output}"
                );
            }
        }
    }
    assert!(sound > 150, "{sound}");
}

/// With bounds of any size up to the limits, on or beside those at which the generator changes its
/// method.
fn large_description(rng: &mut Rng) -> String {
    const SIDES: [u32; 12] = [1, 2, 3, 4, 8, 26, 30, 31, 40, 151, 255, 1000];
    let mut range = |ends: &[u32]| {
        let [one, other] = [(); 2].map(|()| ends[rng.usize(..ends.len())]);
        format!("[{}, {}]", one.min(other), one.max(other))
    };
    let rectangle = format!("rows = {}\ncolumns = {}", range(&SIDES), range(&SIDES));
    let (side, count) = (
        range(&SIDES),
        range(&[1, 8, 14, 60, 900, 20_000, 500_000, 1_000_000]),
    );
    any_description(
        rng,
        &Bounds {
            sides: &[&side],
            rectangles: &[&rectangle],
            counts: &[&count],
        },
    )
}

#[test]
fn any_file_that_loads_generates_valid_inputs() {
    let (mut rng, mut sound) = (Rng::with_seed(2), 0);
    for seed in 0..60 * rounds() {
        let text = large_description(&mut rng);
        // A failure shows this.
        println!("{text}\n");
        let Ok(problem) = &crate::load(text.as_bytes()) else {
            continue;
        };
        sound += 1;
        let mut solved = inputs::small(problem, &mut rng, 3);
        solved.push(inputs::random(
            problem,
            &mut rng,
            1..=problem.longest_side(),
        ));
        solved.extend(
            inputs::extremes(problem, seed)
                .into_iter()
                .map(|(_, one)| one),
        );
        for one in solved {
            let violations = problem.violations(Test::alone(problem, one).input.as_bytes());
            assert!(violations.is_empty(), "{violations:?}");
        }
    }
    assert!(sound > 10 * rounds(), "{sound}");
}

#[test]
fn a_border_on_large_boards_and_long_lists_of_obstacles_have_suites() {
    for name in ["border31", "refused-table", "border-corner"] {
        let problem = &crate::problem(name);
        let suite = inputs::suite::build(problem, 0);
        assert!(suite.len() >= 40, "{name}");
        for test in suite
            .into_iter()
            .map(|it| it.1)
            .chain(inputs::for_stress(problem, 0, 100))
        {
            assert!(
                problem.violations(test.input.as_bytes()).is_empty(),
                "{name}\n{}",
                test.input
            );
        }
    }
    let solved = inputs::small(&crate::problem("many-obstacles"), &mut Rng::with_seed(0), 3);
    assert!(
        solved
            .iter()
            .all(|it| it.obstacle_count() >= 500_000 && it.jumps().is_some())
    );
}

/// A program that has no search to be wrong in. It adds 3 to each distance on boards of every other
/// width.
struct Capricious<'a>(&'a Problem);

impl Executor for Capricious<'_> {
    fn cpu_time(&self) -> std::time::Duration {
        std::time::Duration::ZERO
    }

    fn tool(&self) -> ToolKind {
        ToolKind::Other
    }

    fn build(&mut self, _: &BuildRequest<'_>) -> Result<Build, Error> {
        Ok(Build::accepted())
    }

    fn run(&self, request: &RunRequest<'_>) -> Result<Exit, Error> {
        // A program that fails everything is also given small inputs of the built-in problems.
        let fits = |problem: &Problem| problem.read_all(request.input.as_bytes(), |_| {}).is_ok();
        if !fits(self.0) && built_in::all().any(fits) {
            return Ok(Exit::default());
        }
        let stdout = spoilt_answers(self.0, request.input, |case, jumps| {
            jumps + 3 * u32::from(jumps > 0 && case.size.columns % 2 == 0)
        });
        assert!(!stdout.starts_with("line "), "{stdout}\n{}", request.input);
        Ok(Exit {
            stdout,
            ..Exit::default()
        })
    }
}

#[test]
fn any_description_has_a_suite_and_blames_no_search_for_a_caprice() {
    let (mut rng, mut caught) = (Rng::with_seed(1), 0);
    for seed in 0..12 * rounds() {
        let text = any_description(&mut rng, &SMALL);
        let Ok(problem) = &crate::load(text.as_bytes()) else {
            continue;
        };
        assert!(!inputs::suite::build(problem, seed).is_empty(), "{text}");
        let plan = &inputs::Plan::new(seed, 60);
        let session = Session {
            settings: &Settings::new(problem, plan),
            observe: &drop,
        };
        let solution = Solution::Command { text: "" };
        let report = session.debug(&mut Capricious(problem), solution, |_| {
            ControlFlow::Break(())
        });
        if let Some(diagnosis) = report.unwrap().diagnosis() {
            let is_harmless = diagnosis
                .suspects
                .iter()
                .all(|&fault| fault == Fault::AlwaysFails);
            assert!(is_harmless, "{text}\n{:?}", diagnosis.sentences());
            caught += 1;
        }
    }
    assert!(caught > 2 * rounds(), "{caught}");
}
