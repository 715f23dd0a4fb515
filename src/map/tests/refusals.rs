//! Texts that must be refused, each for the right cause and at the right place.

use std::fs;

use super::{inputs, read};
use crate::{Puzzle, ReadError, ReadErrorKind};

#[track_caller]
fn refusal(text: impl AsRef<[u8]>, kind: &str, place: (u64, u64)) -> ReadError {
    let error = read(text).maps.unwrap_err();
    assert!(
        format!("{:?}", error.kind()).starts_with(kind),
        "{error:?} is not {kind}"
    );
    assert_eq!((error.line(), error.column()), place, "{error:?}");
    error
}

#[test]
fn every_damaged_file() {
    for (name, kind, place) in [
        ("empty", "NoMap", (1, 1)),
        ("huge-size", "Size(SideTooLong)", (1, 1)),
        (
            "large-claim",
            "RowLength { expected: 60000, found: 11 }",
            (2, 12),
        ),
        ("long-row", "RowLength { expected: 11, found: 12 }", (4, 12)),
        ("negative-size", "NegativeSize", (1, 1)),
        ("no-hay", "NoGoal", (1, 1)),
        (
            "no-header-typo-in-first-row",
            "UnknownCharacter('?')",
            (1, 1),
        ),
        ("no-knight", "NoStart", (1, 1)),
        ("row-extra", "SurplusRow { expected: 6 }", (8, 1)),
        (
            "row-missing",
            "MissingRows { expected: 6, found: 5 }",
            (7, 1),
        ),
        (
            "short-row",
            "RowLength { expected: 11, found: 10 }",
            (4, 11),
        ),
        ("two-bales", "SecondGoal { line: 2, column: 1 }", (6, 10)),
        ("two-knights", "SecondStart { line: 2, column: 1 }", (3, 2)),
        ("unknown-character", "UnknownCharacter('?')", (4, 11)),
        ("zero-size", "Size(ZeroSide)", (1, 1)),
    ] {
        refusal(
            fs::read(inputs().join(format!("refused/{name}.txt"))).unwrap(),
            kind,
            place,
        );
    }
}

#[test]
fn ambiguous_layouts() {
    refusal("3 2 K . * . . H", "RowsRunTogether", (1, 5));
    refusal("K . * . . H", "RowsRunTogether", (1, 1));
    refusal("3 2\nK,,*\n.,.,H", "EmptyCell", (2, 2));
    refusal("4 2\nK . *.\n. . . H", "UnevenSpacing", (2, 5));
    refusal("3 | K . *\n1 | . . H", "WrongLabel { expected: 2 }", (2, 1));
    refusal("K   .\n.   H", "WideGap", (1, 1));
    refusal("K,.,*\n,,\n.,.,H", "EmptyRow", (2, 1));
    refusal("K.\n..\n\n.H", "EmptyRow", (3, 1));
    refusal("K..\n ..H", "UnevenIndent", (2, 1));
    refusal("K..\n...\n ..H", "UnevenIndent", (3, 2));
    refusal("K.*\n..H\n101", "UnknownCharacter", (3, 1));
    refusal("Err:502,n/a,.\nK,.,H", "OtherLayout", (1, 1));
    refusal("wall . door\nK . H", "TitleOrRow", (1, 1));
    refusal("Error\nK...H", "TitleOrRow", (1, 1));
    refusal("3 2 1\nK.*\n..H", "BadHeader", (1, 5));
    refusal("type octile\nheight 2\nmap\n", "BadMovingAiHeader", (3, 1));
}

#[test]
fn what_may_come_only_first_or_last() {
    refusal("K.*\n..H\n3 2\nK.*\n..H", "MapAfterHeaderless", (3, 1));
    refusal(
        "3 2\nK.*\n..H\nSecond map\n3 2\nK.*\n..H",
        "TextAfterMap",
        (4, 1),
    );
    refusal("3 2\nK.*\n..H\n3\n2\nK.*\n..H", "LoneNumber", (4, 1));
    refusal("A line of title\n".repeat(101), "TitleTooLong", (101, 1));
    let error = "3 2 K.* ..H 3 2 K.* ..H".parse::<Puzzle>().unwrap_err();
    assert!(matches!(error.kind(), ReadErrorKind::SecondMap));
}

#[test]
fn counts_answers_and_formats_are_checked() {
    refusal(
        "3\n3 2\nK.*\n..H\n",
        "MapCount { expected: 3, found: 1 }",
        (5, 1),
    );
    refusal(
        "1\n3 2\nK.*\n..H\n3 2\nK.*\n..H\n",
        "MapCount { expected: 1, found: 2 }",
        (5, 1),
    );
    refusal("3 2\nK.*\n..H\nOutput\n1\n2\n", "TextAfterMap", (4, 1));
    refusal(
        "type raw\nheight 1\nwidth 2\nmap\nKH\n",
        "OtherFormat",
        (1, 1),
    );
    refusal("[[\"K\",\n  \"?\"]]", "UnknownCharacter", (2, 4));
    assert!(
        refusal("Only some words\n", "NoMap", (1, 1))
            .hint()
            .unwrap()
            .contains("title")
    );
    let moving_ai = refusal(
        "type octile\nheight 1\nwidth 2\nmap\n.?\n",
        "UnknownCharacter",
        (5, 2),
    );
    assert!(moving_ai.hint().unwrap().contains('@'));
    for cells in [
        "open=0,blocked=0",
        "open= ",
        "floor=.",
        "open=",
        "open=,",
        "open=|",
        "open=[",
    ] {
        assert!(cells.parse::<crate::Cells>().is_err(), "{cells}");
    }
}

#[test]
fn a_damaged_first_row_is_not_a_title() {
    for (row, unknown, column) in [
        ("..x..", 'x', 3),
        ("o....", 'o', 1),
        ("ooooo", 'o', 1),
        ("# . x . .", 'x', 5),
        ("..中..", '中', 3),
    ] {
        refusal(
            format!("{row}\nK....\n..H.."),
            &format!("UnknownCharacter({unknown:?})"),
            (1, column),
        );
    }
}

#[test]
fn an_error_names_its_map_and_keeps_its_text_harmless() {
    let error = refusal(
        "3 2\nK.*\n..H\n3 4\nK..\n...\n...\n.\x1b[H\n",
        "UnknownCharacter",
        (8, 2),
    );
    assert_eq!(
        (error.map(), error.excerpt(), error.excerpt_offset()),
        (2, ".\\u{1b}[H", 1)
    );
    let long = refusal(
        format!("900 1\n{0}?{0}", ".".repeat(400)),
        "UnknownCharacter",
        (2, 401),
    );
    assert!(long.excerpt().len() < 100 && long.excerpt()[long.excerpt_offset()..].starts_with('?'));
    refusal(b"3 2\nK.\xff\n..H", "NotUtf8", (2, 3));
    refusal(b"3\0 \x002\0", "NulByte", (1, 2));
}

#[test]
fn stars_that_markdown_ate_are_suspected() {
    assert!(
        refusal("5 2\nK..\n..H..", "RowLength", (2, 4))
            .hint()
            .unwrap()
            .contains("Markdown")
    );
}

#[test]
fn sizes_over_the_limits() {
    refusal("1048577 1\n", "Size(SideTooLong)", (1, 1));
    refusal("65536 65537\n", "Size(TooManySquares)", (1, 1));
}
