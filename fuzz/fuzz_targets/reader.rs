//! Any bytes give maps, pairs, a problem or an error, and each map or case survives being written
//! and read again.
//!
//! The first byte picks the cells. With some values of it, they are the input's own first line.
#![no_main]

use knightpath::inputs;
use knightpath::problem::Test;
use knightpath::{Board, Cells, Marks, PairReader, Puzzle, Reader};

const CELLS: [&str; 5] = [
    "start=K",
    "open=0,blocked=1,start=2,goal=3",
    "blocked=X,start=S,goal=E",
    "open=-_,blocked=~:`",
    "open=□,blocked=■…",
];

fn assert_harmless(text: &str) {
    assert!(!text.chars().any(char::is_control), "{text:?}");
}

fn read_maps(bytes: &[u8], cells: &Cells, marks: Marks) {
    for map in Reader::new(bytes)
        .cells(cells.clone())
        .starts(marks)
        .goals(marks)
    {
        match map {
            Ok(puzzle) => assert_eq!(Puzzle::from_text(&puzzle.to_string()).unwrap(), puzzle),
            Err(error) => {
                assert!(error.excerpt().is_char_boundary(error.excerpt_offset()));
                assert_harmless(&(error.to_string() + error.excerpt()));
                if let Some(cells) = error.suggested_cells() {
                    assert_eq!(cells.to_string().parse().as_ref(), Ok(cells));
                }
            }
        }
    }
}

fn read_pairs(bytes: &[u8]) {
    let board = Board::new(26, 20).unwrap();
    for pair in PairReader::new(bytes, &board) {
        match pair {
            Ok((from, to)) => assert!(board.contains(from) && board.contains(to)),
            Err(error) => assert_harmless(&error.to_string()),
        }
    }
}

/// A problem file, and after any NUL an input for it.
fn read_problem(bytes: &[u8]) {
    let mut parts = bytes.splitn(2, |&byte| byte == 0);
    let Ok(problem) = &inputs::load_problem("", parts.next().unwrap_or_default()) else {
        return;
    };
    let input = parts.next().unwrap_or_default();
    let is_readable = problem.read_all(input, |_| {}).is_ok();
    assert!(!problem.violations(input).is_empty() || is_readable);
    let mut test = Test::new(problem, vec![inputs::example(problem).unwrap()]);
    let mut written = Vec::new();
    problem
        .read_all(test.input.as_bytes(), |case| {
            written.push(problem.write(case))
        })
        .unwrap();
    assert_eq!(
        written,
        Vec::from_iter(test.cases.iter().map(|case| problem.write(case)))
    );
    assert!(problem.violations(test.input.as_bytes()).is_empty());
    // A program's output may be anything too.
    test.adopt_routes(problem, &String::from_utf8_lossy(input));
    problem.numbers_in(&test.cases[0], &String::from_utf8_lossy(input));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else {
        return;
    };
    let first_line = bytes
        .split(|&byte| byte == b'\n')
        .next()
        .unwrap_or_default();
    let own = String::from_utf8_lossy(first_line);
    let cells = CELLS
        .get(usize::from(choice) % 8)
        .unwrap_or(&&*own)
        .parse()
        .unwrap_or_default();
    read_maps(bytes, &cells, Marks::One);
    read_maps(bytes, &cells, Marks::Any);
    read_pairs(bytes);
    read_problem(bytes);
});
