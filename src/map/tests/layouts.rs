//! What only looks like a map is refused by its real name, and a map with a slip is not.

use super::read_with;
use crate::{Cells, Marks, ReadErrorKind};

const DIGITS: &str = "open=0,blocked=1";

fn cells(named: &str) -> Cells {
    named.parse().unwrap_or_default()
}

#[test]
fn each_layout_is_named_and_gets_no_guess() {
    let texts: [(&[u8], &str, &str); 23] = [
        (b"[K] [.] [H]", "", "brackets"),
        (b"3 2\n(K)(.)(.)\n(.)(.)(H)", "", "brackets"),
        (b"[ K ][ . ]\n[ . ][ H ]", "", "brackets"),
        (b"0,00\t1,00\n0,00\t0,00", DIGITS, "decimal commas"),
        (b"\"0,0\",\"1,0\"\n\"0,0\",\"0,0\"", "", "decimal commas"),
        (b"0,1,2,3\n0,0,1,0\n0,1,0,0", "", "labels"),
        (b",0,1,2\n0,0,0,1\n1,0,1,0", DIGITS, "labels"),
        (
            b"0,1,2,3\n2,0,1,0\n0,1,0,3",
            "open=0,blocked=1,start=2,goal=3",
            "labels",
        ),
        (b"1 K..\n2 .*.\n3 ..H", "", "labels"),
        (b"K . .\n. . H\na b c", "", "labels"),
        ("┌───┐\n│K..│\n│..H│\n└───┘".as_bytes(), "", "border"),
        (b"-----\n|K..|\n|..H|\n-----", "", "border"),
        (b"wall,floor,floor\nfloor,wall,floor", "", "one character"),
        (b"0 0 255\n255 0 0", "", "one character"),
        (b"5 3\n#####\n#K H#\n#####", "", "spaces"),
        (b"## ###\n#K  H#\n######", "", "spaces"),
        (b"7 3\n### ###\n#K   H#\n#######", "", "spaces"),
        (b"#REF!,.,.\nK,.,H", "", "spreadsheet's error"),
        (b"XXXXX\nXS EX\nXXXXX\nXXXXX", "", "spaces"),
        (
            b"array([[0., 0., 0., ..., 0., 0., 0.],\n [0., 0., 0., ..., 0., 0., 0.]])",
            DIGITS,
            "left out",
        ),
        (
            b"rnbqkbnr\npppppppp\n........\n........\n........\n........\nPPPPPPPP\nRNBQKBNR",
            "",
            "chess",
        ),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "", "image"),
        (b"P2\n2 2\n255\n0 255\n0 0", "", "image"),
    ];
    for (text, named, words) in texts {
        let error = read_with(text, &cells(named), Marks::AtMostOne)
            .maps
            .unwrap_err();
        let is_named = error.to_string().contains(words) && error.suggested_cells().is_none();
        assert!(is_named, "{}: {error:?}", text.escape_ascii());
    }
}

#[test]
fn a_slip_is_no_other_layout() {
    for text in [
        "K . ?\n. . H",
        "P2\n3 2\nK.?\n..H",
        "2 | K . ?\n1 | . . H",
        "[[K], [?], [H]]",
        "1,1 8,8\n2,3 4,5",
        "K.. ...\n..H",
        "+--+\n-S-E\n++--",
    ] {
        let error = read_with(text, &Cells::default(), Marks::One)
            .maps
            .unwrap_err();
        assert!(
            !matches!(error.kind(), ReadErrorKind::OtherLayout { .. }),
            "{text}: {error}"
        );
    }
}

#[test]
fn a_map_whose_characters_could_mean_something_else_gets_no_guess() {
    for text in [
        "1 1 5 9\n1 5 9 1\n9 1 1 5",
        "SFFFF\nFFHFF\nFFFFG",
        "SFFF\nFHFH\nFFFH\nHFFG",
        "SFFFF\nFFHFF\nFFFFF",
        "S....\n..H..\n....G",
    ] {
        let error = read_with(text, &Cells::default(), Marks::Any)
            .maps
            .unwrap_err();
        assert!(error.suggested_cells().is_none(), "{text}: {error:?}");
    }
}

#[test]
fn what_resembles_them_is_still_read() {
    for (text, named, columns) in [
        ("[[K], [.], [H]]", "", 1),
        ("[K]\n[.]\n[H]", "", 1),
        ("[[0,0], [1,0]]", DIGITS, 2),
        ("0,0\n1,0", DIGITS, 2),
        ("1.0,0.0,0.0\n0.0,1.0,0.0", DIGITS, 3),
        (
            "1.000000000000000000e+00 0.000000000000000000e+00\n0.000000000000000000e+00 1.000000000000000000e+00",
            DIGITS,
            2,
        ),
        ("1E+00 0.00E+00\n0E+00 1E+00", DIGITS, 2),
        ("K..\n    ...\n    ..H", "", 3),
    ] {
        let reading = read_with(text, &cells(named), Marks::Any);
        assert_eq!(
            (reading.maps.unwrap()[0].board().columns(), reading.warnings),
            (columns, Vec::new()),
            "{text}"
        );
    }
}
