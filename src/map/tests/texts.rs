//! Particular texts that must be read.

use std::fs;
use std::io::{self, Read};

use super::{inputs, read, read_with};
use crate::{Drawing, Marks, Puzzle, Reader, Searcher, Square, WarningKind};

const TINY: &str = "3 2\nK.*\n..H\n";

#[track_caller]
fn expect(text: impl AsRef<[u8]>, clean: &str, warnings: &[WarningKind]) {
    let reading = read(text);
    assert_eq!(
        String::from_iter(reading.maps.unwrap().iter().map(Puzzle::to_string)),
        clean
    );
    assert_eq!(
        Vec::from_iter(reading.warnings.iter().map(|warning| warning.kind())),
        warnings
    );
}

#[test]
fn every_saved_form_is_the_clean_map() {
    let clean: Puzzle = fs::read_to_string(inputs().join("same/clean.txt"))
        .unwrap()
        .parse()
        .unwrap();
    assert_eq!(
        Searcher::new().distance(clean.board(), clean.starts(), clean.goals()),
        Ok(Some(7))
    );
    let files = Vec::from_iter(
        inputs()
            .join("same")
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path()),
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
fn regular_blank_space_and_a_pasted_answer_are_passed_over() {
    expect("\"K\" \".\" *\n. . \"H\"", TINY, &[]);
    expect("\"K\",.,*\n .,.,H", TINY, &[]);
    expect("K.\n\n..\n\n.H", "2 3\nK.\n..\n.H\n", &[]);
    expect(
        format!("{TINY}Выход\n1\n"),
        TINY,
        &[WarningKind::AnswerSkipped],
    );
    expect(
        format!("{TINY}Output: 1\n"),
        TINY,
        &[WarningKind::AnswerSkipped],
    );
}

#[test]
fn usual_titles_stay_titles_at_the_width_of_the_map() {
    for title in [
        "MAP",
        "Cow",
        "### Input",
        "[Day] one\n(Part) two",
        "入力例",
        "map:",
    ] {
        expect(
            format!("{title}\nK . *\n. . H"),
            TINY,
            &[WarningKind::TitleSkipped],
        );
    }
}

#[test]
fn counts_and_square_headers() {
    expect(format!("2\n{TINY}{TINY}"), &TINY.repeat(2), &[]);
    expect("2\nK.\n.H\n2\nKH\n..\n", "2 2\nK.\n.H\n2 2\nKH\n..\n", &[]);
}

#[test]
fn with_digit_cells_a_line_that_fits_as_a_row_is_one() {
    let cells = "open=02,blocked=1".parse().unwrap();
    for (text, clean) in [
        ("1 1\n0 1\n", "2 2\n**\n.*\n"),
        ("10\n11\n", "2 2\n*.\n**\n"),
        ("1 1\n0\n", "1 1\n.\n"),
        ("3\n100\n010\n001\n", "3 3\n*..\n.*.\n..*\n"),
        ("[[0. 1.]\n [1.0 0.]]", "2 2\n.*\n*.\n"),
        ("[[False  True]\n [ True False]]", "2 2\n.*\n*.\n"),
        ("[[0 1\n  1 0]\n [1 1\n  0 0]]", "4 2\n.**.\n**..\n"),
    ] {
        assert_eq!(
            read_with(text, &cells, Marks::Any).maps.unwrap()[0].to_string(),
            clean,
            "{text}"
        );
    }
    for (text, kind) in [
        ("2 2\n0 1\n1 0\n", "HeaderOrRow"),
        ("3 1\n010\n100\n", "SurplusRow"),
    ] {
        let error = read_with(text, &cells, Marks::Any).maps.unwrap_err();
        assert!(format!("{:?}", error.kind()).starts_with(kind), "{error}");
    }
}

#[test]
fn a_heading_may_be_underlined() {
    expect(
        format!("Sample\n------\nInput\n===\n{TINY}"),
        TINY,
        &[WarningKind::TitleSkipped],
    );
    assert!(
        read("Sample\n---\nK.*\n..H").maps.is_err(),
        "this could be a damaged row"
    );
}

#[test]
fn a_title_may_be_in_an_older_encoding() {
    // GBK, Windows-1251 and Latin-1.
    for title in [
        &b"\xca\xe4\xc8\xeb\xd1\xf9\xc0\xfd 1"[..],
        b"\xcf\xf0\xe8\xec\xe5\xf0",
        b"Entr\xe9e",
    ] {
        expect(
            [title, b"\r\n", TINY.as_bytes()].concat(),
            TINY,
            &[WarningKind::TitleSkipped],
        );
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
            Drawing::new(puzzle.board())
                .ends(puzzle.starts(), puzzle.goals())
                .to_string(),
            text,
            &[],
        );
    }
}

#[test]
fn a_moving_ai_map_is_recognised_by_content() {
    let text = "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS@\r\nOTW.\r\n";
    let puzzle = Reader::new(text.as_bytes())
        .starts(Marks::Any)
        .goals(Marks::Any)
        .only_map();
    assert_eq!(puzzle.unwrap().to_string(), "4 2\n...*\n***.\n");
}

#[test]
fn several_marks_come_in_reading_order() {
    let puzzle = Reader::new(&b"3 2 K.K HK."[..])
        .starts(Marks::AtLeastOne)
        .only_map()
        .unwrap();
    assert_eq!(
        puzzle.starts(),
        [Square::new(0, 0), Square::new(2, 0), Square::new(1, 1)]
    );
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
    for text in [
        TINY,
        "3 2\rK.*\r..H\r",
        "3 2\nK . *\n. . H\n",
        "3 3\nK.*\n..H\n...\n",
    ] {
        assert!(
            Reader::new(text.as_bytes().chain(NotYet))
                .next()
                .unwrap()
                .is_ok()
        );
    }
}
