//! Particular texts that must be read.

use std::fs;
use std::io::{self, Read};

use super::{inputs, read};
use crate::{Drawing, Marks, Puzzle, Reader, Searcher, Square, WarningKind};

const TINY: &str = "3 2\nK.*\n..H\n";

#[track_caller]
fn expect(text: impl AsRef<[u8]>, clean: &str, warnings: &[WarningKind]) {
    let reading = read(text);
    assert_eq!(String::from_iter(reading.maps.unwrap().iter().map(Puzzle::to_string)), clean);
    assert_eq!(Vec::from_iter(reading.warnings.iter().map(|warning| warning.kind())), warnings);
}

#[test]
fn every_saved_form_is_the_clean_map() {
    let clean: Puzzle =
        fs::read_to_string(inputs().join("same/clean.txt")).unwrap().parse().unwrap();
    assert_eq!(Searcher::new().distance(clean.board(), clean.starts(), clean.goals()), Ok(Some(7)));
    let files = Vec::from_iter(
        inputs().join("same").read_dir().unwrap().map(|entry| entry.unwrap().path()),
    );
    assert_eq!(files.len(), 26);
    for file in files {
        assert_eq!(
            read(fs::read(&file).unwrap()).maps.unwrap(),
            std::slice::from_ref(&clean),
            "{file:?}"
        );
    }
}

#[test]
fn what_is_passed_over_is_warned_of() {
    expect("2 3\nK.*\n..H\n", TINY, &[WarningKind::SizeSwapped]);
    expect("3 2\nK.*\n..H\n\n1\n", TINY, &[WarningKind::NumberIgnored]);
    expect("K.*\n..H\n-1", TINY, &[WarningKind::NumberIgnored]);
    expect(
        format!("{}{TINY}", "A line of title\n".repeat(100)),
        TINY,
        &[WarningKind::TitleSkipped],
    );
}

#[test]
fn a_heading_may_be_underlined() {
    expect(format!("Sample\n------\nInput\n===\n{TINY}"), TINY, &[WarningKind::TitleSkipped]);
    assert!(read("Sample\n---\nK.*\n..H").maps.is_err(), "this could be a damaged row");
}

#[test]
fn a_title_may_be_in_an_older_encoding() {
    // GBK, Windows-1251 and Latin-1.
    for title in
        [&b"\xca\xe4\xc8\xeb\xd1\xf9\xc0\xfd 1"[..], b"\xcf\xf0\xe8\xec\xe5\xf0", b"Entr\xe9e"]
    {
        expect([title, b"\r\n", TINY.as_bytes()].concat(), TINY, &[WarningKind::TitleSkipped]);
    }
}

#[test]
fn a_single_row_or_column_is_a_map() {
    expect("3 1\nK . H", "3 1\nK.H\n", &[]);
    expect("1 3\nK\n.\nH", "1 3\nK\n.\nH\n", &[]);
    expect("1 3 K . H", "1 3\nK\n.\nH\n", &[]);
    expect("K\n.\nH", "1 3\nK\n.\nH\n", &[]);
}

#[test]
fn our_own_drawing_of_a_map_reads_back() {
    for text in [TINY, include_str!("../../../examples/sample.txt")] {
        let puzzle: Puzzle = text.parse().unwrap();
        expect(
            Drawing::new(puzzle.board()).ends(puzzle.starts(), puzzle.goals()).to_string(),
            text,
            &[],
        );
    }
}

#[test]
fn a_moving_ai_map_is_recognised_by_content() {
    let text = "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS@\r\nOTW.\r\n";
    let puzzle = Reader::new(text.as_bytes()).starts(Marks::Any).goals(Marks::Any).only_map();
    assert_eq!(puzzle.unwrap().to_string(), "4 2\n...*\n***.\n");
}

#[test]
fn several_marks_come_in_reading_order() {
    let puzzle = Reader::new(&b"3 2 K.K HK."[..]).starts(Marks::AtLeastOne).only_map().unwrap();
    assert_eq!(puzzle.starts(), [Square::new(0, 0), Square::new(2, 0), Square::new(1, 1)]);
}

#[test]
fn the_longest_row_is_read() {
    let text = format!("1048576 2\nK{0}\n{0}H\n", ".".repeat((1 << 20) - 1));
    assert_eq!(text.parse::<Puzzle>().unwrap().to_string(), text);
}

#[test]
fn a_map_is_returned_before_the_next_arrives() {
    struct NotYet;
    impl Read for NotYet {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("the reader waited for more")
        }
    }
    for text in [TINY, "3 2\rK.*\r..H\r", "3 2\nK . *\n. . H\n", "3 3\nK.*\n..H\n...\n"] {
        assert!(Reader::new(text.as_bytes().chain(NotYet)).next().unwrap().is_ok());
    }
}
