//! The files of the built-in problems, and the manual's list of them.

use knightpath::inputs;
use knightpath::problem::{Problem, Test, built_in};

/// `TRYCMD=overwrite` rewrites the table, as it does the manual's examples.
#[test]
fn the_manual_lists_each_file_as_it_is() {
    const PAGE: &str = "docs/problems.md";
    assert_eq!(
        std::fs::read_dir("problems").unwrap().count(),
        built_in::all().count()
    );
    let row = |problem: &Problem| {
        let names = problem.built_in_names().join("`, `");
        let statement = problem.statement.replace('*', "\\*");
        let seconds = problem
            .judge
            .time
            .map_or(String::new(), |time| time.as_secs().to_string());
        let mib = problem
            .judge
            .memory_bytes
            .map_or(String::new(), |bytes| (bytes >> 20).to_string());
        format!(
            "| `{names}` | **{}.** {statement} | {seconds} | {mib} |\n",
            problem.title
        )
    };
    let rows = String::from_iter(built_in::all().map(row));
    let page = std::fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n");
    let (above, rest) = page.split_once("--:|\n").unwrap();
    let (listed, below) = rest.split_once("\n## ").unwrap();
    if std::env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite") {
        std::fs::write(PAGE, format!("{above}--:|\n{rows}\n## {below}")).unwrap();
    } else {
        assert_eq!(listed, rows);
    }
}

#[test]
fn the_built_in_files_pass_a_users_checks_however_they_are_saved() {
    for problem in built_in::all() {
        let text = std::fs::read_to_string(format!("problems/{}.toml", problem.name())).unwrap();
        let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let wide = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
        let test = inputs::for_stress(problem, 0, 20).last().unwrap();
        for bytes in [text.as_bytes(), windows.as_bytes(), &wide] {
            assert_eq!(
                crate::load(bytes).unwrap().write(&test.cases[0]),
                problem.write(&test.cases[0])
            );
        }
    }
}

/// On an empty board the jumps are the most that it has. With obstacles they are those of our
/// longest snake: for a walker, two thirds of the squares, which no route can much exceed. Where a
/// statement has no bound, the cases are ours.
#[test]
#[ignore = "long"]
fn the_inputs_reach_each_statements_worst_case() {
    let worst = |problem: &Problem| {
        let tests = Vec::from_iter(inputs::for_stress(problem, 0, 400));
        let solved = || tests.iter().flat_map(|test| &test.cases);
        let cases = tests.iter().map(|test| test.cases.len()).max().unwrap();
        let jumps = solved().filter_map(|one| one.jumps()).max().unwrap();
        assert!(solved().any(|one| one.size.longer_side() >= problem.longest_side()));
        format!("{} {cases} {jumps}", problem.name())
    };
    let expected = "cow 1 7503, poj1915 100 200, uva439 512 6, nakanj 4096 6, p1443 1 267, \
        knightjump 1 3349, cses-grid 1 667, cses-queries 100000 666666666, lilypad 1 317, boj16948 1 149, \
        abc007c 1 1474, boj2178 1 6536, boj14940 1 665337, boj18404 1 334, kama126 100 667, p1747 2 10, \
        ccc10j5 1 6, cses-labyrinth 1 665337, poj3984 1 16, red-knight 1 149, zstu2585 512 25, mccme161 1 14";
    assert_eq!(
        Vec::from_iter(built_in::all().map(worst)).join(", "),
        expected
    );
}

#[test]
fn one_input_has_the_most_cases_with_all_their_ends_far_apart() {
    for (name, cases, jumps) in [
        ("kama126", 100, 650),
        ("cses-queries", 100_000, 650_000_000),
    ] {
        let is_worst = |test: Test| {
            test.cases.len() == cases && test.cases.iter().all(|one| one.jumps() > Some(jumps))
        };
        let problem = built_in::named(name).unwrap();
        assert!(inputs::for_stress(problem, 0, 400).any(is_worst), "{name}");
        assert!(
            inputs::suite::build(problem, 0)
                .into_iter()
                .map(|it| it.1)
                .any(is_worst),
            "{name}"
        );
    }
}
