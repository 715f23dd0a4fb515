//! Any bytes give maps, pairs or an error, and each map survives being written and read again.
//!
//! The first byte picks the cells. With some values of it, they are the input's own first line.
#![no_main]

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
    for map in Reader::new(bytes).cells(cells.clone()).starts(marks).goals(marks) {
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

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let first_line = bytes.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let own = String::from_utf8_lossy(first_line);
    let cells = CELLS.get(usize::from(choice) % 8).unwrap_or(&&*own).parse().unwrap_or_default();
    read_maps(bytes, &cells, Marks::One);
    read_maps(bytes, &cells, Marks::Any);
    read_pairs(bytes);
});
